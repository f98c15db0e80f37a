"""Everything that a monster's mind needs: extend `Mind`, and read `Self`.

Lengths are map units, and angles are degrees anticlockwise from east.
"""

from __future__ import annotations

import math as _math
from collections.abc import Callable as _Callable
from collections.abc import Iterable as _Iterable
from collections.abc import Iterator as _Iterator
from dataclasses import dataclass as _dataclass
from typing import TYPE_CHECKING as _TYPE_CHECKING
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import TypeVar as _TypeVar
from typing import cast as _cast

_T = _TypeVar("_T")
_RECORDS: dict[str, type] = {}

if _TYPE_CHECKING:
    _Asker = _Callable[[int, str, _Iterable[object]], _Any]


def _record(name: str) -> _Callable[[type[_T]], type[_T]]:
    def register(kind: type[_T]) -> type[_T]:
        _RECORDS[name] = kind
        return kind

    return register


class Mind:
    """A monster's mind. Each monster has an instance of its own, so attributes are its memory."""

    def think(self, me: Self) -> None:
        """Runs once a tic, 35 times a second, for as long as the monster lives."""
        raise NotImplementedError("a Mind needs a method think(self, me)")


@_record("Point")
@_dataclass(frozen=True, order=True)
class Point:
    """A place on the map, or a vector such as a velocity. East is +x and north is +y.

    Points also add, subtract and scale with + - * and /, and unpack as `x, y = point`.
    """

    x: float
    y: float

    ZERO: _ClassVar[Point]

    @staticmethod
    def along(degrees: float) -> Point:
        """The vector of length 1 that points along an angle."""
        radians = _math.radians(degrees)
        return Point(_math.cos(radians), _math.sin(radians))

    def plus(self, other: Point) -> Point:
        return Point(self.x + other.x, self.y + other.y)

    def minus(self, other: Point) -> Point:
        return Point(self.x - other.x, self.y - other.y)

    def times(self, factor: float) -> Point:
        return Point(self.x * factor, self.y * factor)

    def dot(self, other: Point) -> float:
        return self.x * other.x + self.y * other.y

    def length(self) -> float:
        return _math.sqrt(self.x * self.x + self.y * self.y)

    def distance_to(self, other: Point) -> float:
        return self.minus(other).length()

    def angle(self) -> float:
        """The way that it points, from 0 up to 360."""
        return (_math.degrees(_math.atan2(self.y, self.x)) + 360) % 360

    def with_length(self, wanted: float) -> Point:
        """The same direction at another length. Zero stays zero."""
        length = self.length()
        return Point.ZERO if length == 0 else self.times(wanted / length)

    def limited_to(self, longest: float) -> Point:
        """Itself, shortened if it is longer than this."""
        return self.with_length(longest) if self.length() > longest else self

    __add__ = plus
    __sub__ = minus
    __mul__ = times
    __rmul__ = times

    def __truediv__(self, divisor: float) -> Point:
        return Point(self.x / divisor, self.y / divisor)

    def __neg__(self) -> Point:
        return Point(-self.x, -self.y)

    def __iter__(self) -> _Iterator[float]:
        return iter((self.x, self.y))


Point.ZERO = Point(0.0, 0.0)


@_record("Outcome")
@_dataclass(frozen=True)
class Outcome:
    """What came of an order. It is true if the order was taken up.

    ok: whether it was taken up. Most orders start something, and return before it is done
    reason: why it was refused, or ""
    """

    ok: bool
    reason: str

    OK: _ClassVar[Outcome]

    def __bool__(self) -> bool:
        return self.ok


Outcome.OK = Outcome(True, "")


class _Handle:
    def __init__(self, number: int, asker: _Asker) -> None:
        self._number = number
        self._asker = asker

    def id(self) -> int:
        """Its number, as the window shows it."""
        return self._number

    def _ask(self, call: str, *arguments: object) -> _Any:
        return self._asker(self._number, call, arguments)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Handle) and other._number == self._number

    def __lt__(self, other: _Handle) -> bool:
        return self._number < other._number

    def __hash__(self) -> int:
        return self._number

    def __deepcopy__(self: _T, memo: object) -> _T:
        return self

    def __repr__(self) -> str:
        return f"thing {self._number}"
