from __future__ import annotations

import math

from ticscope import Mind, Point, Self, Thing

BEARINGS = (0, 31, -31, 62)
RANGE = 230
WALK = 1400
CONE = 24  # A zombieman's bullet strays by up to 22 degrees.
MARGIN = 80  # A squadmate's width, and how far it can run while the gun comes up.
WOUNDED = 10


class Squaddie(Mind):
    """The first to see the player posts the sighting. Each takes its own bearing, and fires when its line is clear."""

    def __init__(self) -> None:
        self.player: Thing | None = None
        self.number = 0
        self.planned_for: Point | None = None  # Where the player was when it chose its post.
        self.post: Point | None = None
        self.hiding = False

    def think(self, me: Self) -> None:
        if self.player is None:
            self.player = me.player()
            self.number = me.rank()
            me.pace("run")
        if me.is_busy():
            return
        sees = me.sees(self.player)
        enemy = self.player.position() if sees else me.shared_place("enemy")
        if enemy is None:
            return
        wounded = me.health() < WOUNDED
        if self.planned_for is None or self.planned_for.distance_to(enemy) > 96 or wounded != self.hiding:
            self.plan(me, enemy, wounded)
        if self.post is not None and (self.hiding or me.distance_to(self.post) > 12):
            me.go_to(self.post)
        elif sees and not self.hiding and self.is_clear(me, enemy):
            me.attack(self.player)

    def plan(self, me: Self, enemy: Point, wounded: bool) -> None:
        known = me.shared_place("enemy")
        if known is None or known.distance_to(enemy) > 96:
            me.share_place("enemy", enemy)
            me.share_place("front", me.position())
        self.planned_for = enemy
        self.hiding = wounded
        self.post = me.nearest_cover(enemy, WALK) if wounded else self.firing_post(me, enemy)

    def firing_post(self, me: Self, enemy: Point) -> Point:
        front = me.shared_place("front") or me.position()
        ideal = enemy + Point.along((front - enemy).angle() + BEARINGS[self.number % len(BEARINGS)]) * RANGE
        return min(me.firing_points(enemy, WALK), key=ideal.distance_to, default=enemy)

    def is_clear(self, me: Self, enemy: Point) -> bool:
        here = me.position()
        for mate in me.squadmates():
            offset = mate.position() - here
            width = math.degrees(math.atan2(MARGIN, offset.length()))
            if abs(math.remainder(offset.angle() - (enemy - here).angle(), 360)) < CONE + width and me.sees(mate):
                return False
        return True
