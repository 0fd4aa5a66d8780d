"""Answers to a board, and what the rules say they are worth. The points are worked out here, apart from the bot."""

from random import Random

from solvers import closest, read_puzzle, solve_letters
from tests.fake_discord import Message
from tests.harness import tiles_of

Worth = tuple[str, set[int]]  # an answer, and the points that the rules allow it


def best_answer(board: Message) -> Worth:
    tiles, title = tiles_of(board), _title(board)
    if "Numbers" in title:
        puzzle = read_puzzle(tiles)
        best = closest(puzzle)
        return best.expression, {_numbers_points(abs(best.value - puzzle.target))}
    word = solve_letters(tiles).best[0]
    if "Conundrum" in title:
        return word, {0} if "Tie-break" in title else {10, 5}
    return word, {word_points(word)}


def answers_to(board: Message, rng: Random) -> list[Worth]:
    """What one player sends, in order. The last is meant to stand."""
    if "Conundrum" in _title(board):
        return [best_answer(board)]
    if "Numbers" in _title(board):
        puzzle = read_puzzle(tiles_of(board))
        lone_tile = str(puzzle.tiles[0]), {_numbers_points(abs(puzzle.tiles[0] - puzzle.target))}
        return rng.sample([lone_tile, best_answer(board)], 2)
    words = rng.choices(solve_letters(tiles_of(board)).words, k=rng.randint(1, 2))
    return [(word, {word_points(word)}) for word in words]


def word_points(word: str) -> int:
    return 18 if len(word) == 9 else len(word)


def _numbers_points(distance: int) -> int:
    return 10 if distance == 0 else 7 if distance <= 5 else 5 if distance <= 10 else 0


def _title(board: Message) -> str:
    return board.text.partition("\n")[0]
