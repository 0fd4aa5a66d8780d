"""Which rounds a game has, in which order."""

import contextlib
import re

from bot.game.kinds import DEALT_KINDS, RULES, planned, rules_of
from bot.game.rounds import Board
from solvers.errors import AgainstTheRules, Unreadable
from solvers.languages import Language
from solvers.phrases import ENGLISH, Catalogue, Joined, Phrase, phrase, plural
from solvers.variants import Variant
from solvers.wording import listed

FORMATS = {
    "quick": "LNLNC",
    "nine": "LLLNLLLNC",
    "fifteen": "LLNLLNLLNLLLLNC",
    "classic": "LLLLNLLLLNLLLNC",
    "cats": "LNLNLLC",
}
MOST_ROUNDS = 50
KINDS = {RULES[kind].letter: kind for kind in DEALT_KINDS}


def read_format(text: str) -> tuple[Board, ...]:
    """A format's name, an order such as LLNC, or either's label: a pasted suggestion arrives as that."""
    return _read_name(unlabelled(text, ENGLISH))


def unlabelled(text: str, catalogue: Catalogue) -> str:
    """A format's label in that language gives its name. Anything else is left as it is."""
    name, colon, _ = text.partition(":")
    with contextlib.suppress(Unreadable):
        if colon and _bare(text) == _bare(catalogue.words(format_label(_read_name(name)))):
            return name
    return text


def plan_of(text: str, variant: Variant | None, language: Language) -> tuple[Board, ...]:
    return tuple(planned(board.kind, variant, language) for board in read_format(text))


def format_name(plan: tuple[Board, ...]) -> str:
    """The name of a format that has one, or else its order."""
    order = "".join(rules_of(board).letter for board in plan)
    return next((name for name, known in FORMATS.items() if known == order), order)


def format_label(plan: tuple[Board, ...]) -> Phrase:
    """How a format is suggested, such as "quick: 5 rounds LNLNC". In any language it starts with the name."""
    name, rounds = format_name(plan), plural("{n:,} round", "{n:,} rounds", n=len(plan))
    return Joined(" ", [f"{name}:", rounds, FORMATS.get(name)])


def _bare(text: str) -> str:
    return re.sub(r"[\s,;:.'\"`>-]", "", text).lower()


def _read_name(text: str) -> tuple[Board, ...]:
    name = _bare(text)
    order = FORMATS.get({"9": "nine", "15": "fifteen"}.get(name, name), name.upper())
    if not order or not set(order) <= KINDS.keys():
        kinds = listed([Joined("", [letter, " (", kind.said, ")"]) for letter, kind in KINDS.items()])
        refusal = phrase(
            "a format is one of {names}, or an order of {kinds} such as LLNC", names=", ".join(FORMATS), kinds=kinds
        )
        raise Unreadable(refusal)
    if len(order) > MOST_ROUNDS:
        raise AgainstTheRules(
            phrase("that is {rounds} rounds, and a game can have {most}", rounds=len(order), most=MOST_ROUNDS)
        )
    return tuple(Board(KINDS[letter]) for letter in order)
