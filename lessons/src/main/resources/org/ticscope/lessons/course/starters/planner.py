from __future__ import annotations

from dataclasses import dataclass

from ticscope import Mind, Point, Self


@dataclass(frozen=True)
class Station:
    """Standing here uses up all that it needs, and gives one item."""

    name: str
    place: Point
    needs: frozenset[str]
    gives: str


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


def choose(start: Point, available: list[Station], prices: dict[str, float]) -> list[Station]:
    # TODO: find the shortest plan for each order, and take the one whose price most exceeds its length.
    return available


class Planner(Mind):
    """Assignment 5. It reads the scene, and then just visits every station in the order of the list."""

    def __init__(self) -> None:
        self.plan: list[Station] | None = None

    def think(self, me: Self) -> None:
        if self.plan is None:
            me.pace("run")
            self.plan = choose(me.position(), stations(me), orders(me))
        # TODO: keep track of what it holds, and plan again if a station goes.
        if self.plan and me.distance_to(self.plan[0].place) < 8:
            self.plan.pop(0)
        if self.plan:
            me.step_toward(self.plan[0].place)
