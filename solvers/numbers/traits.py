"""What makes a method easy or hard to spot, as a list of named traits. `ease` gives each a weight.

Players aim with one big product and then adjust it. In (100 + 9) × 7 − 5 the *outer* sum adjusts the
*main* product by 5, the *inner* sum adjusts the main product's big factor by 9, and the *aim* is
100 × 7. Working that only makes a multiplier or an adjustment is on the *side*.
"""

from collections.abc import Sequence
from math import prod

from solvers.numbers.part import PRODUCT, SUM, TILE, Part

OUTER, MAIN, INNER, DEEP, SIDE = "outer", "main", "inner", "deep", "side"
_ROLE_OF_LEAD = {OUTER: MAIN, MAIN: INNER, INNER: DEEP, DEEP: INNER, SIDE: SIDE}


def traits_of(methods: Sequence[Part], tiles: Sequence[int]) -> list[list[str]]:
    """The traits of each of a puzzle's methods. Some compare a method with its rivals."""
    mains = [_lead(method) for method in methods]
    aims = [_aim(main) for main in mains]
    shortest: dict[object, int] = {}
    for method, main, aim in zip(methods, mains, aims, strict=True):
        for plan in main.value, aim:
            shortest[plan] = min(shortest.get(plan, method.tile_count), method.tile_count)

    described = []
    for method, main, aim in zip(methods, mains, aims, strict=True):
        count = method.tile_count
        start, times = aim
        miss = start * times - method.value
        traits = [
            f"tiles: {count}",
            f"aim: {'round' if start % 25 == 0 else 'other'} start, {'over' if miss > 0 else 'under'}"
            f" by {_band(100 * abs(miss) / start, (25, 50, 100, 200))} % of it",
        ]
        traits += ["detour: tile more than a rival with this aim"] * (count - shortest[aim])
        traits += ["detour: tile more than a rival with this main product"] * (count - shortest[main.value])
        if method.kind == SUM:
            if abs(method.value - main.value) in tiles:
                traits.append("outer sum: gap is the size of a tile")
            _add_sum(method, OUTER, traits)
        elif method.kind == PRODUCT:
            _add_product(method, MAIN, traits)
        described.append(traits)
    return described


def _lead(part: Part) -> Part:
    """The part without its adjustments."""
    return part.ups[0] if part.kind == SUM else part


def _aim(main: Part) -> tuple[int, float]:
    """The number that a method starts from, and what it is multiplied by."""
    if main.kind != PRODUCT:
        return main.value, 1
    big = main.ups[0]
    return _lead(big).value, main.value / big.value


def _add_sum(part: Part, role: str, traits: list[str]) -> None:
    lead = part.ups[0]
    gap = fine_gap = part.value - lead.value
    for sign, direction, terms in ("plus", 1, part.ups[1:]), ("minus", -1, part.downs):
        for term in terms:
            traits.append(f"{role} sum: {sign} {_shape(term)}")
            if term.value % 25 == 0:
                fine_gap -= direction * term.value
            if term.kind != TILE:
                traits.append(f"made adjustment: {_band(term.value, (1, 10, 30, 100))}")
                _add_product(term, SIDE, traits)
    traits.append(f"{role} sum: gap {_band(abs(gap), (2, 5, 10, 20, 50, 100))}")
    if role != SIDE:
        traits.append(f"{role} sum: gap after the 25s {_band(abs(fine_gap), (0, 5, 10, 15, 25, 50))}")
    if lead.kind != TILE:
        traits.append(f"{role} sum: starts from {_shape(lead)}")
        _add_product(lead, _ROLE_OF_LEAD[role], traits)


def _add_product(part: Part, role: str, traits: list[str]) -> None:
    value, _, ups, downs, _ = part
    big = ups[0]
    name = "side product" if role == SIDE else "product"
    if len(ups) > 1:
        traits += [f"{name}: factor {_factor(up)}" for up in ups]
        if role != SIDE:
            traits.append(f"times table: {_factor(big)} by {_band(value // big.value, (5, 9, 10, 12))}")
    for down in downs:
        traits.append(f"division: {_shape(big)} by {_shape(down)}")
    roundness = 50 if value % 50 == 0 else 25 if value % 25 == 0 else 10 if value % 10 == 0 else 1
    traits.append(f"{name}: multiple of {roundness}")
    traits.append(f"{name}: reaches {_band(value * prod([down.value for down in downs]), (10, 100, 1000, 2000))}")
    for factor in ups + downs:
        if factor.kind != TILE:
            _add_sum(factor, _ROLE_OF_LEAD[role] if factor is big else SIDE, traits)


def _shape(part: Part) -> str:
    if part.kind == TILE:
        return "large tile" if part.value > 10 else "small tile"
    return "quotient" if part.kind == PRODUCT and part.downs else part.kind


def _factor(part: Part) -> str:
    """Which times table a factor calls for."""
    value = part.value
    if part.kind == TILE:
        return "small tile" if value < 10 else f"tile {value}"
    if value <= 10:
        return "made 10" if value == 10 else "made small"
    if value % 25 == 0:
        return "made 100s" if value % 100 == 0 else "made 25s"
    if (lead := part.ups[0].value) % 25 == 0:
        return "near 100s" if lead % 100 == 0 else "near 25s"
    return "made 10s" if value % 10 == 0 else "made teen" if value < 20 else "made awkward"


def _band(amount: float, edges: tuple[int, ...]) -> str:
    for edge in edges:
        if amount <= edge:
            return f"up to {edge}"
    return f"past {edges[-1]}"
