"""Finding the game that a press or a command is meant for, and the service that plays its mode."""

import contextlib
from collections.abc import Mapping

from bot.game.modes.channel import mode_of
from bot.game.play.judge import judge
from bot.game.solver.solver_lock import board_on_show
from bot.game.state import Mode
from bot.render.play.obstacles import why_it_waits
from bot.services.modes.channel import LATE_ANSWER_SECONDS, ChannelPlay
from bot.services.modes.private import PrivatePlay, is_answered_in
from bot.services.runtime.live_game import LiveGame
from bot.services.runtime.live_games import LiveGames
from bot.services.stage import Viewer
from solvers import AgainstTheRules
from solvers.phrases import phrase


class Dispatch:
    def __init__(self, live_games: LiveGames, channel: ChannelPlay, others: Mapping[type[Mode], ChannelPlay]) -> None:
        """`others` are the modes that are not played as a channel's game is."""
        self._live_games, self._channel, self._others = live_games, channel, others
        self._private = [service for service in others.values() if isinstance(service, PrivatePlay)]

    async def find(self, game_id: str) -> tuple[ChannelPlay, LiveGame]:
        live = await self._live_games.get(game_id)
        return self._service_of(live), live

    async def answer_here(self, text: str, viewer: Viewer) -> None:
        """To whatever round is in front of them."""
        live = await self._in_front_of(viewer) or await self._just_ended_in(viewer.place.channel)
        if live is None:
            raise AgainstTheRules(phrase("there is no round to answer here; /game start begins a game"))
        live = self._that_it_fits(text, live, viewer)
        if live.game.board_is_held_back:  # a refusal would tell them of its tiles
            reason = why_it_waits(live.game) if live.game.outbox.hindrance else phrase("The game is paused.")
            raise AgainstTheRules(phrase("the board is not up yet. {reason}", reason=reason))
        await self._service_of(live).answer(live, len(live.game.rounds), text, viewer)

    async def bring_back_the_board(self, viewer: Viewer) -> None:
        live = await self._in_front_of(viewer)
        if live is None:
            raise AgainstTheRules(phrase("there is no game in this channel; /game start begins one"))
        await self._service_of(live).bring_back_the_board(live, viewer)

    def _service_of(self, live: LiveGame) -> ChannelPlay:
        return self._others.get(type(live.game.mode), self._channel)

    async def _in_front_of(self, viewer: Viewer) -> LiveGame | None:
        """The channel's round, if it is against the clock. Otherwise a private one may come first."""
        live = await self._live_games.in_channel(viewer.place.channel)
        if live and mode_of(live.game).has_a_clock and live.game.taking_answers:
            return live
        ahead = []
        for service in self._private:
            theirs = await service.in_play(viewer.who.id, viewer.place)
            if theirs and (live is None or service.comes_before(theirs.game, live.game)):
                ahead.append(theirs)
        return max(ahead, key=lambda each: (each.game.taking_answers, each.game.since), default=live)

    def _that_it_fits(self, text: str, first: LiveGame, viewer: Viewer) -> LiveGame:
        """If they have several boards up here. Of two that it fits alike, it is for the one that came up last."""
        private = (each for each in self._live_games.private_games(viewer.who.id) if each is not first)
        boards = [each for each in private if is_answered_in(each.game, viewer.place) and board_on_show(each.game)]
        if not boards or not board_on_show(first.game):
            return first

        def fit(live: LiveGame) -> tuple[bool, bool, float]:
            round_ = live.game.round
            fits = judge(
                round_.board, round_.corner, text, self._live_games.context.lexicon(round_.board.language)
            ).fits
            return fits, fits and bool(round_.board.tiles), live.game.moved_at  # anything fits a question

        return max([first, *boards], key=fit)

    async def _just_ended_in(self, channel: int) -> LiveGame | None:
        with contextlib.suppress(AgainstTheRules):
            live = await self._live_games.get(await self._live_games.latest_in(channel))
            if self._live_games.context.now() < (live.game.ended_at or 0) + LATE_ANSWER_SECONDS:
                return live
        return None
