package org.ticscope.app.picture.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.eyes.EyesFigure;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.Captions;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.map.TerrainPainter;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.World;

/** One picture of a frame: the map or a diagram, with a caption and a legend under it. */
final class Figure {
    private static final double PADDING = 12;
    private static final double LEADING = 19;

    private final int width;
    private final int height;
    private final double scale;
    private final Palette palette;
    private final List<Placed> legend = new ArrayList<>();
    private final EyesFigure eyes = new EyesFigure();
    private final List<String> caption;
    private final double footer;

    private record Placed(LegendEntry entry, double x, int row) {}

    /** A legend that would take too much of a small picture is cut short. */
    Figure(Renderer.Style style, String captionText, List<LegendEntry> entries) {
        width = style.width();
        height = style.height();
        palette = style.palette();
        scale = style.textScale();
        caption =
                palette.bold(Ink.TEXT, 13).wrap(captionText, Math.max(120, width / scale - 2 * PADDING - 250)).stream()
                        .limit(3)
                        .toList();
        double x = PADDING;
        int row = 0;
        for (LegendEntry entry : entries) {
            double needed = 16 + legendStyle().widthOf(entry.text());
            if (x + needed > width / scale - PADDING && x > PADDING) {
                x = PADDING;
                row++;
            }
            if ((row + 1) * LEADING <= height / scale / 4) {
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
        double top = height - footer * scale;
        var insets = new InsetShelves(
                sketches.stream().map(Sketch::inset).filter(Objects::nonNull).toList(), width, top * 0.45, scale);
        double mapHeight = top - insets.height();
        var map = new MapPainter(
                painter, scene.viewport(world, view, width, mapHeight), palette, terrain.shapes(), scale);

        if (EyesPlace.of(view) != EyesPlace.MAIN) {
            terrain.draw(map, world.level);
            scene.draw(map, frame, view, sketches, null);
        }
        eyes.draw(map, frame, view);
        insets.draw(painter, palette, mapHeight);
        drawFooter(painter, frame);
    }

    /** A diagram that needs more room than there is keeps its text's size, and is cropped round its focus. */
    void draw(Painter painter, Frame frame, DiagramPicture diagram) {
        DiagramPicture laidOut = diagram.inRoom(roomWidth(), roomHeight());
        Box focus = laidOut.focus();
        double left = hidden(focus == null ? 0 : focus.middleX(), laidOut.width(), roomWidth());
        double top = hidden(focus == null ? 0 : focus.middleY(), laidOut.height(), roomHeight());
        painter.fillRect(0, 0, width, height, palette.of(Ink.PAPER));
        laidOut.drawing()
                .draw(
                        new Board(painter, palette, -left * scale, -top * scale, scale),
                        Math.max(laidOut.width(), roomWidth()),
                        Math.max(laidOut.height(), roomHeight()));
        drawFooter(painter, frame);
    }

    Optional<String> cropping(DiagramPicture diagram) {
        DiagramPicture laidOut = diagram.inRoom(roomWidth(), roomHeight());
        return laidOut.width() <= roomWidth() && laidOut.height() <= roomHeight()
                ? Optional.empty()
                : Optional.of("Only part of the panel fits. At this text scale the whole needs "
                        + Math.max(width, (int) Math.ceil(laidOut.width() * scale)) + "x"
                        + Math.max(height, (int) Math.ceil((laidOut.height() + footer) * scale)) + " pixels.");
    }

    private double roomWidth() {
        return width / scale;
    }

    private double roomHeight() {
        return Math.max(1, height / scale - footer);
    }

    private static double hidden(double middle, double needed, double room) {
        return Math.max(0, Math.min(needed - room, middle - room / 2));
    }

    private void drawFooter(Painter pixels, Frame frame) {
        var painter = new Board(pixels, palette, 0, 0, scale);
        double top = height / scale - footer;
        painter.fillRect(0, top, roomWidth(), footer, palette.of(Ink.PAPER));
        painter.fillRect(0, top, roomWidth(), 1, palette.of(Ink.BORDER));
        double y = top + (PADDING + LEADING) / 2;
        painter.text(
                Captions.position(frame) + " · " + frame.badge().label(),
                roomWidth() - PADDING,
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
