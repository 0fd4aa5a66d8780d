"""Telling a game's hosts why it cannot post. A reply to an interaction gets through when a post does not."""

from bot.game.play.posting import is_trying_again
from bot.game.state import Game
from bot.render.play.obstacles import obstacle_card
from bot.services.stage import Coverage, Viewer


class HostLine:
    """A host whose last interaction is too old to reply to is told at their next."""

    def __init__(self, coverage: Coverage) -> None:
        self._coverage = coverage
        self._latest: dict[int, Viewer] = {}
        self._told: dict[int, object] = {}

    def note(self, host: int, viewer: Viewer) -> None:
        self._latest[host] = viewer

    def has_news(self, game: Game) -> bool:
        return bool(self._untold(game))

    async def tell(self, game: Game) -> None:
        card = obstacle_card(game, self._coverage.invite())
        for host in self._untold(game):
            viewer = self._latest[host]
            if await viewer.whisper(card):
                self._told[host] = _news(game)
            elif self._latest[host] is viewer:
                del self._latest[host]

    def _untold(self, game: Game) -> list[int]:
        news = _news(game)
        return [host for host in self._latest if self._told.get(host) != news] if news else []


def _news(game: Game) -> object:
    """There is none while a game that has been resumed waits to try again, and it is new if that fails."""
    if game.outbox.hindrance is None or is_trying_again(game):
        return None
    return game.outbox.hindrance.since, game.paused_at
