package org.ticscope.sim.debug.explain;

/**
 * One draw from Doom's own stream of random numbers.
 *
 * @param mobj the mobj whose turn it was, or 0 for a level's loading, a respawn or a sector's thinker
 * @param routine Doom's name for the routine that drew it
 */
public record Draw(int step, int mobj, String routine, int index, int value) {}
