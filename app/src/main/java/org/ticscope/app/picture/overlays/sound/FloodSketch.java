package org.ticscope.app.picture.overlays.sound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.Caption;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.sim.debug.senses.Flood;
import org.ticscope.sim.debug.senses.Flood.Arrival;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.senses.Hearing;

/**
 * A flood as far as it is shown.
 *
 * @param steps how many arrivals there are to step through
 * @param growing whether there is more to come
 * @param listener the mobj whose path is drawn
 * @param brief whether to mark flooded sectors by their numbers alone
 */
public record FloodSketch(
        World world,
        @Nullable Flood flood,
        int steps,
        boolean growing,
        @Nullable Mobj listener,
        Caption caption,
        List<Line> blockingLines,
        boolean brief)
        implements Sketch {
    private static final int MOST_FILLS = 220;
    private static final int MOST_NUMBERS = 45;
    private static final int MOST_LINES = 120;

    @Override
    public void drawUnder(MapPainter map) {
        if (flood == null || brief) {
            return;
        }
        List<Arrival> shown = largestInView(map, flood, MOST_FILLS, 3);
        for (Arrival arrival : shown) {
            map.fillSector(arrival.sector(), map.colour(Ink.SOUND, arrival.blocks() == 0 ? 0.26 : 0.12));
        }
        if (growing && !flood.arrivals().isEmpty()) {
            map.outlineSector(flood.arrivals().get(flood.arrivals().size() - 1).sector(), map.pen(Ink.SOUND, 3));
        }
    }

    @Override
    public void drawOnTop(MapPainter map) {
        caption.draw(map);
    }

    @Override
    public void draw(MapPainter map) {
        Pen blocking = map.dashed(Ink.SOUND, 3);
        blockingLines.stream()
                .filter(line -> isLegible(map, Box.of(line), 6))
                .limit(most(MOST_LINES))
                .forEach(line -> map.line(line, blocking));
        Arrays.stream(world.level.sectors)
                .filter(sector -> sector.heard != null
                        && (flood == null || flood.arrivalIn(sector.number) == null)
                        && !growing
                        && isLegible(map, map.shapes().boxOf(sector.number), 16))
                .limit(most(MOST_LINES))
                .forEach(sector -> {
                    double[] middle = map.shapes().middleOf(sector.number);
                    map.symbol(Symbol.RING, middle[0], middle[1], 5, map.colour(Ink.SOUND));
                });
        if (flood != null && !flood.arrivals().isEmpty()) {
            drawBarriers(map, flood);
            drawOrder(map, flood);
        }
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        if (subject == null) {
            return null;
        }
        if (subject.kind() == Subject.Kind.LINE) {
            Hearing.Barrier barrier = flood == null ? null : flood.barriers().get(subject.number());
            if (barrier != null) {
                return barrier == Hearing.Barrier.CLOSED
                        ? "The noise stopped here: there is no opening."
                        : "The noise stopped here: this is its second sound-blocking line.";
            }
            return world.level.map.lines[subject.number()].has(Line.BLOCKS_SOUND)
                    ? "A sound-blocking line. Noise crosses one of these, but not a second."
                    : null;
        }
        Mobj mobj = subject.mobjIn(world);
        return mobj != null
                ? explainSector(mobj.sector)
                : subject.kind() == Subject.Kind.SECTOR ? explainSector(subject.number()) : null;
    }

    public String explainSector(int sector) {
        Mobj heard = world.level.sectors[sector].heard;
        String memory = heard == null ? "no noise." : OverlayPhrases.name(world, heard.id) + " for good.";
        if (flood == null) {
            return "Sector " + sector + " remembers " + memory;
        }
        Arrival arrival = flood.arrivalIn(sector);
        return (arrival != null
                        ? sentence(arrival)
                        : "This noise " + (growing ? "has not reached" : "did not reach") + " sector " + sector + ".")
                + " It remembers " + memory;
    }

    public static String sentence(Arrival arrival) {
        if (arrival.from() == 0) {
            return "Step 1: the noise starts in sector " + arrival.sector() + ".";
        }
        return "Step %d: it enters sector %d%s through line %d, having crossed %s."
                .formatted(
                        arrival.order(),
                        arrival.sector(),
                        arrival.again() ? " again" : "",
                        arrival.line(),
                        arrival.blocks() == 0 ? "no sound-blocking line" : "one sound-blocking line");
    }

    private int most(int usual) {
        return brief ? usual / 3 : usual;
    }

    private void drawBarriers(MapPainter map, Flood shown) {
        List<Box> crossed = new ArrayList<>();
        shown.barriers().entrySet().stream()
                .filter(barrier -> leadsSomewhereNew(shown, barrier.getKey())
                        && isLegible(map, Box.of(world.level.map.lines[barrier.getKey()]), 4))
                .limit(most(MOST_LINES))
                .forEach(barrier -> {
                    Line line = world.level.map.lines[barrier.getKey()];
                    Box box = Box.of(line);
                    map.line(line, map.pen(Ink.FAIL, 2.5));
                    if (crossed.size() < MOST_NUMBERS
                            && isLegible(map, box, 14)
                            && crossed.stream().noneMatch(other -> other.contains(box.middleX(), box.middleY()))) {
                        crossed.add(Box.around(
                                box.middleX(),
                                box.middleY(),
                                50 / map.viewport().scale()));
                        map.symbol(Symbol.CROSS, box.middleX(), box.middleY(), 6, map.colour(Ink.FAIL));
                        if (shown.barriers().size() <= 16) {
                            map.label(
                                    barrier.getValue() == Hearing.Barrier.CLOSED ? "closed" : "second block",
                                    box.middleX(),
                                    box.middleY(),
                                    Ink.FAIL);
                        }
                    }
                });
    }

    private boolean leadsSomewhereNew(Flood shown, int number) {
        Line line = world.level.map.lines[number];
        return line.backSector != Line.NONE
                && (shown.arrivalIn(line.frontSector) == null || shown.arrivalIn(line.backSector) == null);
    }

    private void drawOrder(MapPainter map, Flood shown) {
        double unit = 1 / map.viewport().scale();
        List<Arrival> numbered = new ArrayList<>(largestInView(map, shown, most(MOST_NUMBERS), 18));
        numbered.add(0, shown.arrivals().get(growing ? shown.arrivals().size() - 1 : 0));
        for (Arrival arrival : numbered) {
            if (arrival.from() != 0 && !brief) {
                Line line = world.level.map.lines[arrival.line()];
                Box box = Box.of(line);
                double toward = (line.frontSector == arrival.sector() ? 10 : -10)
                        * unit
                        / Math.max(1, Math.hypot(line.dx, line.dy));
                map.arrow(
                        box.middleX() - line.dy * toward,
                        box.middleY() + line.dx * toward,
                        box.middleX() + line.dy * toward,
                        box.middleY() - line.dx * toward,
                        map.pen(Ink.SOUND, 1.6));
            }
        }
        if (listener != null) {
            drawPath(map, shown.pathTo(listener.sector), listener);
        }
        List<Box> taken = new ArrayList<>();
        for (Arrival arrival : numbered) {
            double[] middle = map.shapes().middleOf(arrival.sector());
            if (taken.stream().noneMatch(other -> other.contains(middle[0], middle[1]))) {
                taken.add(Box.around(middle[0], middle[1], 18 * unit));
                map.clearBadge(String.valueOf(arrival.order()), middle[0], middle[1], Ink.SOUND);
            }
        }
        double[] source = map.shapes().middleOf(shown.arrivals().get(0).sector());
        map.circle(source[0], source[1], 13 * unit, map.pen(Ink.SOUND, 2));
        map.circle(source[0], source[1], 19 * unit, map.pen(Ink.SOUND, 1, 0.6));
    }

    private void drawPath(MapPainter map, List<Arrival> path, Mobj to) {
        if (path.isEmpty()) {
            map.label(growing ? "not reached yet" : "the noise does not reach it", to, Ink.SOUND);
            return;
        }
        var points = new double[2 * path.size() + 2];
        System.arraycopy(map.shapes().middleOf(path.get(0).sector()), 0, points, 0, 2);
        for (int i = 1; i < path.size(); i++) {
            Box door = Box.of(world.level.map.lines[path.get(i).line()]);
            points[2 * i] = door.middleX();
            points[2 * i + 1] = door.middleY();
        }
        points[points.length - 2] = Focus.x(to);
        points[points.length - 1] = Focus.y(to);
        map.path(points, false, map.pen(Ink.TARGET, 2.2, 0.9));
    }

    /** The sectors worth drawing: on a big map the smallest are left out. */
    private static List<Arrival> largestInView(MapPainter map, Flood shown, int most, double leastPixels) {
        return shown.arrivals().stream()
                .filter(arrival -> isLegible(map, map.shapes().boxOf(arrival.sector()), leastPixels)
                        && arrival.equals(shown.arrivalIn(arrival.sector())))
                .sorted(Comparator.comparingDouble(arrival -> -area(map.shapes().boxOf(arrival.sector()))))
                .limit(most)
                .toList();
    }

    private static double area(Box box) {
        return (box.right() - box.left()) * (box.top() - box.bottom());
    }

    private static boolean isLegible(MapPainter map, Box box, double leastPixels) {
        return map.shows(box)
                && Math.max(box.right() - box.left(), box.top() - box.bottom())
                                * map.viewport().scale()
                        >= leastPixels;
    }
}
