"""The numbers round: as close to the target as the tiles allow."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from bot.game.coach.lessons import Lesson
from bot.game.coach.syllabus import Syllabus
from bot.game.house_rules import HouseRules
from bot.game.kinds.requests import how_many, request_in_english
from bot.game.kinds.rules import Order, PackRow, Picks, Rules, stray_answer
from bot.game.reasons import repeats_what_was_typed
from bot.game.rounds import Answer, Board, Corner, Kind, Round
from bot.game.state import Level
from solvers.errors import AgainstTheRules
from solvers.languages import Language
from solvers.letters.lexicon import Lexicon
from solvers.numbers.alike import idea_needed
from solvers.numbers.deal import deal_puzzle
from solvers.numbers.puzzle import (
    LARGE_TILES,
    MAX_TARGET,
    MIN_TILES,
    SHOW_TILE_COUNT,
    SMALL_TILES,
    Puzzle,
    numbers_points,
)
from solvers.numbers.solve import NumbersSolution, closest, solve_numbers
from solvers.numbers.variants import number_rules
from solvers.numbers.working import read_working
from solvers.phrases import Phrase, coded, phrase
from solvers.variants import Variant

TARGET_TRIES = 50
NEAR_TARGET = 10
USEFUL_TILES = 4
LARGE_SHARES = tuple(f"large{large}" for large in range(len(LARGE_TILES) + 1))  # by how many large tiles there were
FURTHER = coded("further", phrase("beaten by a closer answer"))
TOO_FAR = coded("too-far", phrase("more than 10 away"))

# The computer: what it adds to the log-odds that a televised contestant solves the puzzle, and how far off it may
# land when it does not.
ARITHMETIC = {Level.BEGINNER: -3.5, Level.AMATEUR: -1.5, Level.EXPERT: 0.3, Level.CHAMPION: 2.5}
WORST_MISS = {Level.BEGINNER: 14, Level.AMATEUR: 8, Level.EXPERT: 4, Level.CHAMPION: 2}
UNRATED_CHANCE = 0.3  # for puzzles that the model does not cover


def puzzle_board(puzzle: Puzzle, variant: Variant | None = None, language: Language = Language.EN) -> Board:
    return Board(Kind.NUMBERS, numbers=puzzle.tiles, target=puzzle.target, variant=variant, language=language)


def tiles_board(tiles: tuple[int, ...]) -> Board:
    """With no target, it asks about them all."""
    return Board(Kind.NUMBERS, numbers=tiles)


def puzzle_of(board: Board) -> Puzzle:
    return Puzzle(board.numbers, board.target)


def corner_of(solution: NumbersSolution) -> Corner:
    easiest = solution.methods[0]
    return Corner(
        points=numbers_points(solution.distance),
        value=easiest.value,
        expression=easiest.expression,
        steps=tuple(easiest.steps),
        difficulty=solution.difficulty or "",
        solve_chance=solution.solve_chance,
        idea=solution.key_idea,
    )


class NumberPicks(Picks):
    """How many large tiles there are to be."""

    refusal = phrase("there must be 0 to {most} large numbers", most=len(LARGE_TILES))

    def choices(self, round_: Round) -> list[str]:
        return [str(large) for large in range(len(LARGE_TILES) + 1)]

    def pick(self, round_: Round, choice: str, rng: Random) -> Round:
        return replace(round_, large=int(choice))

    def is_finished(self, round_: Round) -> bool:
        return round_.large is not None

    def shows_enough_to_lock(self, round_: Round) -> bool:
        return False


class Numbers(Rules):
    letter = "N"
    names = ("numbers", "number", "n")
    counts_as = Kind.NUMBERS
    picks = NumberPicks()
    has_a_pad = True
    has_large_tiles = True
    takes_working = True
    fewest_held = SHOW_TILE_COUNT
    beaten = FURTHER
    worth_nothing = TOO_FAR

    def __init__(self, variant: Variant | None = None) -> None:
        self.variant, self.style = variant, number_rules(variant)

    def seconds(self, usual: int) -> int:
        return math.ceil(usual * 1.5)

    def is_complete(self, board: Board) -> bool:
        return bool(board.numbers and board.target)

    def deal(self, order: Order, lexicon: Lexicon) -> Board:
        board, large, house = order.round.board, order.round.large, order.house
        if self.is_complete(board):
            return board
        if board.numbers or board.target:
            puzzle = _completed(board, order.rng, large)
        else:
            puzzle = deal_puzzle(
                order.rng, large, difficulty=house.difficulty, solvable=house.solvable_only, variant=self.variant
            )
        return replace(board, numbers=puzzle.tiles, target=puzzle.target)

    def corner(self, board: Board, house: HouseRules, lexicon: Lexicon) -> Corner:
        return corner_of(solve_numbers(puzzle_of(board), variant=self.variant))

    def fixed_places(self, board: Board) -> Collection[int]:
        return (0,) if self.style.locks_the_first else ()

    def from_pack(self, row: PackRow, kind: Kind, lexicon: Lexicon) -> Board:
        large = row.read("tiles", lambda text: _read_large(text, self.style.tiles, row.language))
        tiles = (row.read_numbers("tiles") if large is None and not row.faults else None) or ()
        if len(tiles) > self.style.tiles:
            fault = phrase("A numbers round has {least} to {most} tiles, not {n}. The target goes in its own column.")
            row.faults.append(fault.of(least=MIN_TILES, most=self.style.tiles, n=len(tiles)))
        target = row.read_whole_number("target", phrase("The target"), 1, MAX_TARGET) or 0
        return Board(kind, numbers=tiles, target=target, large=large)

    def misplaced(self, row: PackRow) -> list[Phrase]:
        return stray_answer(row)

    def judge(self, board: Board, corner: Corner, text: str, lexicon: Lexicon) -> Answer:
        working = read_working(text, puzzle_of(board), variant=self.variant, language=board.language)
        return Answer(text, working.read_as, working.value, fits=True, hint=working.advice)

    def worth(self, board: Board, value: int) -> int:
        return numbers_points(abs(value - board.target))

    def merit(self, board: Board, value: int) -> int:
        return -abs(value - board.target)

    def allows(self, board: Board, said: str) -> bool:
        return self.style.allows(said, board.numbers)

    def is_free_text(self, board: Board, answer: Answer) -> bool:
        return answer.fault is not None and repeats_what_was_typed(answer.fault)

    def is_meant_as_an_answer(self, board: Board, text: str, answer: Answer) -> bool:
        would_score = answer.fits and self.worth(board, answer.value) > 0
        is_a_bare_sum = " " in answer.read_as and not re.search(r"[a-wyz]{2}", text, re.IGNORECASE)
        operations = len(re.findall(r"\d[\s)]*[+×x*÷][\s(]*(?=\d)", text))
        return would_score or is_a_bare_sum or operations > 1

    def computer_types(self, level: Level, round_: Round, rng: Random, lexicon: Lexicon) -> str:
        board, corner = round_.board, round_.corner
        chance = min(corner.solve_chance or UNRATED_CHANCE, 0.999)
        odds = chance / (1 - chance) * math.exp(ARITHMETIC[level])
        if rng.random() < odds / (1 + odds):
            return corner.expression
        aim = board.target + rng.choice((-1, 1)) * rng.randint(1, WORST_MISS[level])
        return closest(Puzzle(board.numbers, min(max(aim, 1), MAX_TARGET)), variant=self.variant).expression

    def distinction(self, round_: Round, answer: Answer) -> float | None:
        """The hardest that was solved. A puzzle that the model does not cover is taken for the easiest."""
        if answer.value != round_.board.target:
            return None
        chance = round_.corner.solve_chance
        return -1 if chance is None else -chance

    def shares(self, board: Board) -> Sequence[str]:
        large = sum(tile > max(SMALL_TILES) for tile in board.numbers)
        return [*super().shares(board), LARGE_SHARES[min(large, len(LARGE_TILES))]]

    def lesson(self, round_: Round, valid: Answer | None, syllabus: Syllabus) -> Lesson | None:
        """The idea of one that could be solved, and was not. The easier is the likelier."""
        board, corner = round_.board, round_.corner
        if corner.value != board.target or (valid and valid.value == board.target):
            return None
        puzzle, chance = puzzle_of(board), corner.solve_chance or UNRATED_CHANCE
        return Lesson(idea_needed(puzzle, self.variant), puzzle_board(puzzle, self.variant), chance)

    def holds_all(self, asked: Board, live: Board) -> bool:
        if len(asked.numbers) > len(live.numbers) < self.fewest_held:
            return False
        return _has_the_same_aim(asked, live) and Counter(live.numbers) <= Counter(asked.numbers)

    def is_near(self, asked: Board, live: Board) -> bool:
        """All its tiles, or four of them and its target. Few tiles, or no target, are near if all are on it."""
        shared = (Counter(asked.numbers) & Counter(live.numbers)).total()
        if not shared or shared == len(live.numbers):
            return bool(shared)
        if not asked.target:
            return shared == len(asked.numbers) >= USEFUL_TILES
        return _has_the_same_aim(asked, live) and shared >= min(len(asked.numbers), USEFUL_TILES)


def is_for_numbers(tiles: str, language: Language) -> bool:
    """Whether a pack's tiles cell has numbers, or asks for some."""
    return bool(re.search(r"\b(large|big|small)\b|\d\W+\d", request_in_english(tiles, language)))


def _read_large(text: str, tiles: int, language: Language) -> int | None:
    large = how_many(
        text, r"(?:large|big)(?: ones?| numbers?)?|l|from the top", r"small(?: ones?| numbers?)?|s", tiles, language
    )
    if large is not None and not 0 <= large <= len(LARGE_TILES):
        raise AgainstTheRules(
            phrase("Dealt tiles have 0 to {most} large numbers, not {n}.", most=len(LARGE_TILES), n=large)
        )
    return large


def _has_the_same_aim(asked: Board, live: Board) -> bool:
    return abs(asked.target - live.target) <= NEAR_TARGET


def _completed(board: Board, rng: Random, large: int | None) -> Puzzle:
    """A pack gave the tiles or the target. Deal the other, so that it can be solved if possible."""
    for _ in range(TARGET_TRIES):
        dealt = deal_puzzle(rng, large, variant=board.variant)
        puzzle = Puzzle(board.numbers or dealt.tiles, board.target or dealt.target)
        is_slow_to_try = len(board.numbers) > SHOW_TILE_COUNT  # a host's own eight may take seconds
        if is_slow_to_try or closest(puzzle, variant=board.variant).value == puzzle.target:
            break
    return puzzle
