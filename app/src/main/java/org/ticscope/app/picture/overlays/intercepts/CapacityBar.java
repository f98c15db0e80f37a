package org.ticscope.app.picture.overlays.intercepts;

import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.debug.senses.Trace;
import org.ticscope.sim.play.movement.Intercepts;

/** A trace's entries against the 128 that Doom has room for. */
public final class CapacityBar {
    public static final double HEIGHT = 44;

    /** This entry lands on the blockmap's width. */
    private static final int ALL_GHOSTS = 148;

    private CapacityBar() {}

    public static void draw(Board board, Trace trace, double x, double y, double width) {
        int count = trace.entries().size();
        double unit = width / Math.max(ALL_GHOSTS + 12, count);
        Ink ink = trace.overflows() ? Ink.WARNING : Ink.TRACE;
        board.text(count + " of " + Intercepts.CAPACITY + " entries", x, y + 7, board.bold(Ink.TEXT, 12));
        String verdict = trace.overflows()
                ? count - Intercepts.CAPACITY + " past the end"
                : trace.visited().size() + " visited";
        board.text(verdict, x + width, y + 7, board.ending(ink, 11));
        board.fillRect(x, y + 17, Intercepts.CAPACITY * unit, 11, board.tint(Ink.TRACE, 0.16));
        board.fillRect(
                x + Intercepts.CAPACITY * unit,
                y + 17,
                width - Intercepts.CAPACITY * unit,
                11,
                board.tint(Ink.WARNING, 0.2));
        board.fillRect(x, y + 17, count * unit, 11, board.colour(ink));
        board.fillRect(x, y + 17, Math.min(count, Intercepts.CAPACITY) * unit, 11, board.colour(Ink.TRACE));
        for (int mark : new int[] {Intercepts.CAPACITY, ALL_GHOSTS}) {
            board.line(x + mark * unit, y + 15, x + mark * unit, y + 31, board.pen(Ink.TEXT, 1));
            TextStyle style = board.style(Ink.MUTED, 11);
            board.text(
                    String.valueOf(mark),
                    x + mark * unit + (mark == ALL_GHOSTS ? -6 : 6),
                    y + 38,
                    mark == ALL_GHOSTS ? style : style.ending());
        }
        board.spot(
                x,
                y,
                width,
                HEIGHT,
                "Doom has room for 128 entries. Later ones overwrite the variables after the array, and entry 148 strikes the blockmap's width.",
                null);
    }
}
