package org.ticscope.sim.map;

import java.util.List;

/** The maps of one game. It may be asked from several threads, and gives the same object for a name each time. */
public interface MapLibrary {
    /** Names such as MAP01 or E1M1, in playing order. */
    List<String> names();

    /** Reads a map, or throws a {@code BadInputException} that says why it cannot. */
    LevelMap map(String name);
}
