"""Names that users give to a quiz, a team or a season."""

import re
import unicodedata

from solvers.errors import AgainstTheRules, Unreadable

LONGEST_TITLE, LONGEST_TEAM_NAME = 60, 32

_UNSEEN = r"[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs to Unicode, with nothing to see


def read_name(text: str, what: str, longest: int = LONGEST_TITLE) -> str:
    """On one line, with single spaces."""
    name = " ".join(re.sub(_UNSEEN, " ", unicodedata.normalize("NFC", text)).split())
    if not name_key(name):
        raise Unreadable(f"{what} cannot be blank")
    if len(name) > longest:
        raise AgainstTheRules(f"{what} can have {longest} characters, and that has {len(name)}")
    return name


def name_key(name: str) -> str:
    """The same whatever its case, spaces and punctuation. A name of signs alone keeps them."""
    seen = [each for each in unicodedata.normalize("NFKC", name).casefold() if each not in _BLANKS]

    def keeping(categories: str) -> str:
        return "".join(each for each in seen if unicodedata.category(each)[0] in categories)

    return keeping("LMNS") if keeping("LNS") else keeping("P")
