"""One person's game, from the keyboard or from a pipe."""

import asyncio
import tempfile
from collections.abc import Awaitable
from dataclasses import replace

from bot.game import events
from bot.game.play import clock
from bot.game.play.finishing import all_finished_at
from bot.game.play.starting import Options, Place
from bot.game.state import Game, Phase
from bot.render.kinds import wording_of
from bot.render.kit.cards import Card
from bot.services.play.starting import Request
from bot.services.runtime.live_game import LiveGame
from bot.services.services import Services, open_services
from bot.settings import Settings
from bot.terminal.screen import Screen
from bot.translation import load_catalogue
from solvers import BadInput
from solvers.languages import Language
from solvers.phrases import Joined, phrase, phrase_as, sentence

HERE = Place(guild=0, channel=1, pictures=False)


async def play_in_terminal(settings: Settings, options: Options, seed: str | None) -> None:
    """The game is kept in a database of its own, which is thrown away at the end."""
    catalogue = load_catalogue(options.language or Language.EN, settings.messages)
    screen, name = Screen(catalogue), catalogue.words(phrase_as("whoever plays in a terminal", "Player"))
    player = events.Who(1, name, appointed=True)  # passing a round is no cause for a friendly here
    options = replace(options, players_pick=screen.interactive, host_paced=True)
    with tempfile.TemporaryDirectory(prefix="countdown-") as folder:
        own = replace(settings, database_url=f"sqlite:///{folder}/play.db", workers=1)
        async with open_services(own, stage=screen, coverage=screen) as services:
            live = await services.starting.game(Request(player, HERE, screen.show), options, seed)
            await _Sitting(services, live, screen, player).play()


class _Sitting:
    def __init__(self, services: Services, live: LiveGame, screen: Screen, player: events.Who) -> None:
        self._services, self._live, self._screen, self._player = services, live, screen, player
        self._now = services.context.now

    async def play(self) -> None:
        turns = {Phase.PICKING: self._pick, Phase.OPEN: self._answer, Phase.BREAK: self._rest}

        def is_their_turn(game: Game) -> bool:
            return not game.outbox.posts and (game.over or game.phase in turns)

        while not (game := await self._live.until(is_their_turn)).over:
            try:
                await turns[game.phase](game)
            except BadInput as error:
                await self._screen.show(Card(sentence(Joined(" ", error.lines))))

    async def _pick(self, game: Game) -> None:
        picks = wording_of(game.round.board).picks
        assert picks
        line = await self._unless_it_moves_on(game, self._screen.ask(picks.prompt))
        if not line:
            await self._skip(game)
            return
        game = await self._live.submit(events.Picked(self._player, game.round.number, picks.read_choice(line)))
        if game.phase is Phase.PICKING:
            await self._screen.show(Card(picks.so_far(game.round)))

    async def _answer(self, game: Game) -> None:
        def time_left() -> tuple[float, float]:
            seconds = game.round.seconds or 1
            return max(0, seconds - clock.reading(game, self._now())), seconds

        has_answered = game.round.saved_answer(self._player.id) is not None
        prompt = (
            phrase("A better answer (Enter locks in): ") if has_answered else phrase("Your answer (Enter passes): ")
        )
        line = await self._unless_it_moves_on(game, self._screen.ask(prompt, time_left))
        if line:
            async with self._services.live_games.posting_mutex(HERE.channel):  # the receipt comes before the reveal
                receipt = await self._services.channel.take_answer(
                    self._live, game.round.number, self._player, line, self._now()
                )
                await self._screen.show(receipt)
            if self._screen.interactive and all_finished_at(self._live.game) is None:
                return
        await self._skip(game)

    async def _rest(self, game: Game) -> None:
        if self._screen.interactive:
            await self._screen.ask(phrase("Press Enter for the next round. "))
        await self._skip(game)

    async def _skip(self, game: Game) -> None:
        """End the phase that `game` was in, unless it has ended by itself."""
        if not _has_moved_on(game, self._live.game) and (clock.deadline(self._live.game) or 0) > self._now():
            await self._live.submit(events.Controlled(self._player, events.Control.SKIP))
        await self._live.until(lambda now: _has_moved_on(game, now))

    async def _unless_it_moves_on(self, game: Game, asking: Awaitable[str | None]) -> str | None:
        line = asyncio.ensure_future(asking)
        moved = asyncio.ensure_future(self._live.until(lambda now: _has_moved_on(game, now)))
        try:
            await asyncio.wait((line, moved), return_when=asyncio.FIRST_COMPLETED)
            return line.result() if line.done() else None
        finally:
            line.cancel()
            moved.cancel()


def _has_moved_on(then: Game, now: Game) -> bool:
    return (then.phase, len(then.rounds)) != (now.phase, len(now.rounds))
