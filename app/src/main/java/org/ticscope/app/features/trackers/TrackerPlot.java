package org.ticscope.app.features.trackers;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.debug.watch.TrackerLog;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Figures;

/**
 * A tracker's values from tic 0 to an end. Numbers make a line. Anything else makes a named band for as long as it
 * lasts. No, none and a failure leave a gap.
 *
 * @param world in which things are named
 */
record TrackerPlot(
        List<Object> values, int end, World world, Palette palette, double textScale, double width, double height) {
    private static final double MARGIN = 3;

    int ticAt(double x) {
        return (int) Math.max(0, Math.min(end, Math.round((x - left()) / (width - MARGIN - left()) * end)));
    }

    void draw(Painter painter, int cursor) {
        painter.fillRect(left(), 0, width - left(), height, palette.colour(Ink.BORDER, 0.3));
        List<Object> known = values.subList(0, Math.min(values.size(), end + 1));
        var range = new DoubleSummaryStatistics();
        known.forEach(value -> {
            if (value instanceof Double number) {
                range.accept(number);
            }
        });
        if (range.getCount() > 0) {
            drawLine(painter, known, range);
            painter.text(
                    figure(range.getMax()),
                    left() - 4,
                    7 * textScale,
                    small(Ink.MUTED).ending());
            if (range.getMin() < range.getMax()) {
                painter.text(
                        figure(range.getMin()),
                        left() - 4,
                        height - 7 * textScale,
                        small(Ink.MUTED).ending());
            }
        } else {
            drawBands(painter, known);
        }
        painter.line(xOf(cursor), 0, xOf(cursor), height, palette.pen(Ink.TEXT, 1.5));
    }

    /** Each column of pixels spans the least and the most of its tics, so that a spike of one tic still shows. */
    private void drawLine(Painter painter, List<Object> known, DoubleSummaryStatistics range) {
        int perColumn = (int) Math.max(1, end / width);
        DoubleStream.Builder points = DoubleStream.builder();
        for (int first = 0; first < known.size(); first += perColumn) {
            var column = new DoubleSummaryStatistics();
            for (Object value : known.subList(first, Math.min(known.size(), first + perColumn))) {
                if (value instanceof Double number) {
                    column.accept(number);
                }
            }
            if (column.getCount() == 0) {
                stroke(painter, points);
                points = DoubleStream.builder();
            } else {
                points.add(xOf(first)).add(yOf(column.getMin(), range));
                points.add(xOf(first + Math.min(perColumn, end - first))).add(yOf(column.getMax(), range));
            }
        }
        stroke(painter, points);
    }

    private void stroke(Painter painter, DoubleStream.Builder points) {
        double[] path = points.build().toArray();
        if (path.length > 0) {
            painter.path(path, false, palette.pen(Ink.ACCENT, 1.5));
        }
    }

    private void drawBands(Painter painter, List<Object> known) {
        int first = 0;
        double painted = 0;
        for (int tic = 1; tic <= known.size(); tic++) {
            if (tic < known.size() && known.get(tic).equals(known.get(first))) {
                continue;
            }
            Object value = known.get(first);
            boolean gap = value == Nothing.NONE || value.equals(false) || value instanceof TrackerLog.Failure;
            double room = xOf(tic) - xOf(first);
            if (!gap && xOf(tic) > painted) {
                double drawn = Math.max(1, room - 1);
                painter.fillRect(xOf(first), MARGIN, drawn, height - 2 * MARGIN, palette.colour(Ink.ACCENT, 0.4));
                painted = xOf(first) + drawn;
                String name = room > 20 ? WorldValues.show(value, world) : "";
                if (!name.isEmpty() && small(Ink.TEXT).widthOf(name) < room - 6) {
                    painter.text(name, xOf(first) + 3, height / 2, small(Ink.TEXT));
                }
            }
            first = tic;
        }
    }

    private double left() {
        return 48 * textScale;
    }

    private double xOf(int tic) {
        return left() + (width - MARGIN - left()) * tic / end;
    }

    private double yOf(double value, DoubleSummaryStatistics range) {
        double span = range.getMax() - range.getMin();
        return span == 0 ? height / 2 : MARGIN + (height - 2 * MARGIN) * (range.getMax() - value) / span;
    }

    private String figure(double value) {
        return small(Ink.MUTED).cut(Figures.decimal(value, Math.abs(value) < 100 ? 2 : 0), left() - 4);
    }

    private TextStyle small(Ink ink) {
        return palette.style(ink, 11 * textScale);
    }
}
