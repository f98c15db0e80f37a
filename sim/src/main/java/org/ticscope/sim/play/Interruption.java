package org.ticscope.sim.play;

/** Lets the debugger change the world between two turns of a tic. */
@FunctionalInterface
public interface Interruption {
    /** Called as the thinker list's loop reaches each thinker. */
    void before(World world, int thinkerId);
}
