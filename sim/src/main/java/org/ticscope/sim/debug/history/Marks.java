package org.ticscope.sim.debug.history;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The marks of a run as far as it has been played, in order, at 16 bytes each. Immutable. */
public final class Marks {
    static final int WIDTH = 4;
    private static final List<Mark.Kind> KINDS = List.of(Mark.Kind.values());

    private final int[] cells;
    private final int size;

    Marks(int[] cells, int size) {
        this.cells = cells;
        this.size = size;
    }

    public int size() {
        return size;
    }

    public int tic(int index) {
        return cells[Objects.checkIndex(index, size) * WIDTH];
    }

    public Mark.Kind kind(int index) {
        return KINDS.get(cells[index * WIDTH + 1]);
    }

    public int mobj(int index) {
        return cells[index * WIDTH + 2];
    }

    public Mark get(int index) {
        return new Mark(tic(index), kind(index), mobj(index), cells[index * WIDTH + 3]);
    }

    /** How many come before this tic, which is the index of the first that does not. */
    public int countBefore(int tic) {
        return Bisect.countWhile(size, i -> tic(i) < tic);
    }

    /** Those of these tics, both included. */
    public List<Mark> between(int firstTic, int lastTic) {
        return IntStream.range(countBefore(firstTic), countBefore(lastTic + 1))
                .mapToObj(this::get)
                .toList();
    }

    public List<Mark> ofKind(Mark.Kind kind) {
        return IntStream.range(0, size)
                .filter(i -> kind(i) == kind)
                .mapToObj(this::get)
                .toList();
    }
}
