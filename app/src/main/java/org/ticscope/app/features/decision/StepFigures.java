package org.ticscope.app.features.decision;

import static org.ticscope.sim.math.Fixed.toDouble;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.overlays.common.Cells;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** The figure for each kind of step, drawn from its operands. */
record StepFigures(MapPainter map, World world, Step current) {
    private static final double ARROW_PIXELS = 34;
    private static final double VIEW_PIXELS = 80;
    /** Translucent fills are slow in software. */
    private static final int MOST_SECTORS = 150;

    static Box box(int x, int y, int radius) {
        return Box.around(toDouble(x), toDouble(y), toDouble(radius));
    }

    void draw(Step step) {
        Mobj actor = world.level.mobj(step.thinker());
        if (step.topic() instanceof Routine routine) {
            drawRoutine(routine, step, actor);
        } else if (step.topic() instanceof Rule rule && actor != null) {
            drawTest(rule, step, actor);
        } else if (step.topic() == Fact.CELL_SEARCHED_FOR_LINES || step.topic() == Fact.CELL_SEARCHED_FOR_THINGS) {
            cell(step);
        }
    }

    private void drawRoutine(Routine routine, Step step, @Nullable Mobj actor) {
        switch (routine) {
            case CHOOSE_DIRECTION -> {
                if (actor != null) {
                    candidates(step, actor);
                }
            }
            case TRY_DIRECTION, STEP, MOVE_ACROSS -> {
                if (current.holds(step.index())) {
                    step.all()
                            .filter(inner -> inner.topic() == Routine.TRY_MOVE)
                            .findFirst()
                            .ifPresent(this::triedBox);
                }
            }
            case TRY_MOVE -> triedBox(step);
            case CHECK_POSITION -> {
                if (step.parent()
                        .filter(outer -> outer.topic() == Routine.TRY_MOVE)
                        .isEmpty()) {
                    place(box(step.operand("x"), step.operand("y"), step.operand("radius")), step.outcome());
                }
            }
            case CHECK_SIGHT -> sightLine(step);
            case LOOK_FOR_PLAYERS, CHECK_MISSILE ->
                step.child(Routine.CHECK_SIGHT).ifPresent(this::sightLine);
            case CHECK_MELEE -> step.child(Rule.WITHIN_REACH).ifPresent(this::draw);
            case TRACE -> trace(step);
            case AIM, SHOOT -> step.child(Routine.TRACE).ifPresent(this::trace);
            case FIND_CORPSE -> {
                if (actor != null) {
                    map.box(box(step.operand("x"), step.operand("y"), actor.radius), map.dashed(Ink.RAISE, 1.5));
                }
            }
            case BLAST ->
                map.box(
                        box(step.operand("x"), step.operand("y"), Fixed.of(step.operand("damage"))),
                        map.dashed(Ink.PROJECTILE, 1.5));
            case DAMAGE -> arrow(world.level.mobj(step.operand("source")), actor, Ink.PAIN);
            case LAUNCH_MISSILE -> arrow(actor, world.level.mobj(step.operand("target")), Ink.PROJECTILE);
            case NOISE_ALERT ->
                step.children().stream()
                        .filter(inner -> inner.topic() == Fact.NOISE_REACHED && hasHappened(inner))
                        .limit(MOST_SECTORS)
                        .forEach(reached -> map.fillSector(reached.operand("sector"), map.colour(Ink.SOUND, 0.14)));
            default -> {}
        }
    }

    private void drawTest(Rule rule, Step step, Mobj actor) {
        switch (rule) {
            case WITHIN_REACH -> range(actor, step.operand("reach"), Ink.MELEE);
            case CLOSE_BEHIND -> {
                view(actor);
                range(actor, step.operand("limit"), Ink.SIGHT);
            }
            case WITHIN_VILE_RANGE, PREFERS_TO_PUNCH -> range(actor, step.operand("range"), Ink.MISSILE);
            case IN_FRONT -> view(actor);
            default -> {}
        }
        if (rule == Rule.WITHIN_REACH && actor.target != null) {
            map.line(actor, actor.target, map.dotted(Ink.TARGET, 1.2));
        }
    }

    /** The sentence of a routine tells all that it will do, and so does its figure. */
    private boolean hasHappened(Step step) {
        return step.index() <= current.lastIndex();
    }

