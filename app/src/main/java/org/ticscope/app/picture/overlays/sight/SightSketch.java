package org.ticscope.app.picture.overlays.sight;

import java.awt.geom.Line2D;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Inset;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.Caption;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.sim.debug.senses.NoticeArea;
import org.ticscope.sim.debug.senses.SightCheck;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;

/** One sight check in detail, with other monsters' lines to the player. */
public record SightSketch(
        World world,
        @Nullable SightCheck check,
        List<SightCheck> others,
        @Nullable NoticeArea area,
        Caption caption,
        boolean withInset,
        boolean brief)
        implements Sketch {
    private static final double INSET_WIDTH = 530;
    private static final double INSET_HEIGHT = 172;

    static String sentence(World world, SightCheck check) {
        String looker = OverlayPhrases.name(world, check.looker());
        String target = OverlayPhrases.name(world, check.target());
        return switch (check.verdict()) {
            case UNDECIDED -> looker + " is looking for a line to " + target;
            case SEES -> looker + " has a clear line to " + target;
            default -> looker + " cannot see " + target + ": " + obstacle(check);
        };
    }

    static String obstacle(SightCheck check) {
        return switch (check.verdict()) {
            case REJECTED -> "REJECT forbids it";
            case WALL -> "line " + check.line() + " is a wall";
            case CLOSED_GAP -> "line " + check.line() + " is shut";
            case WINDOW_SHUT -> "no height is left at line " + check.line();
            case SEES, UNDECIDED -> "";
        };
    }

    @Override
    public void drawUnder(MapPainter map) {
        if (area != null) {
            if (!brief) {
                map.fill(area.rings(), map.colour(Ink.SIGHT, 0.17));
            }
            area.rings().forEach(ring -> drawOutline(map, ring));
        }
        others.forEach(other -> drawLine(map, other, false));
    }

    @Override
    public void drawOnTop(MapPainter map) {
        caption.draw(map);
    }

    @Override
    public void draw(MapPainter map) {
        if (check != null) {
            drawLine(map, check, true);
        }
    }

    @Override
    public @Nullable Inset inset() {
        SightCheck shown = check;
        return shown == null || !withInset
                ? null
                : Board.inset(
                        INSET_WIDTH,
                        INSET_HEIGHT,
                        board -> new SightSideView(board, world, shown, INSET_WIDTH, INSET_HEIGHT).draw());
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        for (SightCheck each :
                Stream.concat(Stream.ofNullable(check), others.stream()).toList()) {
            if (Subject.mobj(each.looker()).equals(subject)
                    || Subject.line(each.line()).equals(subject)) {
                return sentence(world, each) + ".";
            }
        }
        if (area == null || check == null) {
            return null;
        }
        String looker = OverlayPhrases.name(world, check.looker());
        return area.contains(x, y)
                ? looker + " would notice a player standing here."
                : looker + " would not notice a player standing here.";
    }

    /** Software drawing strokes a ring as slowly as it fills it, so the outline is drawn as its straight stretches. */
    private void drawOutline(MapPainter map, double[] ring) {
        Pen pen = map.pen(Ink.SIGHT, brief ? 1.6 : 1, 0.65);
        double slack = 1.2 / map.viewport().scale();
        int start = 0;
        for (int at = 2; at <= ring.length; at += 2) {
            int here = at % ring.length;
            if (at == ring.length || strays(ring, start, at + 2, slack)) {
                map.line(ring[start], ring[start + 1], ring[here], ring[here + 1], pen);
                start = here;
            }
        }
    }

    /** Whether any point between two others lies off the line that joins them. */
    private static boolean strays(double[] ring, int start, int end, double slack) {
        for (int at = start + 2; at < end; at += 2) {
            if (Line2D.ptSegDistSq(
                            ring[start],
                            ring[start + 1],
                            ring[end % ring.length],
                            ring[end % ring.length + 1],
                            ring[at],
                            ring[at + 1])
                    > slack * slack) {
                return true;
            }
        }
        return false;
    }

    private void drawLine(MapPainter map, SightCheck shown, boolean main) {
        double reach = shown.reach(world.level.map);
        double x = shown.xAt(reach);
        double y = shown.yAt(reach);
        Ink ink = switch (shown.verdict()) {
            case SEES -> Ink.PASS;
            case UNDECIDED -> Ink.SIGHT;
            case REJECTED -> Ink.WARNING;
            default -> Ink.FAIL;
        };
        map.line(shown.xAt(0), shown.yAt(0), x, y, map.pen(ink, main ? 2.2 : 1, main ? 1 : 0.55));
        if (shown.line() >= 0) {
            map.symbol(Symbol.CROSS, x, y, main ? 7 : 3.5, map.colour(ink));
        }
        if (!main) {
            return;
        }
        if (!brief || ink == Ink.WARNING) {
            map.line(x, y, shown.xAt(1), shown.yAt(1), map.dotted(ink, 1.5).alpha(0.8));
        }
        shown.openings()
                .forEach(gap ->
                        map.symbol(Symbol.RING, shown.xAt(gap.share()), shown.yAt(gap.share()), 4, map.colour(ink)));
        if (shown.line() >= 0) {
            map.line(world.level.map.lines[shown.line()], map.pen(ink, 3));
            map.label(obstacle(shown), x, y, ink);
        } else if (ink == Ink.WARNING) {
            map.label(obstacle(shown), shown.xAt(0.5), shown.yAt(0.5), ink);
        }
    }
}
