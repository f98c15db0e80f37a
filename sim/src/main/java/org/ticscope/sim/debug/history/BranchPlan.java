package org.ticscope.sim.debug.history;

/**
 * All that has to be kept of a branch to have it again.
 *
 * @param parent the id of the branch that it grew from, or 0
 * @param forkTic the first tic in which it may differ from its parent
 */
public record BranchPlan(int id, String name, int parent, int forkTic, Inputs inputs) {
    public static final BranchPlan ORIGINAL = new BranchPlan(1, "Original", 0, 0, Inputs.NONE);
}
