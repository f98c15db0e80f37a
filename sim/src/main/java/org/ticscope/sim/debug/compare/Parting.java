package org.ticscope.sim.debug.compare;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Difference;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.text.English;

/**
 * A tic at which two runs part in some way for the first time.
 *
 * @param maps A's and B's at that tic
 * @param step the deciding step in each, if one could be found. It may be in the tic before
 * @param sentences what happens, and the deciding step in words
 * @param causes those of the mismatches that have a part in it, the most direct first
 * @param mismatches all that differs in what the two are given, on this level
 */
public record Parting(
        Set<Way> ways,
        int tic,
        List<LevelMap> maps,
        @Nullable Difference step,
        List<String> sentences,
        List<Mismatch> causes,
        List<Mismatch> mismatches) {
    /** How two runs part. */
    public enum Way {
        TRACE("the traces part"),
        /** A changed height or place is in the trace at once, and may not matter until much later. */
        DECISION("play first takes another turn"),
        PATH("the player's paths separate");

        private final String words;

        Way(String words) {
            this.words = words;
        }
    }

    /** A's. */
    public String map() {
        return maps.get(0).name;
    }

    public String title() {
        List<String> words = ways.stream()
                .sorted()
                .filter(way -> way != Way.DECISION || ways.size() == 1)
                .map(way -> way.words)
                .toList();
        return "Tic " + tic + ", " + map() + ": " + English.listed(words, "and");
    }

    /** Where to stand in A, or else in B. */
    public Cursor cursorIn(boolean isA) {
        return step == null ? Cursor.after(tic) : isA ? step.here() : step.there();
    }
}
