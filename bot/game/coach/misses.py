"""Finding a player's lessons, and laying one out afresh. These run in a worker."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, zip_longest
from random import Random

from bot.game.coach.lessons import Lesson
from bot.game.kinds import in_a_new_order, rules_of
from bot.game.kinds.words import word_lesson
from bot.game.records.results import had_the_chance
from bot.game.scores.marks import valid_answers
from bot.game.state import Game
from solvers.letters.conundrums import FAMILIAR, scramble
from solvers.letters.lexicon import Lexicon
from solvers.letters.offensive import is_unfit_to_offer
from solvers.letters.piles import likelihood

LIKELIEST_LENGTHS = (7, 8)
LIKELIEST_KEPT = 1000  # of each
SHUFFLE_TRIES = 20


def misses(game: Game, player: int, lexicon: Lexicon) -> Iterator[Lesson]:
    for round_ in game.closed_rounds:
        is_for_others = round_.contenders and game.side(player) not in round_.contenders
        if is_for_others or not had_the_chance(game, round_, player):
            continue
        if lesson := rules_of(round_.board).lesson(round_, valid_answers(game, round_).get(player), lexicon):
            yield replace(lesson, missed_at=game.ended_at)


def likeliest_word(known: Collection[str], lexicon: Lexicon) -> Lesson | None:
    """For somebody with nothing due. `known` has the keys of their lessons."""
    lessons = map(word_lesson, _likeliest(lexicon))
    return next((lesson for lesson in lessons if lesson.key not in known), None)


def in_a_fresh_order(lesson: Lesson, rng: Random, lexicon: Lexicon) -> Lesson:
    """Unlike the order that they last saw it in."""
    board = lesson.board
    if board.answer:
        return replace(lesson, board=replace(board, letters=scramble(board.answer, rng, lexicon, unlike=board.letters)))
    orders = (in_a_new_order(board, rng) for _ in range(SHUFFLE_TRIES))
    return replace(lesson, board=next((order for order in orders if order != board), board))


@lru_cache(maxsize=1)
def _likeliest(lexicon: Lexicon) -> Sequence[str]:
    """Familiar sevens and eights, by turns."""

    def of_length(length: int) -> list[str]:
        words = list(lexicon.of_lengths([length], FAMILIAR)) or lexicon.of_lengths([length])
        likely = sorted(words, key=likelihood, reverse=True)[:LIKELIEST_KEPT]
        return [word for word in likely if not is_unfit_to_offer(word)]

    return list(filter(None, chain.from_iterable(zip_longest(*map(of_length, LIKELIEST_LENGTHS)))))
