package org.ticscope.app.picture.eyes;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.Side;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;

/**
 * Draws a level's walls, floors and sky, with one ray for each column. Every line that the ray meets paints the floor and
 * ceiling before it and its own steps, and narrows the gap through which the rest is seen.
 */
final class RoomPainter implements RayWalk.Visitor {
    private static final int UPPER_UNPEGGED = 8;
    private static final int SCROLLING = 48;

    private final Level level;
    private final Surfaces surfaces;
    private final Lighting lighting;
    private final Raster raster;
    private final Lens lens;
    private final ColumnBrush brush;
    private final Texture sky;

    /** Textures that hang in openings, which wait until what is behind them has been drawn. */
    private final List<Runnable> screens = new ArrayList<>();

    private int gapTop;
    private int gapBottom;
    private double reached;

    RoomPainter(Level level, Surfaces surfaces, Lighting lighting, Raster raster, Lens lens) {
        this.level = level;
        this.surfaces = surfaces;
        this.lighting = lighting;
        this.raster = raster;
        this.lens = lens;
        brush = new ColumnBrush(raster, lens);
        surfaces.enter(level);
        sky = surfaces.sky(level);
    }

    void paint() {
        var walk = new RayWalk(level.map, lens.x(), lens.y(), this);
        for (int column = 0; column < raster.width; column++) {
            double stepX = lens.cos() + lens.slope(column) * lens.sin();
            double stepY = lens.sin() - lens.slope(column) * lens.cos();
            gapTop = 0;
            gapBottom = raster.height;
            brush.moveTo(column, stepX, stepY);
            walk.cast(stepX, stepY);
            raster.reach[column] = gapTop < gapBottom ? Float.MAX_VALUE : (float) reached;
            brush.nothing(gapTop, gapBottom);
            screens.forEach(Runnable::run);
            screens.clear();
        }
    }

    @Override
    public boolean meet(Line line, boolean onBack, double depth, double share) {
        Side side = onBack && line.back != null ? line.back : line.front;
        Side other = onBack ? line.front : line.back;
        Sector here = level.sectors[side.sector()];
        Sector beyond =
                other == null || line.back == null || !line.has(Line.TWO_SIDED) ? null : level.sectors[other.sector()];
        double length = Math.sqrt((double) line.dx * line.dx + (double) line.dy * line.dy) / Fixed.ONE;
        var at = new ColumnBrush.Facing(
                depth,
                share * length + side.xOffset() + (!onBack && level.specialOf(line) == SCROLLING ? level.time : 0),
                lighting.ofWall(here.light, line, length, depth),
                Raster.owner(Subject.Kind.LINE, line.number));
        reached = depth;
        if (beyond == null) {
            planes(here, here.ceiling, depth);
            Texture texture = surfaces.wall(level, line, side);
            double top = line.has(Line.LOWER_UNPEGGED)
                    ? Fixed.toDouble(here.floor) + texture.height
                    : Fixed.toDouble(here.ceiling);
            brush.wall(gapTop, gapBottom, texture, at, top + side.yOffset());
            gapTop = gapBottom;
            return false;
        }
        // A line within one sector bounds nothing, which mappers rely on for deep water and hidden bridges.
        if (beyond != here) {
            steps(line, side, here, beyond, at);
        }
        hang(line, side, here, beyond, at);
        return gapTop < gapBottom;
    }

    private void steps(Line line, Side side, Sector here, Sector beyond, ColumnBrush.Facing at) {
        // No wall hangs between two skies.
        int ceiling = here.hasSky && beyond.hasSky ? beyond.ceiling : here.ceiling;
        double offset = side.yOffset();
        planes(here, ceiling, at.depth());
        int lintel = rowOf(beyond.ceiling, at.depth());
        if (beyond.ceiling < ceiling && lintel > gapTop) {
            Texture texture = surfaces.upper(level, line, side, beyond);
            double top = line.has(UPPER_UNPEGGED)
                    ? Fixed.toDouble(ceiling)
                    : Fixed.toDouble(beyond.ceiling) + texture.height;
            brush.wall(gapTop, lintel, texture, at, top + offset);
            gapTop = lintel;
        }
        int sill = rowOf(beyond.floor, at.depth());
        if (beyond.floor > here.floor && sill < gapBottom) {
            double top = Fixed.toDouble(line.has(Line.LOWER_UNPEGGED) ? ceiling : beyond.floor);
            brush.wall(sill, gapBottom, surfaces.lower(level, line, side, beyond), at, top + offset);
            gapBottom = sill;
        }
    }

    private void hang(Line line, Side side, Sector here, Sector beyond, ColumnBrush.Facing at) {
        Texture texture = surfaces.screen(level, line, side);
        if (texture != null && gapTop < gapBottom) {
            double top = line.has(Line.LOWER_UNPEGGED) || texture == PlainTextures.BARS
                    ? Fixed.toDouble(Math.max(here.floor, beyond.floor)) + texture.height
                    : Fixed.toDouble(Math.min(here.ceiling, beyond.ceiling));
            int from = gapTop;
            int to = gapBottom;
            screens.add(() -> brush.screen(from, to, texture, at, top + side.yOffset()));
        }
    }

    /** Paints a sector's ceiling and floor as far as a depth. */
    private void planes(Sector sector, int ceiling, double depth) {
        int owner = Raster.owner(Subject.Kind.SECTOR, sector.number);
        int light = lighting.base(sector.light);
        int edge = rowOf(ceiling, depth);
        if (edge > gapTop && sector.hasSky) {
            brush.sky(gapTop, edge, sky);
        } else if (edge > gapTop) {
            brush.plane(gapTop, edge, surfaces.ceiling(level, sector), Fixed.toDouble(ceiling), light, owner);
        }
        gapTop = edge;
        edge = rowOf(sector.floor, depth);
        if (edge < gapBottom && sector.floorFlat.equals("F_SKY1")) {
            brush.sky(edge, gapBottom, sky);
        } else if (edge < gapBottom) {
            brush.plane(edge, gapBottom, surfaces.floor(level, sector), Fixed.toDouble(sector.floor), light, owner);
        }
        gapBottom = edge;
    }

    private int rowOf(int height, double depth) {
        return Math.max(gapTop, Math.min(gapBottom, raster.row(lens.pixelY(Fixed.toDouble(height), depth))));
    }
}
