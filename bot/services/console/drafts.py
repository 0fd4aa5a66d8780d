"""What officials put in forms that were refused. It is kept in memory, and only for a while."""

from collections.abc import Mapping

from bot.services.console.desks import Desk
from bot.services.runtime.timekeeping import Clock

KEPT_SECONDS = 15 * 60


class Drafts:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._kept: dict[tuple[int, int, str], tuple[float, Mapping[str, str]]] = {}

    def keep(self, desk: Desk, form: str, fields: Mapping[str, str]) -> None:
        self._kept[desk.home, desk.who.id, form] = self._clock.now(), fields

    def of(self, desk: Desk, form: str) -> Mapping[str, str]:
        return self._kept.get((desk.home, desk.who.id, form), (0, {}))[1]

    def forget(self, desk: Desk, form: str) -> None:
        self._kept.pop((desk.home, desk.who.id, form), None)

    async def forget_old_ones(self) -> None:
        self._kept = {key: kept for key, kept in self._kept.items() if self._clock.now() < kept[0] + KEPT_SECONDS}
