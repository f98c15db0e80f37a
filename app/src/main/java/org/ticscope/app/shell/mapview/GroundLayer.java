package org.ticscope.app.shell.mapview;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import javafx.scene.canvas.Canvas;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.FxPainter;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.TerrainPainter;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;

/**
 * The floors and lines, drawn seldom. The canvas is larger than the view and slides under it, and the sectors that have
 * changed since it was drawn are painted again on the layer above.
 */
final class GroundLayer {
    private static final double MARGIN = 192;
    private static final int MOST_SETTLED = 24;
    /** On a map with more lines than this, zooming stretches the old picture until the wheel rests. */
    private static final int MANY_LINES = 2000;

    private static final long REST_NANOS = 130_000_000;

    private final Canvas canvas = new Canvas();
    private final FxPainter painter = new FxPainter(canvas);
    private @Nullable Drawn drawn;
    private double lastScale;
    private long lastZoom;
    private boolean stretched;

    private record Drawn(TerrainPainter terrain, Level level, Viewport viewport, Palette palette) {}

    GroundLayer() {
        canvas.setManaged(false);
        canvas.setMouseTransparent(true);
    }

    Canvas node() {
        return canvas;
    }

    /** Whether it is showing a stand-in, and wants to be updated again. */
    boolean isStretched() {
        return stretched;
    }

    /** Brings the ground up to date, drawing what has moved with the painter of the layer above. */
    void update(TerrainPainter terrain, Level level, MapPainter above, long now) {
        Viewport port = above.viewport();
        if (port.scale() != lastScale) {
            lastScale = port.scale();
            lastZoom = now;
        }
        Drawn old = drawn;
        if (old != null && old.terrain() == terrain && old.palette() == above.palette()) {
            stretched = old.viewport().scale() != port.scale()
                    && level.map.lines.length > MANY_LINES
                    && now - lastZoom < REST_NANOS;
            int[] changed = changedSectors(old.level(), level);
            long settled = Arrays.stream(changed)
                    .filter(sector -> level.sectors[sector].mover == null
                            && above.shows(terrain.shapes().boxOf(sector)))
                    .count();
            if (stretched || (covers(old.viewport(), port) && settled <= MOST_SETTLED)) {
                place(old.viewport(), port);
                if (stretched) {
                    fillRound(old.viewport(), above);
                }
                terrain.redraw(above, level, changed);
                return;
            }
        }
        stretched = false;
        var wide =
                new Viewport(port.x(), port.y(), port.scale(), port.width() + 2 * MARGIN, port.height() + 2 * MARGIN);
        canvas.setWidth(wide.width());
        canvas.setHeight(wide.height());
        painter.clear();
        terrain.draw(new MapPainter(painter, wide, above.palette(), terrain.shapes(), 1), level);
        drawn = new Drawn(terrain, level, wide, above.palette());
        place(wide, port);
    }

    private static boolean covers(Viewport wide, Viewport port) {
        Box needed = port.bounds();
        return wide.scale() == port.scale()
                && wide.width() == port.width() + 2 * MARGIN
                && wide.height() == port.height() + 2 * MARGIN
                && wide.bounds().contains(needed.left(), needed.bottom())
                && wide.bounds().contains(needed.right(), needed.top());
    }

    private void place(Viewport wide, Viewport port) {
        canvas.setScaleX(port.scale() / wide.scale());
        canvas.setScaleY(port.scale() / wide.scale());
        canvas.setTranslateX(Math.rint(port.pixelX(wide.x()) - wide.width() / 2));
        canvas.setTranslateY(Math.rint(port.pixelY(wide.y()) - wide.height() / 2));
    }

    private static int[] changedSectors(Level then, Level now) {
        var changed = new BitSet();
        for (int i = 0; i < now.sectors.length; i++) {
            Sector was = then.sectors[i];
            Sector is = now.sectors[i];
            changed.set(i, was.floor != is.floor || was.ceiling != is.ceiling || was.special != is.special);
        }
        for (Line line : now.map.lines) {
            if (then.specialOf(line) != now.specialOf(line)) {
                changed.set(line.frontSector);
                changed.set(line.backSector == Line.NONE ? line.frontSector : line.backSector);
            }
        }
        return changed.stream().toArray();
    }

    /** Paints the void where a shrunken stand-in does not reach. */
    private static void fillRound(Viewport wide, MapPainter above) {
        above.fill(
                List.of(
                        wide.bounds().corners(),
                        wide.bounds().with(above.viewport().bounds()).corners()),
                above.colour(Ink.VOID));
    }
}
