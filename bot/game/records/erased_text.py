"""What stands in the place of an erased person's words, and how it is shown."""

from solvers.phrases import Words, phrase

ERASED = "␡"  # in the place of what they typed
ERASED_WORD = "␡␡"  # of a ruling. Not ERASED, or the ruling would apply to every erased answer
_SHOWN = {ERASED: phrase("(erased)"), ERASED_WORD: phrase("(an erased word)")}


def as_shown(text: str) -> Words:
    """For an answer, or a ruling's word or reason."""
    return _SHOWN.get(text, text)
