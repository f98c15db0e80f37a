package org.ticscope.sim.debug.senses;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

/**
 * One call of P_CheckSight, as far as it has got. Heights are map units.
 *
 * @param line the line that blocked it, or -1
 * @param openings the steps and lintels that it passed, in order
 */
public record SightCheck(
        Excerpt call,
        Verdict verdict,
        int line,
        double eyeZ,
        double targetBottom,
        double targetTop,
        List<Opening> openings) {
    /** How it ended. */
    public enum Verdict {
        UNDECIDED,
        SEES,
        REJECTED,
        WALL,
        CLOSED_GAP,
        WINDOW_SHUT
    }

    /**
     * A gap between a sill and a lintel.
     *
     * @param share how far along the line of sight it lies, from 0 to 1
     * @param bottom the lowest height still in view beyond it, at the target's distance
     * @param top the highest
     */
    public record Opening(int line, double share, double sill, double lintel, double bottom, double top) {}

    /** Runs the real check on a copy of the world, which it may change. */
    public static SightCheck run(World copy, Mobj looker, Mobj target) {
        return of(Excerpt.of(copy, Routine.CHECK_SIGHT, () -> copy.sight.canSee(looker, target)));
    }

    public static SightCheck of(Excerpt call) {
        Verdict verdict = call.finished() ? Verdict.SEES : Verdict.UNDECIDED;
        int line = -1;
        double eyeZ = 0;
        double bottom = 0;
        double top = 0;
        Event gap = call.start();
        List<Opening> openings = new ArrayList<>();
        for (Event event : call.events()) {
            Topic topic = event.topic();
            if (topic == Fact.SIGHT_WINDOW) {
                eyeZ = event.units("eyeZ");
                bottom = event.units("targetBottom");
                top = event.units("targetTop");
            } else if (topic == Fact.SIGHT_OPENING) {
                gap = event;
            } else if (topic == Rule.WINDOW_STILL_OPEN) {
                openings.add(new Opening(
                        gap.get("line"),
                        gap.units("fraction"),
                        gap.units("sill"),
                        gap.units("lintel"),
                        eyeZ + event.units("bottom"),
                        eyeZ + event.units("top")));
            }
            Verdict block = blockIn(event);
            if (block != null) {
                verdict = block;
                line = block == Verdict.REJECTED ? -1 : event.get("line");
            }
        }
        return new SightCheck(call, verdict, line, eyeZ, bottom, top, List.copyOf(openings));
    }

    public int looker() {
        return call.mobj();
    }

    public int target() {
        return call.start().get("target");
    }

    public double xAt(double share) {
        return between(call.start().get("fromX"), call.start().get("toX"), share);
    }

    public double yAt(double share) {
        return between(call.start().get("fromY"), call.start().get("toY"), share);
    }

    public double distance() {
        return Math.hypot(xAt(1) - xAt(0), yAt(1) - yAt(0));
    }

    /** How far along the line of sight to draw the block, from 0 to 1. */
    public double reach(LevelMap map) {
        if (line < 0) {
            return verdict == Verdict.REJECTED ? 0 : 1;
        }
        Line wall = map.lines[line];
        double across = (xAt(1) - xAt(0)) * wall.dy - (yAt(1) - yAt(0)) * wall.dx;
        double toWall = (Fixed.toDouble(wall.x1) - xAt(0)) * wall.dy - (Fixed.toDouble(wall.y1) - yAt(0)) * wall.dx;
        return across == 0 ? 0 : Math.max(0, Math.min(1, toWall / across));
    }

    private static @Nullable Verdict blockIn(Event event) {
        if (!(event.topic() instanceof Rule rule)) {
            return null;
        }
        return switch (rule) {
            case REJECT_FORBIDS -> event.outcome() ? Verdict.REJECTED : null;
            case WALL_BLOCKS_SIGHT -> Verdict.WALL;
            case CLOSED_GAP_BLOCKS_SIGHT -> Verdict.CLOSED_GAP;
            case WINDOW_STILL_OPEN -> event.outcome() ? null : Verdict.WINDOW_SHUT;
            default -> null;
        };
    }

    private static double between(int from, int to, double share) {
        return Fixed.toDouble(from) * (1 - share) + Fixed.toDouble(to) * share;
    }
}
