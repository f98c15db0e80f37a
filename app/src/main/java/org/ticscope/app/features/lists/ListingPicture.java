package org.ticscope.app.features.lists;

import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.Chr;
import org.ticscope.sim.extension.ailist.code.ListScript;

/** The AI list source that a character is running, in columns, with its program counter. */
record ListingPicture(List<String> lines, int counter) {
    private static final double ROW = 17;
    private static final double SIZE = 13;
    private static final double MARGIN = 52;
    private static final double PADDING = 10;

    static DiagramPicture of(Frame frame, View view) {
        Chr chr = Stepping.watched(frame, view);
        Stepping.Counter counter = chr == null ? null : Stepping.counter(frame, chr);
        ListScript own = AiLists.in(frame.world()).script();
        ListScript script = counter == null || own.defines(counter.place().list()) ? own : ListScript.globals();
        if (script.source().isBlank()) {
            return DiagramPicture.note("There are no AI lists in this world.");
        }
        var listing = new ListingPicture(
                script.source().replace("\t", "    ").lines().toList(),
                counter == null ? 0 : LineNotes.lineOf(script, counter.place()));
        return listing.inColumns(1)
                .reflowing((width, height) -> listing.inColumns((int) Math.max(
                        1,
                        Math.min(
                                width / listing.columnWidth(),
                                Math.ceil(listing.lines.size() * ROW / Math.max(ROW, height - 2 * PADDING))))));
    }

    private double columnWidth() {
        TextStyle style = Palette.DARK.style(Ink.TEXT, SIZE).mono();
        return MARGIN
                + PADDING
                + lines.stream().mapToDouble(style::widthOf).max().orElse(0);
    }

    private DiagramPicture inColumns(int columns) {
        int rows = (lines.size() + columns - 1) / columns;
        double wide = columnWidth();
        int current = Math.max(0, counter - 1);
        int currentColumn = current / rows;
        return new DiagramPicture(
                        counter == 0 ? "AI lists" : "AI lists, at line " + counter,
                        columns * wide,
                        rows * ROW + 2 * PADDING,
                        (board, width, height) -> {
                            for (int index = 0; index < lines.size(); index++) {
                                int column = index / rows;
                                drawLine(board.from(column * wide, PADDING + ROW * (index % rows)), index + 1, wide);
                            }
                        })
                .keepingInView(currentColumn * wide, PADDING + ROW * (current % rows), MARGIN, ROW);
    }

    private void drawLine(Board board, int number, double width) {
        if (number == counter) {
            board.fillRect(0, 0, width, ROW, board.tint(Ink.ACCENT, 0.25));
            Symbol.PLAY.draw(board, PADDING, ROW / 2, 4.5, board.colour(Ink.ACCENT));
        }
        board.text(Integer.toString(number), MARGIN - PADDING, ROW / 2, board.ending(Ink.MUTED, 11));
        String line = lines.get(number - 1);
        int at = 0;
        for (var span : ListSyntax.COLOURING.spans(line)) {
            String words = line.substring(at, at + span.getLength());
            TextStyle style =
                    board.style(inkOf(String.join("", span.getStyle())), SIZE).mono();
            if (!words.isBlank()) {
                board.text(words, MARGIN + style.widthOf(line.substring(0, at)), ROW / 2, style);
            }
            at += span.getLength();
        }
    }

    /** As lists.css colours the editor. */
    private static Ink inkOf(String style) {
        return switch (style) {
            case "comment" -> Ink.MUTED;
            case "string" -> Ink.PASS;
            case "number" -> Ink.MELEE;
            case "flow" -> Ink.EXTENSION;
            case "condition" -> Ink.ACCENT;
            case "order" -> Ink.PATH;
            default -> Ink.TEXT;
        };
    }
}
