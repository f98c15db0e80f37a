package org.ticscope.app.features.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.debug.history.LevelStart;
import org.ticscope.sim.debug.history.Marks;

/** Draws the timeline's levels, marks and ruler. */
final class ChartPainter {
    private final Painter painter;
    private final Palette palette;
    private final Rows rows;
    private final Chart chart;
    private final TimeScale scale;

    ChartPainter(Painter painter, Palette palette, Rows rows, Chart chart) {
        this.painter = painter;
        this.palette = palette;
        this.rows = rows;
        this.chart = chart;
        this.scale = chart.scale();
    }

    void draw(Marks marks, List<Pin> pins) {
        ground();
        levels(pins);
        for (Lane lane : Lane.values()) {
            lane(lane, marks);
        }
        unread();
        pins(pins);
        ruler();
    }

    private void ground() {
        double height = rows.rulerTop() - rows.top();
        painter.fillRect(
                scale.left(),
                rows.top(),
                scale.clampedX(chart.lastTic()) - scale.left(),
                height,
                palette.colour(Ink.MUTED, 0.08));
        if (chart.forkTic() >= 0) {
            double x = scale.clampedX(chart.forkTic());
            painter.fillRect(
                    x,
                    rows.top(),
                    Math.max(0, scale.clampedX(chart.lastTic()) - x),
                    height,
                    palette.colour(Ink.EDIT, 0.07));
            if (scale.shows(chart.forkTic())) {
                painter.line(x, rows.lanesTop(), x, rows.rulerTop(), palette.dotted(Ink.EDIT, 1));
            }
        }
        painter.roundRect(
                scale.left() - 0.5,
                Math.floor(rows.top()) + 0.5,
                scale.width() + 1,
                Math.floor(height),
                3,
                palette.pen(Ink.BORDER, 1));
    }

    private void levels(List<Pin> pins) {
        List<LevelStart> levels = chart.levels();
        TextStyle style = palette.bold(Ink.TEXT, rows.type());
        boolean crowded =
                levels.stream().filter(level -> scale.shows(level.tic())).count() * 70 * rows.scale() > scale.width();
        for (int i = 0; i < levels.size(); i++) {
            double from = Math.round(scale.clampedX(levels.get(i).tic()));
            double to = Math.round(
                    scale.clampedX(i + 1 < levels.size() ? levels.get(i + 1).tic() : chart.unreadFrom()));
            if (to <= from) {
                continue;
            }
            painter.fillRect(
                    from,
                    rows.top(),
                    to - from,
                    rows.lanesTop() - rows.top(),
                    palette.colour(Ink.MUTED, i % 2 == 0 ? 0.13 : 0.24));
            if (i > 0) {
                painter.line(from + 0.5, rows.top(), from + 0.5, rows.rulerTop(), palette.pen(Ink.MUTED, 1, 0.4));
            }
            String name = levels.get(i).map();
            String fitting = !crowded && style.widthOf(name) + 10 <= to - from
                    ? name
                    : name.replaceFirst("^MAP0?|^E\\dM(?!1)", "");
            double width = style.widthOf(fitting);
            double x = from + Math.min(6, (to - from - width) / 2);
            for (Pin pin : pins) {
                double pinX = scale.x(pin.tic());
                if (pinX > x - 7 && pinX < x + width + 7) {
                    x = pinX + 9 + (pin.label().isEmpty() ? 0 : style.widthOf(pin.label()) + 10);
                }
            }
            if (x > from && x + width < to) {
                painter.text(fitting, x, rows.topRowMiddle(), style);
            }
        }
    }

