from __future__ import annotations

from enum import Enum

from ticscope import Mind, Self


class State(Enum):
    PATROL = "patrol"
    REST = "rest"
    CHALLENGE = "challenge"
    ATTACK = "attack"
    SEARCH = "search"
    RETREAT = "retreat"


class Sentry(Mind):
    """Assignment 3. As it stands it has two states, and is soon stuck in the second."""

    def __init__(self) -> None:
        self.state = State.PATROL

    def think(self, me: Self) -> None:
        self.state = self.next(me)
        self.act(me)
        me.watch("state", self.state.value)

    def next(self, me: Self) -> State:
        """The transitions."""
        # TODO: the rest of the brief's table.
        if self.state is State.PATROL and me.distance_to(me.place("a")) < 16:
            return State.REST
        return self.state

    def act(self, me: Self) -> None:
        """What each state does in a tic."""
        if self.state is State.PATROL:
            me.go_to(me.place("a"))
        else:
            me.stop()
