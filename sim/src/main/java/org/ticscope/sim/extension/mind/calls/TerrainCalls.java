package org.ticscope.sim.extension.mind.calls;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Doorway;
import org.ticscope.mind.GridNode;
import org.ticscope.mind.MeshPolygon;
import org.ticscope.mind.Neighbour;
import org.ticscope.mind.Point;
import org.ticscope.mind.Portal;
import org.ticscope.mind.RoutePlan;
import org.ticscope.mind.Terrain;
import org.ticscope.mind.Wall;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.tactics.LatestSearch;
import org.ticscope.sim.extension.path.Barriers;
import org.ticscope.sim.extension.path.Funnel;
import org.ticscope.sim.extension.path.GridWays;
import org.ticscope.sim.extension.path.MeshSearch;
import org.ticscope.sim.extension.path.MeshWays;
import org.ticscope.sim.extension.path.PathSearch;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Segments;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.path.Walkability;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** The map, its grid and its mesh. */
record TerrainCalls(Agent agent) implements Terrain {
    private static final double MOST_HEURISTIC_WEIGHT = 1000;

    GridWays grid() {
        return new GridWays(agent.world.level, agent.minds.atlas, agent.mobj);
    }

    private MeshWays mesh() {
        return new MeshWays(agent.world.level, agent.minds.atlas, agent.mobj);
    }

    private Sector sectorAt(Point place) {
        Spot spot = Spot.of(place);
        return agent.world.level.sectorAt(spot.x(), spot.y());
    }

    @Override
    @Says("walls within {1} of {0}: {=}")
    public List<Wall> wallsNear(Point place, double distance) {
        return new Barriers(agent.world.level, agent.mobj).walls(place, distance);
    }

    @Override
    @Says("doors within {1} of {0}: {=}")
    public List<Doorway> doorsNear(Point place, double distance) {
        return new Barriers(agent.world.level, agent.mobj).doors(place, distance);
    }

    @Override
    @Says("the floor at {0} is at {=}")
    public double floorAt(Point place) {
        return Fixed.toDouble(sectorAt(place).floor);
    }

    @Override
    @Says("the ceiling at {0} is at {=}")
    public double ceilingAt(Point place) {
        return Fixed.toDouble(sectorAt(place).ceiling);
    }

    @Override
    @Says(value = "can stand at {0}", no = "cannot stand at {0}")
    public boolean canStand(Point place) {
        return new Walkability(agent.world.level, agent.mobj).canStand(Spot.of(place));
    }

    @Override
    @Says(value = "the node nearest {0} is {=}", no = "there is no node near {0}")
    public @Nullable Point gridNode(Point place) {
        Spot node = grid().nearestNode(Spot.of(place));
        return node == null ? null : node.point();
    }

    @Override
    @Says("the neighbours of {0}: {=}")
    public List<Neighbour> gridNeighbours(Point node) {
        return grid().neighbours(Spot.of(node));
    }

    @Override
    @Says("nodes within a walk of {1} from {0}: {=}")
    public List<GridNode> gridAround(Point place, double walk) {
        return grid().around(Spot.of(place), Bounds.walk("the walk", walk));
    }

    @Override
    @Says("searches the grid from {0} to {1}, and finds {=}")
    public RoutePlan findRoute(Point start, Point goal, double heuristicWeight, boolean smoothed) {
        return searchGrid(start, goal, new PathSearch.Costs(checked(heuristicWeight), node -> 0, false), smoothed);
    }

    private static double checked(double heuristicWeight) {
        return Bounds.within("the heuristic's weight", heuristicWeight, 0, MOST_HEURISTIC_WEIGHT);
    }

    RoutePlan searchGrid(Point start, Point goal, PathSearch.Costs costs, boolean smoothed) {
        World world = agent.world;
        var search = new PathSearch(
                world.level, world.probe, agent.minds.atlas, agent.mobj, Spot.of(start), Spot.of(goal), costs);
        Route route = search.run();
        List<Point> points = Stream.concat(
                        Stream.of(Spot.of(start)), (smoothed ? route.corners() : search.nodes()).stream())
                .distinct()
                .map(Spot::point)
                .toList();
        var plan = new RoutePlan(
                route.complete(),
                points,
                Segments.length(points),
                search.closedNodes().size());
        return kept(new LatestSearch(
                false,
                world.tic + 1,
                goal,
                search.closedNodes().stream().map(Spot::point).toList(),
                search.openNodes().stream().map(Spot::point).toList(),
                List.of(),
                plan));
    }

    private RoutePlan kept(LatestSearch search) {
        agent.seat.slots.put(LatestSearch.class, search);
        return search.plan();
    }

    @Override
    @Says(value = "{0} is in {=}", no = "{0} is off the mesh")
    public @Nullable MeshPolygon meshPolygonAt(Point place) {
        return mesh().polygonAt(place);
    }

    @Override
    @Says("looks at {=}")
    public MeshPolygon meshPolygon(int id) {
        MeshWays mesh = mesh();
        Bounds.within("a polygon's id", id, 0, mesh.size() - 1);
        return mesh.polygon(id);
    }

    @Override
    @Says("the mesh within {1} of {0}: {=}")
    public List<MeshPolygon> meshAround(Point place, double distance) {
        return mesh().around(place, distance);
    }

    @Override
    @Says("searches the mesh from {0} to {1}, and finds {=}")
    public RoutePlan findMeshRoute(Point start, Point goal, double heuristicWeight, boolean smoothed) {
        var search =
                new MeshSearch(mesh(), Spot.of(start).point(), Spot.of(goal).point(), checked(heuristicWeight));
        return kept(LatestSearch.onMesh(agent.world.tic + 1, search, goal, smoothed));
    }

    @Override
    @Says("the funnel gives {=}")
    public List<Point> funnel(Point start, List<Portal> portals, Point goal) {
        return Funnel.through(start, portals, goal);
    }
}
