package org.ticscope.app.picture.map;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.TextStyle;

/**
 * The labels of one picture. They are drawn last, each in the nearest place that covers no earlier label and no monster.
 * One that has had to move away is tied to its point by a line, and one that finds no room is left out.
 */
final class Labels {
    private static final int MOST = 160;
    private static final double PADDING = 5;

    /** The directions that are tried, in degrees from the one that a label prefers. */
    private static final int[] TURNS = {0, 180, -90, 90, -45, 45, -135, 135};

    /** How many times a label may move further out, by its own height. */
    private static final int RINGS = 5;

    private final List<Label> waiting = new ArrayList<>();
    private final List<Box> taken = new ArrayList<>();
    private final List<Box> shunned = new ArrayList<>();

    /** How a label looks, and how far it may stray. */
    enum Form {
        WORDS,
        /** Words that are always tied to their point. */
        CALLOUT,
        /** A few signs on a solid plate, which lies on its point if it can and never far from it. */
        PLATE,
        /** A plate that is only an outline. */
        HOLLOW_PLATE
    }

    /**
     * Words near a pixel.
     *
     * @param clearance the least distance from the pixel
     * @param degrees the direction that it prefers, anticlockwise from east
     */
    record Label(String text, double x, double y, double clearance, double degrees, TextStyle style, Form form) {
        boolean isPlate() {
            return form == Form.PLATE || form == Form.HOLLOW_PLATE;
        }
    }

    void add(Label label) {
        if (waiting.size() < MOST) {
            waiting.add(label);
        }
    }

    /** Keeps labels off a rectangle of pixels. */
    void reserve(Box box) {
        taken.add(box);
    }

    /** The same, except that the first label, which names the selection, may lie there if it has no other room. */
    void shun(Box box) {
        shunned.add(box);
    }

    void draw(Painter painter, Viewport viewport, Palette palette) {
        List<Runnable> faces = new ArrayList<>();
        for (Label label : waiting) {
            Box box = placeFor(label, viewport, shunned);
            Box place = box == null && label.equals(waiting.get(0)) ? placeFor(label, viewport, List.of()) : box;
            if (place != null) {
                taken.add(place);
                drawTie(painter, label, place);
                faces.add(() -> drawFace(painter, palette, label, place));
            }
        }
        faces.forEach(Runnable::run);
        waiting.clear();
    }

    /** No line is drawn through something that labels keep off, such as a compass. */
    private void drawTie(Painter painter, Label label, Box box) {
        double x = Math.max(box.left(), Math.min(box.right(), label.x()));
        double y = Math.max(box.bottom(), Math.min(box.top(), label.y()));
        double length = Math.hypot(x - label.x(), y - label.y());
        boolean callout = label.form() == Form.CALLOUT;
        if (callout
                || (length > label.clearance() + 8
                        && isClear(Box.around((x + label.x()) / 2, (y + label.y()) / 2, 0), taken))) {
            double from = callout ? 0 : label.clearance() * 0.7 / length;
            painter.line(
                    label.x() + (x - label.x()) * from,
                    label.y() + (y - label.y()) * from,
                    x,
                    y,
                    Pen.of(label.style().colour().alpha(0.7), 1));
        }
    }

    private static void drawFace(Painter painter, Palette palette, Label label, Box box) {
        double width = box.right() - box.left();
        double height = box.top() - box.bottom();
        TextStyle style = label.style();
        if (label.form() == Form.PLATE) {
            painter.fillRoundRect(box.left(), box.bottom(), width, height, height / 2, style.colour());
            style = palette.bold(Ink.PAPER, style.size());
        } else {
            painter.fillRoundRect(
                    box.left(),
                    box.bottom(),
                    width,
                    height,
                    label.isPlate() ? height / 2 : 4,
                    palette.colour(Ink.PAPER, 0.86));
        }
        if (label.form() == Form.HOLLOW_PLATE) {
            painter.roundRect(box.left(), box.bottom(), width, height, height / 2, Pen.of(style.colour(), 1));
        }
        painter.text(label.text(), box.middleX(), box.middleY(), style.centred());
    }

    private @Nullable Box placeFor(Label label, Viewport viewport, List<Box> avoided) {
        double height = label.style().size() + (label.isPlate() ? 4 : PADDING + 2);
        double width = Math.max(height, label.style().widthOf(label.text()) + (label.isPlate() ? 7 : 2 * PADDING));
        int rings = label.isPlate() ? 2 : RINGS;
        for (int i = label.clearance() == 0 ? -1 : 0; i < rings * TURNS.length; i++) {
            int ring = i / TURNS.length;
            double angle = Math.toRadians(label.degrees() + TURNS[Math.max(0, i) % TURNS.length]);
            double cos = Math.cos(angle);
            double sin = Math.sin(angle);
            double out = label.clearance() + ring * (height + 2);
            // Half its size takes the label's near edge or corner, and not its middle, to that distance.
            double x = label.x() + (i < 0 ? 0 : cos * out + withinOne(2 * cos) * width / 2);
            double y = label.y() - (i < 0 ? 0 : sin * out + withinOne(2 * sin) * height / 2);
            double left = Math.round(Math.max(2, Math.min(viewport.width() - width - 2, x - width / 2)));
            double top = Math.round(y - height / 2);
            var box = new Box(left, top, left + width, top + height);
            if (top >= 0 && top + height <= viewport.height() && isClear(box, taken) && isClear(box, avoided)) {
                return box;
            }
        }
        return null;
    }

    private static double withinOne(double value) {
        return Math.max(-1, Math.min(1, value));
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
