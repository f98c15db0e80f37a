from __future__ import annotations

from ticscope import Mind, Self


class Squaddie(Mind):
    """Assignment 6. As it stands each fires when it sees the player, whoever is in the way, and tells nobody."""

    def think(self, me: Self) -> None:
        player = me.player()
        # TODO: share what is seen, spread out round the player, mind the line of fire, and fall back when wounded.
        if me.sees(player):
            me.attack(player)
