package org.ticscope.app.picture.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.Captions;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.map.TerrainPainter;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.World;

/** One picture of a frame: the map, with a caption and a legend under it. */
final class Figure {
    private static final double PADDING = 12;
    private static final double LEADING = 19;

    private final int width;
    private final int height;
    private final Palette palette;
    private final List<Placed> legend = new ArrayList<>();
    private final List<String> caption;
    private final double footer;

    private record Placed(LegendEntry entry, double x, int row) {}

    /** A legend that would take too much of a small picture is cut short. */
    Figure(int width, int height, Palette palette, String captionText, List<LegendEntry> entries) {
        this.width = width;
        this.height = height;
        this.palette = palette;
        caption = palette.bold(Ink.TEXT, 13).wrap(captionText, Math.max(120, width - 2 * PADDING - 250)).stream()
                .limit(3)
                .toList();
        double x = PADDING;
        int row = 0;
        for (LegendEntry entry : entries) {
            double needed = 16 + legendStyle().widthOf(entry.text());
            if (x + needed > width - PADDING && x > PADDING) {
                x = PADDING;
                row++;
            }
            if ((row + 1) * LEADING <= height / 4.0) {
                legend.add(new Placed(entry, x, row));
            }
            x += needed + 14;
        }
        footer = PADDING
                + LEADING
                        * (caption.size()
                                + (legend.isEmpty()
                                        ? 0
                                        : legend.get(legend.size() - 1).row() + 1));
    }

    void draw(Painter painter, MapScene scene, Frame frame, View view, List<Sketch> sketches) {
        World world = frame.world();
        TerrainPainter terrain = scene.terrain(world);
        double top = height - footer;
        var insets = new InsetShelves(
                sketches.stream().map(Sketch::inset).filter(Objects::nonNull).toList(), width, top * 0.45);
        double mapHeight = top - insets.height();
        var map = new MapPainter(painter, scene.viewport(world, view, width, mapHeight), palette, terrain.shapes(), 1);
        terrain.draw(map, world.level);
        scene.draw(map, frame, view, sketches, null);
        insets.draw(painter, palette, mapHeight);
        painter.fillRect(0, top, width, footer, palette.of(Ink.PAPER));
        painter.fillRect(0, top, width, 1, palette.of(Ink.BORDER));
        double y = top + (PADDING + LEADING) / 2;
        painter.text(
                Captions.position(frame) + " · " + frame.badge().label(),
                width - PADDING,
                y,
                palette.ending(Ink.MUTED, 12));
        for (String line : caption) {
            painter.text(line, PADDING, y, palette.bold(Ink.TEXT, 13));
            y += LEADING;
        }
        for (Placed placed : legend) {
            placed.entry()
                    .symbol()
                    .draw(
                            painter,
                            placed.x() + 6,
                            y + placed.row() * LEADING,
                            5,
                            palette.of(placed.entry().ink()));
            painter.text(placed.entry().text(), placed.x() + 16, y + placed.row() * LEADING, legendStyle());
        }
    }

    private TextStyle legendStyle() {
        return palette.style(Ink.MUTED, 11.5);
    }
}
