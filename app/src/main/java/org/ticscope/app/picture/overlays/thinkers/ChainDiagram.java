package org.ticscope.app.picture.overlays.thinkers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.sectors.SectorThinker;
import org.ticscope.sim.text.English;

/**
 * Boxes joined by arrows, in rows. Inert thinkers are a count on the arrow that passes them. A long list shows its head, the
 * stretch round the cursor, and its tail.
 */
public final class ChainDiagram {
    private static final double BOX = 118;
    private static final double LINK = 16;
    private static final double FOLD = 50;
    private static final double ROW = 46;
    private static final double TALL = 34;
    private static final double EDGE = 12;

    private final Board board;
    private final Chain chain;
    private final double fold;
    private final double pitch;
    private final int columns;
    private final int rows;

    public ChainDiagram(Board board, Chain chain, double width, double height) {
        this.board = board;
        this.chain = chain;
        fold = chain.busy().size() < chain.thinkers().size() ? FOLD : 0;
        pitch = fold + BOX + LINK;
        columns = Math.max(2, (int) ((width - EDGE - fold) / pitch));
        rows = Math.max(1, (int) ((height - 4) / ROW));
    }

    /** The places to show in so many boxes. A negative number stands for that many left out. */
    static List<Integer> boxes(int size, int centre, int room) {
        if (size <= room || room < 7) {
            return IntStream.range(0, size)
                    .skip(size <= room ? 0 : centre)
                    .limit(room)
                    .boxed()
                    .toList();
        }
        int tail = Math.max(1, room / 4);
        int middle = room - tail - 3;
        int start = Math.max(2, Math.min(size - tail - 1 - middle, centre - middle / 2));
        List<Integer> boxes = new ArrayList<>(List.of(0, start == 2 ? 1 : 1 - start));
        IntStream.range(start, start + middle).forEach(boxes::add);
        int skipped = size - tail - start - middle;
        boxes.add(skipped == 1 ? start + middle : -skipped);
        IntStream.range(size - tail, size).forEach(boxes::add);
        return boxes;
    }

    public void draw() {
        List<Integer> boxes = boxes(chain.busy().size(), chain.centre(), columns * rows);
        Pen link = board.pen(Ink.THINKER, 1.1);
        for (int i = 0; i < boxes.size(); i++) {
            double x = EDGE + fold + i % columns * pitch;
            int row = i / columns;
            double y = 8 + row * ROW;
            double middle = y + TALL / 2;
            if (boxes.get(i) < 0) {
                board.text("… " + -boxes.get(i) + " more …", x + BOX / 2, middle, board.centred(Ink.MUTED, 11));
            } else {
                drawBox(chain.busy().get(boxes.get(i)), x, y);
            }
            if (i + 1 < boxes.size() && (i + 1) % columns != 0) {
                board.arrow(x + BOX, middle, x + pitch, middle, link);
            } else if (i + 1 < boxes.size()) {
                double between = y + (TALL + ROW) / 2;
                board.arrowPath(
                        link.alpha(0.5),
                        x + BOX,
                        middle,
                        x + BOX + 7,
                        middle,
                        x + BOX + 7,
                        between,
                        2,
                        between,
                        2,
                        middle + ROW,
                        EDGE + fold,
                        middle + ROW);
            }
        }
        for (int i = 0; i < boxes.size(); i++) {
            int at = boxes.get(i);
            int row = i / columns;
            double x = EDGE + i % columns * pitch;
            if (at >= 0) {
                drawFold(
                        at == 0 ? 0 : chain.busy().get(at - 1) + 1, chain.busy().get(at), x - 11, 8 + row * ROW);
            }
            if (at >= 0 && at == chain.busy().size() - 1) {
                drawFold(chain.busy().get(at) + 1, chain.thinkers().size(), x + pitch - 11, 8 + row * ROW);
            }
        }
    }

    /** The inert thinkers from one place up to another. */
    private void drawFold(int from, int to, double x, double y) {
        if (from == to) {
            return;
        }
        board.fillRoundRect(x, y + 2, FOLD, TALL - 4, 5, board.colour(Ink.PAPER));
        board.roundRect(x, y + 2, FOLD, TALL - 4, 5, board.dotted(Ink.MUTED, 1));
        board.text(String.valueOf(to - from), x + FOLD / 2, y + 11, board.centred(Ink.MUTED, 11));
        board.text("inert", x + FOLD / 2, y + 24, board.centred(Ink.MUTED, 11));
        List<String> names = chain.thinkers().subList(from, Math.min(to, from + 4)).stream()
                .map(chain::title)
                .toList();
        board.spot(
                x,
                y,
                FOLD,
                TALL,
                "Each has its turn, and decides nothing: " + String.join(", ", names)
                        + (to - from > names.size() ? "…" : "."),
                null);
    }

    private void drawBox(int place, double x, double y) {
        Thinker thinker = chain.thinkers().get(place);
        Ink ink = chain.inkAt(place);
        boolean now = place == chain.cursor();
        board.fillRoundRect(x, y, BOX, TALL, 5, board.tint(ink, now ? 0.35 : place < chain.cursor() ? 0.03 : 0.13));
        Pen pen = place == chain.chosen() ? board.pen(Ink.SELECTION, 2) : board.pen(ink, now ? 2 : 1);
        board.roundRect(x, y, BOX, TALL, 5, thinker.removed ? pen.dashed() : pen);
        TextStyle style = board.style(place < chain.cursor() || thinker.removed ? Ink.MUTED : Ink.TEXT, 11);
        String name = thinker instanceof SectorThinker sector ? sector.title() : chain.title(thinker);
        board.text(style.cut(name, BOX - 9), x + 6, y + 24, style);
        board.text(English.ordinal(place + 1), x + 6, y + 10, board.bold(ink, 11));
        board.text(tag(place), x + BOX - 5, y + 10, board.ending(ink, 11));
        if (now) {
            Symbol.DOWN.draw(board, x + BOX / 2, y - 3, 6, board.colour(ink));
        }
        board.spot(x, y, BOX, TALL, chain.explainAt(place), Subject.thinker(thinker.id));
    }

    private String tag(int place) {
        Thinker thinker = chain.thinkers().get(place);
        if (place == chain.cursor()) {
            return "thinking";
        }
        if (thinker.removed) {
            return "removed";
        }
        String end = place == 0 ? "head" : place == chain.thinkers().size() - 1 ? "tail" : "";
        if (chain.joined().containsKey(thinker.id)) {
            return (end + " new").strip();
        }
        if (!end.isEmpty() || chain.cursor() >= 0 || chain.chosen() < 0) {
            return end;
        }
        return place == chain.chosen() ? "selected" : place < chain.chosen() ? "before it" : "after it";
    }
}
