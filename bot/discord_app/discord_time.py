"""The time by Discord's clock, which stamps every answer. The machine's may be wrong, and may jump."""

import logging
import math
import time

from bot.services.runtime.timekeeping import Clock

log = logging.getLogger(__name__)

AHEAD_SECONDS = 0.25  # Discord's own machines do not quite agree, so this much is let pass
NOTICEABLE_SECONDS = 0.5
WRONG_SECONDS = 2


class DiscordTime(Clock):
    """It is set by each stamp that proves it wrong."""

    def __init__(self) -> None:
        super().__init__()
        self.is_known = self._has_warned = False

    def saw(self, stamp: float, asked_at: float = -math.inf, doubt: float = 0) -> None:
        """Discord's clock has read `stamp`, give or take `doubt`, at some time since the monotonic `asked_at`."""
        least, most, before = stamp - doubt - time.monotonic(), stamp + doubt - asked_at, self._offset
        self.is_known = True
        if before < least:
            self._offset = least
        elif before > most + AHEAD_SECONDS:
            self._offset = max(least, most - NOTICEABLE_SECONDS)
        if self.when_set and abs(self._offset - before) > NOTICEABLE_SECONDS:
            self.when_set(self._offset - before)
        self._compare_with_the_machine()

    def machines_error(self) -> str | None:
        fast = time.time() - self.now()
        return f"about {abs(fast):.0f} s {'fast' if fast > 0 else 'slow'}" if abs(fast) > WRONG_SECONDS else None

    def _compare_with_the_machine(self) -> None:
        if not self._has_warned and (error := self.machines_error()):
            self._has_warned = True
            log.warning("This machine's clock is %s. Games keep to Discord's, but this log does not", error)
        elif abs(time.time() - self.now()) < WRONG_SECONDS / 2:
            self._has_warned = False
