package org.ticscope.sim.play;

import org.ticscope.sim.info.Tables;
import org.ticscope.sim.map.MapLibrary;

/** What a game is played with, and never changes: maps, starting tables and the edition of Doom. */
public record Content(Edition edition, GameVersion version, Tables tables, MapLibrary maps, Port port) {
    /** Which game the IWAD is. */
    public enum Edition {
        /** One episode, without the plasma rifle and the BFG. */
        SHAREWARE,
        DOOM,
        DOOM_2
    }

    public Content(Edition edition, GameVersion version, Tables tables, MapLibrary maps) {
        this(edition, version, tables, maps, Port.DOOM);
    }

    public boolean isDoom2() {
        return edition == Edition.DOOM_2;
    }

    public String mapName(int episode, int map) {
        return isDoom2() ? (map < 10 ? "MAP0" : "MAP") + map : "E" + episode + "M" + map;
    }
}
