"""The solver commands, and the lock that keeps them from helping with a round in play."""

import time
from random import Random

from bot.game import lock
from bot.game.judge import judge, read_board
from bot.game.results import day_of
from bot.game.rounds import Board, Corner
from bot.game.state import Mode
from bot.render.answers import check_card
from bot.render.cards import Card
from bot.render.preview import preview_card
from bot.services import jobs
from bot.services.context import Context
from bot.storage.puzzles import locked_for
from solvers import AgainstTheRules, BadInput, Puzzle, deal_puzzle, deal_rack, read_puzzle, read_rack, read_word
from solvers.numbers.reading import read_tiles

ROUNDS_PER_JOB = 25
_UNTIL = {
    Mode.GAME: "a round that is being played; ask me again when it ends",
    Mode.PRACTICE: "a practice puzzle that is still open; ask me again when it is solved",
    Mode.DAILY: "today's daily; play it first with /daily",
}


class Locked(AgainstTheRules):
    """The answer would help with tiles that are in play."""


def numbers_puzzle(tiles: str | None, target: int | None, large: int | None) -> Puzzle:
    """What was typed, with whatever is missing dealt."""
    if tiles and large is not None:
        raise BadInput("give the tiles, or how many large ones to deal, but not both")
    if not tiles:
        dealt = deal_puzzle(Random(), large)
        return dealt if target is None else Puzzle(dealt.tiles, target)
    return read_puzzle(tiles) if target is None else Puzzle(read_tiles(tiles), target)


class Solving:
    """`user` is who asks, and `home` is their server or DM."""

    def __init__(self, context: Context) -> None:
        self._context, self._pool, self._words = context, context.pool, context.words

    async def letters(self, user: int, home: int, text: str | None) -> Card:
        rack = read_rack(text) if text else deal_rack(Random())
        await self._check_tiles(user, home, Board.of(rack))
        return await self._pool.run(jobs.letters_reply, rack, self._words, user=user)

    async def words(self, user: int, home: int, rack: str, page: int) -> Card:
        await self._check_tiles(user, home, Board.of(rack))
        return await self._pool.run(jobs.words_page, rack, page, self._words, user=user)

    async def numbers(self, user: int, home: int, puzzle: Puzzle, running_total: bool) -> Card:
        await self._check_tiles(user, home, Board.of(puzzle))
        return await self._pool.run(jobs.numbers_reply, puzzle, running_total, user=user)

    async def methods(self, user: int, home: int, puzzle: Puzzle, running_total: bool, page: int) -> Card:
        await self._check_tiles(user, home, Board.of(puzzle))
        return await self._pool.run(jobs.methods_page, puzzle, running_total, page, user=user)

    async def check(self, user: int, home: int, puzzle: str, answer: str) -> Card:
        board = read_board(puzzle)
        await self._check_tiles(user, home, board)
        verdict = judge(board, Corner(), answer, self._context.lexicon)
        if verdict.fits and board.letters:  # or any rack that holds the word would be a way round /define's lock
            await self._check_word(user, home, verdict.read_as)
        return check_card(board, verdict)

    async def define(self, user: int, home: int, text: str) -> Card:
        word = read_word(text)
        await self._check_word(user, home, word)
        return await self._pool.run(jobs.definition, word, self._words, user=user)

    async def pack(self, user: int, data: bytes, filename: str) -> tuple[Board, ...]:
        return await self._pool.run(jobs.pack_boards, data, filename, self._words, user=user)

    async def preview(self, user: int, home: int, boards: tuple[Board, ...]) -> Card:
        for board in boards:
            if board.tiles:
                await self._check_tiles(user, home, board)
        house, corners = await self._context.house_rules(home), []
        for start in range(0, len(boards), ROUNDS_PER_JOB):
            some = boards[start : start + ROUNDS_PER_JOB]
            corners += await self._pool.run(jobs.corners, some, house, self._words, user=user)
        return preview_card(list(zip(boards, corners, strict=True)))

    async def _check_tiles(self, user: int, home: int, asked: Board) -> None:
        for live, mode in await self._live(user, home, lock.tiles_key(asked)):
            if lock.nearly_the_same(asked, live):
                raise Locked(f"those tiles are locked, as they would help with {_UNTIL[mode]}")

    async def _check_word(self, user: int, home: int, word: str) -> None:
        for live, mode in await self._live(user, home, ""):
            if lock.word_helps(word, live):
                raise Locked(f"that word is locked, as it fits the tiles of {_UNTIL[mode]}")

    async def _live(self, user: int, home: int, tiles: str) -> list[tuple[Board, Mode]]:
        async with self._context.database.read() as connection:
            return await locked_for(connection, user, home, tiles, day_of(time.time()))
