from __future__ import annotations

from enum import Enum

from ticscope import Mind, Point, Self, Thing

SECOND = 35


class State(Enum):
    PATROL = "patrol"
    REST = "rest"
    CHALLENGE = "challenge"
    ATTACK = "attack"
    SEARCH = "search"
    RETREAT = "retreat"


class Sentry(Mind):
    """A hierarchical machine: an outer state's transitions are tried before those of the states inside it."""

    def __init__(self) -> None:
        self.state = State.PATROL
        self.timer = 0
        self.stops: list[Point] = []
        self.stop = 0  # The duty's history, which outlasts every interruption.
        self.lead = Point.ZERO
        self.player: Thing | None = None
        self.full_health = 0

    def think(self, me: Self) -> None:
        if self.player is None:
            self.stops = [me.place(name) for name in "abc"]
            self.player = me.player()
            self.full_health = me.full_health()
        following = self.next(me, self.player)
        if following is not self.state:
            self.enter(following)
        self.act(me, self.player)
        me.watch("state", self.state.value)

    def next(self, me: Self, player: Thing) -> State:
        health = me.health() / self.full_health
        if health < 0.3 or self.state is State.RETREAT:
            return State.PATROL if health >= 0.8 else State.RETREAT
        if me.sees(player):
            self.lead = player.position()
            if self.state in (State.PATROL, State.REST) or (self.state is State.CHALLENGE and self.timer < SECOND):
                return State.CHALLENGE
            return State.ATTACK
        if me.hears(player):
            self.lead = me.last_heard() or self.lead
            self.timer = 0
            return State.SEARCH
        if self.state is State.PATROL and me.distance_to(self.stops[self.stop]) < 16:
            return State.REST
        if self.state is State.REST and self.timer < SECOND:
            return State.REST
        if self.state is State.ATTACK or (self.state is State.SEARCH and self.timer < 2 * SECOND):
            return State.SEARCH
        return State.PATROL

    def enter(self, state: State) -> None:
        self.state = state
        self.timer = 0
        if state is State.REST:
            self.stop = (self.stop + 1) % len(self.stops)

    def act(self, me: Self, player: Thing) -> None:
        if self.state is State.PATROL:
            me.go_to(self.stops[self.stop])
        elif self.state is State.CHALLENGE:
            self.timer += 1
            me.face(self.lead)
        elif self.state is State.ATTACK:
            me.attack(player)
        elif self.state is State.RETREAT:
            me.go_to(me.place("refuge"))
        elif self.state is State.SEARCH and me.distance_to(self.lead) >= 16:
            me.go_to(self.lead)
        else:
            self.timer += 1
            me.stop()
