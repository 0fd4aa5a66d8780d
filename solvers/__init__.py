"""Solvers and judges for Countdown, in pure Python. `__all__` is the public API.

>>> solve_letters("stpbuaers").best
('ABSTRUSE', 'PASTURES', 'SUBPARTS')
>>> solve_numbers(read_puzzle("100 8 1 8 2 10 719")).distance
0
"""

from solvers.errors import AgainstTheRules, BadInput, Unreadable
from solvers.languages import Language
from solvers.letters.conundrums import Conundrum, deal_conundrum
from solvers.letters.deal import deal_rack
from solvers.letters.lexicon import Lexicon, load_lexicon
from solvers.letters.rack import check_fits, read_rack, read_word, word_points
from solvers.letters.search import LettersSolution, score_word, solve_letters
from solvers.numbers.chance import Difficulty
from solvers.numbers.deal import deal_puzzle
from solvers.numbers.every_order import every_order
from solvers.numbers.method import Method
from solvers.numbers.puzzle import Puzzle, numbers_points
from solvers.numbers.reading import read_puzzle
from solvers.numbers.solve import NumbersSolution, closest, solve_numbers
from solvers.numbers.targets import targets_made
from solvers.numbers.working import Working, read_working
from solvers.variants import Variant

__all__ = [
    "AgainstTheRules",
    "BadInput",
    "Conundrum",
    "Difficulty",
    "Language",
    "LettersSolution",
    "Lexicon",
    "Method",
    "NumbersSolution",
    "Puzzle",
    "Unreadable",
    "Variant",
    "Working",
    "check_fits",
    "closest",
    "deal_conundrum",
    "deal_puzzle",
    "deal_rack",
    "every_order",
    "load_lexicon",
    "numbers_points",
    "read_puzzle",
    "read_rack",
    "read_word",
    "read_working",
    "score_word",
    "solve_letters",
    "solve_numbers",
    "targets_made",
    "word_points",
]
