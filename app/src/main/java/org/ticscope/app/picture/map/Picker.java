package org.ticscope.app.picture.map;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Finds what is at a point of the map: a mobj before a line, and a line before a sector. */
public final class Picker {
    /** How near the pointer must come, in pixels. */
    public static final double REACH = 5;

    private Picker() {}

    public static @Nullable Subject at(World world, SectorShapes shapes, double scale, double x, double y) {
        Mobj mobj = mobjAt(world, scale, x, y);
        if (mobj != null) {
            return Subject.mobj(mobj.id);
        }
        Line nearest = null;
        double least = (REACH - 1) / scale;
        Box near = Box.around(x, y, least);
        for (Line line : world.level.map.lines) {
            double distance = near.meets(Box.of(line)) ? distance(line, x, y) : least;
            if (distance < least) {
                least = distance;
                nearest = line;
            }
        }
        if (nearest != null) {
            return Subject.line(nearest.number);
        }
        if (!shapes.bounds().contains(x, y)) {
            return null;
        }
        int sector = world.level.map.bsp.sectorAt(Fixed.nearest(x), Fixed.nearest(y));
        return shapes.contains(sector, x, y) ? Subject.sector(sector) : null;
    }

    /** How far a point is from a line, in map units. */
    static double distance(Line line, double x, double y) {
        double fromX = x - Fixed.toDouble(line.x1);
        double fromY = y - Fixed.toDouble(line.y1);
        double dx = Fixed.toDouble(line.x2) - Fixed.toDouble(line.x1);
        double dy = Fixed.toDouble(line.y2) - Fixed.toDouble(line.y1);
        double along = Math.max(0, Math.min(1, (fromX * dx + fromY * dy) / Math.max(1e-9, dx * dx + dy * dy)));
        return Math.hypot(fromX - along * dx, fromY - along * dy);
    }

    /** Among mobjs that overlap, the living win over the rest, and then the nearest. */
    private static @Nullable Mobj mobjAt(World world, double scale, double x, double y) {
        Mobj best = null;
        double bestScore = Double.MAX_VALUE;
        for (Mobj mobj : world.level.thinkers.mobjs()) {
            double away = Math.max(Math.abs(Fixed.toDouble(mobj.x) - x), Math.abs(Fixed.toDouble(mobj.y) - y)) * scale;
            double radius = Glyphs.pixelRadius(mobj, scale);
            if (away <= Math.max(radius, REACH + 1)) {
                MobjKind kind = MobjKind.of(mobj);
                boolean living = kind == MobjKind.MONSTER || kind == MobjKind.PLAYER;
                boolean drawnSmall = !living && kind != MobjKind.OBSTACLE && kind != MobjKind.BARREL;
                double score = away + (living ? 0 : 1000);
                if (score < bestScore && !(drawnSmall && away > 12)) {
                    best = mobj;
                    bestScore = score;
                }
            }
        }
        return best;
    }
}
