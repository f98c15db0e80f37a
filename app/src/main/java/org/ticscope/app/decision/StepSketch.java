package org.ticscope.app.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.draw.Ink;
import org.ticscope.app.map.MapPainter;
import org.ticscope.app.map.Sketch;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Routine;

/** One step on the map: the routines round it, the test that settles it, what that test names, and its gist in words. */
final class StepSketch implements Sketch {
    private static final int LONGEST_LABEL = 72;

    private final World world;
    private final Step current;
    private final Step deciding;
    private final @Nullable Mobj actor;
    /** From the turn down to the deciding test. */
    private final List<Step> path = new ArrayList<>();

    StepSketch(World world, Step current) {
        this.world = world;
        this.current = current;
        deciding = current.decidingStep();
        actor = world.level.mobj(current.thinker());
        for (Optional<Step> step = Optional.of(deciding); step.isPresent(); step = step.flatMap(Step::parent)) {
            path.add(0, step.get());
        }
    }

    @Override
    public void draw(MapPainter map) {
        var figures = new StepFigures(map, world, current);
        path.forEach(figures::draw);
        Ink ink = Tone.ofEvent(deciding).ink();
        List<Operand> operands = deciding.topic().operands();
        for (int index = 0; index < operands.size(); index++) {
            mark(map, operands.get(index).unit(), deciding.event().operand(index), ink);
        }
        if (actor != null) {
            map.ring(actor, map.pen(Ink.THINKER, 1.5));
            String text = current.text();
            map.label(
                    text.length() > LONGEST_LABEL
                            ? text.substring(0, text.lastIndexOf(' ', LONGEST_LABEL)) + " …"
                            : text,
                    actor,
                    Tone.of(current) == Tone.REFUSED ? Ink.FAIL : Ink.TEXT);
        }
    }

    /** Any topic's lines, sectors and mobjs can be marked, an extension's too. */
    private void mark(MapPainter map, Operand.Unit unit, int value, Ink ink) {
        if (unit == Operand.Unit.LINE && value >= 0 && value < world.level.map.lines.length) {
            map.line(world.level.map.lines[value], map.pen(ink, 9).alpha(0.25));
            map.line(world.level.map.lines[value], map.pen(ink, 3));
        } else if (unit == Operand.Unit.SECTOR && value >= 0 && value < world.level.sectors.length) {
            map.outlineSector(value, map.pen(ink, 2));
        } else if (unit == Operand.Unit.MOBJ && value != current.thinker()) {
            Mobj named = world.level.mobj(value);
            if (named != null
                    && deciding.parent()
                            .filter(routine -> routine.topic() == Routine.CHECK_POSITION)
                            .isPresent()) {
                map.box(StepFigures.box(named.x, named.y, named.radius), map.pen(ink, 2.5));
            } else if (named != null) {
                map.ring(named, map.pen(ink, 2));
            }
        }
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        if (subject == null) {
            return null;
        }
        if (deciding.sentence().parts().stream().anyMatch(part -> subject.equals(part.subject()))) {
            return deciding.text();
        }
        return subject.equals(Subject.thinker(current.thinker())) ? current.text() : null;
    }
}
