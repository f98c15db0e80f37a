package org.ticscope.sim.play;

import java.util.Arrays;
import org.ticscope.sim.map.LevelMap;

/** Doom's validcount: lets a search meet each line once, though several cells or subsectors list it. */
public final class LineVisits {
    private static final byte NEVER = 0;

    /** A byte for each line, since every copy of a world makes its own. The searches' numbers are soon used again. */
    private byte[] lastSearch = new byte[0];

    private byte search;

    LineVisits() {}

    public void beginSearch(LevelMap map) {
        if (lastSearch.length < map.lines.length) {
            lastSearch = new byte[map.lines.length];
        }
        search++;
        if (search == NEVER) {
            Arrays.fill(lastSearch, NEVER);
            search++;
        }
    }

    /** True the first time that this search asks about the line. */
    public boolean isFirst(int line) {
        if (lastSearch[line] == search) {
            return false;
        }
        lastSearch[line] = search;
        return true;
    }
}
