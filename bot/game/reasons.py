"""Why an answer got less than it might have. A kind of round keeps its own reasons in its own file."""

from collections.abc import Callable

from solvers.phrases import Phrase, Template, Words, coded, phrase

Reason = Template  # one that has a code, as it may be stored

REJECTED = coded("rejected", phrase("rejected by the host"))
TAKEN_OUT = coded("taken-out", phrase("taken out of the game"))
ERASED_FAULT = coded("erased", phrase("not valid"))
NOT_FIRST = coded("not-first", phrase("right, but not first"))
WON_THE_TIE_BREAK = coded("won-tie-break", phrase("wins the tie-break"))
BEATEN = coded("beaten", phrase("beaten by a better answer"))
WORTH_NOTHING = coded("worth-nothing", phrase("not enough to score"))
NO_ANSWER_TO_THIS = coded("no-answer-to-this", phrase("it could not be taken as an answer to this board"))
_QUOTED = coded("quoted", Template("{refusal:clause}", {}))
coded("as-written", Template("{text}", {}))  # what a reader said before schema 7, when its English was stored


def quoting(refusal: Words, masked: Callable[[str], str] = str) -> Reason:
    """For text that could not be read, or does not fit the tiles: the reader's own account of it.

    A refusal with no code cannot be stored. The answer must be, so it gets a vaguer reason.
    """

    def kept(value: object) -> object:
        if isinstance(value, Template) and value.code:
            return value.of(**{name: kept(each) for name, each in value.values.items()})
        if isinstance(value, Phrase):
            return NO_ANSWER_TO_THIS
        return masked(value) if isinstance(value, str) else value

    return _QUOTED.of(refusal=NO_ANSWER_TO_THIS if isinstance(refusal, str) else kept(refusal))


def is_quoted(reason: Reason | None) -> bool:
    return reason is not None and reason.code == _QUOTED.code


def repeats_what_was_typed(reason: Reason) -> bool:
    """A reader puts that in a gap called `typed`."""
    inner = (value for value in reason.values.values() if isinstance(value, Template))
    return "typed" in reason.values or any(map(repeats_what_was_typed, inner))
