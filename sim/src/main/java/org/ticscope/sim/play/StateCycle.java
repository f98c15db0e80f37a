package org.ticscope.sim.play;

import java.util.LinkedHashSet;
import java.util.Set;
import org.ticscope.sim.info.State;

/** Recognises states that chain for ever within one tic, which would hang Doom. */
public final class StateCycle {
    /** No chain that ends comes near this many states. */
    public static final int LONGEST_CHAIN = 20_000;

    /** A weapon whose firing takes 0 tics calls itself once for each round that the player holds. */
    public static final int DEEPEST_NESTING = 10_000;

    private StateCycle() {}

    /** The halt for an endless chain that has reached this state. */
    public static HaltException halt(World world, State reached) {
        Set<String> names = new LinkedHashSet<>();
        State state = reached;
        while (state.tics() == 0 && names.add(state.name())) {
            state = world.tables.state(state.next());
        }
        if (state.tics() != 0) {
            return world.halt("state " + reached.name() + " (frame " + reached.number()
                    + ") and its action enter one another for ever, which would crash Doom.");
        }
        return world.halt("the states " + String.join(" > ", names) + " > " + state.name()
                + " all last 0 tics and form a cycle, which would hang Doom.");
    }
}
