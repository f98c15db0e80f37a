from __future__ import annotations

import heapq
import math

from ticscope import Mind, Point, Self, Thing

NODES_PER_TIC = 50
DANGER_RADIUS = 128
DANGER_FACTOR = 5


class Pathfinder(Mind):
    """A* on the grid, a slice in each tic, with dearer ground near barrels and a smoothed route."""

    def __init__(self) -> None:
        # (total, -cost, node): of two with the same total, the one that has come further is taken first.
        self.frontier: list[tuple[float, float, Point]] = []
        self.costs: dict[Point, float] = {}
        self.came_from: dict[Point, Point] = {}
        self.closed: set[Point] = set()
        self.barrels: list[Point] = []
        self.candle: Thing | None = None
        self.goal = Point(math.inf, math.inf)
        self.goal_node = Point.ZERO
        self.route: list[Point] | None = None

    def think(self, me: Self) -> None:
        goal = (self.candle or self.look_round(me)).position()
        if goal != self.goal:
            self.goal = goal
            self.begin(me)
        if self.route is not None:
            self.follow(me, self.route)
        elif not self.frontier:
            me.watch("route", "impossible")
        else:
            self.search(me)

    def look_round(self, me: Self) -> Thing:
        me.pace("run")
        self.barrels = [thing.position() for thing in me.things_near(4096) if thing.kind() == "barrel"]
        self.candle = me.thing("goal")
        assert self.candle is not None
        return self.candle

    def begin(self, me: Self) -> None:
        self.goal_node = me.grid_node(self.goal) or self.goal
        self.route = None
        self.frontier, self.costs, self.came_from, self.closed = [], {}, {}, set()
        self.open(me.grid_node(me.position()) or me.position(), 0)

    def open(self, node: Point, cost: float) -> None:
        self.costs[node] = cost
        heapq.heappush(self.frontier, (cost + self.estimate(node), -cost, node))

    def estimate(self, node: Point) -> float:
        """The length of the best route in eight directions if nothing were in the way, so it is never too high."""
        east, north = abs(node.x - self.goal_node.x), abs(node.y - self.goal_node.y)
        return max(east, north) + (math.sqrt(2) - 1) * min(east, north)

    def search(self, me: Self) -> None:
        for _ in range(NODES_PER_TIC):
            if not self.frontier:
                return
            node = heapq.heappop(self.frontier)[2]
            if node == self.goal_node:
                self.route = self.smoothed(me, self.nodes_to(node))
                return
            if node not in self.closed:
                self.closed.add(node)
                self.expand(me, node)

    def expand(self, me: Self, node: Point) -> None:
        for neighbour in me.grid_neighbours(node):
            cost = self.costs[node] + neighbour.cost * self.factor_at(neighbour.place)
            if neighbour.place not in self.closed and cost < self.costs.get(neighbour.place, math.inf):
                self.came_from[neighbour.place] = node
                self.open(neighbour.place, cost)

    def factor_at(self, place: Point) -> float:
        return DANGER_FACTOR if any(barrel.distance_to(place) < DANGER_RADIUS for barrel in self.barrels) else 1

    def nodes_to(self, end: Point) -> list[Point]:
        nodes = [self.goal, end]
        while nodes[-1] in self.came_from:
            nodes.append(self.came_from[nodes[-1]])
        return nodes[::-1]

    def smoothed(self, me: Self, nodes: list[Point]) -> list[Point]:
        """Keeps a node only if the next cannot be walked to straight, on cheap ground, from the last one kept."""
        corners = [me.position()]
        for node, following in zip(nodes, nodes[1:]):
            if not self.is_cheap(corners[-1], following) or not me.can_walk(corners[-1], following):
                corners.append(node)
        return [*corners[1:], self.goal]

    def is_cheap(self, start: Point, end: Point) -> bool:
        steps = range(0, math.ceil(start.distance_to(end)), 16) if self.barrels else []
        return all(self.factor_at(start + (end - start).with_length(along)) == 1 for along in steps)

    def follow(self, me: Self, route: list[Point]) -> None:
        if route and me.distance_to(route[0]) < 0.01:
            route.pop(0)
        if route and not me.step_toward(route[0]):
            self.begin(me)
