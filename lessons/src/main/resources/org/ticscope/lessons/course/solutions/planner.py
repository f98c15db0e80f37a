from __future__ import annotations

import heapq
import itertools
from dataclasses import dataclass

from ticscope import Mind, Point, Self


@dataclass(frozen=True)
class Station:
    """Standing here uses up all that it needs, and gives one item."""

    name: str
    place: Point
    needs: frozenset[str]
    gives: str

    def after(self, held: frozenset[str]) -> frozenset[str]:
        return (held - self.needs) | {self.gives}


def stations(me: Self) -> list[Station]:
    """Those that are still on the map, from a text such as "mine > ore; forge ore wood > sword"."""
    found = []
    for entry in (me.shared_text("stations") or "").split(";"):
        name, *needs, _, gives = entry.split()
        thing = me.thing(name)
        if thing is not None:
            found.append(Station(name, thing.position(), frozenset(needs), gives))
    return found


def orders(me: Self) -> dict[str, float]:
    """The price of each item, from a text such as "sword 1500; bread 400"."""
    entries = (entry.split() for entry in (me.shared_text("orders") or "").split(";"))
    return {item: float(price) for item, price in entries}


def choose(start: Point, items: frozenset[str], available: list[Station], prices: dict[str, float]) -> list[Station]:
    """Dijkstra's search over (place, items). Each is first reached by its shortest plan, and is then scored."""
    serial = itertools.count(1)
    frontier: list[tuple[float, int, Point, frozenset[str], list[Station]]] = [(0, 0, start, items, [])]
    closed = set()
    best: list[Station] = []
    best_utility = 0.0
    while frontier:
        length, _, place, held, steps = heapq.heappop(frontier)
        if (place, held) in closed:
            continue
        closed.add((place, held))
        utility = max((prices.get(item, 0) for item in held), default=0) - length
        if utility > best_utility:
            best, best_utility = steps, utility
        for station in available:
            if station.needs <= held:
                further = length + place.distance_to(station.place)
                heapq.heappush(frontier, (further, next(serial), station.place, station.after(held), [*steps, station]))
    return best


class Planner(Mind):
    """Searches for plans, scores each by its price less its length, and plans again when a station goes."""

    def __init__(self) -> None:
        self.held: frozenset[str] = frozenset()
        self.plan: list[Station] | None = None

    def think(self, me: Self) -> None:
        if self.plan is None or any(me.thing(step.name) is None for step in self.plan):
            me.pace("run")
            self.plan = choose(me.position(), self.held, stations(me), orders(me))
        if self.plan and me.distance_to(self.plan[0].place) < 8:
            self.held = self.plan.pop(0).after(self.held)
        if self.plan:
            me.step_toward(self.plan[0].place)
