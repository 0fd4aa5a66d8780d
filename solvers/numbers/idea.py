"""Naming the idea in a method, from its shape."""

from collections.abc import Iterator

from solvers.numbers.method import say
from solvers.numbers.part import PRODUCT, SUM, TILE, Part
from solvers.phrases import Template, coded, phrase

ONE_OF_THE_TILES = coded("idea-a-tile", phrase("look at the tiles first: {value} is one of them"))
FACTORS = coded("idea-factors", phrase("look for the factors of {value}: {part}"))
WITHOUT_MULTIPLYING = coded("idea-without-multiplying", phrase("do without multiplying: {part}"))
DIVIDE = coded("idea-divide", phrase("divide to get the number that you need: {part}"))
MULTIPLIER_FIRST = coded("idea-multiplier-first", phrase("make the multiplier first: {part}"))
BOTH_FIRST = coded("idea-both-first", phrase("make both numbers before you multiply: {part}"))
SUBTRACT_FIRST = coded("idea-subtract-first", phrase("subtract before you multiply: {part}"))
ADD_FIRST = coded("idea-add-first", phrase("add before you multiply: {part}"))
PRODUCTS_APART = coded("idea-products-apart", phrase("take one product from another: {part}"))
PRODUCTS_TOGETHER = coded("idea-products-together", phrase("add one product to another: {part}"))
COME_BACK = coded("idea-come-back", phrase("multiply past the target, and come back: {part}"))
GET_CLOSE = coded("idea-get-close", phrase("multiply to get close, and make up the rest: {part}"))


def idea_of(method: Part) -> Template:
    """The least obvious thing that it does, and the part of it that does that."""
    if method.kind == TILE:
        return ONE_OF_THE_TILES.of(value=method.value)
    products = [part for part in _parts(method) if part.kind == PRODUCT]
    if not products:
        return _told(WITHOUT_MULTIPLYING, method)
    if dividing := next((part for part in products if part.downs), None):
        return _told(DIVIDE, dividing)
    if method.kind == PRODUCT:
        return FACTORS.of(value=method.value, part=say(method).expression)
    if adjusted := next((part for part in products if any(factor.kind == SUM for factor in part.ups)), None):
        return _told(_before_multiplying(adjusted), adjusted)
    return _told(_after_multiplying(method, products), method)


def _before_multiplying(product: Part) -> Template:
    """For one that has a sum among its factors."""
    largest, *others = product.ups
    if largest.kind != SUM:
        return MULTIPLIER_FIRST
    if any(other.kind == SUM for other in others):
        return BOTH_FIRST
    return SUBTRACT_FIRST if largest.downs else ADD_FIRST


def _after_multiplying(total: Part, products: list[Part]) -> Template:
    """For a sum of tiles and of products of tiles."""
    if len(products) > 1:
        is_taken_away = any(product in total.downs for product in products)
        return PRODUCTS_APART if is_taken_away else PRODUCTS_TOGETHER
    if products[0].value > total.value:
        return COME_BACK
    return GET_CLOSE


def _parts(method: Part) -> Iterator[Part]:
    """The whole first."""
    yield method
    for part in method.ups + method.downs:
        yield from _parts(part)


def _told(idea: Template, part: Part) -> Template:
    return idea.of(part=say(part).expression)
