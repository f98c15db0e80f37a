package org.ticscope.sim.debug.ghost;

import java.util.List;
import org.ticscope.sim.debug.history.Cursor;

/** An array that was filled past its end: every entry written, and what each word of the extra ones landed on. */
public record Overrun(String array, int capacity, List<String> wordNames, List<Slot> slots, List<Entry> entries)
        implements NearbyMemory {
    /** A word past the end whose variable is known, whether or not this overrun got that far. */
    public record Slot(int entry, int word, String variable) {}

    /**
     * One entry, counted from 1.
     *
     * @param at the moment when all its words have been written
     * @param holds the line or thing, in words
     */
    public record Entry(int number, Cursor at, String holds, Stretch place, List<Write> writes) {}

    /**
     * One word that landed on a variable.
     *
     * @param word which of the entry's words, from 0
     * @param variable Doom's name for what it landed on
     */
    public record Write(int word, String variable, String before, String after, String effect) {}

    @Override
    public List<Cursor> moments() {
        return entries.stream().map(Entry::at).toList();
    }
}
