"""What players ask of a game."""

import re
from dataclasses import replace

from bot.errors import Fault, StorageFault
from bot.game import events
from bot.game.events import Who
from bot.game.judge import face_value, judge
from bot.game.playing import check_may_answer, why_closed
from bot.game.rounds import Answer, Kind
from bot.game.scoring import marks
from bot.game.state import Game, Mode
from bot.render import answers, boards, reveals
from bot.render.cards import Card, Form
from bot.render.obstacles import why_it_waits
from bot.render.standings import name
from bot.render.text import count, escape
from bot.services import jobs
from bot.services.live_game import LiveGame
from bot.services.live_games import LiveGames
from bot.storage import games
from solvers import AgainstTheRules

CHAT_NON_WORD = 5  # a shorter non-word that happens to fit the tiles is taken for chat


class Playing:
    def __init__(self, live_games: LiveGames) -> None:
        self._live_games, self._context = live_games, live_games.context

    def form(self, live: LiveGame, round_number: int, who: Who, stamp: float) -> Form:
        _check_it_is_open(live.game, round_number)
        check_may_answer(live.game, who, round_number, stamp)
        return answers.answer_form(live.game)

    async def answer(self, live: LiveGame, round_number: int | None, who: Who, text: str, stamp: float) -> Card:
        """The receipt, which exists only once the answer is on disk. No round number means the present round."""
        number = len(live.game.rounds) if round_number is None else round_number
        answer = self._judge(live.game, number, text, stamp)
        try:
            game = await live.submit(events.Answered(who, number, answer))
        except StorageFault as error:
            raise Fault("your answer was not saved, as I can't write to my database; send it again") from error
        return answers.receipt(game, who.id, answer)

    async def chat(self, channel: int, who: Who, text: str, stamp: float) -> Card | None:
        """A plain message in a practice channel. None if it is ordinary chat, or its win is announced anyway."""
        live = await self._live_games.in_channel(channel)
        if live is None or live.game.mode is not Mode.PRACTICE or not live.game.taking_answers:
            return None
        if not _is_meant_as_an_answer(live.game, text, self._judge(live.game, 1, text, stamp)):
            return None
        try:
            verdict = await self.answer(live, 1, who, text, stamp)
        except AgainstTheRules:
            return None
        return None if live.game.over or live.game.hindrance else Card(f"{escape(who.name)}: {verdict.text}")

    async def practice_channels(self) -> set[int]:
        async with self._context.database.read() as connection:
            return await games.practice_channels(connection)

    async def pick(self, game_id: str, picked: events.Picked) -> Card:
        game = await (await self._live_games.get(game_id)).submit(picked)
        return boards.pick_card(game, game.round)

    async def reply_to_duel(self, game_id: str, replied: events.Replied) -> Card:
        game = await (await self._live_games.get(game_id)).submit(replied)
        return boards.opening_card(game) if replied.accept else Card(f"{name(game, replied.who.id)} called it off.")

    async def choose_team(self, game_id: str, chose: events.ChoseTeam) -> Card:
        game = await (await self._live_games.get(game_id)).submit(chose)
        size = sum(game.side(player) == chose.team for player in game.players)
        return Card(f"You are in **Team {chose.team}**, which has {count(size, 'player')}.")

    async def assist(self, game_id: str, help_: events.Help) -> Card:
        game = await (await self._live_games.get(game_id)).submit(events.AskedForHelp(help_))
        return await self._context.drawn(boards.board_card(game, game.round, self._context.now()))

    async def my_result(self, game_id: str, round_number: int, user: int) -> Card:
        game = await self._live_games.read(game_id)
        round_ = game.closed_rounds[round_number - 1]
        coaching: tuple[str, str | None] = ("", None)
        if round_.kind is Kind.LETTERS:
            mark = marks(game, round_).get(user)
            word = round_.answers[user].read_as if mark and mark.valid else ""
            bare = replace(round_, answers={})
            coaching = await self._context.pool.run(jobs.coaching, bare, word, self._context.words)
        return answers.my_result(game, round_, user, *coaching)

    async def everyone(self, game_id: str, round_number: int, page: int) -> Card:
        game = await self._live_games.read(game_id)
        return reveals.everyone_page(game, game.closed_rounds[round_number - 1] if round_number else None, page)

    def _judge(self, game: Game, number: int, text: str, stamp: float) -> Answer:
        _check_it_is_open(game, number)
        return replace(judge(game.round.board, game.round.corner, text, self._context.lexicon), stamp=stamp)


def _check_it_is_open(game: Game, number: int) -> None:
    """A player who has seen nothing happen is told why."""
    if not game.taking_answers or number != game.round.number:
        reason = why_closed(game, number)
        raise AgainstTheRules(f"{reason}. {why_it_waits(game)}" if game.hindrance else reason)


def _is_meant_as_an_answer(game: Game, text: str, answer: Answer) -> bool:
    if game.round.kind is Kind.NUMBERS:
        would_score = answer.fits and face_value(game.round.board, answer) > 0
        is_bare_sum = " " in answer.read_as and not re.search(r"[a-wyz]{2}", text, re.IGNORECASE)
        return would_score or is_bare_sum or len(re.findall(r"\d[\s)]*[+×x*÷][\s(]*(?=\d)", text)) > 1
    is_one_word = len(text.split()) == 1 and answer.value > 2
    return answer.fits and is_one_word and (not answer.fault or answer.value >= CHAT_NON_WORD)
