package org.ticscope.app.picture.overlays.intercepts;

import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.debug.senses.Trace;
import org.ticscope.sim.debug.senses.Trace.Entry;
import org.ticscope.sim.play.World;

/** The array above, in the order collected; below, the visits, nearest first. Crossing threads show the sorting. */
public final class OrderDiagram {
    private static final double EDGE = 14;
    private static final double TALL = 20;

    private OrderDiagram() {}

    public static void draw(Board board, World world, Trace trace, double width, double height) {
        double pitch =
                Math.min(30, (width - 2 * EDGE) / Math.max(1, trace.entries().size()));
        double top = 28;
        double bottom = Math.min(height, 200) - 28 - TALL;
        board.text("The array, as collected cell by cell", EDGE, top - 12, board.style(Ink.MUTED, 11));
        board.text("As visited, nearest first", EDGE, bottom + TALL + 12, board.style(Ink.MUTED, 11));
        for (Entry entry : trace.entries()) {
            double x = EDGE + (entry.number() - 1) * pitch;
            drawSlot(board, world, trace, entry, Box.around(x + pitch / 2, top, pitch / 2));
            if (entry.visit() > 0) {
                double visitX = EDGE + (entry.visit() - 1) * pitch;
                board.line(
                        x + pitch / 2,
                        top + TALL,
                        visitX + pitch / 2,
                        bottom,
                        board.pen(TraceSketch.inkOf(entry), pitch < 6 ? 0.6 : 1.2, 0.7));
                drawSlot(board, world, trace, entry, Box.around(visitX + pitch / 2, bottom, pitch / 2));
            }
        }
    }

    private static void drawSlot(Board board, World world, Trace trace, Entry entry, Box slot) {
        double width = (slot.right() - slot.left()) * 0.9;
        boolean stop = entry.equals(trace.stop());
        Ink ink = TraceSketch.inkOf(entry);
        board.fillRoundRect(
                slot.left(),
                slot.middleY(),
                width,
                TALL,
                entry.thing() != 0 ? width / 2 : Math.min(2, width / 4),
                board.tint(ink, stop ? 1 : width < 13 ? 0.7 : 0.3));
        if (width
                >= board.style(Ink.TEXT, 11)
                                .widthOf(String.valueOf(trace.entries().size()))
                        + 1) {
            board.text(
                    String.valueOf(entry.number()),
                    slot.left() + width / 2,
                    slot.middleY() + TALL / 2,
                    board.centred(stop ? Ink.PAPER : Ink.TEXT, 11));
        }
        board.spot(
                slot.left(),
                slot.middleY(),
                width,
                TALL,
                "Entry " + entry.number() + ": " + entry.subject().title(world) + ", " + TraceSketch.fate(trace, entry),
                entry.subject());
    }
}
