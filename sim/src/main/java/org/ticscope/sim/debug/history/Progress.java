package org.ticscope.sim.debug.history;

/** Hears how far a long job has got, and may cancel it. */
@FunctionalInterface
public interface Progress {
    Progress NONE = fraction -> true;

    /** Given how much is done, from 0 to 1. False cancels the job, which then finds nothing. */
    boolean keepGoing(double fraction);
}
