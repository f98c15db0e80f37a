package org.ticscope.app.picture.overlays.sound;

import java.awt.geom.Point2D;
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
import org.ticscope.sim.text.English;

/**
 * A flood as far as it is shown.
 *
 * @param steps how many arrivals there are to step through
 * @param growing whether there is more to come
 * @param listener the mobj whose path is drawn
 * @param age the tics since a real shot, or -1 for a preview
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
        NoiseWays ways,
        int age,
        boolean brief)
        implements Sketch {
    private static final int MOST_FILLS = 220;
    private static final int MOST_NUMBERS = 30;
    private static final int MOST_BORDERS = 700;
    private static final int MOST_LEGS = 150;

    /** The noise is everywhere at once. For so many tics after it, a bright front retraces the order in which it spread. */
    private static final int FRONT_TICS = 16;

    private static final int MOST_LINES = 120;

    @Override
    public void drawUnder(MapPainter map) {
        if (flood == null || flood.arrivals().isEmpty()) {
            return;
        }
        if (!brief) {
            drawWash(map, flood);
            drawBranches(map, flood, numbered(map, flood));
        }
        if (listener != null) {
            drawPath(map, flood, listener);
        }
    }

    private void drawWash(MapPainter map, Flood flood) {
        List<Arrival> shown = largestInView(map, flood, MOST_FILLS, 3);
        for (Arrival arrival : shown) {
            map.fillSector(arrival.sector(), map.colour(Ink.SOUND, arrival.blocks() == 0 ? 0.22 : 0.09));
        }
        drawBorders(map, shown);
        List<Arrival> all = flood.arrivals();
        if (growing) {
            map.fillSector(all.get(all.size() - 1).sector(), map.colour(Ink.SOUND, 0.3));
            map.outlineSector(all.get(all.size() - 1).sector(), map.pen(Ink.SOUND, 3));
        } else if (age >= 0 && age < FRONT_TICS) {
            for (Arrival arrival : shown) {
                int behind = age - (arrival.order() - 1) * FRONT_TICS / all.size();
                if (behind >= 0 && behind < 4) {
                    map.fillSector(arrival.sector(), map.colour(Ink.SOUND, 0.32 - 0.08 * behind));
                }
            }
        }
    }

    /** The map leaves out a line between sectors that look alike, but to a noise it is a border like any other. */
    private void drawBorders(MapPainter map, List<Arrival> shown) {
        Pen pen = map.pen(Ink.SOUND, 1, 0.4);
        shown.stream()
                .flatMap(arrival -> Arrays.stream(world.level.map.linesOf(arrival.sector())))
                .filter(line -> line.backSector != Line.NONE
                        && line.backSector != line.frontSector
                        && isLegible(map, Box.of(line), 5))
                .distinct()
                .limit(MOST_BORDERS)
                .forEach(line -> map.line(line, pen));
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

    /** The newest or the first arrival, and the largest sectors in view. */
    private List<Arrival> numbered(MapPainter map, Flood shown) {
        List<Arrival> numbered = new ArrayList<>(largestInView(map, shown, most(MOST_NUMBERS), 30));
        Arrival newest = shown.arrivals().get(growing ? shown.arrivals().size() - 1 : 0);
        numbered.remove(newest);
        numbered.add(0, newest);
        return numbered;
    }

    private void drawOrder(MapPainter map, Flood shown) {
        double unit = 1 / map.viewport().scale();
        for (int ring = 0; ring < (brief ? 1 : 3); ring++) {
            map.circle(
                    shown.x(),
                    shown.y(),
                    Math.max(22, 10 * unit) + 6 * ring * unit,
                    map.pen(Ink.SOUND, 2 - 0.5 * ring, 1 - 0.3 * ring));
        }
        for (Arrival arrival : numbered(map, shown)) {
            double[] middle = map.shapes().middleOf(arrival.sector());
            map.tag(English.ordinal(arrival.order()), middle[0], middle[1], Ink.SOUND, arrival.blocks() == 0);
        }
    }

    /** The ways from the shooter to the numbered sectors, which branch like a river. */
    private void drawBranches(MapPainter map, Flood shown, List<Arrival> numbered) {
        Pen pen = map.pen(Ink.SOUND, 2);
        numbered.stream()
                .flatMap(end -> shown.pathTo(end.sector()).stream().skip(1))
                .distinct()
                .filter(arrival -> map.shows(map.shapes()
                        .boxOf(shown.arrivals().get(arrival.from() - 1).sector())))
                .limit(MOST_LEGS)
                .forEach(arrival -> drawLeg(map, ways.legTo(shown, arrival), pen, numbered.contains(arrival)));
    }

    private void drawPath(MapPainter map, Flood shown, Mobj to) {
        List<Arrival> path = shown.pathTo(to.sector);
        if (path.isEmpty()) {
            map.label(growing ? "not reached yet" : "the noise does not reach it", to, Ink.SOUND);
        } else if (to.id != shown.call().mobj()) {
            List<NoiseWays.Leg> legs = new ArrayList<>();
            path.stream().skip(1).forEach(arrival -> legs.add(ways.legTo(shown, arrival)));
            legs.add(ways.legFrom(shown, path.get(path.size() - 1), new Point2D.Double(Focus.x(to), Focus.y(to))));
            legs.forEach(leg -> drawLeg(map, leg, map.pen(Ink.SELECTION, 2.4), !brief));
            legs.stream()
                    .filter(NoiseWays.Leg::leap)
                    .limit(1)
                    .map(NoiseWays.Leg::flat)
                    .forEach(ends -> map.label(
                            "within one sector", (ends[0] + ends[2]) / 2, (ends[1] + ends[3]) / 2, Ink.SELECTION));
        }
    }

    private static void drawLeg(MapPainter map, NoiseWays.Leg leg, Pen pen, boolean head) {
        double[] points = leg.flat();
        for (int i = 2; i < points.length; i += 2) {
            double pixels = Math.hypot(points[i] - points[i - 2], points[i + 1] - points[i - 1])
                    * map.viewport().scale();
            Pen stroke = leg.leap() ? pen.dotted() : pen;
            if (head && i == points.length - 2 && pixels > 7) {
                map.arrow(points[i - 2], points[i - 1], points[i], points[i + 1], stroke);
            } else {
                map.line(points[i - 2], points[i - 1], points[i], points[i + 1], stroke);
            }
        }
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
