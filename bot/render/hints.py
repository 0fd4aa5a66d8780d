"""Practice hints, each giving a little more away."""

import re

from bot.game.rounds import Kind, Round
from bot.render.text import count, escape

TELLING_LETTERS = 4


def hints(round_: Round) -> list[str]:
    corner = round_.corner
    if round_.kind is Kind.NUMBERS:
        steps = [f"{order}: {step}" for order, step in zip(("First step", "Then"), corner.steps[:-1], strict=False)]
        graded = [*steps, f"It can be done with {count(len(corner.steps) + 1, 'tile')}."]
    elif corner.words:
        word = corner.words[0]
        length = f"Dictionary Corner's word has {len(word)} letters."
        ending = f"It ends with {word[-1]}."
        sense = f"It means: {escape(_without_word(corner.definition, word))}" if corner.definition else ending
        start = f"It starts with {word[0]}."
        graded = [length, start, sense] if round_.kind is Kind.LETTERS else [start, f"Then comes {word[1]}.", sense]
    else:
        graded = ["I can find no word here."]
    return [f"💡 {hint}" for hint in graded[: round_.hints]]


def _without_word(definition: str, word: str) -> str:
    """A definition often holds the word or its root, and an inflection's names the root in capitals."""
    run = min(TELLING_LETTERS, len(word) - 1)
    telling = [word[start : start + run] for start in range(len(word) - run + 1)]

    def hide(found: re.Match[str]) -> str:
        is_root = found[0].isupper() and len(found[0]) > 1
        return "…" if is_root or any(part in found[0].upper() for part in telling) else found[0]

    return re.sub("[A-Za-z]+", hide, definition)
