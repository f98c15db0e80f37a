package org.ticscope.app.picture.render;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.AwtPainter;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.SvgPainter;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.debug.experiment.Measure;
import org.ticscope.sim.debug.experiment.Results;
import org.ticscope.sim.debug.experiment.Trial;
import org.ticscope.sim.input.BadInputException;

/** One small chart for each measure: a histogram when luck is varied, and a plot against the value when a field is. */
public record ResultsChart(
        Results results,
        Palette palette,
        double textScale,
        @Nullable Trial marked) {
    private static final int COLUMNS = 3;
    private static final int MOST_BARS = 24;
    private static final int FILE_WIDTH = 1100;
    private static final int FILE_HEIGHT = 560;
    private static final List<Ink> INKS = List.of(Ink.SEE, Ink.MELEE, Ink.MISSILE, Ink.PAIN, Ink.RAISE);

    private record Plot(double left, double top, double width, double height) {
        double bottom() {
            return top + height;
        }
    }

    /** The chart as a PNG or an SVG, by the file's ending. */
    public static byte[] file(Results results, Path file) {
        var chart = new ResultsChart(results, Palette.LIGHT, 1.15, null);
        if (isSvg(file)) {
            var painter = new SvgPainter(FILE_WIDTH, FILE_HEIGHT);
            chart.drawPage(painter);
            return painter.result().getBytes(StandardCharsets.UTF_8);
        }
        var painter = new AwtPainter(FILE_WIDTH, FILE_HEIGHT);
        chart.drawPage(painter);
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(painter.result(), "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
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
        painter.fillRect(0, 0, FILE_WIDTH, FILE_HEIGHT, palette.of(Ink.PAPER));
        painter.text(results.title(), 14, 24, palette.text(Ink.TEXT, 16).bold());
        draw(painter, 44, FILE_WIDTH, FILE_HEIGHT - 50);
    }

    public void draw(Painter painter, double top, double width, double height) {
        double cellWidth = width / COLUMNS;
        for (Measure measure : Measure.ALL) {
            int column = measure.ordinal() % COLUMNS;
            int row = measure.ordinal() / COLUMNS;
            double x = column * cellWidth + 14;
            double y = top + row * height / 2;
            painter.text(
                    measure.title() + ", " + measure.unit(),
                    x,
                    y + 13 * textScale,
                    palette.text(Ink.TEXT, 12 * textScale).bold());
            painter.text(results.summary(measure), x, y + 28 * textScale, small());
            var plot = new Plot(
                    x + 28 * textScale,
                    y + 42 * textScale,
                    cellWidth - 30 - 28 * textScale,
                    height / 2 - 62 * textScale);
            int[] values = results.sorted(measure);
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
        String key = results.experiment().variation().byChance()
                ? "A bar's height is the number of runs with that result."
                : "Each dot is one run. Across is "
                        + results.experiment().variation().title() + ".";
        double y = top + height / 2 + 13 * textScale;
        for (String line : small().wrap(
                        key + " Damage is to the player, and an infight is one monster turning on another.",
                        cellWidth - 30)) {
            painter.text(line, 2 * cellWidth + 14, y, small());
            y += 15 * textScale;
        }
    }

    private void histogram(Painter painter, Plot plot, Measure measure, int[] values) {
        int least = values[0];
        int span = values[values.length - 1] - least + 1;
        int perBar = (span + MOST_BARS - 1) / MOST_BARS;
        int[] bars = new int[(span + perBar - 1) / perBar];
        Arrays.stream(values).forEach(value -> bars[(value - least) / perBar]++);
        int tallest = Arrays.stream(bars).max().orElseThrow();
        double pitch = Math.min(plot.width / bars.length, 34);
        Integer chosen = marked == null ? null : marked.get(measure);
        for (int bar = 0; bar < bars.length; bar++) {
            double height = bars[bar] == 0 ? 0 : Math.max(1.5, plot.height * bars[bar] / tallest);
            painter.fillRect(
                    plot.left + bar * pitch, plot.bottom() - height, Math.max(1, pitch - 1.5), height, colour(measure));
            if (chosen != null && (chosen - least) / perBar == bar) {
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
                Integer.toString(least),
                span == 1 ? "" : Integer.toString(least + bars.length * perBar - 1),
                pitch * bars.length,
                tallest);
    }

    private void curve(Painter painter, Plot plot, Measure measure, int[] values) {
        List<Trial> trials = results.trials();
        int top = Math.max(1, values[values.length - 1]);
        for (int i = 0; i < trials.size(); i++) {
            Integer value = trials.get(i).get(measure);
            if (value != null) {
                double x = plot.left + 3 + (plot.width - 6) * i / Math.max(1, trials.size() - 1);
                double y = plot.bottom() - plot.height * Math.max(0, value) / top;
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
                top);
    }

    private void label(Painter painter, Plot plot, String first, String last, double across, int top) {
        painter.text(first, plot.left, plot.bottom() + 9 * textScale, small());
        painter.text(last, plot.left + across, plot.bottom() + 9 * textScale, small().ending());
        painter.text(Integer.toString(top), plot.left - 5, plot.top + 2, small().ending());
        painter.text("0", plot.left - 5, plot.bottom() - 2, small().ending());
    }

    private Colour colour(Measure measure) {
        return palette.of(INKS.get(measure.ordinal()));
    }

    private TextStyle small() {
        return palette.text(Ink.MUTED, 10.5 * textScale);
    }
}
