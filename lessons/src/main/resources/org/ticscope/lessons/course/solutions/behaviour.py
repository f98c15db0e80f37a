from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum

from ticscope import Mind, Self

# What it does when the scene gives it no tree.
OWN_TREE = """
(priority
  (while (hurt) (go refuge))
  (while (sees) (priority (cooldown 70 (attack)) (wait 35)))
  (sequence (go a) (wait 35) (go b) (wait 35)))
"""


class Status(Enum):
    SUCCESS = "success"
    FAILURE = "failure"
    RUNNING = "running"


@dataclass(eq=False)
class Node:
    word: str
    children: list[Node]

    def tick(self, me: Self) -> Status:
        return Status.FAILURE

    def abort(self) -> None:
        """It was running, and will not be ticked to its end: forget its progress, and its children's."""
        for child in self.children:
            child.abort()


class Sees(Node):
    def tick(self, me: Self) -> Status:
        return Status.SUCCESS if me.sees(me.player()) else Status.FAILURE


class Hurt(Node):
    def tick(self, me: Self) -> Status:
        return Status.SUCCESS if 2 * me.health() < me.full_health() else Status.FAILURE


class Say(Node):
    def tick(self, me: Self) -> Status:
        me.note(self.word)
        return Status.SUCCESS


class Go(Node):
    def tick(self, me: Self) -> Status:
        place = me.place(self.word)
        if me.distance_to(place) < 16:
            return Status.SUCCESS
        me.go_to(place)
        return Status.RUNNING


class Attack(Node):
    def tick(self, me: Self) -> Status:
        return Status.SUCCESS if me.attack(me.player()) else Status.RUNNING


class Wait(Node):
    waited = 0

    def tick(self, me: Self) -> Status:
        if self.waited < int(self.word):
            self.waited += 1
            me.stop()
            return Status.RUNNING
        self.waited = 0
        return Status.SUCCESS

    def abort(self) -> None:
        self.waited = 0


class Sequence(Node):
    goes_on = Status.SUCCESS
    current = 0

    def tick(self, me: Self) -> Status:
        status = self.children[self.current].tick(me)
        while status is self.goes_on and self.current + 1 < len(self.children):
            self.current += 1
            status = self.children[self.current].tick(me)
        if status is not Status.RUNNING:
            self.current = 0
        return status

    def abort(self) -> None:
        super().abort()
        self.current = 0


class Selector(Sequence):
    goes_on = Status.FAILURE


class Priority(Node):
    def tick(self, me: Self) -> Status:
        for index, child in enumerate(self.children):
            status = child.tick(me)
            if status is not Status.FAILURE:
                for lower in self.children[index + 1 :]:
                    lower.abort()
                return status
        return Status.FAILURE


class Not(Node):
    def tick(self, me: Self) -> Status:
        status = self.children[0].tick(me)
        return {Status.SUCCESS: Status.FAILURE, Status.FAILURE: Status.SUCCESS}.get(status, status)


class While(Node):
    def tick(self, me: Self) -> Status:
        condition, child = self.children
        if condition.tick(me) is Status.SUCCESS:
            return child.tick(me)
        self.abort()
        return Status.FAILURE


class Cooldown(Node):
    ready_at = 0

    def tick(self, me: Self) -> Status:
        now = me.tic()
        status = Status.FAILURE if now < self.ready_at else self.children[0].tick(me)
        if status is Status.SUCCESS:
            self.ready_at = now + int(self.word)
        return status


class Timeout(Node):
    used = 0

    def tick(self, me: Self) -> Status:
        if self.used == int(self.word):
            self.abort()
            return Status.FAILURE
        status = self.children[0].tick(me)
        self.used = self.used + 1 if status is Status.RUNNING else 0
        return status

    def abort(self) -> None:
        super().abort()
        self.used = 0


KINDS: dict[str, type[Node]] = {
    kind.__name__.lower(): kind
    for kind in (Sees, Hurt, Say, Go, Attack, Wait, Sequence, Selector, Priority, Not, While, Cooldown, Timeout)
}


def parse(tokens: list[str]) -> Node:
    """Reads "(kind word child child ...)"."""
    tokens.pop(0)
    kind = tokens.pop(0)
    word = "" if tokens[0] in ("(", ")") else tokens.pop(0)
    children = []
    while tokens[0] != ")":
        children.append(parse(tokens))
    tokens.pop(0)
    return KINDS[kind](word, children)


class Behaviour(Mind):
    """A behaviour tree that is read from text."""

    def __init__(self) -> None:
        self.root: Node | None = None

    def think(self, me: Self) -> None:
        if self.root is None:
            self.root = parse(re.findall(r"[()]|[^\s()]+", me.shared_text("tree") or OWN_TREE))
        self.root.tick(me)
