package org.ticscope.sim.debug.explain.ask;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.LineSpecial;
import org.ticscope.sim.play.sectors.Teleports;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

/** "Why didn't it teleport?" The answer is its latest meetings with a teleporter's line on this level. */
final class WhyNoTeleport {
    private enum Way {
        FROM_THE_FRONT,
        FROM_BEHIND,
        BLOCKED,
        TOUCHED
    }

    /** A move at a teleporter's line, with the special that the line had then. */
    private record Meeting(Way way, Cursor move, Line line, int special) {}

    private final Inquiry inquiry;
    private final List<Line> teleporters;
    private final Map<Way, Meeting> latest = new EnumMap<>(Way.class);
    private final List<Meeting> underWay = new ArrayList<>();

    WhyNoTeleport(Inquiry inquiry) {
        this.inquiry = inquiry;
        Level level = inquiry.world.level;
        teleporters = Arrays.stream(level.map.lines)
                .filter(line -> teleports(line.initialSpecial) || teleports(level.specialOf(line)))
                .toList();
    }

    private static boolean teleports(int number) {
        LineSpecial special = LineSpecial.of(number);
        return special != null && special.isTeleport();
    }

    void answer() {
        if (teleporters.isEmpty()) {
            inquiry.say(Cause.NO_TELEPORTER, "This map has no teleporter.");
            return;
        }
        inquiry.archive.readLevel(inquiry.world, inquiry.now, this::read);
        if (latest.isEmpty()) {
            tellOfNone();
            return;
        }
        Meeting front = latest.get(Way.FROM_THE_FRONT);
        if (front != null) {
            // A crossing from behind is only the way back from one that failed, or the step off a pad.
            tell(front);
        }
        Stream.of(Way.FROM_BEHIND, Way.BLOCKED)
                .flatMap(way -> Stream.ofNullable(latest.get(way)))
                .filter(meeting -> front == null || front.move.isBefore(meeting.move))
                .forEach(this::tell);
        if (inquiry.reasons().isEmpty()) {
            tell(Objects.requireNonNull(latest.get(Way.TOUCHED)));
        }
    }

    private void read(World world, int tic, Event event) {
        if (event.topic() != Routine.TRY_MOVE || event.subject() != inquiry.mobj.id) {
            return;
        }
        if (event.kind() == EventKind.LEAVE) {
            for (Meeting meeting : underWay) {
                if (event.outcome()) {
                    latest.put(meeting.way, meeting);
                } else if (!meeting.line.hasBehind(event.get("fromX"), event.get("fromY"))) {
                    latest.put(Way.BLOCKED, new Meeting(Way.BLOCKED, meeting.move, meeting.line, meeting.special));
                }
            }
            underWay.clear();
            return;
        }
        int x = event.get("toX");
        int y = event.get("toY");
        for (Line line : teleporters) {
            boolean crossed = line.isCrossed(event.get("fromX"), event.get("fromY"), x, y, event.get("radius"));
            if (crossed || line.touches(x, y, event.get("radius"))) {
                Way way = !crossed ? Way.TOUCHED : line.hasBehind(x, y) ? Way.FROM_THE_FRONT : Way.FROM_BEHIND;
                underWay.add(new Meeting(way, new Cursor(tic, event.step()), line, world.level.specialOf(line)));
            }
        }
    }

    private void tell(Meeting meeting) {
        Step move = inquiry.archive.step(meeting.move);
        String line = "line " + meeting.line.number + " " + Inquiry.when(move);
        switch (meeting.way) {
            case FROM_THE_FRONT -> tellOfCrossing(meeting, move, "It crossed " + line + ", but ");
            case FROM_BEHIND ->
                inquiry.say(
                        Cause.CROSSED_FROM_BEHIND,
                        move,
                        "It crossed " + line + " from behind, and a teleporter works only from the front.");
            case BLOCKED ->
                inquiry.say(
                        Cause.WAY_BLOCKED,
                        move.decidingStep(),
                        "It tried to step on to " + line + ", and was " + move.clause() + ".");
            case TOUCHED ->
                inquiry.say(Cause.NOT_CROSSED, move, "It touched " + line + ", but its centre has to cross the line.");
        }
    }

