"""The normal form of a method, in which the order and grouping of a sum or a product are forgotten."""

from collections.abc import Callable
from operator import add, floordiv, mul, sub
from typing import Final, NamedTuple

TILE: Final = "tile"
SUM: Final = "sum"
PRODUCT: Final = "product"
ADD, SUBTRACT, MULTIPLY, DIVIDE = "+", "−", "×", "÷"
OPERATIONS: dict[str, Callable[[int, int], int]] = {ADD: add, SUBTRACT: sub, MULTIPLY: mul, DIVIDE: floordiv}


class Part(NamedTuple):
    """A tile, a sum or a product. Two methods are the same exactly when their parts are equal.

    `ups` are added or multiplied, and `downs` are taken away or divided by. Both run from the
    largest down, and neither holds a part of this part's own kind.
    """

    value: int
    kind: str = TILE
    ups: tuple["Part", ...] = ()
    downs: tuple["Part", ...] = ()
    tile_count: int = 1


def outcomes(left: int, right: int) -> list[tuple[str, int]]:
    """The legal steps on two numbers in this order, each as its sign and its result."""
    steps = [(ADD, left + right), (MULTIPLY, left * right)]
    if left > right:
        steps.append((SUBTRACT, left - right))
    if left % right == 0:
        steps.append((DIVIDE, left // right))
    return steps


def join(left: Part, sign: str, right: Part) -> Part:
    """The normal form of one legal step."""
    kind = SUM if sign in (ADD, SUBTRACT) else PRODUCT
    ups, downs = (left.ups, left.downs) if left.kind == kind else ((left,), ())
    more_ups, more_downs = (right.ups, right.downs) if right.kind == kind else ((right,), ())
    if sign in (SUBTRACT, DIVIDE):
        more_ups, more_downs = more_downs, more_ups
    return Part(
        OPERATIONS[sign](left.value, right.value),
        kind,
        tuple(sorted(ups + more_ups, reverse=True)),
        tuple(sorted(downs + more_downs, reverse=True)),
        left.tile_count + right.tile_count,
    )


def uses(part: Part, tile: int) -> bool:
    return part.value == tile if part.kind == TILE else any(uses(each, tile) for each in part.ups + part.downs)


def is_running_total(part: Part) -> bool:
    """Whether the part can be worked left to right, one tile at a time."""
    worked = [up for up in part.ups if up.kind != TILE]
    tiles_only = all(down.kind == TILE for down in part.downs)
    return tiles_only and len(worked) <= 1 and all(map(is_running_total, worked))
