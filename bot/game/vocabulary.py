"""How many words a player is expected to know. Users call it their level, in practice and in training."""

import math
from enum import StrEnum

from solvers.letters.conundrums import FAMILIAR
from solvers.phrases import Phrase, phrase_as


class Vocabulary(StrEnum):
    CASUAL = "casual"
    KEEN = "keen"
    EXPERT = "expert"

    @property
    def rarest(self) -> float:
        """The word list's level for the least common words that it has. An expert's are all that are not obscure."""
        return {Vocabulary.CASUAL: FAMILIAR, Vocabulary.KEEN: 55, Vocabulary.EXPERT: math.inf}[self]

    @property
    def said(self) -> Phrase:
        return {
            Vocabulary.CASUAL: phrase_as("a player's level", "casual"),
            Vocabulary.KEEN: phrase_as("a player's level", "keen"),
            Vocabulary.EXPERT: phrase_as("a player's level", "expert"),
        }[self]
