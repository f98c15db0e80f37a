package org.ticscope.sim.debug.words;

import java.util.Arrays;
import java.util.Comparator;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Figures;

/** A place on the map, in map units. */
public record Position(double x, double y) {
    public Position {
        if (!(Math.abs(x) <= Short.MAX_VALUE && Math.abs(y) <= Short.MAX_VALUE)) {
            throw new BadInputException("this place is beyond the edge of any map");
        }
    }

    @Override
    public String toString() {
        return "(" + Figures.decimal(x, 0) + ", " + Figures.decimal(y, 0) + ")";
    }

    public static Position of(Mobj mobj) {
        return new Position(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y));
    }

    public int fixedX() {
        return Fixed.nearest(x);
    }

    public int fixedY() {
        return Fixed.nearest(y);
    }

    public double distanceTo(Position other) {
        return StrictMath.hypot(other.x - x, other.y - y);
    }

    /** Whether it is in a room: a ray from inside crosses an odd number of walls. */
    public boolean isOnTheMap(World world) {
        boolean inside = false;
        for (Line line : world.level.map.lines) {
            if (line.back == null
                    && (line.y1 > fixedY()) != (line.y2 > fixedY())
                    && fixedX() < line.x1 + ((double) fixedY() - line.y1) * line.dx / line.dy) {
                inside = !inside;
            }
        }
        return inside;
    }

    public Subject sectorIn(World world) {
        return Subject.sector(world.level.sectorAt(fixedX(), fixedY()).number);
    }

    public Subject nearestLine(World world) {
        return Subject.line(Arrays.stream(world.level.map.lines)
                .min(Comparator.comparingDouble(this::distanceTo))
                .orElseThrow()
                .number);
    }

    public double distanceTo(Line line) {
        double dx = Fixed.toDouble(line.dx);
        double dy = Fixed.toDouble(line.dy);
        double east = x - Fixed.toDouble(line.x1);
        double north = y - Fixed.toDouble(line.y1);
        double along = Math.max(0, Math.min(1, (east * dx + north * dy) / (dx * dx + dy * dy)));
        return StrictMath.hypot(east - along * dx, north - along * dy);
    }
}
