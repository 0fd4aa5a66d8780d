"""Naming the idea in a method: the step that brings the target within reach, and not the tidying up after it."""

from functools import reduce

from solvers.numbers.method import say
from solvers.numbers.part import ADD, DIVIDE, MULTIPLY, PRODUCT, SUBTRACT, SUM, TILE, Part, join
from solvers.numbers.puzzle import LARGE_TILES
from solvers.phrases import Template, Words, coded, phrase

ONE_OF_THE_TILES = coded("idea-a-tile", phrase("look at the tiles first: {value} is one of them"))
FACTORS = coded("idea-factors", phrase("look for the factors of {value}: {part}"))
WITHOUT_MULTIPLYING = coded("idea-without-multiplying", phrase("do without multiplying: {part}"))
ADD_UP = coded("idea-add-up", phrase("get close without multiplying, and make the difference: {part}"))
DIVIDING = coded("idea-divide", phrase("divide to get the number that you need: {part}"))
MULTIPLIER_FIRST = coded("idea-multiplier-first", phrase("make the multiplier first: {part}"))
LARGE_FIRST = coded("idea-large-first", phrase("build a large number to multiply: {part}"))
BOTH_FIRST = coded("idea-both-first", phrase("make both numbers before you multiply: {part}"))
SUBTRACT_FIRST = coded("idea-subtract-first", phrase("subtract before you multiply: {part}"))
ADD_FIRST = coded("idea-add-first", phrase("add before you multiply: {part}"))
PRODUCTS_APART = coded("idea-products-apart", phrase("take one product from another: {part}"))
PRODUCTS_TOGETHER = coded("idea-products-together", phrase("add one product to another: {part}"))
COME_BACK = coded("idea-come-back", phrase("multiply past the target, and come back: {part}"))
GET_CLOSE = coded("idea-get-close", phrase("multiply to get close, and make up the rest: {part}"))

_SHORT = coded("step-short", phrase("{step}, which is {gap} short"))
_OVER = coded("step-over", phrase("{step}, which is {gap} over"))
_MADE_BY = coded("step-made-by", phrase("{working} makes {number}, and {step}"))

TIMES_TABLES = 12
SMALL_CHANGE = 20  # a second product of no more than this only tidies up


def idea_of(method: Part) -> Template:
    if method.kind == TILE:
        return ONE_OF_THE_TILES.of(value=method.value)
    main = method.ups[0] if method.kind == SUM else method
    if main.kind == TILE:
        return _adding_up(method)
    factors = _factors(main)
    if len(factors) < 2:
        return DIVIDING.of(part=_landing(_in_figures(main), main.value, method))
    large, times = _in_two(factors)
    if main is method:
        return FACTORS.of(value=method.value, part=f"{large.value} {MULTIPLY} {times.value}")
    if large.kind == times.kind == TILE:
        return _after_multiplying(main, method)
    return _before_multiplying(large, times, method)


def _adding_up(method: Part) -> Template:
    """For a sum that starts from a tile."""
    if all(term.kind == TILE for term in method.ups + method.downs):
        return WITHOUT_MULTIPLYING.of(part=say(method).expression)
    start = method.ups[0]
    for sign, terms in (ADD, method.ups[1:]), (SUBTRACT, method.downs):
        for term in terms:
            if term.kind == TILE and SMALL_CHANGE < term.value < (start.value if sign == SUBTRACT else method.value):
                start = join(start, sign, term)
    if start.kind == TILE:
        return ADD_UP.of(part=_how_near(str(start.value), start.value, method))
    return ADD_UP.of(part=_landing(_in_figures(start), start.value, method))


def _before_multiplying(large: Part, times: Part, method: Part) -> Template:
    """For a product of which one side, or both, must be made."""
    value = large.value * times.value
    if large.kind == SUM and (times.kind == TILE or large.ups[0].value >= min(LARGE_TILES)):
        idea = ADD_FIRST if large.value > large.ups[0].value else SUBTRACT_FIRST
        return idea.of(part=_landing(f"({_in_figures(large)}) {MULTIPLY} {times.value}", value, method))
    step = _landing(f"{large.value} {MULTIPLY} {times.value}", value, method)
    if large.kind == TILE:
        return MULTIPLIER_FIRST.of(part=_made_by(times, step))
    if times.kind == TILE:
        return (DIVIDING if large.downs else LARGE_FIRST).of(part=_made_by(large, step))
    return BOTH_FIRST.of(part=step)


def _after_multiplying(main: Part, method: Part) -> Template:
    """For a product of two tiles, which the rest of the method adjusts."""
    for idea, sign, terms in (PRODUCTS_TOGETHER, ADD, method.ups[1:]), (PRODUCTS_APART, SUBTRACT, method.downs):
        for term in terms:
            if term.kind == PRODUCT and not term.downs and term.value > SMALL_CHANGE:
                value = main.value + (term.value if sign == ADD else -term.value)
                return idea.of(part=_landing(f"{_in_figures(main)} {sign} {_in_figures(term)}", value, method))
    idea = COME_BACK if main.value > method.value else GET_CLOSE
    return idea.of(part=_landing(_in_figures(main), main.value, method))


def _factors(product: Part) -> list[Part]:
    """With each divisor taken into the least that it goes into. There are none if one goes only into the whole."""
    factors = list(product.ups)
    for divisor in product.downs:
        while factors and all(factor.value % divisor.value for factor in factors):
            *others, last_but_one, last = factors
            factors = [*others, join(last_but_one, MULTIPLY, last)] if others else []
        if not factors:
            break
        least = min(factor for factor in factors if factor.value % divisor.value == 0)
        factors[factors.index(least)] = join(least, DIVIDE, divisor)
    return factors


def _in_two(factors: list[Part]) -> tuple[Part, Part]:
    """As a person would see the product: a round number in a times table, if it can be. The larger is first."""

    def set_apart(place: int) -> tuple[Part, Part]:
        rest = reduce(lambda left, right: join(left, MULTIPLY, right), factors[:place] + factors[place + 1 :])
        return max(rest, factors[place]), min(rest, factors[place])

    def plainness(pair: tuple[Part, Part]) -> tuple[bool, ...]:
        large, times = pair
        return times.value <= TIMES_TABLES, large.kind != PRODUCT, *(large.value % unit == 0 for unit in (100, 25, 10))

    return max(map(set_apart, range(len(factors))), key=plainness)


def _in_figures(part: Part) -> str:
    """Each of its terms or factors as a number, however that is made."""
    up, down = (ADD, SUBTRACT) if part.kind == SUM else (MULTIPLY, DIVIDE)
    ups = f" {up} ".join(str(each.value) for each in part.ups)
    return f" {down} ".join([ups, *(str(each.value) for each in part.downs)])


def _made_by(number: Part, step: Words) -> Template:
    return _MADE_BY.of(working=say(number).expression, number=number.value, step=step)


def _landing(working: str, value: int, method: Part) -> Words:
    return _how_near(f"{working} = {value}", value, method)


def _how_near(step: str, value: int, method: Part) -> Words:
    gap = method.value - value
    return (_SHORT if gap > 0 else _OVER).of(step=step, gap=abs(gap)) if gap else step
