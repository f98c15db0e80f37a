package org.ticscope.app.features.mindview;

import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.extension.mind.file.nodes.NodeStatus;

/** The colour, shape and name of each status. */
enum NodeLook {
    UNVISITED(Ink.MUTED, Symbol.RING, "not visited yet"),
    VISITING(Ink.ACCENT, Symbol.DIAMOND, "being visited"),
    RUNNING(Ink.SEE, Symbol.PLAY, "running"),
    SUCCESS(Ink.PASS, Symbol.TICK, "succeeded, or holds"),
    FAILURE(Ink.FAIL, Symbol.CROSS, "failed"),
    INTERRUPTED(Ink.PAIN, Symbol.BOLT, "interrupted");

    final Ink ink;
    final String words;

    private final Symbol symbol;

    NodeLook(Ink ink, Symbol symbol, String words) {
        this.ink = ink;
        this.symbol = symbol;
        this.words = words;
    }

    static NodeLook of(NodeStatus status) {
        return valueOf(status.name());
    }

    void draw(Board board, double x, double y, boolean isRecent) {
        symbol.draw(board, x, y, isRecent && this != UNVISITED ? 5.5 : 4, board.colour(ink, isRecent ? 1 : 0.5));
    }
}
