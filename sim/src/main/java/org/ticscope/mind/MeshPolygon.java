package org.ticscope.mind;

import java.util.List;

/**
 * A convex piece of the mesh. A monster's centre can go straight between any two places in it.
 *
 * @param id its number
 * @param corners anticlockwise
 * @param centre the average of its corners
 * @param portals its ways out, as things stand
 */
public record MeshPolygon(int id, List<Point> corners, Point centre, List<Portal> portals) {}
