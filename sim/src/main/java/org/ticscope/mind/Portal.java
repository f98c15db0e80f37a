package org.ticscope.mind;

/**
 * An edge by which a monster can leave a polygon of the mesh.
 *
 * @param to the id of the polygon beyond
 * @param left its left end, looking out
 * @param right its right end
 * @param toll what crossing costs beyond the distance: 64 at a shut door, and otherwise 0
 */
public record Portal(int to, Point left, Point right, double toll) {}
