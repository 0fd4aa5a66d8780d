"""Filling in a board, and working out the best that can be done with it. Every mode deals here."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from bot.game.computer import computer_answer
from bot.game.events import Dealt
from bot.game.house import HouseRules
from bot.game.rounds import CONUNDRUM_POINTS, Board, Corner, Kind, Round
from bot.game.state import COMPUTER, Game, Level, Mode
from solvers.letters.conundrums import anagrams, deal_conundrum
from solvers.letters.lexicon import Lexicon
from solvers.letters.piles import deal_rack
from solvers.letters.rack import fits, word_points
from solvers.letters.search import solve_letters
from solvers.letters.word_file import OFFENSIVE
from solvers.numbers.deal import deal_puzzle
from solvers.numbers.puzzle import Puzzle, numbers_points
from solvers.numbers.solve import closest, solve_numbers

WORDS_KEPT = 5
TARGET_TRIES = 50


@dataclass(frozen=True)
class Order:
    """All that a deal depends on, small enough to send to a worker."""

    round: Round
    rng: Random
    house: HouseRules
    recent_conundrums: Collection[str] = ()
    computer: Level | None = None


def order_for(game: Game, house: HouseRules, recent_conundrums: Collection[str] = ()) -> Order:
    if game.mode is Mode.DAILY:
        house = HouseRules()  # it is the same for everyone
    elif game.mode is Mode.PRACTICE:
        house = replace(house, solvable_only=True)
    round_ = game.round
    computer = game.setup.computer if not round_.contenders or COMPUTER in round_.contenders else None
    avoid = {*recent_conundrums, *(board.answer for board in game.setup.plan)}
    return Order(round_, game.random("deal"), house, avoid, computer)


def deal(order: Order, lexicon: Lexicon) -> Dealt:
    board = _fill_in(order, lexicon)
    corner = corner_for(board, order.house, lexicon)
    computer = None
    if order.computer:
        round_ = replace(order.round, board=board, corner=corner)
        computer = computer_answer(order.computer, round_, order.rng, lexicon)
    return Dealt(order.round.number, board, corner, computer)


def corner_for(board: Board, house: HouseRules, lexicon: Lexicon) -> Corner:
    if board.kind is Kind.NUMBERS:
        return _numbers_corner(board)
    rulings = {word: allow for word, allow in house.rulings.items() if fits(word, board.letters)}
    corner = Corner(obscure_counts=house.obscure, rulings=rulings)
    if board.kind is Kind.CONUNDRUM:
        others = [w for w in anagrams(board.letters, lexicon) if w not in (board.answer, board.letters)]
        words = [board.answer, *(w for w in others if rulings.get(w, True) and not lexicon.is_offensive(w))]
        corner = replace(corner, points=CONUNDRUM_POINTS)
    else:
        solution = solve_letters(board.letters, lexicon)
        unspoken = lexicon.index(OFFENSIVE).words_in(board.letters)  # they score all the same
        counted = {*solution.words, *unspoken, *(solution.obscure if house.obscure else ()), *rulings}
        lengths = Counter(len(word) for word in counted if rulings.get(word, True))
        corner = replace(corner, lengths=tuple(lengths[length] for length in range(len(board.letters) + 1)))
        offered = [word for word in solution.words if rulings.get(word, True)]
        if not offered:
            return corner
        words = [word for word in offered if len(word) == len(offered[0])]
        longer = (w for w in solution.obscure if len(w) > len(words[0]) and rulings.get(w, house.obscure))
        corner = replace(corner, points=word_points(words[0]), obscure=next(longer, ""))
        words.sort(key=lambda word: lexicon.define(word) is None)
    definition = lexicon.define(words[0]) or ""
    return replace(corner, value=len(words[0]), words=tuple(words[:WORDS_KEPT]), definition=definition)


def _numbers_corner(board: Board) -> Corner:
    solution = solve_numbers(board.puzzle)
    easiest = solution.methods[0]
    return Corner(
        points=numbers_points(solution.distance),
        value=easiest.value,
        expression=easiest.expression,
        steps=tuple(easiest.steps),
        difficulty=solution.difficulty or "",
        solve_chance=solution.solve_chance,
    )


def _fill_in(order: Order, lexicon: Lexicon) -> Board:
    round_, board, rng, house = order.round, order.round.board, order.rng, order.house
    match board.kind:
        case Kind.LETTERS if not board.letters or round_.picker is not None:
            return replace(board, letters=deal_rack(rng, round_.vowels, drawn=board.letters))
        case Kind.CONUNDRUM if not board.letters:
            rejected = (word for word, allow in house.rulings.items() if not allow)
            conundrum = deal_conundrum(rng, lexicon, {*order.recent_conundrums, *rejected})
            return replace(board, letters=conundrum.tiles, answer=conundrum.answer)
        case Kind.NUMBERS if not board.numbers and not board.target:
            puzzle = deal_puzzle(rng, round_.large, difficulty=house.difficulty, solvable=house.solvable_only)
            return replace(board, numbers=puzzle.tiles, target=puzzle.target)
        case Kind.NUMBERS if not board.numbers or not board.target:
            puzzle = _complete(board, rng, round_.large)
            return replace(board, numbers=puzzle.tiles, target=puzzle.target)
    return board


def _complete(board: Board, rng: Random, large: int | None) -> Puzzle:
    """A pack gave the tiles or the target. Deal the other, so that it can be solved if possible."""
    for _ in range(TARGET_TRIES):
        dealt = deal_puzzle(rng, large)
        puzzle = Puzzle(board.numbers or dealt.tiles, board.target or dealt.target)
        if closest(puzzle).value == puzzle.target:
            break
    return puzzle
