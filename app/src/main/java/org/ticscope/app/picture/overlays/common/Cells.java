package org.ticscope.app.picture.overlays.common;

import java.util.List;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.sim.debug.senses.Cell;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;

/** Where blockmap cells lie on the map. */
public final class Cells {
    public static final double SIZE = Fixed.toDouble(Blockmap.CELL_SIZE);

    private Cells() {}

    public static Box box(BlockGrid grid, int column, int row) {
        double left = Fixed.toDouble(grid.originX) + column * SIZE;
        double bottom = Fixed.toDouble(grid.originY) + row * SIZE;
        return new Box(left, bottom, left + SIZE, bottom + SIZE);
    }

    /** Washes searched cells in an ink. One that the engine took to be outside the grid is struck through instead. */
    public static void shade(MapPainter map, BlockGrid grid, List<Cell> cells, Ink ink, double opacity) {
        for (Cell cell : cells) {
            Box box = box(grid, cell.column(), cell.row());
            if (cell.inGrid()) {
                map.fillBox(box, map.colour(ink, opacity));
            } else {
                map.line(box.left(), box.bottom(), box.right(), box.top(), map.pen(ink, 1, 0.3));
            }
            outline(map, box, map.colour(ink, 0.4));
        }
    }

    /** A frame of whole pixels, which is far quicker to draw than a stroked one. */
    private static void outline(MapPainter map, Box box, Colour colour) {
        if (map.shows(box)) {
            rule(map, box.left(), box.bottom(), box.left(), box.top(), colour);
            rule(map, box.right(), box.bottom(), box.right(), box.top(), colour);
            rule(map, box.left(), box.bottom(), box.right(), box.bottom(), colour);
            rule(map, box.left(), box.top(), box.right(), box.top(), colour);
        }
    }

    /** A hairline running north or east. */
    public static void rule(MapPainter map, double left, double bottom, double right, double top, Colour colour) {
        Viewport port = map.viewport();
        double x = Math.floor(port.pixelX(left));
        double y = Math.floor(port.pixelY(top));
        map.pixels()
                .fillRect(
                        x,
                        y,
                        Math.max(1, Math.floor(port.pixelX(right)) - x),
                        Math.max(1, Math.floor(port.pixelY(bottom)) - y),
                        colour);
    }
}
