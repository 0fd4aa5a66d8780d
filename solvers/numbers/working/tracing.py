"""Trace every number in the steps back to the tiles."""

from collections import Counter

from solvers.errors import AgainstTheRules
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.working import refusals
from solvers.numbers.working.retelling import retold_method
from solvers.numbers.working.steps import Step
from solvers.numbers.working.sums import Sum
from solvers.phrases import Template
from solvers.wording import clip, shortage


def trace(steps: list[Step], puzzle: Puzzle) -> list[Sum]:
    """The results that no step uses, in the order written, each as a sum of tiles alone."""
    try:
        return _trace(steps, puzzle.tiles)
    except AgainstTheRules:
        if method := retold_method(steps, puzzle):
            return [method]
        raise


def _trace(steps: list[Step], tiles: tuple[int, ...]) -> list[Sum]:
    """Take each step as soon as its numbers are to hand, so that one may be explained afterwards."""
    # Each number to hand, with the place of the step that made it. Tiles come first, so are taken last.
    hand = [(-1, Sum(tile)) for tile in tiles]
    waiting = {at: [(form, Counter(form.numbers())) for form in step] for at, step in enumerate(steps)}
    made: Counter[int] = Counter()
    while waiting:
        held = Counter(number.value for _, number in hand)
        ready = (
            (at, form)
            for at, forms in waiting.items()
            for form, needs in forms
            if all(held[number] >= count for number, count in needs.items())
        )
        at, form = next(ready, (-1, None))
        if form is None:
            raise AgainstTheRules(_what_is_lacking([steps[at][0] for at in waiting], held, made, tiles))
        hand.append((at, _from_tiles(form, hand)))
        made[form.value] += 1
        del waiting[at]
    return [number for _, number in sorted(hand, key=lambda item: item[0]) if number.parts]


def _from_tiles(form: Sum, hand: list[tuple[int, Sum]]) -> Sum:
    if form.parts:
        return Sum(form.value, form.sign, tuple(_from_tiles(part, hand) for part in form.parts))
    latest = max(at for at, (_, number) in enumerate(hand) if number.value == form.value)
    return hand.pop(latest)[1]


def _what_is_lacking(stuck: list[Sum], held: Counter[int], made: Counter[int], tiles: tuple[int, ...]) -> Template:
    """It passes over numbers that only wait for another stuck step."""
    lacking = [list(Counter(step.numbers()) - held) for step in stuck]
    awaited = {step.value for step in stuck}
    causes = ([number for number in numbers if number not in awaited] for numbers in lacking)
    numbers = next(filter(None, causes), lacking[0])
    number, count = numbers[0], tiles.count(numbers[0])
    if made[number]:
        times = count + made[number]
        if times == 1:
            return refusals.MADE_ONCE.of(number=clip(number))
        return refusals.USED_TOO_OFTEN.of(number=clip(number))
    if count == 0:
        absent = [clip(number) for number in numbers if number not in tiles and not made[number]]
        return refusals.NEITHER_TILE.of(tile=absent[0], other=absent[1]) if absent[1:] else shortage(absent[0], 0)
    return shortage(number, count)
