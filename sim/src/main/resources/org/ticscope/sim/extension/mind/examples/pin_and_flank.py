from __future__ import annotations

from ticscope import Mind, Point, Self


class PinAndFlank(Mind):
    """A squad, for the scene crossfire. One pins the player down; the others go round unseen to fire from the side."""

    def __init__(self) -> None:
        self.has_orders = False

    def think(self, me: Self) -> None:
        if self.has_orders:
            if not me.is_going():
                me.attack(me.player())
        elif me.sees(me.player()) and me.claim("pinner"):
            self.pin(me, me.player().position())
        elif (enemy := me.was_told("flank")) is not None:
            self.go_round(me, enemy)

    def pin(self, me: Self, enemy: Point) -> None:
        me.share_place("front", me.position())
        me.add_sight_influence("exposed", enemy, 1, 1500)
        me.tell_squad("flank", enemy)
        self.has_orders = True

    def go_round(self, me: Self, enemy: Point) -> None:
        flank = me.flanking_point(enemy, me.shared_place("front") or me.position(), 192, 2000)
        if flank is not None:
            me.pace("run")
            me.go_along(me.find_safe_route(flank, "exposed", 10).points)
        self.has_orders = True
