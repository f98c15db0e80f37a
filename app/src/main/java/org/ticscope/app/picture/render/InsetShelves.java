package org.ticscope.app.picture.render;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.map.Inset;

/** Sets insets in rows under the map, shrunk as far as it takes to leave the map its room. */
final class InsetShelves {
    private static final double GAP = 8;
    private static final double SMALLEST = 0.45;

    private final List<List<Inset>> rows = new ArrayList<>();
    private final double width;
    private double scale;

    /** Insets that cannot be read at any size that fits are left out. */
    InsetShelves(List<Inset> insets, double width, double mostHeight, double textScale) {
        this.width = width;
        for (scale = textScale; scale >= SMALLEST; scale -= 0.025) {
            insets.forEach(this::shelve);
            if (height() <= mostHeight && rows.stream().allMatch(row -> widthOf(row) <= width)) {
                return;
            }
            rows.clear();
        }
    }

    double height() {
        return rows.stream().mapToDouble(this::heightOf).sum();
    }

    void draw(Painter painter, Palette palette, double top) {
        double y = top;
        for (List<Inset> row : rows) {
            painter.fillRect(0, y, width, heightOf(row) + 1, palette.of(Ink.PAPER));
            painter.fillRect(0, y, width, 1, palette.of(Ink.BORDER));
            double x = (width - widthOf(row) + GAP) / 2;
            for (Inset inset : row) {
                inset.drawing().draw(painter, palette, x, y + GAP / 2, scale);
                x += inset.width() * scale + GAP;
            }
            y += heightOf(row);
        }
    }

    private void shelve(Inset inset) {
        if (rows.isEmpty() || widthOf(rows.get(rows.size() - 1)) + inset.width() * scale + GAP > width) {
            rows.add(new ArrayList<>());
        }
        rows.get(rows.size() - 1).add(inset);
    }

    private double widthOf(List<Inset> row) {
        return row.stream().mapToDouble(inset -> inset.width() * scale + GAP).sum();
    }

    private double heightOf(List<Inset> row) {
        return Math.ceil(row.stream().mapToDouble(Inset::height).max().orElse(0) * scale + GAP);
    }
}
