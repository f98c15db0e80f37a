package org.ticscope.sim.debug.compare;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.compare.Mismatch.Kind;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Operand;

/** The lines, sectors, things, types and states that have a part in something in one world, the most direct first. */
final class Suspects {
    private record Suspect(Kind kind, int number) {}

    private final World world;
    private final Map<Suspect, Integer> ranks = new HashMap<>();

    Suspects(World world) {
        this.world = world;
    }

    /** Its place among the suspects, or {@link Integer#MAX_VALUE}. */
    int rankOf(Kind kind, int number) {
        return ranks.getOrDefault(new Suspect(kind, number), Integer.MAX_VALUE);
    }

    /** What a step names, then what the routines round it do, and then the lines that its own routine met. */
    void addStep(TicRecording events, int first) {
        for (int step = first; step != TicRecording.NONE; step = events.parent(step)) {
            addOperands(events, step, unit -> true);
        }
        int routine = events.parent(first) == TicRecording.NONE ? first : events.parent(first);
        for (int step = events.end(first); step > routine; step--) {
            addOperands(events, step, unit -> unit == Operand.Unit.LINE);
        }
    }

    /** A sector, or a mobj with the lines that it met in its turn. */
    void addSubject(Subject subject, TicRecording events) {
        if (subject.kind() == Subject.Kind.SECTOR) {
            add(Kind.SECTOR, subject.number());
        } else if (events.turnOf(subject.number()) != TicRecording.NONE) {
            addStep(events, events.turnOf(subject.number()));
        }
    }

    private void addOperands(TicRecording events, int step, Predicate<Operand.Unit> wanted) {
        List<Operand> operands = events.topic(step).operands();
        for (int i = 0; i < operands.size() && events.kind(step) != EventKind.LEAVE; i++) {
            int number = events.operand(step, i);
            Operand.Unit unit = operands.get(i).unit();
            switch (wanted.test(unit) ? unit : Operand.Unit.COUNT) {
                case LINE -> addLine(number);
                case SECTOR -> add(Kind.SECTOR, number);
                case MOBJ -> Optional.ofNullable(world.level.mobj(number)).ifPresent(this::addMobj);
                case STATE -> add(Kind.STATE, number);
                case TYPE -> add(Kind.TYPE, MobjType.ALL.get(number).dehackedNumber());
                default -> {}
            }
        }
    }

    /** All that shows in the trace as a level begins. */
    void addLevel() {
        List<Mobj> mobjs = world.level.thinkers.mobjs();
        mobjs.forEach(mobj -> add(Kind.THING, mobj.thingNumber));
        mobjs.forEach(this::addMobj);
        IntStream.range(0, world.level.sectors.length).forEach(sector -> add(Kind.SECTOR, sector));
    }

    private void addMobj(Mobj mobj) {
        add(Kind.THING, mobj.thingNumber);
        add(Kind.TYPE, mobj.type.dehackedNumber());
        add(Kind.STATE, mobj.state.number());
        add(Kind.SECTOR, mobj.sector);
    }

    private void addLine(int number) {
        if (number < 0 || number >= world.level.map.lines.length) {
            return;
        }
        Line line = world.level.map.lines[number];
        add(Kind.LINE, number);
        add(Kind.SECTOR, line.frontSector);
        add(Kind.SECTOR, line.backSector);
        Arrays.stream(world.level.sectors)
                .filter(sector -> line.tag != 0 && sector.tag == line.tag)
                .forEach(sector -> add(Kind.SECTOR, sector.number));
    }

    private void add(Kind kind, int number) {
        if (number >= 0) {
            ranks.putIfAbsent(new Suspect(kind, number), ranks.size());
        }
    }
}
