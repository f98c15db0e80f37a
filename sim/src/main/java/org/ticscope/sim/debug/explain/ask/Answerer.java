package org.ticscope.sim.debug.explain.ask;

import org.ticscope.sim.plugin.Plugin;

/** A plug-in's answers. Each is asked about a living monster before Doom's own rules are, and the first to speak settles it. */
@FunctionalInterface
public interface Answerer extends Plugin.Part {
    /** Gives its reasons to the inquiry, or none if the matter was not its to decide. */
    void answer(Question question, Inquiry inquiry);

    /** Whether its answers are general ones, for when no other plug-in knows better. */
    default boolean speaksLast() {
        return false;
    }
}
