from __future__ import annotations

import heapq
import math

from ticscope import Mind, Point, Self

NODES_PER_TIC = 2


class AStar(Mind):
    """A* on the grid, for the scene maze. It closes a few nodes a tic, so you can watch its frontier spread."""

    def __init__(self) -> None:
        # (total, serial, node): of two with the same total, the one opened first is taken first.
        self.frontier: list[tuple[float, int, Point]] = []
        self.costs: dict[Point, float] = {}
        self.came_from: dict[Point, Point] = {}
        self.closed: dict[Point, bool] = {}  # Unlike a set, a dict keeps its order.
        self.route: list[Point] = []
        self.goal = Point.ZERO
        self.opened = 0

    def think(self, me: Self) -> None:
        if not self.costs:
            self.goal = me.grid_node(me.place("goal")) or me.place("goal")
            self.open(me.grid_node(me.position()) or me.position(), 0)
        if not self.route:
            self.search(me)
        else:
            me.go_along(self.route)

    def search(self, me: Self) -> None:
        for _ in range(NODES_PER_TIC):
            if self.frontier and not self.route:
                self.close(me, heapq.heappop(self.frontier)[2])
        me.shade_cells(list(self.closed), 28, "grey")
        me.shade_cells([node for node in self.costs if node not in self.closed], 28, "cyan")
        me.watch("closed", len(self.closed))

    def open(self, node: Point, cost: float) -> None:
        self.costs[node] = cost
        heapq.heappush(self.frontier, (cost + node.distance_to(self.goal), self.opened, node))
        self.opened += 1

    def close(self, me: Self, node: Point) -> None:
        if node in self.closed:
            return  # It was opened twice, and the cheaper entry came out first.
        self.closed[node] = True
        if node == self.goal:
            step: Point | None = node
            while step is not None:
                self.route.insert(0, step)
                step = self.came_from.get(step)
            me.note(f"Found a route that costs {round(self.costs[node])}")
            return
        for neighbour in me.grid_neighbours(node):
            cost = self.costs[node] + neighbour.cost
            if neighbour.place not in self.closed and cost < self.costs.get(neighbour.place, math.inf):
                self.came_from[neighbour.place] = node
                self.open(neighbour.place, cost)
