package org.ticscope.app.features.futures;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.Inset;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.debug.future.Forecast;
import org.ticscope.sim.debug.future.Forecast.Fate;
import org.ticscope.sim.debug.future.Forecast.Happening;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Figures;

/** One cell for each run of a fan, with what befalls the watched monster in it, beside a tally. Sizes are before magnifying. */
final class OutcomeGrid {
    private static final double MARGIN = 8;
    private static final double TALLY_WIDTH = 240;
    private static final double LARGEST_CELL = 34;
    private static final double LINE = 18;
    private static final List<Integer> COLUMN_COUNTS = List.of(4, 5, 8, 10, 16, 32, 64);

    private record Cells(int columns, double size) {}

    private final Outlook outlook;
    private final String name;
    private final int litRun;
    private final List<Optional<Happening>> outcomes;

    OutcomeGrid(Outlook outlook, String name, int litIndex) {
        this.outlook = outlook;
        this.name = name;
        int watched = outlook.futures().plan().watched();
        outcomes = outlook.fan().stream().map(run -> run.outcomeFor(watched)).toList();
        litRun = IntStream.range(0, outcomes.size())
                .filter(run -> randomIndexOf(run) == litIndex)
                .findFirst()
                .orElse(-1);
    }

    Inset inset() {
        return Board.inset(780, 150, board -> draw(board, 780, 150, ""));
    }

    int litRun() {
        return litRun;
    }

    int nearestRun(int run) {
        return Math.max(0, Math.min(outcomes.size() - 1, run));
    }

    /** Or -1, if there is no such run yet. */
    int randomIndexOf(int run) {
        return run < 0 || run >= outlook.fan().size()
                ? -1
                : outlook.fan().get(run).randomIndex();
    }

    int columns(double width, double height) {
        return cells(width, height).columns;
    }

    int runAt(double x, double y, double width, double height) {
        Cells cells = cells(width, height);
        int column = (int) Math.floor((x - MARGIN) / cells.size);
        int row = (int) Math.floor((y - MARGIN) / cells.size);
        return column < 0 || column >= cells.columns || row < 0 ? -1 : row * cells.columns + column;
    }

    /** The advice follows the tally, unless a run is picked out. */
    void draw(Board board, double width, double height, String advice) {
        Cells cells = cells(width, height);
        for (int run = 0; run < outlook.size(); run++) {
            int row = run / cells.columns;
            drawCell(board, run, MARGIN + run % cells.columns * cells.size, MARGIN + row * cells.size, cells.size - 1);
        }
        double left = 3 * MARGIN + cells.columns * cells.size;
        drawTally(board.from(left, MARGIN + LINE / 2), width - left - MARGIN, advice);
    }

    /** The shape that gives the largest cells. */
    private Cells cells(double width, double height) {
        var best = new Cells(COLUMN_COUNTS.get(0), 3);
        for (int columns : COLUMN_COUNTS) {
            double rows = Math.ceil((double) outlook.size() / columns);
            double size = Math.floor(Math.min(
                    LARGEST_CELL,
                    Math.min((width - TALLY_WIDTH - 3 * MARGIN) / columns, (height - 2 * MARGIN) / rows)));
            best = size > best.size ? new Cells(columns, size) : best;
        }
        return best;
    }

    /** The sooner it happens, the stronger the wash. */
    private void drawCell(Board board, int run, double x, double y, double size) {
        if (run >= outcomes.size()) {
            board.fillRect(x, y, size, size, board.tint(Ink.MUTED, 0.06));
            return;
        }
        Optional<Happening> outcome = outcomes.get(run);
        Ink ink = outcome.map(happening -> FateStyle.of(happening.fate()).ink()).orElse(Ink.MUTED);
        double lateness = outcome.map(happening ->
                        (double) delayOf(happening) / outlook.futures().plan().tics())
                .orElse(1.0);
        board.fillRect(x, y, size, size, board.tint(ink, 0.5 - 0.38 * lateness));
        if (outcome.isPresent()) {
            board.symbol(ink, x + size / 2, y + size / 2, size * 0.3);
        } else {
            board.fillCircle(x + size / 2, y + size / 2, size * 0.1, board.colour(Ink.MUTED));
        }
        if (run == litRun) {
            board.rect(x + 1, y + 1, size - 2, size - 2, board.pen(Ink.ACCENT, 2));
        } else if (randomIndexOf(run) == outlook.actual().randomIndex()) {
            board.rect(x + 1, y + 1, size - 2, size - 2, board.pen(Ink.SELECTION, 1.5));
        }
    }

    private void drawTally(Board board, double width, String advice) {
        board.text(
                name + ", in " + outcomes.size() + (outlook.isComplete() ? " runs" : " runs so far"),
                0,
                0,
                board.bold(Ink.TEXT, 13));
        double y = LINE;
        for (Fate fate : Fate.values()) {
            IntSummaryStatistics delays = outcomes.stream()
                    .flatMap(Optional::stream)
                    .filter(outcome -> outcome.fate() == fate)
                    .mapToInt(this::delayOf)
                    .summaryStatistics();
            if (delays.getCount() > 0) {
                board.symbol(FateStyle.of(fate).ink(), 6, y, 5.5);
                board.text(
                        delays.getCount() + " × " + fate.verb() + " " + after(delays.getMin(), delays.getMax()),
                        18,
                        y,
                        board.style(Ink.TEXT, 12));
                y += LINE;
            }
        }
        long quiet = outcomes.stream().filter(Optional::isEmpty).count();
        if (quiet > 0) {
            board.fillCircle(6, y, 2.5, board.colour(Ink.MUTED));
            board.text(quiet + " × carries on, and starts no attack", 18, y, board.style(Ink.TEXT, 12));
            y += LINE;
        }
        board.paragraph(
                litRun < 0 ? "A stronger colour is sooner. " + advice : story(litRun),
                0,
                y + 4,
                width,
                board.style(litRun < 0 ? Ink.MUTED : Ink.ACCENT, 12));
    }

    private String story(int run) {
        Forecast forecast = outlook.fan().get(run);
        return "From random index " + forecast.randomIndex() + " it "
                + outcomes.get(run)
                        .map(outcome -> outcome.fate().verb() + " " + after(delayOf(outcome), delayOf(outcome)))
                        .orElse("carries on, and starts no attack")
                + (forecast.halt() == null ? "." : ". This run halts after tic " + forecast.lastTic() + ".");
    }

    private int delayOf(Happening happening) {
        return happening.at().tic() - outlook.futures().plan().tic();
    }

    private static String after(int soonest, int latest) {
        if (soonest == latest) {
            return latest == 0 ? "at once" : "after " + FuturesSketch.span(latest);
        }
        return latest < World.TICS_PER_SECOND
                ? "after " + soonest + " to " + latest + " tics"
                : "after " + Figures.decimal((double) soonest / World.TICS_PER_SECOND, 1) + " to "
                        + FuturesSketch.span(latest);
    }
}
