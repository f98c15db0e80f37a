package org.ticscope.sim.extension.ailist;

/**
 * A line that a list showed or logged.
 *
 * @param shown true for show_hudmsg and false for dprint
 */
public record Message(int number, int tic, int runner, boolean shown, String text) {}
