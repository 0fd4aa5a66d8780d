"""Computer opponents, who miss words, settle for near misses and take time over a conundrum."""

import math
from dataclasses import dataclass, replace
from random import Random

from bot.game.judge import judge
from bot.game.rounds import Answer, Kind, Round
from bot.game.state import Level
from solvers.letters.lexicon import Lexicon
from solvers.letters.search import solve_letters
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.solve import closest

EASY_LENGTH = 4
UNRATED_CHANCE = 0.3  # for puzzles that the model does not cover


@dataclass(frozen=True)
class Skill:
    vocabulary: int  # the least common level of word that it knows
    eye: float  # each letter past the fourth makes a word this much less likely to be seen
    arithmetic: float  # added to the log-odds that a televised contestant solves the puzzle
    miss: int  # how far off it may land when it does not
    conundrum: float  # the chance of getting it
    quickest: float  # the share of the clock that it needs at the least


SKILLS = {
    Level.BEGINNER: Skill(vocabulary=20, eye=0.10, arithmetic=-3.5, miss=14, conundrum=0.10, quickest=0.7),
    Level.AMATEUR: Skill(vocabulary=35, eye=0.30, arithmetic=-1.5, miss=8, conundrum=0.30, quickest=0.45),
    Level.EXPERT: Skill(vocabulary=50, eye=0.55, arithmetic=0.3, miss=4, conundrum=0.55, quickest=0.3),
    Level.CHAMPION: Skill(vocabulary=70, eye=0.85, arithmetic=2.5, miss=2, conundrum=0.85, quickest=0.15),
}


def computer_answer(level: Level, round_: Round, rng: Random, lexicon: Lexicon) -> Answer | None:
    """Its answer goes before the same judge as anyone's."""
    skill = SKILLS[level]
    match round_.kind:
        case Kind.LETTERS:
            text = _word(skill, round_, rng, lexicon)
        case Kind.NUMBERS:
            text = _working(skill, round_, rng)
        case Kind.CONUNDRUM:
            text = round_.board.answer if rng.random() < skill.conundrum else ""
    if not text:
        return None
    after = rng.uniform(skill.quickest, 0.97) * (round_.seconds or 0)
    return replace(judge(round_.board, round_.corner, text, lexicon), after=after)


def _word(skill: Skill, round_: Round, rng: Random, lexicon: Lexicon) -> str:
    words = solve_letters(round_.board.letters, lexicon).words
    known = (word for word in words if (lexicon.level(word) or 0) <= skill.vocabulary)
    return next((word for word in known if rng.random() < skill.eye ** (len(word) - EASY_LENGTH)), "")


def _working(skill: Skill, round_: Round, rng: Random) -> str:
    board, corner = round_.board, round_.corner
    chance = min(corner.solve_chance or UNRATED_CHANCE, 0.999)
    odds = chance / (1 - chance) * math.exp(skill.arithmetic)
    if rng.random() < odds / (1 + odds):
        return corner.expression
    aim = board.target + rng.choice((-1, 1)) * rng.randint(1, skill.miss)
    return closest(Puzzle(board.numbers, min(max(aim, 1), 9999))).expression
