from __future__ import annotations

from ticscope import Mind, Point, Self, Thing

PATIENCE = 70  # Two seconds.


class Guard(Mind):
    """The guard of the scene guard-post. Its attributes are its memory from one tic to the next."""

    def __init__(self) -> None:
        self.lead: Point | None = None  # Where the player may be, or None if it has no idea.
        self.waited = 0

    def think(self, me: Self) -> None:
        player = me.player()
        if me.health() < 0.3 * me.full_health():
            me.pace("run")
            me.go_to(me.place("refuge"))
        elif me.sees(player):
            self.follow(player.position())
            self.fight(me, player)
        elif me.hears(player):
            me.note("Who fired?")
            self.follow(me.last_heard())
        elif self.lead is not None:
            self.search(me, self.lead)
        else:
            me.patrol([me.place("a"), me.place("b")])

    def follow(self, place: Point | None) -> None:
        self.lead = place
        self.waited = 0

    def fight(self, me: Self, player: Thing) -> None:
        if not me.is_busy() and not me.attack(player):
            me.go_to(player.position())

    def search(self, me: Self, lead: Point) -> None:
        me.draw_circle(lead, 48, "yellow")
        if me.distance_to(lead) > 48:
            me.go_to(lead)
            return
        me.stop()
        self.waited += 1
        if self.waited == PATIENCE:
            me.note("Nobody here.")
            self.lead = None
