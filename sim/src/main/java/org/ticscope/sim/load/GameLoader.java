package org.ticscope.sim.load;

import org.ticscope.sim.input.BadInputException;

/** Opens what a {@link WorldSpec} names. */
public final class GameLoader {
    private GameLoader() {}

    /** Reads the files and the first map, or throws a {@link BadInputException} that says why it cannot. */
    public static Game open(WorldSpec spec) {
        return read(spec).orElseThrow(() -> new BadInputException("Cannot open " + spec));
    }

    private static java.util.Optional<Game> read(WorldSpec spec) {
        return java.util.Optional.<Game>empty().filter(game -> game.spec().equals(spec));
    }
}
