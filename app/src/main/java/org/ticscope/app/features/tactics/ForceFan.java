package org.ticscope.app.features.tactics;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.mind.Jotting;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.mind.tactics.Blend;
import org.ticscope.sim.extension.mind.tactics.Force;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Figures;

/**
 * One monster's steering forces, after their weights, as arrows on one scale.
 *
 * @param blend what they came to, or null until they have been applied
 */
record ForceFan(Mobj mobj, List<Force> forces, @Nullable Blend blend, double speed) {
    /** The length of an arrow as long as the monster's speed, unless a longer force shrinks them all. */
    private static final double PIXELS = 120;

    private static final double LONGEST = 1.4;

    /** An arrow shorter than this would not show which way it points. */
    private static final double SHORTEST_PIXELS = 9;

    private static final double SMALL = 0.3;
    private static final double NEGLIGIBLE = 0.005;
    private static final int MOST_FORCES = 24;

    static @Nullable ForceFan of(World world, Mobj mobj, Seat seat) {
        List<Jotting> jottings = seat.jottings();
        List<Force> forces = Blend.forcesIn(jottings);
        Blend blend = jottings.stream()
                .filter(Blend.class::isInstance)
                .map(Blend.class::cast)
                .findFirst()
                .orElse(null);
        return forces.isEmpty()
                ? null
                : new ForceFan(mobj, forces, blend, Fixed.toDouble(seat.pace.perTic(mobj, world.tables)));
    }

    private boolean isServed(Force force) {
        return blend == null || force.priority() >= blend.served();
    }

    /** Before the limit, which is too short to draw. */
    private Point total() {
        return forces.stream().filter(this::isServed).map(Force::weighted).reduce(Point.ZERO, Point::plus);
    }

    private double pixelsPerUnit() {
        double longest =
                forces.stream().mapToDouble(force -> force.weighted().length()).reduce(total().length(), Math::max);
        return PIXELS / Math.max(NEGLIGIBLE, Math.max(speed, longest / LONGEST));
    }

    /** Each force, the velocity and the sum: in full with their names, or else small. */
    void draw(MapPainter map, boolean inFull) {
        double scale = pixelsPerUnit() * (inFull ? 1 : SMALL);
        if (inFull) {
            arrow(map, total(), scale, map.pen(Ink.TRACE, 4), sumInWords(), Ink.TRACE);
        } else {
            drawSum(map);
        }
        for (Force force : forces.subList(0, Math.min(forces.size(), MOST_FORCES))) {
            Ink ink = isServed(force) ? Ink.PATH : Ink.MUTED;
            Pen pen = isServed(force) ? map.pen(ink, inFull ? 2 : 1, inFull ? 1 : 0.7) : map.dotted(ink, 1.5);
            arrow(map, force.weighted(), scale, pen, inFull ? inWords(force) : "", ink);
        }
        if (inFull && blend != null) {
            arrow(map, blend.before(), scale, map.dashed(Ink.TEXT, 1.5), "velocity", Ink.TEXT);
        }
    }

    void drawSum(MapPainter map) {
        arrow(map, total(), pixelsPerUnit() * SMALL, map.pen(Ink.TRACE, 2), "", Ink.TRACE);
    }

    /** It starts at the rim of the monster's glyph, so that a short one shows. */
    private void arrow(MapPainter map, Point vector, double scale, Pen pen, String name, Ink ink) {
        if (vector.length() < NEGLIGIBLE) {
            return;
        }
        double zoom = map.viewport().scale();
        Point from = Spot.of(mobj).point().plus(vector.withLength((map.pixelRadius(mobj) * 1.2 + 2) / zoom));
        Point to = from.plus(vector.withLength(Math.max(SHORTEST_PIXELS, vector.length() * scale) / zoom));
        map.arrow(from.x(), from.y(), to.x(), to.y(), pen);
        if (!name.isEmpty()) {
            keepLabelsOff(map, from, to);
            new Plot(map).label(name, to.plus(vector.withLength(10 / zoom)), ink);
        }
    }

    private static void keepLabelsOff(MapPainter map, Point from, Point to) {
        Viewport port = map.viewport();
        int pieces = (int) (from.distanceTo(to) * port.scale() / SHORTEST_PIXELS) + 1;
        for (int i = 0; i <= pieces; i++) {
            Point at = from.plus(to.minus(from).times((double) i / pieces));
            map.reserve(port.pixelX(at.x()) - 1, port.pixelY(at.y()) - 1, 2, 2);
        }
    }

    private String inWords(Force force) {
        return force.name() + " " + Figures.decimal(force.weighted().length(), 2)
                + (isServed(force) ? "" : ", outranked");
    }

    private String sumInWords() {
        double length = total().length();
        return "sum " + Figures.decimal(length, 2)
                + (blend != null && length > blend.limit() ? ", limit " + Figures.decimal(blend.limit(), 2) : "");
    }

    String explanation() {
        return forces.stream()
                .limit(MOST_FORCES)
                .map(force -> inWords(force) + " (weight " + Figures.decimal(force.weight(), 2) + ", priority "
                        + force.priority() + ")")
                .collect(Collectors.joining("; ", "Forces: ", "; " + sumInWords() + "."));
    }
}
