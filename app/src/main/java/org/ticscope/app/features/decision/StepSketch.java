package org.ticscope.app.features.decision;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Routine;

/** One step on the map: the routines round it, the test that settles it, what that test names, and its gist in words. */
final class StepSketch implements Sketch {

    private final World world;
    private final Step current;
    private final Step deciding;
    private final boolean selected;
    private final @Nullable Mobj actor;
    /** From the turn down to the deciding test. */
    private final List<Step> path = new ArrayList<>();

    StepSketch(World world, Step current, boolean selected) {
        this.selected = selected;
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
        if (current.topic() == Routine.CHOOSE_DIRECTION) {
            Set<String> marked = new HashSet<>();
            for (Step attempt : current.children()) {
                if (attempt.topic() == Routine.TRY_DIRECTION && !attempt.outcome() && marked.add(attempt.clause())) {
                    markOperands(map, attempt.decidingStep());
                }
            }
        } else {
            markOperands(map, deciding);
        }
        if (actor != null && !selected) {
            map.ring(actor, map.pen(Ink.THINKER, 2));
        }
        caption(map);
    }

    /** At the foot of the picture, where it covers nothing that the step is about. */
    private void caption(MapPainter map) {
        TextStyle style = map.textStyle(Ink.TEXT);
        String text = current.parent().isEmpty() || current.thinker() == 0
                ? current.text()
                : current.story().titleOf(current.thinker()) + "  ·  " + current.text();
        List<String> lines = style.wrap(text, Math.max(160, map.viewport().width() * 0.7));
        double leading = style.size() * 1.35;
        double width = lines.stream().mapToDouble(style::widthOf).max().orElse(0) + 38;
        double height = lines.size() * leading + 10;
        double left = (map.viewport().width() - width) / 2;
        double top = map.viewport().height() - height - 8;
        Tone tone = Tone.of(current);
        Painter pixels = map.pixels();
        pixels.fillRoundRect(left, top, width, height, 6, map.colour(Ink.PAPER, 0.94));
        pixels.roundRect(left, top, width, height, 6, map.pen(tone.ink(), 1));
        tone.symbol().draw(pixels, left + 14, top + 5 + leading / 2, 5, map.colour(tone.ink()));
        for (int line = 0; line < lines.size(); line++) {
            pixels.text(lines.get(line), left + 27, top + 5 + (line + 0.5) * leading, style);
        }
        map.reserveCaption(left, top, width, height);
    }

    /** Any topic's lines, sectors and mobjs can be marked, an extension's too. */
    private void markOperands(MapPainter map, Step test) {
        List<Operand> operands = test.topic().operands();
        for (int index = 0; index < operands.size(); index++) {
            mark(
                    map,
                    test,
                    operands.get(index).unit(),
                    test.operand(operands.get(index).name()));
        }
    }

    private void mark(MapPainter map, Step test, Operand.Unit unit, int value) {
        Ink ink = Tone.ofEvent(test).ink();
        if (unit == Operand.Unit.LINE && value >= 0 && value < world.level.map.lines.length) {
            Line line = world.level.map.lines[value];
            map.line(line, map.pen(ink, 9, 0.25));
            map.line(line, map.pen(ink, 3));
            // Its far end is the part least likely to lie under the monster.
            boolean startIsFar = actor == null
                    || Fixed.roughDistance(line.x1 - actor.x, line.y1 - actor.y)
                            > Fixed.roughDistance(line.x2 - actor.x, line.y2 - actor.y);
            map.label(
                    "line " + value,
                    Fixed.toDouble(startIsFar ? line.x1 : line.x2),
                    Fixed.toDouble(startIsFar ? line.y1 : line.y2),
                    ink);
        } else if (unit == Operand.Unit.SECTOR && value >= 0 && value < world.level.sectors.length) {
            map.outlineSector(value, map.pen(ink, 2));
        } else if (unit == Operand.Unit.MOBJ && value != current.thinker()) {
            Mobj named = world.level.mobj(value);
            if (named != null
                    && test.parent()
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
