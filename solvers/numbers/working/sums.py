"""Arithmetic under the show's rules, and how it is printed."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.errors import AgainstTheRules
from solvers.numbers.working import refusals
from solvers.phrases import Template
from solvers.wording import clip, shortage

ADDING = ("+", "−")
MULTIPLYING = ("×", "÷")


class Sum(NamedTuple):
    """A bare number, or one legal operation on two smaller sums."""

    value: int
    sign: str = ""
    parts: tuple["Sum", ...] = ()

    def numbers(self) -> Iterator[int]:
        """The bare numbers, from left to right."""
        if not self.parts:
            yield self.value
        for part in self.parts:
            yield from part.numbers()

    def __str__(self) -> str:
        if not self.parts:
            return str(self.value)
        left, right = self.parts
        scales = self.sign in MULTIPLYING
        first = f"({left})" if scales and left.sign in ADDING else str(left)
        loose = not right.parts or (not scales and right.sign in MULTIPLYING)
        regroups = self.sign in ("+", "×") and right.sign == self.sign
        return f"{first} {self.sign} {right}" if loose or regroups else f"{first} {self.sign} ({right})"


Run = list[tuple[str, Sum]]
"""Sums joined by + and − alone, or by × and ÷ alone, each with the sign before it."""


def work_out(run: Run) -> Sum:
    """Join a run in the order typed, or, if that passes through an illegal number, in one that does not."""
    joined = _in_order(run)
    if joined is None:
        first = ("+" if run[1][0] in ADDING else "×", run[0][1])
        joined = _in_order(sorted([first, *run[1:]], key=_growing_first))
    if joined is None:
        raise AgainstTheRules(_fault(run))
    return joined


def _growing_first(item: tuple[str, Sum]) -> tuple[bool, int]:
    sign, part = item
    return (True, 0) if sign in ("−", "÷") else (False, -part.value)


def _in_order(run: Run) -> Sum | None:
    total = run[0][1]
    for sign, part in run[1:]:
        if sign == "+":
            value = total.value + part.value
        elif sign == "−":
            value = total.value - part.value
        elif sign == "×":
            value = total.value * part.value
        elif part.value and total.value % part.value == 0:
            value = total.value // part.value
        else:
            return None
        if value <= 0:
            return None
        total = Sum(value, sign, (total, part))
    return total


def _fault(run: Run) -> Template:
    if any(part.value == 0 for _, part in run):
        return shortage(0, 0)
    step = clip(" ".join([str(run[0][1].value), *(f"{sign} {part.value}" for sign, part in run[1:])]))
    if run[1][0] in MULTIPLYING:
        return refusals.NOT_WHOLE.of(number=step)
    if sum(-part.value if sign == "−" else part.value for sign, part in run) == 0:
        return refusals.MAKES_ZERO.of(step=step)
    return refusals.BELOW_ZERO.of(step=step)
