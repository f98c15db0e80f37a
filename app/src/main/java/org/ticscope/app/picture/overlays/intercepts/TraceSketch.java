package org.ticscope.app.picture.overlays.intercepts;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.Caption;
import org.ticscope.app.picture.overlays.common.Cells;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.sim.debug.senses.Trace;
import org.ticscope.sim.debug.senses.Trace.Entry;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;

/** The traces of one tic, with one of them (by its index, or -1) in detail. */
public record TraceSketch(World world, List<Trace> traces, int chosen, Caption caption, boolean brief)
        implements Sketch {
    private static final int MOST_RAYS = 24;
    private static final int MOST_MARKS = 260;
    private static final int FEW_MARKS = 12;
    private static final double GAUGE_WIDTH = 230;

    static String title(World world, Trace trace) {
        return OverlayPhrases.name(world, trace.call().mobj()) + "'s "
                + trace.search().purpose();
    }

    static Ink inkOf(Entry entry) {
        return entry.overflows() ? Ink.WARNING : entry.visit() > 0 ? Ink.TRACE : Ink.MUTED;
    }

    @Nullable
    public Trace trace() {
        return chosen < 0 ? null : traces.get(chosen);
    }

    /** What became of an entry. */
    public static String fate(Trace trace, Entry entry) {
        if (entry.equals(trace.stop())) {
            return "stopped it";
        }
        if (entry.visit() > 0) {
            return !trace.call().finished() && entry.visit() == trace.visited().size() ? "being visited" : "passed";
        }
        return !trace.call().finished() ? "waiting" : entry.fraction() > Fixed.ONE ? "out of range" : "never reached";
    }

    @Override
    public void drawUnder(MapPainter map) {
        Trace trace = trace();
        if (trace == null || brief) {
            return;
        }
        Cells.shade(map, world.level.grid, trace.search().cells(), Ink.TRACE, 0.07);
        for (Trace other : traces.subList(0, Math.min(MOST_RAYS, traces.size()))) {
            Entry stop = other.stop();
            int end = stop == null ? Fixed.ONE : stop.fraction();
            map.line(other.xAt(0), other.yAt(0), other.xAt(end), other.yAt(end), map.pen(Ink.TRACE, 1, 0.45));
        }
    }

    @Override
    public void draw(MapPainter map) {
        Trace trace = trace();
        if (trace == null) {
            return;
        }
        List<Entry> visited = trace.visited();
        int reached = trace.call().finished() && trace.call().outcome()
                ? Fixed.ONE
                : visited.isEmpty() ? 0 : visited.get(visited.size() - 1).fraction();
        if (!brief) {
            map.line(
                    trace.xAt(reached),
                    trace.yAt(reached),
                    trace.xAt(Fixed.ONE),
                    trace.yAt(Fixed.ONE),
                    map.dashed(Ink.TRACE, 1).alpha(0.7));
        }
        map.line(trace.xAt(0), trace.yAt(0), trace.xAt(reached), trace.yAt(reached), map.pen(Ink.TRACE, 2.5));
        drawEntries(map, trace);
    }

    @Override
    public void drawOnTop(MapPainter map) {
        caption.draw(map);
        Trace trace = trace();
        if (trace != null && caption.isShown()) {
            double scale = map.textScale();
            double left = map.viewport().width() - (GAUGE_WIDTH + 20) * scale - 8;
            CapacityBar.draw(
                    Board.card(map, left, caption.bottom(map), GAUGE_WIDTH + 20, CapacityBar.HEIGHT + 8, scale),
                    trace,
                    10,
                    6,
                    GAUGE_WIDTH);
        }
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        Trace trace = trace();
        if (trace == null) {
            return null;
        }
        Comparator<Entry> nearer = Comparator.comparingDouble(
                entry -> Math.hypot(trace.xAt(entry.fraction()) - x, trace.yAt(entry.fraction()) - y));
        return trace.entries().stream()
                .filter(entry -> entry.subject().equals(subject)
                        || Math.hypot(trace.xAt(entry.fraction()) - x, trace.yAt(entry.fraction()) - y) <= reach)
                .min(nearer)
                .map(entry -> "Entry %d: %s, %.0f units along the ray. %s%s."
                        .formatted(
                                entry.number(),
                                entry.subject().title(world),
                                trace.distanceAt(entry.fraction()),
                                entry.visit() > 0 ? "Visit " + entry.visit() + ": " : "Collected, ",
                                fate(trace, entry)))
                .orElse(null);
    }

    /** Numbers go to alternate sides of the ray, wherever the one before has left room. */
    private void drawEntries(MapPainter map, Trace trace) {
        double unit = 1 / map.viewport().scale();
        double length = Math.max(1, trace.distanceAt(Fixed.ONE));
        double acrossX = (trace.yAt(0) - trace.yAt(Fixed.ONE)) / length;
        double acrossY = (trace.xAt(Fixed.ONE) - trace.xAt(0)) / length;
        double room =
                (17 + (trace.entries().size() > 99 ? 38 : trace.entries().size() > 9 ? 24 : 12) * Math.abs(acrossY))
                        * map.textScale()
                        * unit;
        double aside = (18 + 14 * Math.abs(acrossX)) * map.textScale() * unit;
        double[] free = {-room, -room};
        double marked = -Double.MAX_VALUE;
        for (Entry entry : trace.entries().stream()
                .sorted(Comparator.comparingInt(Entry::fraction))
                .limit(brief ? FEW_MARKS : MOST_MARKS)
                .toList()) {
            double x = trace.xAt(entry.fraction());
            double y = trace.yAt(entry.fraction());
            double along = trace.distanceAt(entry.fraction());
            int side = free[0] <= free[1] ? 0 : 1;
            if (along >= free[side]) {
                free[side] = along + room;
                double out = side == 0 ? aside : -aside;
                map.line(x, y, x + acrossX * out, y + acrossY * out, map.pen(inkOf(entry), 1));
                map.clearBadge(
                        entry.number() + (entry.visit() > 0 ? "›" + entry.visit() : ""),
                        x + acrossX * out,
                        y + acrossY * out,
                        inkOf(entry));
            }
            if (along - marked >= 3 * unit) {
                marked = along;
                map.symbol(Symbol.DIAMOND, x, y, 4, map.colour(inkOf(entry)));
            }
        }
        Entry stop = trace.stop();
        if (stop != null) {
            map.symbol(Symbol.BURST, trace.xAt(stop.fraction()), trace.yAt(stop.fraction()), 10, map.colour(Ink.TRACE));
            map.label(
                    "stopped by " + stop.subject().title(world),
                    trace.xAt(stop.fraction()) - acrossX * aside * 1.3,
                    trace.yAt(stop.fraction()) - acrossY * aside * 1.3,
                    Ink.TRACE);
        }
        if (trace.stalled() && !trace.search().cells().isEmpty()) {
            var cell = trace.search().cells().get(trace.search().cells().size() - 1);
            Box box = Cells.box(world.level.grid, cell.column(), cell.row());
            map.box(box, map.pen(Ink.WARNING, 2));
            map.label(
                    "the walk stalls here, and collects these things again and again",
                    box.middleX(),
                    box.bottom(),
                    Ink.WARNING);
        }
    }
}
