"""Practice: starting and stopping it, its help, and answers that are typed as chat."""

from bot.game import events
from bot.game.events import Who
from bot.game.kinds import rules_of
from bot.game.modes.practice import AskedForHelp, Help, Practice, is_practice, practice_setup
from bot.game.rounds import Kind
from bot.game.vocabulary import Vocabulary
from bot.render.kit.cards import Card
from bot.render.modes.practice import hints_card, in_chat
from bot.render.modes.registry import messages_of
from bot.services.hosting.controls import Controls
from bot.services.modes.channel import ChannelPlay
from bot.services.play.starting import Request, Starting
from bot.services.runtime.live_game import LiveGame
from bot.services.runtime.live_games import LiveGames
from bot.storage.play import games
from solvers import AgainstTheRules, Variant
from solvers.languages import Language
from solvers.phrases import phrase


class PracticePlay(ChannelPlay):
    def __init__(self, live_games: LiveGames, starting: Starting, controls: Controls) -> None:
        super().__init__(live_games)
        self._starting, self._controls = starting, controls

    async def start(
        self,
        request: Request,
        kind: Kind | None,
        variant: Variant | None = None,
        large: int | None = None,
        vocabulary: Vocabulary | None = None,
        language: Language | None = None,
    ) -> LiveGame:
        """No kind is mixed practice."""
        language = language or self._context.languages.played_in(request.place.home)
        setup = practice_setup(kind, self._context.new_seed(), variant, large, vocabulary, language)
        return await self._starting.open(request, await self._starting.allow(request), setup)

    async def stop(self, channel: int, who: Who) -> Card:
        live = await self._in(channel)
        if live is None:
            raise AgainstTheRules(phrase("this channel is not practising"))
        return await self._controls.act(live, events.Controlled(who, events.Control.STOP))

    async def assist(self, game_id: str, who: Who, help_: Help, hints: int = 1) -> Card:
        live = await self._live_games.get(game_id)
        await self._context.check_may_play(live.game.guild, who)
        game = await live.submit(AskedForHelp(help_))
        if help_ is Help.HINT:
            return hints_card(game, hints)
        return messages_of(game).board(game, game.round, self._context.now())

    async def chat(self, channel: int, who: Who, text: str, stamp: float) -> Card | None:
        """A plain message in the channel. None if it is ordinary chat, or its win is announced anyway."""
        live = await self._in(channel)
        if live is None or not live.game.taking_answers:
            return None
        board, answer = live.game.round.board, self._judge(live.game.round, text, stamp)
        if not rules_of(board).is_meant_as_an_answer(board, text, answer):
            return None
        try:
            receipt = await self.take_answer(live, 1, who, text, stamp)
        except AgainstTheRules:
            return None
        return None if live.game.over or live.game.outbox.hindrance else in_chat(who.name, receipt)

    async def channels(self) -> set[int]:
        async with self._context.database.read() as connection:
            return await games.channels_with(connection, Practice)

    async def _in(self, channel: int) -> LiveGame | None:
        live = await self._live_games.in_channel(channel)
        return live if live and is_practice(live.game) else None
