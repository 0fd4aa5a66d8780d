"""Why an answer got less than it might have. A reason is a value: `render/reasons.py` has the words for it."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Reason:
    """A kind of round keeps its own reasons in its own file. Codes are stored, so they never change."""

    code: str
    detail: str = ""

    def stored(self) -> str:
        return f"@{self.code}:{self.detail}"


REJECTED = Reason("rejected")
ERASED_FAULT = Reason("erased")
NOT_FIRST = Reason("not-first")
WON_THE_TIE_BREAK = Reason("won-tie-break")
BEATEN = Reason("beaten")
WORTH_NOTHING = Reason("worth-nothing")


def quoting(refusal: str) -> Reason:
    """For text that could not be read, or does not fit the tiles: the reader's own account of it."""
    return Reason("quoted", refusal)


def read_reason(stored: str) -> Reason | None:
    """Older rows hold a reason's English, which is quoted as it stands."""
    if not stored:
        return None
    found = re.fullmatch(r"@([a-z-]+):(.*)", stored, re.DOTALL)
    return Reason(found[1], found[2]) if found else quoting(stored)
