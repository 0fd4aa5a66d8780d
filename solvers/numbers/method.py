"""Methods as players read them: one line, and steps in the order a person says them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import overload

from solvers.numbers.part import ADD, DIVIDE, MULTIPLY, OPERATIONS, SUBTRACT, SUM, TILE, Part


@dataclass(frozen=True)
class Method:
    """One way to make `value`. Every step gives a positive whole number; a lone tile has no steps."""

    value: int
    expression: str
    steps: tuple[str, ...] = ()

    @property
    def tile_count(self) -> int:
        return len(self.steps) + 1


def tile_method(tile: int) -> Method:
    return Method(tile, str(tile))


def take_step(left: Method, sign: str, right: Method) -> Method:
    """Work out the left, then the right, then the step that joins them."""
    value = OPERATIONS[sign](left.value, right.value)
    scaling = sign in (MULTIPLY, DIVIDE)
    first = f"({left.expression})" if scaling and _ends_in_sum(left) else left.expression
    second = f"({right.expression})" if (scaling and right.steps) or _ends_in_sum(right) else right.expression
    step = f"{left.value} {sign} {right.value} = {value}"
    return Method(value, f"{first} {sign} {second}", (*left.steps, *right.steps, step))


def _ends_in_sum(method: Method) -> bool:
    return bool(method.steps) and method.steps[-1].split()[1] in (ADD, SUBTRACT)


@lru_cache(maxsize=1024)  # a puzzle's methods share most of their parts
def say(part: Part, running_total: bool = False) -> Method:
    """Choose an order for a part's steps: the big product first, then the adjustment."""
    if part.kind == TILE:
        return tile_method(part.value)
    ups = [say(up, running_total) for up in part.ups]
    downs = [say(down, running_total) for down in part.downs]
    if running_total:
        ups.sort(key=lambda up: not up.steps)
        signs = (ADD, SUBTRACT) if part.kind == SUM else (MULTIPLY, DIVIDE)
        return _in_a_row(ups, downs, *signs)
    return _say_sum(ups, downs) if part.kind == SUM else _say_product(ups, downs)


def _in_a_row(ups: list[Method], downs: list[Method], up_sign: str, down_sign: str) -> Method:
    total = ups[0]
    for up in ups[1:]:
        total = take_step(total, up_sign, up)
    for down in downs:
        total = take_step(total, down_sign, down)
    return total


def _say_sum(ups: list[Method], downs: list[Method]) -> Method:
    """Coarse adjustments come before fine ones, as long as the total stays above zero."""
    coarse_ups = [ups[0], *(up for up in ups[1:] if up.value > 10)]
    coarse_downs = [down for down in downs if down.value > 10]
    if sum(up.value for up in coarse_ups) <= sum(down.value for down in coarse_downs):
        return _in_a_row(ups, downs, ADD, SUBTRACT)
    coarse = _in_a_row(coarse_ups, coarse_downs, ADD, SUBTRACT)
    return _in_a_row([coarse, *ups[len(coarse_ups) :]], downs[len(coarse_downs) :], ADD, SUBTRACT)


def _say_product(ups: list[Method], downs: list[Method]) -> Method:
    """Divide as early as possible, to keep the numbers small: 103 × (75 × 6 ÷ 50), not 46350 ÷ 50."""
    factors, divisors = list(ups), []
    for down in downs:
        places = [place for place, factor in enumerate(factors) if factor.value % down.value == 0]
        if places:
            factors[places[-1]] = take_step(factors[places[-1]], DIVIDE, down)
        else:
            divisors.append(down)
    if divisors and prod(f.value for f in factors[1:]) % prod(d.value for d in divisors) == 0:
        return take_step(factors[0], MULTIPLY, _in_a_row(factors[1:], divisors, MULTIPLY, DIVIDE))
    return _in_a_row(factors, divisors, MULTIPLY, DIVIDE)


@dataclass(frozen=True)
class Methods(Sequence[Method]):
    """Methods that are put into words only when read: a game can have a thousand, and few are shown."""

    parts: tuple[Part, ...]
    running_total: bool = False

    def __len__(self) -> int:
        return len(self.parts)

    @overload
    def __getitem__(self, index: int) -> Method: ...
    @overload
    def __getitem__(self, index: slice) -> list[Method]: ...
    def __getitem__(self, index: int | slice) -> Method | list[Method]:
        if isinstance(index, slice):
            return [say(part, self.running_total) for part in self.parts[index]]
        return say(self.parts[index], self.running_total)
