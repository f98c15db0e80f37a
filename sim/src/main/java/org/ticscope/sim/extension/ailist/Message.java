package org.ticscope.sim.extension.ailist;

/**
 * A line that a list showed or logged.
 *
 * @param tic the tic in which it was written, counted from 1 as on the timeline
 * @param shown true for show_hudmsg and false for dprint
 */
public record Message(int number, int tic, int runner, boolean shown, String text) {}
