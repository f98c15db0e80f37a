package org.ticscope.app.features.ghosts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.sim.debug.ghost.Overrun;

/** Draws memory: a strip for the array and its excess, and below it the words past the end, an entry to a column. */
record OverrunView(Painter painter, Palette palette, Overrun overrun, int written) {
    private static final double MARGIN = 10;
    private static final double LABELS = 62;
    private static final double LINE = 12.5;
    /** How wide a run of entries that land on nothing is, beside one that lands on something. */
    private static final double NARROW = 0.55;

    /** One entry, or a run of entries that land on nothing known. */
    private record Column(int first, int last, boolean lands) {
        double weight() {
            return lands ? 1 : NARROW;
        }
    }

    /** It asks for the width at which every column's words fit, and keeps the entry being written in view. */
    static DiagramPicture picture(String caption, Overrun overrun, int written) {
        TextStyle style = Palette.DARK.bold(Ink.TEXT, 11);
        double unit = 8
                + Stream.concat(
                                overrun.slots().stream().map(Overrun.Slot::variable),
                                overrun.entries().stream()
                                        .flatMap(entry -> entry.writes().stream())
                                        .flatMap(write -> Stream.of(write.before(), "→ " + write.after())))
                        .mapToDouble(style::widthOf)
                        .max()
                        .orElse(0);
        double x = LABELS + MARGIN;
        double current = 0;
        for (Column column : columns(overrun)) {
            current = written >= column.first ? x : current;
            x += unit * column.weight();
        }
        return new DiagramPicture(
                        caption,
                        x + MARGIN,
                        46 + 40.0 * overrun.wordNames().size(),
                        (board, width, height) ->
                                new OverrunView(board, board.palette(), overrun, written).draw(width, height))
                .keepingInView(current, 0, unit, 1);
    }

    private void draw(double width, double height) {
        double top = 42;
        drawStrip(LABELS + MARGIN, width - LABELS - 2 * MARGIN);
        List<Column> columns = columns(overrun);
        double unit = (width - LABELS - 2 * MARGIN)
                / columns.stream().mapToDouble(Column::weight).sum();
        double rowHeight = Math.min(46, (height - top - 4) / overrun.wordNames().size());
        for (int word = 0; word < overrun.wordNames().size(); word++) {
            painter.text(overrun.wordNames().get(word), MARGIN, top + rowHeight * (word + 0.5), text(Ink.MUTED));
        }
        double x = LABELS + MARGIN;
        for (Column column : columns) {
            double wide = unit * column.weight();
            boolean current = written >= column.first && written <= column.last;
            painter.text(
                    column.first + (column.last > column.first ? "–" + column.last : ""),
                    x + wide / 2,
                    top - 9,
                    (current ? text(Ink.TEXT).bold() : text(Ink.MUTED)).centred());
            for (int word = 0; word < overrun.wordNames().size(); word++) {
                drawWord(column, word, x + 1, top + rowHeight * word + 1, wide - 2, rowHeight - 2);
            }
            if (current) {
                painter.roundRect(
                        x, top, wide, rowHeight * overrun.wordNames().size(), 4, palette.pen(Ink.SELECTION, 1.5));
            }
            x += wide;
        }
    }

    private void drawStrip(double left, double width) {
        int cells = Math.max(overrun.entries().size(), lastSlot(overrun));
        double cell = width / cells;
        double y = 7;
        double tall = 13;
        painter.text(overrun.array(), MARGIN, y + tall / 2, text(Ink.TEXT).bold());
        for (int i = 0; i < cells; i++) {
            Colour colour = palette.of(i < overrun.capacity() ? Ink.TRACE : Ink.FAIL);
            painter.fillRect(
                    left + i * cell, y, Math.max(1, cell - 1), tall, i < written ? colour : colour.alpha(0.16));
        }
        double end = left + overrun.capacity() * cell - 0.5;
        painter.line(end, y - 4, end, y + tall + 4, palette.pen(Ink.TEXT, 2));
        String limit = "room for " + overrun.capacity();
        double plate = text(Ink.TEXT).widthOf(limit) + 10;
        painter.fillRoundRect(end - plate - 3, y - 1, plate, tall + 2, 3, palette.of(Ink.PAPER));
        painter.text(limit, end - 8, y + tall / 2, text(Ink.TEXT).ending());
    }

    private void drawWord(Column column, int word, double x, double y, double width, double height) {
        Optional<String> variable = overrun.slots().stream()
                .filter(slot -> slot.entry() == column.first && slot.word() == word)
                .map(Overrun.Slot::variable)
                .findFirst();
        Optional<Overrun.Write> write = overrun.entries().stream()
                .skip(column.first - 1L)
                .limit(1)
                .flatMap(entry -> entry.writes().stream())
                .filter(each -> each.word() == word)
                .findFirst();
        boolean reached = written >= column.first;
        boolean struck = reached && write.isPresent();
        Ink ink = variable.filter(name -> name.startsWith("bmap")).isPresent() ? Ink.BLOCKMAP : Ink.TEXT;
        painter.fillRoundRect(
                x,
                y,
                width,
                height,
                3,
                palette.colour(reached ? Ink.FAIL : Ink.MUTED, struck ? 0.26 : variable.isPresent() ? 0.16 : 0.06));
        if (variable.isEmpty()) {
            return;
        }
        List<String> lines = new ArrayList<>();
        write.ifPresent(each -> {
            String change = each.before() + " → " + each.after();
            lines.addAll(
                    !struck
                            ? List.of(each.before())
                            : text(ink).widthOf(change) <= width - 4
                                    ? List.of(change)
                                    : List.of(each.before(), "→ " + each.after()));
        });
        double at = y + height / 2 - LINE * lines.size() / 2;
        painter.text(variable.get(), x + width / 2, at, text(ink).bold().centred());
        for (String line : lines) {
            at += LINE;
            painter.text(
                    line, x + width / 2, at, text(struck ? Ink.TEXT : Ink.MUTED).centred());
        }
    }

    private static List<Column> columns(Overrun overrun) {
        List<Column> columns = new ArrayList<>();
        for (int entry = overrun.capacity() + 1;
                entry <= Math.max(overrun.entries().size(), lastSlot(overrun));
                entry++) {
            int number = entry;
            boolean lands = overrun.slots().stream().anyMatch(slot -> slot.entry() == number);
            boolean joins = !lands && !columns.isEmpty() && !columns.get(columns.size() - 1).lands;
            columns.add(new Column(joins ? columns.remove(columns.size() - 1).first : entry, entry, lands));
        }
        return columns;
    }

    private static int lastSlot(Overrun overrun) {
        return overrun.slots().get(overrun.slots().size() - 1).entry();
    }

    private TextStyle text(Ink ink) {
        return palette.style(ink, 11);
    }
}
