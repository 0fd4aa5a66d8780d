"""Names: those that users give to a quiz, a team or a season, and their own."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Protocol, TypeVar

from solvers.errors import AgainstTheRules, Unreadable
from solvers.languages import Language
from solvers.letters.lexicon import load_lexicon
from solvers.phrases import Words, phrase
from solvers.rewording import unaccented

LONGEST_TITLE, LONGEST_TEAM_NAME = 60, 32
ID_DIGITS = 4

_UNSEEN = r"[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs to Unicode, with nothing to see


class _HasAName(Protocol):
    @property
    def name(self) -> str: ...


_Named = TypeVar("_Named", bound=_HasAName)


def read_name(text: str, what: Words, language: Language, longest: int = LONGEST_TITLE) -> str:
    """On one line, with single spaces. `what` is what it is, such as "a title"."""
    name = " ".join(re.sub(_UNSEEN, " ", unicodedata.normalize("NFC", text)).split())
    if not name_key(name):
        raise Unreadable(phrase("{what} cannot be blank", what=what))
    if len(name) > longest:
        raise AgainstTheRules(
            phrase(
                "{what} can have {longest} characters, and that has {length}",
                what=what,
                longest=longest,
                length=len(name),
            )
        )
    check_it_is_decent(text, what, language)
    return name


def check_it_is_decent(text: str, what: Words, language: Language) -> None:
    """For text that the bot will repeat to a channel, which reads it in that language."""
    if not is_decent(text, language):
        raise AgainstTheRules(phrase("{what} cannot have an offensive word in it", what=what))


def is_decent(text: str, language: Language) -> bool:
    plain = re.sub(_UNSEEN, "", text)
    spelt_out = re.sub(r"(?<=\b\w)\W+(?=\w\b)", "", plain)
    run_together = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain)
    readings = (re.sub(_UNSEEN, " ", text), spelt_out, run_together)
    return not any(map(load_lexicon(language=language).is_unfit_to_repeat, readings))


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """Each person's, by their id. Those that look alike get the end of that id, which is the same wherever they are."""
    alike = defaultdict(list)
    for user, name in names.items():
        if user > 0:
            alike[_look(name)].append(user)
    shown = dict(names)
    for users in (users for users in alike.values() if len(users) > 1):
        digits = next(n for n in count(ID_DIGITS) if len({user % 10**n for user in users}) == len(users))
        shown |= {user: f"{names[user]} #{str(user)[-digits:]}" for user in users}
    return shown


@lru_cache(maxsize=4096)
def _look(name: str) -> str:
    """Without any number after it, or somebody could pass for one who has been given theirs."""
    return re.sub(r"\s|#\d+$", "", re.sub(_UNSEEN, "", unicodedata.normalize("NFKC", name))).casefold()


def meant_by(typed: str, some: Sequence[_Named]) -> _Named | None:
    """The one with that name, or failing that, with it but for its accents."""
    return next((each for key in (name_key, loosely) for each in some if key(each.name) == key(typed)), None)


def loosely(name: str) -> str:
    """Its key without its accents, which are optional in what people type."""
    return unaccented(name_key(name)).replace("œ", "oe")


def name_key(name: str) -> str:
    """The same whatever its case, spaces and punctuation. A name of signs alone keeps them."""
    seen = [each for each in unicodedata.normalize("NFKC", name).casefold() if each not in _BLANKS]

    def keeping(categories: str) -> str:
        return "".join(each for each in seen if unicodedata.category(each)[0] in categories)

    return keeping("LMNS") if keeping("LNS") else keeping("P")
