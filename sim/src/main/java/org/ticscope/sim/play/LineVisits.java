package org.ticscope.sim.play;

import org.ticscope.sim.map.LevelMap;

/** Doom's validcount: lets a search meet each line once, though several cells or subsectors list it. */
public final class LineVisits {
    private int[] lastSearch = new int[0];
    private int search;

    LineVisits() {}

    public void beginSearch(LevelMap map) {
        if (lastSearch.length < map.lines.length || search == Integer.MAX_VALUE) {
            lastSearch = new int[map.lines.length];
            search = 0;
        }
        search++;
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
