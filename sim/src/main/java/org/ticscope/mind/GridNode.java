package org.ticscope.mind;

import java.util.List;

/**
 * A node of the grid.
 *
 * @param place where it is
 * @param neighbours the nodes that are one move from it
 */
public record GridNode(Point place, List<Neighbour> neighbours) {}
