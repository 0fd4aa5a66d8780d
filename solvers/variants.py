"""The variants. Their ideas are the Apterous community's; the rules are fitted to a crowd."""

import re
from enum import StrEnum

from solvers.errors import Unreadable
from solvers.phrases import Phrase, phrase, phrase_as
from solvers.wording import clip


class Variant(StrEnum):
    """Wherever one is asked for, its name will do."""

    GOATDOWN = "goatdown"
    TOUCHDOWN = "touchdown"
    LOCKDOWN = "lockdown"
    HYPER = "hyper"
    NASTY = "nasty"
    OMELETTE = "omelette"

    @property
    def said(self) -> Phrase:
        return {
            Variant.GOATDOWN: phrase_as("a variant", "goatdown"),
            Variant.TOUCHDOWN: phrase_as("a variant", "touchdown"),
            Variant.LOCKDOWN: phrase_as("a variant", "lockdown"),
            Variant.HYPER: phrase_as("a variant", "hyper"),
            Variant.NASTY: phrase_as("a variant", "nasty"),
            Variant.OMELETTE: phrase_as("a variant", "omelette"),
        }[self]


_ALSO_WRITTEN = {"omelet": "omelette", "goat": "goatdown", "hypercountdown": "hyper"}


def read_variant(name: str | None) -> Variant | None:
    """As a person might type it. None or nothing is the usual game."""
    if not name:
        return None
    bare = re.sub(r"[\W_]", "", name.lower())
    try:
        return Variant(_ALSO_WRITTEN.get(bare, bare))
    except ValueError:
        refusal = phrase('A variant is one of {names}, not "{name}".', names=", ".join(Variant), name=clip(name))
        raise Unreadable(refusal) from None
