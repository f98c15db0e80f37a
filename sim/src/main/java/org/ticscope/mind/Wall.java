package org.ticscope.mind;

/**
 * A line that a monster cannot cross.
 *
 * @param start one end
 * @param end the other end
 * @param nearest its nearest point to the place that was asked about
 * @param kind "wall", "ledge" (a step of over 24) or "gap" (too low to pass, as a shut door is)
 */
public record Wall(Point start, Point end, Point nearest, String kind) {}
