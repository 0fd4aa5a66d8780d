"""Playing a game in a channel. A mode that is played in another way overrides the turns that differ."""

from dataclasses import replace

from bot.errors import Fault, StorageFault
from bot.game import events
from bot.game.events import Who
from bot.game.judge import judge
from bot.game.modes import mode_of
from bot.game.playing import check_may_answer
from bot.game.rounds import Answer
from bot.game.state import Game
from bot.render.answers import answer_form
from bot.render.cards import Card
from bot.render.modes import messages_of
from bot.render.modes.channel import team_receipt
from bot.render.obstacles import why_it_waits
from bot.services.live_game import LiveGame
from bot.services.live_games import LiveGames
from bot.services.stage import Viewer
from solvers import AgainstTheRules


class Playing:
    def __init__(self, live_games: LiveGames) -> None:
        self._live_games, self._context = live_games, live_games.context

    # The turns that every mode has

    async def open_form(self, live: LiveGame, round_number: int, viewer: Viewer) -> None:
        _check_it_is_open(live.game, round_number)
        check_may_answer(live.game, viewer.who, round_number, viewer.stamp)
        await viewer.open(answer_form(live.game))

    async def answer(self, live: LiveGame, round_number: int, text: str, viewer: Viewer) -> None:
        await viewer.show(await self.take_answer(live, round_number, viewer.who, text, viewer.stamp))

    async def move_on(self, live: LiveGame, rounds_done: int, viewer: Viewer) -> None:
        """Next, whose effect shows in the channel."""
        await live.submit(events.Advanced(await self._context.recognise(live.game.home, viewer.member), rounds_done))
        await viewer.acknowledge()

    # The rest

    async def take_answer(self, live: LiveGame, round_number: int, who: Who, text: str, stamp: float) -> Card:
        """The receipt, which exists only once the answer is on disk."""
        answer = self._judge(live.game, round_number, text, stamp)
        try:
            game = await live.submit(events.Answered(who, round_number, answer))
        except StorageFault as error:
            raise Fault("your answer was not saved, as I can't write to my database; send it again") from error
        return messages_of(game).receipt(game, who.id, answer)

    async def pick(self, game_id: str, picked: events.Picked) -> Card:
        game = await self._live_games.submit(game_id, picked)
        return messages_of(game).pick(game, game.round)

    async def reply_to_duel(self, game_id: str, replied: events.Replied) -> Card:
        game = await self._live_games.submit(game_id, replied)
        if replied.accept:
            return messages_of(game).opening(game)
        return Card(f"{game.name(replied.who.id)} called it off.")

    async def choose_team(self, game_id: str, chose: events.ChoseTeam) -> Card:
        return team_receipt(await self._live_games.submit(game_id, chose), chose.team)

    def _judge(self, game: Game, number: int, text: str, stamp: float) -> Answer:
        _check_it_is_open(game, number)
        return replace(judge(game.round.board, game.round.corner, text, self._context.lexicon), stamp=stamp)


def _check_it_is_open(game: Game, number: int) -> None:
    """A player who has seen nothing happen is told why."""
    if not game.taking_answers or number != game.round.number:
        reason = mode_of(game).why_closed(game, number)
        raise AgainstTheRules(f"{reason}. {why_it_waits(game)}" if game.hindrance else reason)
