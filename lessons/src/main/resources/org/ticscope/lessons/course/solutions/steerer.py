from __future__ import annotations

import math

from ticscope import Mind, Point, Self, Thing

MOST_FORCE = 0.1
SLOWING_DISTANCE = 64
LOOK_AHEAD = 170
CLEARANCE = 56  # Two squares touch corner to corner at 43.
ELBOW_ROOM = 130


class Steerer(Mind):
    """Each behaviour shapes the velocity that is wanted, and one limited force closes the gap to it."""

    def __init__(self) -> None:
        self.barrels: list[Point] = []
        self.others: list[Thing] = []
        self.target: Thing | None = None
        self.target_moves = False
        self.speed = 0.0

    def think(self, me: Self) -> None:
        target = self.target or self.look_round(me)
        here = me.position()
        velocity = me.velocity()
        aim = self.meeting_point(here, target) if self.target_moves else target.position()
        wanted = (aim - here).with_length(self.speed) if self.target_moves else self.arrive(here, aim)
        wanted = (self.avoid(here, wanted, here.distance_to(aim)) + self.separation(here)).limited_to(self.speed)
        me.steer(velocity + (wanted - velocity).limited_to(MOST_FORCE))

    def look_round(self, me: Self) -> Thing:
        self.target = me.thing("target")
        assert self.target is not None
        self.target_moves = self.target.is_monster()
        self.speed = me.speed()
        self.others = me.squadmates()
        self.barrels = [thing.position() for thing in me.things_near(4096) if thing.kind() == "barrel"]
        return self.target

    def arrive(self, here: Point, place: Point) -> Point:
        return ((place - here) * (self.speed / SLOWING_DISTANCE)).limited_to(self.speed)

    def meeting_point(self, here: Point, target: Thing) -> Point:
        """The first place on the target's course that can be reached in time, or else the nearest miss."""
        start = target.position()
        course = target.velocity()
        best, least = start, math.inf
        for tics in range(0, 300, 2):
            there = start + course * tics
            short_by = here.distance_to(there) - self.speed * tics
            if short_by < least:
                best, least = there, short_by
            if least <= 0:
                break
        return best

    def avoid(self, here: Point, wanted: Point, reach: float) -> Point:
        """Turns on to the tangent of the nearest barrel that is in the way."""
        ahead = wanted.with_length(1)
        left = Point(-ahead.y, ahead.x)
        blocking = [
            offset
            for offset in (barrel - here for barrel in self.barrels)
            if offset.dot(ahead) > 0 and offset.length() < min(LOOK_AHEAD, reach) and abs(offset.dot(left)) < CLEARANCE
        ]
        if not blocking:
            return wanted
        nearest = min(blocking, key=Point.length)
        turn = math.degrees(math.asin(min(1, CLEARANCE / nearest.length())))
        return Point.along(nearest.angle() + (-turn if nearest.dot(left) > 0 else turn)) * wanted.length()

    def separation(self, here: Point) -> Point:
        push = Point.ZERO
        for other in self.others:
            away = here - other.position()
            push += away.with_length(2 * self.speed * max(0, 1 - away.length() / ELBOW_ROOM))
        return push
