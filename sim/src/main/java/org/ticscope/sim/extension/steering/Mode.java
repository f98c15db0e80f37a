package org.ticscope.sim.extension.steering;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.sim.input.BadInputException;

/** How a monster moves while it chases. Every mode has the same stride, and leaves attacks to Doom. */
public enum Mode {
    DOOM("Doom's chase", "Eight directions, chosen again after a random number of steps."),
    KINEMATIC("Kinematic seek", "Straight at the target at full speed, whatever is in the way."),
    SEEK("Steering: seek", "Accelerates towards the target, and veers off walls ahead."),
    FLEE("Steering: flee", "Accelerates away from the target, and veers off walls ahead."),
    ARRIVE("Steering: arrive", "Seeks, but slows down to stop beside the target."),
    ASTAR("A* search", "Plans a route round walls, and plans again when the target moves.");

    private final String title;
    private final String meaning;

    Mode(String title, String meaning) {
        this.title = title;
        this.meaning = meaning;
    }

    /** The mode with this word, or a {@code BadInputException} that lists the words. */
    static Mode named(String word) {
        return Stream.of(values())
                .filter(mode -> mode.word().equalsIgnoreCase(word))
                .findAny()
                .orElseThrow(() -> new BadInputException("'" + word + "' is not a movement: choose from "
                        + Stream.of(values()).map(Mode::word).collect(Collectors.joining(", "))));
    }

    /** Its name in scenarios and saved files. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    public String meaning() {
        return meaning;
    }
}
