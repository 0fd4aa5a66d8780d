"""Which rounds a game has, in which order."""

import re

from bot.game.kinds import DEALT_KINDS, RULES, planned, rules_of
from bot.game.rounds import Board
from solvers.errors import AgainstTheRules, Unreadable
from solvers.variants import Variant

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
    if labelled := re.match(r"([^:]+):\s*\d+ rounds?\b", text, re.IGNORECASE):
        plan = _read_name(labelled[1])
        if _bare(text) == _bare(format_label(plan)):
            return plan
    return _read_name(text)


def plan_of(text: str, variant: Variant | None) -> tuple[Board, ...]:
    return tuple(planned(board.kind, variant) for board in read_format(text))


def format_name(plan: tuple[Board, ...]) -> str:
    """The name of a format that has one, or else its order."""
    order = "".join(rules_of(board).letter for board in plan)
    return next((name for name, known in FORMATS.items() if known == order), order)


def format_label(plan: tuple[Board, ...]) -> str:
    """How a format is suggested, such as "quick: 5 rounds LNLNC"."""
    name = format_name(plan)
    return f"{name}: {len(plan)} round{'s' if len(plan) > 1 else ''} {FORMATS.get(name, '')}".strip()


def _bare(text: str) -> str:
    return re.sub(r"[\s,;:.'\"`>-]", "", text).lower()


def _read_name(text: str) -> tuple[Board, ...]:
    name = _bare(text)
    order = FORMATS.get({"9": "nine", "15": "fifteen"}.get(name, name), name.upper())
    if not order or not set(order) <= KINDS.keys():
        *others, last = (f"{letter} ({kind})" for letter, kind in KINDS.items())
        raise Unreadable(
            f"a format is one of {', '.join(FORMATS)}, or an order of {', '.join(others)} and {last} such as LLNC"
        )
    if len(order) > MOST_ROUNDS:
        raise AgainstTheRules(f"that is {len(order)} rounds, and a game can have {MOST_ROUNDS}")
    return tuple(Board(KINDS[letter]) for letter in order)