    private void tellOfCrossing(Meeting meeting, Step move, String but) {
        Optional<Step> done =
                move.all().filter(step -> step.topic() == Fact.TELEPORTED).findFirst();
        Optional<Step> trigger = about(meeting.line, Routine.TRIGGER_LINE, move);
        Optional<Step> refusal = about(meeting.line, Rule.MAY_TRIGGER_LINE, move);
        if (done.isPresent()) {
            inquiry.say(
                    Cause.TELEPORTED,
                    done.get(),
                    "It did teleport, by line "
                            + done.get().parent().orElseThrow().operand("line") + " " + Inquiry.when(move) + ", to ("
                            + Fixed.whole(done.get().operand("toX")) + ", "
                            + Fixed.whole(done.get().operand("toY")) + ").");
        } else if (trigger.isPresent()) {
            tellOfFailure(trigger.get(), but);
        } else if (refusal.isPresent()) {
            inquiry.say(Cause.NOT_FOR_IT, refusal.get(), but + "that line teleports only monsters.");
        } else if (!teleports(meeting.special)) {
            tellOfSpentLine(meeting.line, move, but);
        } else if ((inquiry.mobj.info.flags() & Flags.MISSILE) != 0) {
            inquiry.say(Cause.NOT_FOR_IT, move, but + "missiles are never teleported.");
        } else if (meeting.line.touches(move.operand("toX"), move.operand("toY"), move.operand("radius"))) {
            inquiry.say(
                    Cause.LINE_SKIPPED,
                    move,
                    but + "the move did not notice the line. None does with "
                            + "MF_NOCLIP or MF_TELEPORT set, or where the blockmap does not list it.");
        } else {
            inquiry.say(
                    Cause.LINE_SKIPPED,
                    move,
                    but + "one move took it clean over. Doom notices only the lines "
                            + "that a body touches where its move ends, and its radius is "
                            + Fixed.whole(move.operand("radius")) + ".");
        }
    }

    private static Optional<Step> about(Line line, Topic topic, Step move) {
        return move.children().stream()
                .filter(step -> step.topic() == topic && step.operand("line") == line.number)
                .findFirst();
    }

    private void tellOfFailure(Step trigger, String but) {
        Step why = trigger.decidingStep();
        if (why.topic() == Rule.NO_TELEPORT_DESTINATION) {
            inquiry.say(
                    why.operand("sectors") == 0 ? Cause.NO_SUCH_TAG : Cause.NO_DESTINATION,
                    why,
                    but + why.clause() + ".");
        } else if (why.topic() == Rule.MAY_TELEFRAG) {
            inquiry.say(
                    Cause.DESTINATION_BLOCKED,
                    why,
                    but + why.story().nameOf(why.operand("thing"))
                            + " stood at the destination, and monsters telefrag only on map 30.");
        } else if (why.topic() == Rule.MISSILE_AT_TELEPORTER) {
            inquiry.say(Cause.NOT_FOR_IT, why, but + why.clause() + ".");
        } else {
            inquiry.say(Cause.SCRIPTED, trigger, but + "a flag that is not Doom's keeps it from teleporting.");
        }
        if (!Objects.requireNonNull(LineSpecial.of(trigger.operand("special"))).repeats()) {
            inquiry.say(Cause.LINE_USED_UP, trigger, "The line works once, and that crossing used it up.");
        }
    }

    private void tellOfSpentLine(Line line, Step move, String but) {
        inquiry.archive
                .last(event -> event.is(Routine.TRIGGER_LINE) && event.get("line") == line.number, move.cursor())
                .ifPresentOrElse(
                        use -> inquiry.say(
                                Cause.LINE_USED_UP,
                                use,
                                but + "the line works once, and "
                                        + use.story().nameOf(use.thinker()) + " used it up " + Inquiry.when(use) + "."
                                        + (use.outcome()
                                                ? ""
                                                : " That did not teleport either: "
                                                        + use.decidingStep().clause() + ".")),
                        () -> inquiry.sayEdited(but + "an edit had taken the line's special away."));
    }

    private void tellOfNone() {
        Mobj mobj = inquiry.mobj;
        Line nearest = Collections.min(teleporters, Comparator.comparingDouble(this::distanceTo));
        String none = "It has touched no teleporter on this level. The nearest is line " + nearest.number + ", "
                + Math.round(distanceTo(nearest)) + " units away.";
        if (mobj.isMonster() && inquiry.doing == StateGroup.SPAWN) {
            inquiry.sayAsleep("so it does not walk to a teleporter");
        }
        inquiry.say(Cause.NOT_CROSSED, none);
        if (Teleports.destination(inquiry.world.level, nearest.tag) == null) {
            inquiry.say(
                    Cause.NO_DESTINATION,
                    "That line would not work: no teleport destination stands in a sector with tag " + nearest.tag
                            + ".");
        }
    }

    private double distanceTo(Line line) {
        return Line2D.ptSegDist(line.x1, line.y1, line.x2, line.y2, inquiry.mobj.x, inquiry.mobj.y) / Fixed.ONE;
    }
}
