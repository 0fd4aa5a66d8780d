"""Naming the idea in a method, from its shape."""

from collections.abc import Iterator

from solvers.numbers.method import say
from solvers.numbers.part import PRODUCT, SUM, TILE, Part


def idea_of(method: Part) -> str:
    """The least obvious thing that it does, and the part of it that does that."""
    if method.kind == TILE:
        return f"look at the tiles first: {method.value} is one of them"
    products = [part for part in _parts(method) if part.kind == PRODUCT]
    if not products:
        return _told("do without multiplying", method)
    if dividing := next((part for part in products if part.downs), None):
        return _told("divide to get the number that you need", dividing)
    if method.kind == PRODUCT:
        return _told(f"look for the factors of {method.value}", method)
    if adjusted := next((part for part in products if any(factor.kind == SUM for factor in part.ups)), None):
        return _told(_before_multiplying(adjusted), adjusted)
    return _told(_after_multiplying(method, products), method)


def _before_multiplying(product: Part) -> str:
    """For one that has a sum among its factors."""
    largest, *others = product.ups
    if largest.kind != SUM:
        return "make the multiplier first"
    if any(other.kind == SUM for other in others):
        return "make both numbers before you multiply"
    return "subtract before you multiply" if largest.downs else "add before you multiply"


def _after_multiplying(total: Part, products: list[Part]) -> str:
    """For a sum of tiles and of products of tiles."""
    if len(products) > 1:
        is_taken_away = any(product in total.downs for product in products)
        return "take one product from another" if is_taken_away else "add one product to another"
    if products[0].value > total.value:
        return "multiply past the target, and come back"
    return "multiply to get close, and make up the rest"


def _parts(method: Part) -> Iterator[Part]:
    """The whole first."""
    yield method
    for part in method.ups + method.downs:
        yield from _parts(part)


def _told(idea: str, part: Part) -> str:
    return f"{idea}: {say(part).expression}"
