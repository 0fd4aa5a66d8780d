"""What the workers run. `words` names the operator's own word lists, if there are any.

Every worker imports this module, so it must not import the database or Discord.
"""

import pickle
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.files.packs.reading import read_pack
from bot.files.words.in_use import lexicon_in
from bot.game.coach.lessons import Lesson
from bot.game.coach.misses import misses
from bot.game.coach.questions import Question, next_question
from bot.game.coach.sittings import Trainee
from bot.game.coach.syllabus import syllabus_for
from bot.game.events import Dealt
from bot.game.house_rules import HouseRules
from bot.game.kinds import rules_of
from bot.game.kinds.letters import rack_board
from bot.game.kinds.numbers import corner_of, puzzle_of
from bot.game.kinds.rules import Order
from bot.game.modes.daily import daily_plan
from bot.game.play import dealer
from bot.game.play.judge import judge_alone
from bot.game.rounds import Answer, Board, Corner, Pack, Round
from bot.game.state import Game
from bot.game.vocabulary import Vocabulary
from bot.render.kinds import wording_of
from bot.render.kinds.wording import NearestMiss
from bot.render.kit.cards import Card, File
from bot.render.kit.files import written
from bot.render.pictures.painting import with_files_made
from bot.render.quiz.preview import preview_card
from bot.render.scores.export import export_file
from bot.render.scores.recap import recap_page
from bot.render.solver import letters, numbers, spoilers
from bot.render.solver.targets import targets_card
from solvers import Puzzle, Variant, deal_rack, solve_letters, solve_numbers, targets_made
from solvers.languages import Language
from solvers.letters.entries import Entry, look_up
from solvers.phrases import ENGLISH, Catalogue


class Packed(NamedTuple):
    """A game, with its rounds pickled apart."""

    head: Game
    rounds: Sequence[bytes]

    def whole(self) -> Game:
        return replace(self.head, rounds=tuple(map(pickle.loads, self.rounds)))


def warm_up(words: str | None) -> None:
    """Build the indexes, and load the font, before anybody is waiting."""
    letters_reply(rack_board("STPBUAERS"), words, ENGLISH)
    corners(deal_boards(daily_plan(), "warm", HouseRules(), (), words), HouseRules(), words)


def letters_reply(board: Board, words: str | None, catalogue: Catalogue, variant: Variant | None = None) -> Card:
    """`variant` is the one that was asked for, which may leave the board as usual."""
    lexicon = lexicon_in(board.language, words)
    solution = solve_letters(board.letters, lexicon, variant=variant)
    return with_files_made(letters.letters_card(solution, lexicon), catalogue)


def rack(seed: str, variant: Variant | None, language: Language, words: str | None) -> str:
    return deal_rack(Random(seed), variant=variant, lexicon=lexicon_in(language, words))


def words_page(board: Board, page: int, words: str | None) -> Card:
    solution = solve_letters(board.letters, lexicon_in(board.language, words), variant=board.variant)
    return letters.words_page(solution, page)


def entry(word: str, language: Language, words: str | None) -> Entry:
    return look_up(word, lexicon_in(language, words))


def numbers_reply(puzzle: Puzzle, running_total: bool, catalogue: Catalogue) -> Card:
    return with_files_made(
        numbers.numbers_card(solve_numbers(puzzle, running_total=running_total), running_total), catalogue
    )


def methods_page(puzzle: Puzzle, running_total: bool, page: int) -> Card:
    return numbers.methods_page(solve_numbers(puzzle, running_total=running_total), running_total, page)


def every_target(tiles: tuple[int, ...], running_total: bool, catalogue: Catalogue) -> Card:
    return with_files_made(
        targets_card(tiles, targets_made(tiles, running_total=running_total), running_total), catalogue
    )


def hidden(board: Board, running_total: bool, catalogue: Catalogue) -> Card:
    return with_files_made(spoilers.hidden_card(board, running_total), catalogue)


def hints(board: Board, running_total: bool, shown: int, words: str | None) -> Card:
    """The same as in practice."""
    return spoilers.hints_card(
        board, running_total, wording_of(board).hints(_as_a_round(board, running_total, words)), shown
    )


def tried(board: Board, running_total: bool, answer: Answer, words: str | None) -> Card:
    return spoilers.try_card(_as_a_round(board, running_total, words), answer, running_total)


def _as_a_round(board: Board, running_total: bool, words: str | None) -> Round:
    if running_total:
        return Round(1, board, None, corner=corner_of(solve_numbers(puzzle_of(board), running_total=True)))
    return Round(1, board, None, corner=rules_of(board).corner(board, HouseRules(), lexicon_in(board.language, words)))


def checked(board: Board, text: str, words: str | None) -> tuple[Board, Answer]:
    return judge_alone(board, text, lexicon_in(board.language, words))


def deal(order: Order, words: str | None) -> Dealt:
    return dealer.deal(order, lexicon_in(order.round.board.language, words))


def deal_boards(
    plan: Sequence[Board], seed: str, house: HouseRules, used_answers: Collection[str], words: str | None
) -> tuple[Board, ...]:
    return dealer.deal_ahead(plan, Random(seed), house, used_answers, lexicon_in(plan[0].language, words))


def missed(games: Sequence[Game], player: int, vocabulary: Vocabulary, words: str | None) -> list[Lesson]:
    syllabuses = ((game, syllabus_for(lexicon_in(game.setup.language, words), vocabulary)) for game in games)
    return [lesson for game, syllabus in syllabuses for lesson in misses(game, player, syllabus)]


def question(
    lessons: Sequence[Lesson], trainee: Trainee, now: float, seed: str, language: Language, words: str | None
) -> tuple[Question | None, list[Lesson]]:
    syllabus = syllabus_for(lexicon_in(language, words), trainee.vocabulary)
    return next_question(lessons, trainee.next_number, now, syllabus, Random(seed))


def nearest_miss(round_: Round, given: str, words: str | None) -> NearestMiss:
    lexicon = lexicon_in(round_.board.language, words)
    word = rules_of(round_.board).nearest_miss(round_, given, lexicon)
    return NearestMiss(word, lexicon.define(word))


def pack(
    data: bytes, filename: str, words: str | None, variant: Variant | None = None, language: Language = Language.EN
) -> Pack:
    return read_pack(data, filename, lexicon_in(language, words), variant)


def corners(boards: Sequence[Board], house: HouseRules, words: str | None) -> list[Corner | None]:
    """None for a board that is still to be dealt."""

    def corner(board: Board) -> Corner | None:
        is_complete = rules_of(board).is_complete(board)
        return dealer.with_its_corner(board, house, lexicon_in(board.language, words))[1] if is_complete else None

    return [corner(board) for board in boards]


def preview(pack: Pack, corners: Sequence[Corner | None]) -> Card:
    return preview_card(pack, corners)


def recap(game: Packed, player: int, page: int, catalogue: Catalogue) -> Card:
    return with_files_made(recap_page(game.whole(), player, page), catalogue)


def export(game: Packed, asker: int, sees_all: bool, catalogue: Catalogue) -> File:
    return written(export_file(game.whole(), asker, sees_all=sees_all), catalogue)
