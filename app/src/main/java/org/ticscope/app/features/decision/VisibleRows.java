package org.ticscope.app.features.decision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ticscope.sim.debug.explain.Fold;
import org.ticscope.sim.debug.explain.Row;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.probe.Routine;

/** The rows of the tree that are in view. The way to the current step is open, and so is whatever the user has opened. */
final class VisibleRows {
    /** A row at its depth. */
    record Entry(Row row, int depth, boolean open) {}

    /** A fold starts at the same step as its first row. */
    private record Key(int step, boolean fold) {
        static Key of(Row row) {
            return new Key(row.index(), row instanceof Fold);
        }
    }

    private final Map<Key, Boolean> chosen = new HashMap<>();
    private Shown shown = Shown.note("", "");

    void show(Shown next) {
        if (!next.rows().equals(shown.rows())) {
            chosen.clear();
        }
        if (!Objects.equals(next.current(), shown.current())) {
            chosen.values().removeIf(open -> !open);
        }
        shown = next;
    }

    void setOpen(Row row, boolean open) {
        chosen.put(Key.of(row), open);
    }

    List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        add(shown.rows(), 0, entries);
        return entries;
    }

    private void add(List<Row> rows, int depth, List<Entry> entries) {
        for (Row row : rows) {
            boolean open = row.hasRows() && chosen.getOrDefault(Key.of(row), opensByItself(row));
            entries.add(new Entry(row, depth, open));
            if (open) {
                add(row.rows(), depth + 1, entries);
            }
        }
    }

    private boolean opensByItself(Row row) {
        Step current = shown.current();
        if (current != null && row.holds(current.index()) && !row.equals(current)) {
            return true;
        }
        return row instanceof Step step
                && step.topic() == Routine.ACTION
                && step.parent()
                        .filter(turn -> turn.topic() == Routine.MOBJ_TURN)
                        .isPresent();
    }
}
