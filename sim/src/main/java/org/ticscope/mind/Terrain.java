package org.ticscope.mind;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The map, as it stands now and for a monster of this one's size. There are two ways to cut it up for a search. The grid
 * has a node about every 32 units. The mesh covers everywhere that the monster's centre can be with convex polygons.
 * A door that the monster can open counts as a way through, and costs 64 more while it is shut.
 */
public interface Terrain {
    /** The lines within a distance of a place that this monster cannot cross, nearest first. */
    List<Wall> wallsNear(Point place, double distance);

    /** The doors within a distance of a place, nearest first. */
    List<Doorway> doorsNear(Point place, double distance);

    /** The height of the floor at a place. A monster can step up or down by 24. */
    double floorAt(Point place);

    /** The height of the ceiling at a place. */
    double ceilingAt(Point place);

    /** Whether a place is on the map, with room for this monster's box. Things do not count. */
    boolean canStand(Point place);

    /** The grid's node that is nearest to a place with no wall between, or null if there is none close by. */
    @Nullable
    Point gridNode(Point place);

    /** The nodes that are one move from a node, of which there are up to eight. */
    List<Neighbour> gridNeighbours(Point node);

    /** Every node within a walk of a place, with its neighbours, nearest first. It saves a call for each node. */
    List<GridNode> gridAround(Point place, double walk);

    /**
     * Our A* on the grid. A heuristic weight of 1 finds the cheapest route, 0 is Dijkstra's search, and more than 1 is
     * quicker and greedier. Smoothing cuts the corners that the monster does not need.
     */
    RoutePlan findRoute(Point start, Point goal, double heuristicWeight, boolean smoothed);

    /** The mesh's polygon under a place, or the nearest with no wall between, or null if there is none close by. */
    @Nullable
    MeshPolygon meshPolygonAt(Point place);

    /** The polygon that a portal leads to. An id is good for this tic, and for as long as only doors and lifts move. */
    MeshPolygon meshPolygon(int id);

    /** Every polygon that can be reached from a place by portals within a distance of it, starting with its own. */
    List<MeshPolygon> meshAround(Point place, double distance);

    /** Our A* on the mesh, from the middle of one portal to the next. Smoothing pulls the route tight with {@link #funnel}. */
    RoutePlan findMeshRoute(Point start, Point goal, double heuristicWeight, boolean smoothed);

    /** The shortest line from a start through these portals in turn to a goal, with both ends. */
    List<Point> funnel(Point start, List<Portal> portals, Point goal);
}
