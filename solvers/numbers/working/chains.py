"""Work out one side of an equals sign, with or without the usual precedence."""

from typing import NamedTuple

from solvers.errors import AgainstTheRules
from solvers.numbers.working.sums import Run, Sum, work_out

_REVERSED = {"from": "−", "into": "÷"}
_SCALING = ("×", "÷", "into")


class Chain(NamedTuple):
    """Numbers and brackets as typed, with the signs between them."""

    terms: list["int | Chain"]
    signs: list[str]

    @property
    def first(self) -> int:
        term = self.terms[0]
        return term if isinstance(term, int) else term.first

    @property
    def is_number(self) -> bool:
        return not self.signs

    def order_matters(self) -> bool:
        """Whether working from left to right could give another result."""
        scales = [sign in _SCALING for sign in self.signs]
        if False in scales and True in scales[scales.index(False) :]:
            return True
        return any(term.order_matters() for term in self.terms if isinstance(term, Chain))


def readings(chain: Chain, *, left_to_right: bool) -> list[Sum | AgainstTheRules]:
    """What the chain could mean, or why it is illegal when read that way; the likeliest first."""
    # How many levels of brackets are worked from left to right: none, the outermost, or all.
    levels = ((1, 99, 0) if left_to_right else (0, 1, 99)) if chain.order_matters() else (0,)
    found: list[Sum | AgainstTheRules] = []
    for level in levels:
        try:
            found.append(_evaluate(chain, level))
        except AgainstTheRules as fault:
            found.append(fault)
    return found


def _evaluate(chain: Chain, levels: int) -> Sum:
    parts = [Sum(term) if isinstance(term, int) else _evaluate(term, levels - 1) for term in chain.terms]
    if levels > 0:
        return _left_to_right(parts, chain.signs)
    products, between, start = [], [], 0
    for at, sign in enumerate([*chain.signs, "+"]):
        if sign not in _SCALING:
            products.append(_left_to_right(parts[start : at + 1], chain.signs[start:at]))
            between.append(sign)
            start = at + 1
    return _left_to_right(products, between[:-1])


def _left_to_right(parts: list[Sum], signs: list[str]) -> Sum:
    if not signs:
        return parts[0]
    run: Run = [("", parts[0])]
    for sign, part in zip(signs, parts[1:], strict=True):
        if sign in _REVERSED:
            run = [("", part), (_REVERSED[sign], work_out(run))]
        elif len(run) > 1 and (sign in _SCALING) != (run[-1][0] in _SCALING):
            run = [("", work_out(run)), (sign, part)]
        else:
            run.append((sign, part))
    return work_out(run)
