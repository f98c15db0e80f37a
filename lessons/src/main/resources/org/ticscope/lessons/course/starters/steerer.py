from __future__ import annotations

from ticscope import Mind, Self

MOST_FORCE = 0.1  # The most that its velocity may change in one tic.


class Steerer(Mind):
    """Assignment 1. As it stands it jumps to full speed, stops dead, and walks into whatever is in the way."""

    def think(self, me: Self) -> None:
        target = me.thing("target")
        assert target is not None
        wanted = (target.position() - me.position()).limited_to(me.speed())
        # TODO: turn the wanted velocity into a force, limit that, and add it to me.velocity().
        # TODO: slow down to arrive, lead a target that moves, go round barrels, and keep apart.
        me.steer(wanted)
