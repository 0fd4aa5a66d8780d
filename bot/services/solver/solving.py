"""The solver commands. They reach the workers only through the lock."""

import contextlib
from collections.abc import Awaitable, Callable

from bot.game.kinds import read_board, read_rack_board
from bot.game.kinds.numbers import puzzle_board, puzzle_of, tiles_board
from bot.game.rounds import Answer, Board, Pack
from bot.game.solver.solver_lock import Enquiry
from bot.render.kit.cards import Card
from bot.render.play.answers import check_card
from bot.render.solver.dictionary import entry_card
from bot.render.solver.numbers import as_dealt
from bot.services.context import Context
from bot.services.runtime import jobs
from bot.services.solver.solver_lock import Asker, Locked, SolverLock
from solvers import BadInput, Puzzle, Variant, deal_puzzle, read_puzzle, read_word
from solvers.languages import Language
from solvers.numbers.reading import read_tiles
from solvers.phrases import phrase

ROUNDS_PER_JOB = 5  # so that others' jobs come between
REDEALS = 10


class Solving:
    def __init__(self, context: Context) -> None:
        self._context, self._lock, self._words = context, SolverLock(context), context.words

    async def letters(
        self,
        asker: Asker,
        text: str | None,
        spoiler: bool = False,
        variant: Variant | None = None,
        language: Language = Language.EN,
    ) -> Card:
        """A rack that is dealt keeps its answer back."""

        async def deal_and_solve() -> Card:
            seed = self._context.new_seed()
            rack = await self._lock.answer(asker, Enquiry(), jobs.rack, seed, variant, language, self._words)
            return await self.letters(asker, rack, True, variant, language)

        if not text:
            return await _until_unlocked(deal_and_solve)
        board = read_rack_board(text, variant, language)
        if spoiler:
            return await self.solve(asker, board, hidden=True)
        return await self._lock.answer(
            asker, Enquiry(board), jobs.letters_reply, board, self._words, asker.catalogue, variant
        )

    async def words(self, asker: Asker, board: Board, page: int) -> Card:
        return await self._lock.answer(asker, Enquiry(board), jobs.words_page, board, page, self._words)

    async def numbers(
        self,
        asker: Asker,
        tiles: str | None,
        *,
        target: int | None = None,
        large: int | None = None,
        running_total: bool = False,
        spoiler: bool | None = None,
    ) -> Card:
        """Whatever is missing is dealt. Dealt tiles keep their answer back, unless `spoiler` is False."""
        language = self._context.languages.played_in(asker.home)

        def deal_and_solve() -> Awaitable[Card]:
            dealt = deal_puzzle(self._context.chance, large)
            board = puzzle_board(dealt if target is None else Puzzle(dealt.tiles, target), language=language)
            return self.solve(asker, board, running_total, hidden=spoiler is not False)

        if not tiles:
            return as_dealt(await _until_unlocked(deal_and_solve), running_total, bool(spoiler))
        if large is not None:
            raise BadInput(phrase("give the tiles, or how many large ones to deal, but not both"))
        if target is None:
            puzzle = read_puzzle(tiles, language=language)
        else:
            puzzle = Puzzle(read_tiles(tiles, language=language), target)
        return await self.solve(asker, puzzle_board(puzzle, language=language), running_total, hidden=bool(spoiler))

    async def solve(self, asker: Asker, board: Board, running_total: bool = False, hidden: bool = False) -> Card:
        enquiry = Enquiry(board)
        if hidden:
            return await self._lock.answer(asker, enquiry, jobs.hidden, board, running_total, asker.catalogue)
        if board.letters:
            return await self.letters(asker, board.letters, variant=board.variant, language=board.language)
        return await self._lock.answer(
            asker, enquiry, jobs.numbers_reply, puzzle_of(board), running_total, asker.catalogue
        )

    async def hints(self, asker: Asker, board: Board, running_total: bool, shown: int) -> Card:
        enquiry = Enquiry(board)
        return await self._lock.answer(asker, enquiry, jobs.hints, board, running_total, shown, self._words)

    async def every_target(self, asker: Asker, tiles: tuple[int, ...], running_total: bool) -> Card:
        return await self._lock.answer(
            asker, Enquiry(tiles_board(tiles)), jobs.every_target, tiles, running_total, asker.catalogue
        )

    async def methods(self, asker: Asker, puzzle: Puzzle, running_total: bool, page: int) -> Card:
        enquiry = Enquiry(puzzle_board(puzzle))
        return await self._lock.answer(asker, enquiry, jobs.methods_page, puzzle, running_total, page)

    async def check(
        self, asker: Asker, puzzle: str, answer: str, variant: Variant | None = None, language: Language = Language.EN
    ) -> Card:
        return check_card(*await self._judged(asker, read_board(puzzle, variant, language), answer), variant)

    async def attempt(self, asker: Asker, board: Board, running_total: bool, text: str) -> Card:
        """An answer to a hidden reply."""
        board, answer = await self._judged(asker, board, text)
        return await self._lock.answer(asker, Enquiry(), jobs.tried, board, running_total, answer, self._words)

    async def define(self, asker: Asker, text: str, language: Language = Language.EN) -> Card:
        word = read_word(text, language)
        entry = await self._lock.answer(asker, Enquiry(word=word), jobs.entry, word, language, self._words)
        return entry_card(entry.without(await self._lock.among(asker, entry.other_words)))

    async def pack(
        self, asker: Asker, data: bytes, filename: str, variant: Variant | None = None, language: Language = Language.EN
    ) -> Pack:
        """Reading it shows nothing. Its rounds meet the lock when they are previewed or played."""
        return await self._lock.answer(asker, Enquiry(), jobs.pack, data, filename, self._words, variant, language)

    async def preview(self, asker: Asker, pack: Pack) -> Card:
        boards, house, corners = pack.boards, await self._context.house_rules(asker.home), []
        for start in range(0, len(boards), ROUNDS_PER_JOB):
            some = boards[start : start + ROUNDS_PER_JOB]
            corners += await self._lock.answer(asker, Enquiry(), jobs.corners, some, house, self._words)
        return await self._lock.answer(asker, Enquiry(pack=boards), jobs.preview, pack, corners)

    async def _judged(self, asker: Asker, board: Board, text: str) -> tuple[Board, Answer]:
        board, verdict = await self._lock.answer(asker, Enquiry(), jobs.checked, board, text, self._words)
        word = verdict.read_as if verdict.fits and board.letters else ""  # or it would be a way round /define's lock
        await self._lock.check(asker, Enquiry(board, word))
        return board, verdict


async def _until_unlocked(deal_and_solve: Callable[[], Awaitable[Card]]) -> Card:
    """Tiles that the bot deals may happen to be near some that are in play."""
    for _ in range(REDEALS):
        with contextlib.suppress(Locked):
            return await deal_and_solve()
    return await deal_and_solve()
