from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum

from ticscope import Mind, Self

# What it does when the scene gives it no tree.
OWN_TREE = "(go a)"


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


# TODO: wait, sequence, selector, priority, not, while, cooldown and timeout.
KINDS: dict[str, type[Node]] = {"sees": Sees, "hurt": Hurt, "say": Say, "go": Go, "attack": Attack}


def parse(tokens: list[str]) -> Node:
    """Reads "(kind word child child ...)"."""
    tokens.pop(0)
    kind = tokens.pop(0)
    word = "" if tokens[0] in ("(", ")") else tokens.pop(0)
    children = []
    while tokens[0] != ")":
        children.append(parse(tokens))
    tokens.pop(0)
    return KINDS.get(kind, Node)(word, children)


class Behaviour(Mind):
    """Assignment 4. It reads a tree and has five leaves. Every other kind of node just fails."""

    def __init__(self) -> None:
        self.root: Node | None = None

    def think(self, me: Self) -> None:
        if self.root is None:
            self.root = parse(re.findall(r"[()]|[^\s()]+", me.shared_text("tree") or OWN_TREE))
        self.root.tick(me)
