package org.ticscope.sim.debug.states;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The changes of state that have been seen.
 *
 * @param sinceTic the first tic that was counted
 * @param last the watched mobj's latest change
 */
public record StateTally(
        Map<Transition, Integer> counts,
        int sinceTic,
        @Nullable Transition last,
        int lastTic) {}
