"""The words for why an answer got less than it might have."""

from bot.game import reasons
from bot.game.reasons import Reason
from bot.render.kinds import VARIED, WORDING

_WORDINGS = (*WORDING.values(), *VARIED.values())
WORDS = {
    reasons.REJECTED: "rejected by the host",
    reasons.ERASED_FAULT: "not valid",
    reasons.NOT_FIRST: "right, but not first",
    reasons.WON_THE_TIE_BREAK: "wins the tie-break",
    reasons.BEATEN: "beaten by a better answer",
    reasons.WORTH_NOTHING: "not enough to score",
    **{reason: words for wording in _WORDINGS for reason, words in wording.reasons.items()},
}


def in_words(reason: Reason | None) -> str:
    """A clause, or blank for no reason."""
    if reason is None:
        return ""
    return WORDS.get(reason, reason.detail)
