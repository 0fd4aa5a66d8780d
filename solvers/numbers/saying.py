"""Putting a part's steps in the order that a person says them, and writing them out."""

from functools import lru_cache
from math import prod

from solvers.numbers.part import ADD, DIVIDE, MULTIPLY, OPERATIONS, SUBTRACT, SUM, TILE, Part


class Said:
    """The working so far. It is much cheaper to make than a `Method`, which is frozen and is never compiled."""

    def __init__(self, value: int, expression: str, steps: tuple[str, ...]) -> None:
        self.value = value
        self.expression = expression
        self.steps = steps


def say_tile(tile: int) -> Said:
    return Said(tile, str(tile), ())


def say_step(left: Said, sign: str, right: Said) -> Said:
    """Work out the left, then the right, then the step that joins them."""
    value = OPERATIONS[sign](left.value, right.value)
    scaling = sign in (MULTIPLY, DIVIDE)
    first = f"({left.expression})" if scaling and _ends_in_sum(left) else left.expression
    second = f"({right.expression})" if (scaling and right.steps) or _ends_in_sum(right) else right.expression
    step = f"{left.value} {sign} {right.value} = {value}"
    return Said(value, f"{first} {sign} {second}", (*left.steps, *right.steps, step))


def _ends_in_sum(said: Said) -> bool:
    last = said.steps[-1] if said.steps else ""
    return ADD in last or SUBTRACT in last


@lru_cache(maxsize=1024)  # a puzzle's methods share most of their parts
def say_part(part: Part, running_total: bool) -> Said:
    """Choose an order for a part's steps: the big product first, then the adjustment."""
    if part.kind == TILE:
        return say_tile(part.value)
    ups = [say_part(up, running_total) for up in part.ups]
    downs = [say_part(down, running_total) for down in part.downs]
    if running_total:
        ups.sort(key=lambda up: not up.steps)
        signs = (ADD, SUBTRACT) if part.kind == SUM else (MULTIPLY, DIVIDE)
        return _in_a_row(ups, downs, *signs)
    return _say_sum(ups, downs) if part.kind == SUM else _say_product(ups, downs)


def _in_a_row(ups: list[Said], downs: list[Said], up_sign: str, down_sign: str) -> Said:
    total = ups[0]
    for up in ups[1:]:
        total = say_step(total, up_sign, up)
    for down in downs:
        total = say_step(total, down_sign, down)
    return total


def _say_sum(ups: list[Said], downs: list[Said]) -> Said:
    """Coarse adjustments come before fine ones, as long as the total stays above zero."""
    if len(ups) == 1 or not downs or downs[0].value <= 10 or ups[-1].value > 10:
        return _in_a_row(ups, downs, ADD, SUBTRACT)  # no coarse one would come after a fine one
    coarse_ups = [ups[0], *(up for up in ups[1:] if up.value > 10)]
    coarse_downs = [down for down in downs if down.value > 10]
    if sum(up.value for up in coarse_ups) <= sum(down.value for down in coarse_downs):
        return _in_a_row(ups, downs, ADD, SUBTRACT)
    coarse = _in_a_row(coarse_ups, coarse_downs, ADD, SUBTRACT)
    return _in_a_row([coarse, *ups[len(coarse_ups) :]], downs[len(coarse_downs) :], ADD, SUBTRACT)


def _say_product(ups: list[Said], downs: list[Said]) -> Said:
    """Divide as early as possible, to keep the numbers small: 103 × (75 × 6 ÷ 50), not 46350 ÷ 50."""
    factors, divisors = list(ups), []
    for down in downs:
        places = [place for place, factor in enumerate(factors) if factor.value % down.value == 0]
        if places:
            factors[places[-1]] = say_step(factors[places[-1]], DIVIDE, down)
        else:
            divisors.append(down)
    if divisors and prod(f.value for f in factors[1:]) % prod(d.value for d in divisors) == 0:
        return say_step(factors[0], MULTIPLY, _in_a_row(factors[1:], divisors, MULTIPLY, DIVIDE))
    return _in_a_row(factors, divisors, MULTIPLY, DIVIDE)
