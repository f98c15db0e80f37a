package org.ticscope.app.picture.overlays.intercepts;

import java.util.ArrayList;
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
import org.ticscope.sim.debug.senses.MissedThing;
import org.ticscope.sim.debug.senses.Trace;
import org.ticscope.sim.debug.senses.Trace.Entry;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.Intercepts;
import org.ticscope.sim.text.English;

/** The traces of one tic, with one of them (by its index, or -1) in detail, and what that one missed. */
public record TraceSketch(
        World world, List<Trace> traces, int chosen, List<MissedThing> missed, Caption caption, boolean brief)
        implements Sketch {
    private static final int MOST_RAYS = 24;
    private static final int MOST_MARKS = 260;
    private static final int FEW_MARKS = 12;
    private static final int RAY_PIECES = 40;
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
            return English.joined(": ", "stopped it", entry.reason().words());
        }
        if (entry.visit() > 0) {
            boolean open =
                    !trace.call().finished() && entry.visit() == trace.visited().size();
            return English.joined(
                    ": ", open ? "being visited" : "passed", entry.reason().words());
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
        int reached = trace.reach();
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
        if (trace.stalled() && !trace.search().cells().isEmpty()) {
            drawStall(map, trace);
        }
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

    private void drawEntries(MapPainter map, Trace trace) {
        double marked = -Double.MAX_VALUE;
        for (Entry entry : trace.entries().stream()
                .sorted(Comparator.comparingInt(Entry::fraction))
                .limit(brief ? FEW_MARKS : MOST_MARKS)
                .toList()) {
            double along = trace.distanceAt(entry.fraction()) * map.viewport().scale();
            if (along - marked >= 3) {
                marked = along;
                map.symbol(
                        entry.visit() > 0 ? Symbol.DIAMOND : Symbol.RING,
                        trace.xAt(entry.fraction()),
                        trace.yAt(entry.fraction()),
                        4,
                        map.colour(inkOf(entry)));
            }
            Mobj thing = brief || entry.thing() == 0 ? null : world.level.mobj(entry.thing());
            if (thing != null) {
                map.keepClear(thing, true);
            }
        }
        Entry stop = trace.stop();
        if (stop != null) {
            map.symbol(Symbol.BURST, trace.xAt(stop.fraction()), trace.yAt(stop.fraction()), 10, map.colour(Ink.TRACE));
            callOut(
                    map,
                    trace,
                    stop,
                    English.ordinal(stop.visit()) + " · stopped by "
                            + stop.subject().title(world));
        }
        missed.stream().limit(FEW_MARKS).forEach(thing -> drawMissed(map, thing));
        if (!brief) {
            keepRayClear(map, trace);
            labelEntries(map, trace);
        }
    }

    private static void keepRayClear(MapPainter map, Trace trace) {
        int reach = trace.reach();
        for (int piece = 0; piece <= RAY_PIECES; piece++) {
            int fraction = reach / RAY_PIECES * piece;
            double half = piece == RAY_PIECES ? 10 : 2;
            map.reserve(
                    map.viewport().pixelX(trace.xAt(fraction)) - half,
                    map.viewport().pixelY(trace.yAt(fraction)) - half,
                    2 * half,
                    2 * half);
        }
    }

    /** Where room is short, the things that it passed matter more than the lines. */
    private void labelEntries(MapPainter map, Trace trace) {
        List<Entry> passed = trace.visited().stream()
                .filter(entry -> !entry.equals(trace.stop()))
                .toList();
        if (trace.overflows()) {
            callOut(
                    map,
                    trace,
                    trace.entries().get(Intercepts.CAPACITY),
                    "entry " + (Intercepts.CAPACITY + 1) + ", the first past the array's end");
        }
        runsOf(passed).stream()
                .sorted(Comparator.comparing(run -> run.get(0).thing() == 0))
                .limit(FEW_MARKS)
                .forEach(run -> {
                    String visits = English.ordinal(run.get(0).visit())
                            + (run.size() == 1
                                    ? ""
                                    : " to "
                                            + English.ordinal(
                                                    run.get(run.size() - 1).visit()));
                    callOut(
                            map,
                            trace,
                            run.get(run.size() / 2),
                            English.joined(" · ", visits, run.get(0).reason().words()));
                });
        List<Entry> rest =
                trace.entries().stream().filter(entry -> entry.visit() == 0).toList();
        if (trace.call().finished()) {
            rest.stream()
                    .min(Comparator.comparingInt(Entry::fraction))
                    .ifPresent(first -> callOut(map, trace, first, rest.size() + " more collected, never visited"));
        } else {
            rest.stream().limit(FEW_MARKS).forEach(entry -> callOut(map, trace, entry, "entry " + entry.number()));
        }
    }

    /** Neighbours that were passed for the same reason share a label. */
    private static List<List<Entry>> runsOf(List<Entry> passed) {
        List<List<Entry>> runs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= passed.size(); end++) {
            if (end == passed.size()
                    || passed.get(end).reason() != passed.get(start).reason()) {
                runs.add(passed.subList(start, end));
                start = end;
            }
        }
        return runs;
    }

    /** To alternate sides of the ray. */
    private static void callOut(MapPainter map, Trace trace, Entry entry, String words) {
        double heading =
                Math.toDegrees(Math.atan2(trace.yAt(Fixed.ONE) - trace.yAt(0), trace.xAt(Fixed.ONE) - trace.xAt(0)));
        int turn = entry.visit() > 0 ? entry.visit() : entry.number();
        map.callout(
                words,
                trace.xAt(entry.fraction()),
                trace.yAt(entry.fraction()),
                heading + (turn % 2 == 0 ? 90 : -90),
                inkOf(entry));
    }

    /** Its box where it stood then, and the cell that lists it. */
    private void drawMissed(MapPainter map, MissedThing thing) {
        map.box(Box.around(thing.x(), thing.y(), thing.radius()), map.pen(Ink.FAIL, 2));
        if (thing.why() == MissedThing.Why.OTHER_CELL) {
            map.box(
                    Cells.box(
                            world.level.grid,
                            thing.cell().column(),
                            thing.cell().row()),
                    map.dashed(Ink.FAIL, 1.5));
        }
        map.callout(sentence(thing), thing.x(), thing.y() + thing.radius(), 90, Ink.FAIL);
    }

    public String sentence(MissedThing thing) {
        return "Missed " + OverlayPhrases.name(world, thing.id()) + ": "
                + thing.why().words();
    }

    private void drawStall(MapPainter map, Trace trace) {
        var cell = trace.search().cells().get(trace.search().cells().size() - 1);
        Box box = Cells.box(world.level.grid, cell.column(), cell.row());
        map.box(box, map.pen(Ink.WARNING, 2));
        map.labelToward(
                "the walk stalls here, and collects these things again and again",
                box.middleX(),
                box.bottom(),
                -90,
                Ink.WARNING);
    }
}
