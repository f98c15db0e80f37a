package org.ticscope.app.picture.render;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.AwtPainter;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.SvgPainter;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.debug.experiment.Estimate;
import org.ticscope.sim.debug.experiment.Measure;
import org.ticscope.sim.debug.experiment.Results;
import org.ticscope.sim.debug.experiment.Standing;
import org.ticscope.sim.debug.experiment.Trial;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Figures;

/** One small chart for each measure: a histogram for luck, a plot against a field's value, or an interval for each mind. */
public record ResultsChart(
        Results results,
        Palette palette,
        double textScale,
        @Nullable Trial marked) {

    private static final int COLUMNS = 3;
    private static final int MOST_BARS = 24;
    private static final int FILE_WIDTH = 1100;
    private static final int FILE_ROW_HEIGHT = 280;
    private static final int MIND_HEIGHT = 24;
    private static final List<Ink> INKS = List.of(Ink.SEE, Ink.MELEE, Ink.MISSILE, Ink.PAIN, Ink.RAISE, Ink.ACCENT);

    private record Plot(double left, double top, double width, double height) {
        double bottom() {
            return top + height;
        }
    }

    /** The chart as a PNG or an SVG, by the file's ending. */
    public static byte[] file(Results results, Path file) {
        var chart = new ResultsChart(results, Palette.LIGHT, 1.15, null);
        if (isSvg(file)) {
            var painter = new SvgPainter(FILE_WIDTH, fileHeight(results));
            chart.drawPage(painter);
            return painter.result().getBytes(StandardCharsets.UTF_8);
        }
        var painter = new AwtPainter(FILE_WIDTH, fileHeight(results));
        chart.drawPage(painter);
        return AwtPainter.png(painter.result());
    }

    /** Refuses a name that is neither an SVG's nor a PNG's. */
    public static boolean isSvg(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".svg") && !name.endsWith(".png")) {
            throw new BadInputException(file + ": a chart's name ends in .png or .svg.");
        }
        return name.endsWith(".svg");
    }

    private void drawPage(Painter painter) {
        painter.fillRect(0, 0, FILE_WIDTH, fileHeight(results), palette.of(Ink.PAPER));
        painter.text(results.title(), 14, 24, palette.bold(Ink.TEXT, 16));
        draw(painter, 44, FILE_WIDTH, fileHeight(results) - 50);
    }

    /** How many rows of charts there are. */
    public static int rowsFor(Results results) {
        return results.experiment().measures().size() / COLUMNS + 1;
    }

    public void draw(Painter painter, double top, double width, double height) {
        // The user's own measures come first, and the key takes the cell after the last.
        List<Measure> measures = Stream.concat(results.experiment().own().stream(), Measure.BUILT_IN.stream())
                .toList();
        int rows = rowsFor(results);

        double cellWidth = width / COLUMNS;
        double cellHeight = height / rows;
        for (int cell = 0; cell < measures.size(); cell++) {
            Measure measure = measures.get(cell);
            int row = cell / COLUMNS;
            double x = cell % COLUMNS * cellWidth + 14;
            double y = top + row * cellHeight;
            TextStyle heading = palette.bold(Ink.TEXT, 12 * textScale);
            painter.text(heading.cut(measure.title(), cellWidth - 18), x, y + 13 * textScale, heading);
            if (!results.standings().isEmpty()) {
                intervals(
                        painter, new Plot(x, y + 24 * textScale, cellWidth - 30, cellHeight - 28 * textScale), measure);
                continue;
            }
            painter.text(small().cut(results.summary(measure), cellWidth - 18), x, y + 28 * textScale, small());
            var plot = new Plot(
                    x + 28 * textScale,
                    y + 42 * textScale,
                    cellWidth - 30 - 28 * textScale,
                    cellHeight - 62 * textScale);
            double[] values = results.sorted(measure);
            if (values.length > 0 && plot.height > 8) {
                painter.line(
                        plot.left, plot.bottom(), plot.left + plot.width, plot.bottom(), palette.pen(Ink.MUTED, 1));
                if (results.experiment().variation().byChance()) {
                    histogram(painter, plot, measure, values);
                } else {
                    curve(painter, plot, measure, values);
                }
            }
        }
        String key = !results.standings().isEmpty()
                ? "A dot is a mind's mean, and its line the 95% interval."
                : results.experiment().variation().byChance()
                        ? "A bar's height is the number of runs with that result."
                        : "Each dot is one run. Across is "
                                + results.experiment().variation().title() + ".";
        int keyRow = measures.size() / COLUMNS;
        double y = top + keyRow * cellHeight + 13 * textScale;
        for (String line : small().wrap(
                        key + " Damage is to the player, and an infight is one monster turning on another.",
                        cellWidth - 30)) {
            painter.text(line, measures.size() % COLUMNS * cellWidth + 14, y, small());
            y += 15 * textScale;
        }
    }

    /** Each mind has a line of words, and under it its interval on a scale that all share. */
    private void intervals(Painter painter, Plot plot, Measure measure) {
        List<Standing> standings = results.standings();
        List<Estimate> all = standings.stream()
                .flatMap(standing -> standing.estimate(measure).stream())
                .toList();
        double least = Math.min(0, all.stream().mapToDouble(Estimate::low).min().orElse(0));
        double span = Math.max(all.stream().mapToDouble(Estimate::high).max().orElse(0) - least, Double.MIN_NORMAL);
        DoubleUnaryOperator across = value -> plot.left + 4 + (plot.width - 8) * (value - least) / span;
        double y = plot.top + 6 * textScale;
        for (Standing standing : standings) {
            String figures = small().cut(standing.summary(measure), plot.width * 0.6);
            TextStyle name = palette.style(Ink.TEXT, 11 * textScale);
            painter.text(name.cut(standing.title(), plot.width - small().widthOf(figures) - 8), plot.left, y, name);
            painter.text(figures, plot.left + plot.width, y, small().ending());
            double level = y + 11 * textScale;
            painter.line(plot.left, level, plot.left + plot.width, level, palette.pen(Ink.MUTED, 0.5));
            standing.estimate(measure).ifPresent(estimate -> {
                double from = across.applyAsDouble(estimate.low());
                painter.fillRect(from, level - 1.5, across.applyAsDouble(estimate.high()) - from, 3, colour(measure));
                painter.fillCircle(across.applyAsDouble(estimate.mean()), level, 3.5, colour(measure));
            });
            Double chosen = marked != null && standing.trials().contains(marked) ? marked.get(measure) : null;
            if (chosen != null && chosen >= least && chosen <= least + span) {
                painter.circle(across.applyAsDouble(chosen), level, 5, palette.pen(Ink.TEXT, 1.5));
            }
            y += Math.min(1.6 * MIND_HEIGHT * textScale, plot.height / standings.size());
        }
    }

    /** Below this, a row of charts has no room under its headings. */
    public static double leastRowHeight(Results results) {
        return Math.max(90, 30 + MIND_HEIGHT * results.standings().size());
    }

    private static int fileHeight(Results results) {
        return rowsFor(results) * (int) Math.max(FILE_ROW_HEIGHT, 1.3 * leastRowHeight(results));
    }

    private void histogram(Painter painter, Plot plot, Measure measure, double[] values) {
        double least = values[0];
        double span = values[values.length - 1] - least;
        boolean whole = Arrays.stream(values).allMatch(value -> value == Math.rint(value));
        double perBar = whole || span == 0 ? Math.ceil((span + 1) / MOST_BARS) : span / MOST_BARS;
        int[] bars = new int[Math.min(MOST_BARS, (int) (span / perBar) + 1)];
        DoubleToIntFunction barOf = value -> Math.min(bars.length - 1, (int) ((value - least) / perBar));
        Arrays.stream(values).forEach(value -> bars[barOf.applyAsInt(value)]++);
        int tallest = Arrays.stream(bars).max().orElseThrow();
        double pitch = Math.min(plot.width / bars.length, 34);
        Double chosen = marked == null ? null : marked.get(measure);
        for (int bar = 0; bar < bars.length; bar++) {
            double height = bars[bar] == 0 ? 0 : Math.max(1.5, plot.height * bars[bar] / tallest);
            painter.fillRect(
                    plot.left + bar * pitch, plot.bottom() - height, Math.max(1, pitch - 1.5), height, colour(measure));
            if (chosen != null && barOf.applyAsInt(chosen) == bar) {
                painter.rect(
                        plot.left + bar * pitch - 1,
                        plot.bottom() - height - 1,
                        pitch + 0.5,
                        height + 1,
                        palette.pen(Ink.TEXT, 1.5));
            }
        }
        label(
                painter,
                plot,
                Values.plain(least),
                span == 0 ? "" : Values.plain(least + bars.length * perBar - (whole ? 1 : 0)),
                pitch * bars.length,
                0,
                tallest);
    }

    private void curve(Painter painter, Plot plot, Measure measure, double[] values) {
        List<Trial> trials = results.trials();
        double bottom = Math.min(0, values[0]);
        double top = values[values.length - 1] > bottom ? values[values.length - 1] : bottom + 1;
        for (int i = 0; i < trials.size(); i++) {
            Double value = trials.get(i).get(measure);
            if (value != null) {
                double x = plot.left + 3 + (plot.width - 6) * i / Math.max(1, trials.size() - 1);
                double y = plot.bottom() - plot.height * (value - bottom) / (top - bottom);
                painter.fillCircle(x, y, trials.size() > 80 ? 1.5 : 2.6, colour(measure));
                if (trials.get(i) == marked) {
                    painter.circle(x, y, 5, palette.pen(Ink.TEXT, 1.5));
                }
            }
        }
        label(
                painter,
                plot,
                trials.get(0).value().toPlainString(),
                trials.get(trials.size() - 1).value().toPlainString(),
                plot.width,
                bottom,
                top);
    }

    private void label(
            Painter painter, Plot plot, String first, String last, double across, double bottom, double top) {
        painter.text(first, plot.left, plot.bottom() + 9 * textScale, small());
        painter.text(last, plot.left + across, plot.bottom() + 9 * textScale, small().ending());
        painter.text(Figures.decimal(top, Math.abs(top) < 10 ? 2 : 0), plot.left - 5, plot.top + 2, small().ending());
        painter.text(
                Figures.decimal(bottom, Math.abs(bottom) < 10 ? 2 : 0),
                plot.left - 5,
                plot.bottom() - 2,
                small().ending());
    }

    private Colour colour(Measure measure) {
        return palette.of(INKS.get(Math.floorMod(Measure.BUILT_IN.indexOf(measure), INKS.size())));
    }

    private TextStyle small() {
        return palette.style(Ink.MUTED, 10.5 * textScale);
    }
}
