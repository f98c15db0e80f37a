package org.ticscope.app.picture.eyes;

import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Bitmap;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.Mobj;

/** Sets the first-person picture in one that {@code render} draws, in place of the map or in its corner. */
public final class EyesFigure {
    private static final double MARGIN = 8;
    private static final double LEAST_WIDTH = 64;
    private static final double INSET_SHARE = 0.36;
    private static final double SHAPE = 0.625;

    /** A larger picture is drawn at this many pixels and stretched, since each takes twenty bytes. */
    private static final double MOST_PIXELS = 3840 * 2160;

    private @Nullable EyesRenderer renderer;

    /** Where the inset goes on a map of this size: left, top, width and height. */
    public static double[] insetOn(double width, double height) {
        double wide = Math.floor(Math.min(Math.max(width * INSET_SHARE, Math.min(240, width / 2)), height / 2 / SHAPE));
        return new double[] {Math.floor(width - wide - MARGIN), MARGIN, wide, Math.floor(wide * SHAPE)};
    }

    /** Draws over a map, wherever the view asks for it. */
    public void draw(MapPainter map, Frame frame, View view) {
        double width = map.viewport().width();
        double height = map.viewport().height();
        if (EyesPlace.of(view) != EyesPlace.OFF) {
            double[] box =
                    EyesPlace.of(view) == EyesPlace.INSET ? insetOn(width, height) : new double[] {0, 0, width, height};
            draw(map.pixels(), map.palette(), frame, view, box, map.textScale());
        }
    }

    /** The picture of the panel, which fills whatever room it is given. */
    public DiagramPicture alone(Frame frame, View view) {
        return new DiagramPicture(
                EyesRenderer.caption(frame.world(), view), LEAST_WIDTH, LEAST_WIDTH * SHAPE, (board, width, height) -> {
                    Bitmap picture = picture(frame, view, width * board.scale(), height * board.scale());
                    if (picture != null) {
                        board.image(picture, 0, 0, width, height);
                    }
                });
    }

    private synchronized @Nullable Bitmap picture(Frame frame, View view, double width, double height) {
        Mobj viewer = EyesPlace.viewer(frame.world(), view);
        if (viewer == null) {
            return null;
        }
        double scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
        var raster = new Raster(Math.max(1, (int) (width * scale)), Math.max(1, (int) (height * scale)));
        renderer = EyesRenderer.of(frame.game(), renderer);
        renderer.draw(raster, frame.world(), viewer, view.selection(), null);
        return raster.toBitmap();
    }

    private void draw(Painter painter, Palette palette, Frame frame, View view, double[] box, double textScale) {
        Bitmap picture = picture(frame, view, box[2], box[3]);
        if (picture == null) {
            painter.fillRect(box[0], box[1], box[2], box[3], palette.of(Ink.VOID));
        } else {
            painter.image(picture, box[0], box[1], box[2], box[3]);
        }
        painter.rect(box[0], box[1], box[2], box[3], palette.pen(Ink.BORDER, 1));
        TextStyle style = palette.style(Ink.TEXT, 12 * textScale);
        String caption = style.cut(EyesRenderer.caption(frame.world(), view), Math.max(30, box[2] - 24));
        painter.fillRoundRect(
                box[0] + 6, box[1] + 6, style.widthOf(caption) + 12, 20 * textScale, 4, palette.colour(Ink.PAPER, 0.8));
        painter.text(caption, box[0] + 12, box[1] + 6 + 10 * textScale, style);
    }
}
