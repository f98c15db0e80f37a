package org.ticscope.app.features.mindview;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.extension.mind.Jotting;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.file.words.MindValues;

/** What goes with a mind's nodes: its blackboard, its watched values and the legend. Each fills so many columns, row by row. */
record MarginCards(NodeSheet sheet, double left, int columns) {
    static final double COLUMN = 176;
    private static final double LEGEND_LINE = 17;
    private static final int MOST_WATCHED = 40;

    /** Like the other cards, it gives the y at which the next may start. */
    double blackboard(double top) {
        ShownMind mind = sheet.mind;
        Map<String, String> values = new LinkedHashMap<>();
        List<String> names = mind.file().remembered();
        for (int place = 0; place < names.size(); place++) {
            values.put(names.get(place), MindValues.text(mind.state().remembered(place), mind.world()));
        }
        return card("Blackboard", values, top);
    }

    double watched(double top) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Jotting jotting : Objects.requireNonNull(
                        Minds.in(sheet.mind.world()).seatOf(sheet.mind.mobj()))
                .jottings()) {
            if (jotting instanceof Jotting.Watched watched && values.size() < MOST_WATCHED) {
                values.put(watched.name(), watched.value());
            }
        }
        return card("Watched", values, top);
    }

    private double card(String title, Map<String, String> values, double top) {
        if (values.isEmpty()) {
            return top;
        }
        int cells = values.size() + 1;
        double width = widthOf(cells);
        double height = rowsFor(cells) * NodeSheet.ROW + 4;
        sheet.reach(left + width);
        sheet.add(board -> {
            NodeSheet.card(board, left, top, width, height, false);
            board.text(title, left + 8, yOf(0, top + 1, NodeSheet.ROW), board.bold(Ink.TEXT, NodeSheet.TEXT));
            int cell = 1;
            for (Map.Entry<String, String> each : values.entrySet()) {
                value(board, each.getKey(), each.getValue(), xOf(cell), yOf(cell, top + 1, NodeSheet.ROW));
                cell++;
            }
        });
        return top + height + 2 * NodeSheet.SPACING;
    }

    private void value(Board board, String name, String value, double x, double y) {
        TextStyle plain = board.style(Ink.MUTED, NodeSheet.TEXT);
        String shortName = plain.cut(name, COLUMN / 2);
        if (x > left) {
            board.line(x, y - 7, x, y + 7, board.pen(Ink.MUTED, 1, 0.45));
        }
        board.text(shortName, x + 8, y, plain);
        board.text(
                plain.cut(value, COLUMN - 24 - plain.widthOf(shortName)),
                x + COLUMN - 8,
                y,
                board.ending(Ink.TEXT, NodeSheet.TEXT));
        board.spot(x, y - NodeSheet.ROW / 2, COLUMN, NodeSheet.ROW, name + " is " + value, null);
    }

    double legend(double top) {
        NodeLook[] looks = NodeLook.values();
        int faint = looks.length;
        int breakpoint = faint + 1;
        sheet.reach(left + widthOf(breakpoint + 1));
        sheet.add(board -> {
            for (int cell = 0; cell <= breakpoint; cell++) {
                double x = xOf(cell) + 12;
                double y = yOf(cell, top, LEGEND_LINE);
                if (cell == breakpoint) {
                    NodeSheet.breakpoint(board, x, y, true);
                } else {
                    (cell == faint ? NodeLook.SUCCESS : looks[cell]).draw(board, x, y, cell != faint);
                }
                String words = cell < faint
                        ? looks[cell].words
                        : cell == faint ? "faint: in an earlier tic" : "breakpoint: click a node";
                board.text(words, x + 12, y, board.style(Ink.MUTED, NodeSheet.SMALL));
            }
        });
        return top + rowsFor(breakpoint + 1) * LEGEND_LINE;
    }

    private double widthOf(int cells) {
        return Math.min(cells, columns) * COLUMN;
    }

    private int rowsFor(int cells) {
        return (cells + columns - 1) / columns;
    }

    private double xOf(int cell) {
        return left + (cell % columns) * COLUMN;
    }

    private double yOf(int cell, double top, double line) {
        return top + (rowsFor(cell + 1) - 0.5) * line;
    }
}
