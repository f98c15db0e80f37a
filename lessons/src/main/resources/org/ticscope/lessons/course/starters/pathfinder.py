from __future__ import annotations

from ticscope import Mind, Point, Self


class Pathfinder(Mind):
    """Assignment 2. As it stands its "route" is the straight line, so the first wall stops it."""

    def __init__(self) -> None:
        self.route: list[Point] | None = None

    def think(self, me: Self) -> None:
        if self.route is None:
            me.pace("run")
            goal = me.thing("goal")
            assert goal is not None
            self.route = self.search(me, me.position(), goal.position())
        self.follow(me, self.route)

    def search(self, me: Self, start: Point, end: Point) -> list[Point]:
        # TODO: A* from me.grid_node(start) to me.grid_node(end), through me.grid_neighbours(node).
        # TODO: smooth the route, charge for barrels, spread the work over tics, and search again when things change.
        return [end]

    def follow(self, me: Self, route: list[Point]) -> None:
        if route and me.distance_to(route[0]) < 0.01:
            route.pop(0)
        if route:
            me.step_toward(route[0])
