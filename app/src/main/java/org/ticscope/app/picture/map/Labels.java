package org.ticscope.app.picture.map;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;

/** The labels of one picture. They are drawn last, each moved aside or left out if it would cover an earlier one. */
final class Labels {
    private static final int MOST = 160;
    private static final double PADDING = 5;

    private final List<Label> waiting = new ArrayList<>();
    private final List<Box> taken = new ArrayList<>();

    private final List<Box> shunned = new ArrayList<>();

    private record Label(String text, double x, double y, double clearance, TextStyle style) {}

    /** Asks for a label near a pixel, at least this far from it. */
    void add(String text, double x, double y, double clearance, TextStyle style) {
        if (waiting.size() < MOST) {
            waiting.add(new Label(text, x, y, clearance, style));
        }
    }

    /** Keeps labels off a rectangle of pixels. */
    void reserve(Box box) {
        taken.add(box);
    }

    /** Keeps labels off a rectangle of pixels, unless there is no other room. */
    void shun(Box box) {
        shunned.add(box);
    }

    void draw(Painter painter, Viewport viewport, Palette palette) {
        for (Label label : waiting) {
            double width = label.style().widthOf(label.text()) + 2 * PADDING;
            double height = label.style().size() + PADDING + 2;
            Box box = placeFor(label, width, height, viewport);
            if (box != null) {
                taken.add(box);
                painter.fillRoundRect(box.left(), box.bottom(), width, height, 4, palette.colour(Ink.PAPER, 0.86));
                painter.text(
                        label.text(),
                        box.middleX(),
                        box.middleY(),
                        label.style().centred());
            }
        }
        waiting.clear();
    }

    private @Nullable Box placeFor(Label label, double width, double height, Viewport viewport) {
        double up = label.clearance() + height / 2;
        double aside = label.clearance() + width / 2;
        double[] offsets = {0, -up, 0, up, aside, 0, -aside, 0, 0, -up - height - 2, 0, up + height + 2};
        Box fallback = null;
        for (int i = 0; i < offsets.length; i += 2) {
            double left =
                    Math.round(Math.max(2, Math.min(viewport.width() - width - 2, label.x() + offsets[i] - width / 2)));
            double top = Math.round(label.y() + offsets[i + 1] - height / 2);
            var box = new Box(left, top, left + width, top + height);
            if (top >= 0 && top + height <= viewport.height() && isClear(box, taken)) {
                if (isClear(box, shunned)) {
                    return box;
                }
                fallback = fallback == null ? box : fallback;
            }
        }
        return fallback;
    }

    private static boolean isClear(Box box, List<Box> others) {
        for (Box other : others) {
            if (other.meets(box)) {
                return false;
            }
        }
        return true;
    }
}