    /** Each mark has its symbol while there is room. A crowd becomes bars, whose height tells how many. */
    private void lane(Lane lane, Marks marks) {
        double y = rows.middleOf(lane);
        double radius = 3.6 * rows.scale();
        Colour colour = palette.of(lane.ink);
        lane.ink.symbol().draw(painter, rows.gutter() - 12 * rows.scale(), y, radius, colour);
        painter.text(lane.title, rows.gutter() - 21 * rows.scale(), y, palette.ending(Ink.MUTED, rows.type()));

        double binWidth = 3;
        int[] counts = new int[(int) (scale.width() / binWidth) + 1];
        List<Integer> few = new ArrayList<>();
        List<Integer> selected = new ArrayList<>();
        int room = (int) (scale.width() / (4 * radius));
        int end = marks.countBefore((int) scale.lastTic() + 1);
        for (int i = marks.countBefore((int) Math.ceil(scale.firstTic())); i < end; i++) {
            if (marks.kind(i) == lane.kind) {
                int tic = marks.tic(i);
                counts[Math.min(counts.length - 1, (int) ((scale.x(tic) - scale.left()) / binWidth))]++;
                if (few.size() <= room) {
                    few.add(tic);
                }
                if (chart.isSelected(marks.mobj(i), tic)) {
                    selected.add(tic);
                }
            }
        }
        Colour others = selected.isEmpty() ? colour : colour.alpha(0.65);
        if (few.size() <= room) {
            few.stream().distinct().forEach(tic -> lane.ink.symbol().draw(painter, scale.x(tic), y, radius, others));
        } else {
            bars(counts, binWidth, y, others);
        }
        for (int tic : selected) {
            painter.fillCircle(scale.x(tic), y, radius + 2, palette.of(Ink.PAPER));
            painter.circle(scale.x(tic), y, radius + 2, palette.pen(Ink.SELECTION, 1));
            lane.ink.symbol().draw(painter, scale.x(tic), y, radius, colour);
        }
    }

    private void bars(int[] counts, double binWidth, double y, Colour colour) {
        int most = Math.max(4, Arrays.stream(counts).max().orElse(0));
        for (int bin = 0; bin < counts.length; bin++) {
            if (counts[bin] > 0) {
                double height =
                        Math.max(2, Math.round((rows.laneHeight() - 1) * Math.sqrt((double) counts[bin] / most)));
                painter.fillRect(
                        scale.left() + bin * binWidth,
                        Math.round(y + rows.laneHeight() / 2 - 1) - height,
                        binWidth - 1,
                        height,
                        colour);
            }
        }
    }

    private void unread() {
        double from = scale.clampedX(chart.unreadFrom());
        double to = scale.clampedX(chart.lastTic());
        double height = rows.rulerTop() - rows.lanesTop();
        for (double x = scale.left() - height; to - from > 2 && x < to; x += 12) {
            double start = Math.max(x, from);
            double end = Math.min(x + height, to);
            if (end > start) {
                painter.line(
                        start,
                        rows.rulerTop() - (start - x),
                        end,
                        rows.rulerTop() - (end - x),
                        palette.pen(Ink.MUTED, 1, 0.25));
            }
        }
    }

    private void pins(List<Pin> pins) {
        double lastX = Double.NEGATIVE_INFINITY;
        Ink lastInk = null;
        for (int i = 0; i < pins.size(); i++) {
            Pin pin = pins.get(i);
            double x = scale.x(pin.tic());
            if (!scale.shows(pin.tic())) {
                continue;
            }
            if (x - lastX >= 2 || pin.ink() != lastInk) {
                painter.line(x, rows.lanesTop(), x, rows.rulerTop(), palette.pen(pin.ink(), 1, 0.45));
                pin.symbol().draw(painter, x, rows.topRowMiddle(), 5 * rows.scale(), palette.of(pin.ink()));
                lastX = x;
                lastInk = pin.ink();
            }
            TextStyle style = palette.style(pin.ink(), rows.type());
            double next = i + 1 < pins.size() ? scale.clampedX(pins.get(i + 1).tic()) : scale.right();
            double textX = x + 9 * rows.scale();
            if (!pin.label().isEmpty() && textX + style.widthOf(pin.label()) + 6 < next) {
                painter.text(pin.label(), textX, rows.topRowMiddle(), style);
            }
        }
    }

    private void ruler() {
        int major = scale.step(rows.labelSpacing());
        int minor = scale.step(9);
        int step = major % minor == 0 ? minor : major;
        for (int tic = (int) Math.ceil(scale.firstTic() / step) * step; tic <= scale.lastTic(); tic += step) {
            double x = Math.floor(scale.x(tic)) + 0.5;
            boolean named = tic % major == 0;
            painter.line(
                    x,
                    rows.rulerTop(),
                    x,
                    rows.rulerTop() + (named ? 3 : 2),
                    palette.pen(Ink.MUTED, 1, named ? 0.9 : 0.4));
        }
    }
}