    /** The directions tried so far, numbered in order, and the way to the target. */
    private void candidates(Step choice, Mobj actor) {
        Optional<Step> firstMove =
                choice.all().filter(step -> step.topic() == Routine.TRY_MOVE).findFirst();
        double x = toDouble(firstMove.map(move -> move.operand("fromX")).orElse(actor.x));
        double y = toDouble(firstMove.map(move -> move.operand("fromY")).orElse(actor.y));
        map.line(
                x,
                y,
                x + toDouble(choice.operand("east")),
                y + toDouble(choice.operand("north")),
                map.dotted(Ink.TARGET, 1.2));
        double pixel = 1 / map.viewport().scale();
        double from = (map.pixelRadius(actor) + 5) * pixel;
        double to = from + ARROW_PIXELS * pixel;
        Map<Integer, String> numbers = new HashMap<>();
        List<Step> tries = choice.children().stream()
                .filter(step -> step.topic() == Routine.TRY_DIRECTION && hasHappened(step))
                .toList();
        for (int i = 0; i < tries.size(); i++) {
            Step attempt = tries.get(i);
            int direction = attempt.operand("direction");
            double east = Math.cos(direction * Math.PI / 4);
            double north = Math.sin(direction * Math.PI / 4);
            Ink ink = Tone.ofEvent(attempt).ink();
            Pen pen = map.pen(ink, attempt.outcome() ? 3 : 1.8);
            if (attempt.outcome()) {
                map.arrow(x + east * from, y + north * from, x + east * to, y + north * to, pen);
            } else {
                map.line(x + east * from, y + north * from, x + east * to, y + north * to, pen);
                map.symbol(Symbol.CROSS, x + east * (to - 4 * pixel), y + north * (to - 4 * pixel), 6, map.colour(ink));
            }
            map.badge(
                    numbers.merge(direction, Integer.toString(i + 1), (earlier, later) -> earlier + "," + later),
                    x + east * (to + 11 * pixel),
                    y + north * (to + 11 * pixel),
                    ink);
        }
    }

    private void triedBox(Step move) {
        place(box(move.operand("toX"), move.operand("toY"), move.operand("radius")), move.outcome());
    }

    private void place(Box box, boolean free) {
        Ink ink = free ? Ink.PASS : Ink.FAIL;
        map.fillBox(box, map.colour(ink, 0.16));
        map.box(box, map.pen(Ink.PAPER, 4.5, 0.7));
        map.box(box, free ? map.pen(ink, 2.2) : map.dashed(ink, 2.2));
    }

    private void sightLine(Step sight) {
        Step test = sight.decidingStep();
        boolean atLine = !sight.outcome() && test.kind() == EventKind.TEST && test.topic() != Rule.REJECT_FORBIDS;
        ray(
                sight,
                sight.outcome() ? 1 : atLine ? crossing(sight, world.level.map.lines[test.operand("line")]) : 0,
                Ink.SIGHT);
    }

    /** While one steps through a trace, the place where it will stop is not shown before it gets there. */
    private void trace(Step trace) {
        double share = trace.child(Fact.INTERCEPT_VISITED)
                .filter(last ->
                        !trace.outcome() && (current.index() <= trace.index() || current.index() >= last.index()))
                .map(last -> toDouble(last.operand("fraction")))
                .orElse(1.0);
        ray(trace, share, Ink.TRACE);
    }

    /** Solid as far as it gets, then a cross, and dotted from there. */
    private void ray(Step step, double share, Ink ink) {
        double x = toDouble(step.operand("fromX"));
        double y = toDouble(step.operand("fromY"));
        double toX = toDouble(step.operand("toX"));
        double toY = toDouble(step.operand("toY"));
        double stopX = x + share * (toX - x);
        double stopY = y + share * (toY - y);
        map.line(x, y, stopX, stopY, map.pen(ink, 2.2));
        if (share < 1) {
            map.line(stopX, stopY, toX, toY, map.dotted(ink, 1.2).alpha(0.7));
            map.symbol(Symbol.CROSS, stopX, stopY, 7, map.colour(Ink.FAIL));
        }
    }

    /** How far along a step's ray it meets a line, from 0 to 1. */
    private static double crossing(Step step, Line line) {
        double x = toDouble(step.operand("fromX"));
        double y = toDouble(step.operand("fromY"));
        double across = (toDouble(step.operand("toX")) - x) * line.dy - (toDouble(step.operand("toY")) - y) * line.dx;
        double share = ((toDouble(line.x1) - x) * line.dy - (toDouble(line.y1) - y) * line.dx) / across;
        return across == 0 ? 0 : Math.max(0, Math.min(share, 0.999));
    }

    /** Doom's rough distance makes a range an octagon, not a circle. */
    private void range(Mobj actor, int fixed, Ink ink) {
        var corners = new double[16];
        for (int corner = 0; corner < 8; corner++) {
            double radius = toDouble(fixed) * (corner % 2 == 0 ? 1 : Math.sqrt(8) / 3);
            corners[2 * corner] = toDouble(actor.x) + radius * Math.cos(corner * Math.PI / 4);
            corners[2 * corner + 1] = toDouble(actor.y) + radius * Math.sin(corner * Math.PI / 4);
        }
        map.path(corners, true, map.pen(ink, 2));
    }

    private void view(Mobj actor) {
        double[] half = MapPainter.wedge(
                toDouble(actor.x),
                toDouble(actor.y),
                VIEW_PIXELS / map.viewport().scale(),
                Angle.toDegrees(actor.angle) - 90,
                180);
        map.fill(half, map.colour(Ink.SIGHT, 0.16));
        map.path(half, true, map.pen(Ink.SIGHT, 1));
    }

    private void cell(Step step) {
        map.box(Cells.box(world.level.grid, step.operand("column"), step.operand("row")), map.pen(Ink.BLOCKMAP, 2));
    }

    private void arrow(@Nullable Mobj from, @Nullable Mobj to, Ink ink) {
        if (from != null && to != null) {
            map.arrow(toDouble(from.x), toDouble(from.y), toDouble(to.x), toDouble(to.y), map.pen(ink, 1.8));
        }
    }
}
