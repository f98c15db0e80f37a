package org.ticscope.sim.debug.explain;

import java.util.List;

/**
 * A routine's rule as pseudocode, marked with what one call of it did.
 *
 * @param routine the step at which the call began
 * @param current the index of the line of the event in question, or -1
 * @param java where the Java reports that event, or else where the rule starts
 */
public record RuleListing(String doomName, String title, int routine, List<Line> lines, int current, JavaPlace java) {
    /** One line, with the events of this call that belong to it. */
    public record Line(String text, List<Integer> steps, boolean reached) {}
}
