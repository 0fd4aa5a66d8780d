"""The solver lock. Whatever could show a solution to somebody's own tiles or word goes through here."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple

from bot.game import lock
from bot.game.kinds.letters import rack_board
from bot.game.lock import InPlay
from bot.game.rounds import Board, Pack
from bot.render.modes import MESSAGES
from bot.services.context import Context
from bot.storage.puzzles import in_play
from solvers import AgainstTheRules

Args = TypeVarTuple("Args")
T = TypeVar("T")

HAND_OVER_SECONDS = 0.0005  # SQLite is read on the event loop, so let the job reach its worker first


class Locked(AgainstTheRules):
    """The answer would help with tiles that are in play."""


@dataclass(frozen=True)
class Question:
    """Who is asking, from which server or DM, and all that the reply could give away."""

    user: int
    home: int
    tiles: Board | None = None
    word: str = ""
    pack: Sequence[Board] = ()
    is_starting_it: bool = False
    played: Sequence[Board] = ()  # we chose to show these, so only the very same tiles are refused


class Lock:
    def __init__(self, context: Context) -> None:
        self._context = context

    async def answer(self, question: Question, job: Callable[[*Args], T], *args: *Args) -> T:
        """Have a worker do a job for the asker. The check runs meanwhile, so that it adds nothing to the wait."""
        checking = asyncio.create_task(self._check_meanwhile(question))
        try:
            return await self._context.pool.run(job, *args, user=question.user)
        finally:
            await checking  # a refusal takes the place of whatever the job gave or raised

    async def _check_meanwhile(self, question: Question) -> None:
        await asyncio.sleep(HAND_OVER_SECONDS)
        await self.check(question)

    async def check(self, question: Question) -> None:
        locked = await in_play(self._context.database, question.user, question.home, self._context.now())
        for live in locked:
            if reason := _why_it_helps(question, live):
                raise Locked(f"{reason} {MESSAGES[live.mode].locked_by}")

    async def check_before_playing(self, user: int, home: int, pack: Pack) -> None:
        """Its results would show its solutions."""
        await self.check(Question(user, home, pack=pack.boards, is_starting_it=True))

    async def among(self, user: int, home: int, words: Sequence[str]) -> set[str]:
        """Which of the words that we would volunteer are locked. They go unsaid, as a refusal would be a hint."""
        locked = await in_play(self._context.database, user, home, self._context.now()) if words else []
        questions = (Question(user, home, rack_board(word), word) for word in words)
        return {question.word for question in questions if any(_why_it_helps(question, live) for live in locked)}


def _why_it_helps(question: Question, live: InPlay) -> str | None:
    if question.tiles and lock.tiles_help(question.tiles, live):
        return "those tiles are locked, as they would help with"
    if question.word and lock.word_helps(question.word, live):
        return "that word is locked, as it fits the tiles of"
    if any(sorted(board.tiles) == sorted(live.tiles) for board in question.played):
        return "that game is locked, as it had the same tiles as"
    if live.is_their_pack and question.is_starting_it:  # they know its answers, and may run it in a second channel
        return None
    for number, board in enumerate(question.pack, 1):
        if board.tiles and lock.pack_round_helps(board, live):
            return f"round {number} of that pack is locked, as it would help with"
    return None
