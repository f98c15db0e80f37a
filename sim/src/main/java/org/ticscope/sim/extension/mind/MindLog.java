package org.ticscope.sim.extension.mind;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The latest notes and prints of a world's minds. Immutable: each line is added in front of those that others share. */
public final class MindLog {
    static final MindLog EMPTY = new MindLog(null, null, 0);

    /** At least this many are kept. Older ones come back when their tics are replayed. */
    private static final int KEPT = 2000;

    /**
     * One note or print.
     *
     * @param line of the mind's source, or 0
     * @param printed whether it went to a program's standard output, rather than to {@code note}
     */
    public record Line(int tic, int mobj, int line, String text, boolean printed) {}

    private final @Nullable Line latest;
    private final @Nullable MindLog earlier;
    private final int size;

    private MindLog(@Nullable Line latest, @Nullable MindLog earlier, int size) {
        this.latest = latest;
        this.earlier = earlier;
        this.size = size;
    }

    MindLog plus(Line line) {
        if (size < 2 * KEPT) {
            return new MindLog(line, this, size + 1);
        }
        MindLog shorter = EMPTY;
        for (Line kept : lines().subList(KEPT, size)) {
            shorter = shorter.plus(kept);
        }
        return shorter.plus(line);
    }

    /** Oldest first. */
    public List<Line> lines() {
        List<Line> lines = new ArrayList<>(size);
        for (MindLog log = this; log != null && log.latest != null; log = log.earlier) {
            lines.add(log.latest);
        }
        Collections.reverse(lines);
        return lines;
    }
}
