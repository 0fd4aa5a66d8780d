"""Rank methods by how readily a person finds them.

A method's ease is the sum of the weights of its traits. One more point of ease makes a method e times
as likely to be the one that a player gives. `tools/fit_ease.py` fits the weights to televised rounds.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import repeat
from pathlib import Path

from solvers.numbers.part import TILE, Part
from solvers.numbers.traits import traits_of

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
Weights = Mapping[str, float]


@cache
def shipped_weights() -> Mapping[str, Weights]:
    """The weights of the two models, under "ease" and "chance"."""
    weights: dict[str, Weights] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights


def rank(methods: Sequence[Part], tiles: Sequence[int], weights: Weights) -> dict[Part, float]:
    """Each method with its ease, easiest first. A trait never seen on television weighs nothing."""
    eases = [sum(map(weights.get, traits, repeat(0.0))) for traits in traits_of(methods, tiles)]
    for place, method in enumerate(methods):
        if method.kind == TILE:  # too rare on television to be fitted, but nothing is easier
            eases[place] = max(eases) + 1
    return {method: ease for ease, method in sorted(zip(eases, methods, strict=True), reverse=True)}
