from ticscope import Mind, Self


class MyMind(Mind):
    """Each monster that is given this mind has an instance of its own, so attributes are its memory."""

    def __init__(self) -> None:
        self.shots_heard = 0

    def think(self, me: Self) -> None:
        """Runs once a tic, 35 times a second. Type "me." to see what a monster can sense and do."""
        player = me.player()
        if me.sees(player) and me.can_walk(me.position(), player.position()):
            me.attack(player)
        elif me.hears(player):
            self.shots_heard += 1
            me.note(f"Heard shot {self.shots_heard}")
            me.go_to(player.position())
