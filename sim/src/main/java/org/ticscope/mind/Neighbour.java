package org.ticscope.mind;

/**
 * A node of the grid that is one move from another.
 *
 * @param place where it is
 * @param cost the length of the move, and more through a shut door
 */
public record Neighbour(Point place, double cost) {}
