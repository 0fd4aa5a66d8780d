"""Members who are barred from playing in a server. Each is known by a keyed hash, which outlasts an erasure."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.events import Who
from bot.game.records.erasure import keyed_hash

LONGEST_DAYS = 3650  # unless it is for good


@dataclass(frozen=True)
class Suspension:
    key: str
    mark: str
    until: float | None  # None is for good
    member: Who | None = None  # unless they have been erased

    def holds(self, now: float) -> bool:
        return self.until is None or now < self.until


def suspension_of(suspensions: Sequence[Suspension], user: int, now: float) -> Suspension | None:
    """A server's all have one key."""
    mark = keyed_hash(suspensions[0].key, user) if suspensions else None
    return next((each for each in suspensions if each.mark == mark and each.holds(now)), None)
