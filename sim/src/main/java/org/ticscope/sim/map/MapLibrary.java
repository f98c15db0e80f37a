package org.ticscope.sim.map;

import java.util.List;
import java.util.Optional;

/** The maps of one game. It may be asked from several threads, and gives the same object for a name each time. */
public interface MapLibrary {
    /** Names such as MAP01 or E1M1, in playing order. */
    List<String> names();

    /** Reads a map, or throws a {@code BadInputException} that says why it cannot. */
    LevelMap map(String name);

    /** What people are to call the mobj that came from a thing, if not by its type and id. Play never asks. */
    default Optional<String> givenName(int thingNumber, int mobjId) {
        return Optional.empty();
    }
}
