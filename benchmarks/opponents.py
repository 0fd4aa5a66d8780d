"""Seeded fifteen-round duels between the computer's levels, through the game's own engine, dealer and judge.

python -m benchmarks.opponents [GAMES]
"""

import contextlib
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from random import Random

from bot.game import events
from bot.game.engine import step
from bot.game.house_rules import HouseRules
from bot.game.play import clock
from bot.game.play.dealer import computer_answer, deal, order_for
from bot.game.play.judge import judge
from bot.game.play.starting import Options, Place, game_setup, new_game
from bot.game.reasons import NO_ANSWER_TO_THIS
from bot.game.rounds import Answer, Kind, Round
from bot.game.scores.maximum import game_maximum
from bot.game.scores.standings import leaders, player_standings
from bot.game.state import COMPUTER, Game, Level, Phase, Scoring
from solvers import AgainstTheRules, Lexicon, Puzzle, closest, load_lexicon, solve_letters

GAMES = 300
LEAST_SHARE = 0.7
COMMON = 20  # the word list's two most everyday levels
RIVAL = events.Who(1, "rival")

Player = Callable[[Round, Random, Lexicon], Answer | None]


@dataclass(frozen=True)
class Match:
    name: str
    won: float  # the rival's share of the games; a draw is not a win
    points: tuple[float, float]  # the average for the rival, and for the computer
    possible: float


def modest_player(round_: Round, rng: Random, lexicon: Lexicon) -> Answer | None:
    """A common word of just six letters or nothing, one to five away and never exact, and no conundrums."""
    board = round_.board
    if board.kind is Kind.LETTERS:
        words = solve_letters(board.letters, lexicon).words
        found = (word for word in words if len(word) == 6 and (lexicon.level(word) or 0) <= COMMON)
    elif board.kind is Kind.NUMBERS:
        aims = rng.sample([board.target + off for off in range(-5, 6) if off], 10)
        methods = (closest(Puzzle(board.numbers, aim)) for aim in aims)
        found = (method.expression for method in methods if 0 < abs(method.value - board.target) <= 5)
    else:
        return None
    return judge(board, round_.corner, text, lexicon) if (text := next(found, "")) else None


def duel(rival: Player, level: Level, seed: str) -> Game:
    """The rival takes the person's seat, against the computer at this level."""
    lexicon, house, place, rng = load_lexicon(), HouseRules(), Place(1, 1), Random(f"{seed}/rival")
    options = Options(format="fifteen", scoring=Scoring.SHOW, players_pick=False, computer=level)
    game, now = new_game(seed, place, game_setup(options, RIVAL, place, house, seed), RIVAL, 0), 1.0
    while not game.over:
        if game.outbox.posts:
            game = step(game, events.Posted(game.outbox.posts[0]), now)
        elif game.phase is Phase.DEALING:
            game = step(game, deal(order_for(game, house), lexicon), now)
        else:
            if game.phase is Phase.OPEN:
                answer = rival(game.round, rng, lexicon) or Answer("", fault=NO_ANSWER_TO_THIS)  # still here, though
                answered = events.Answered(RIVAL, game.round.number, replace(answer, stamp=now + answer.after))
                with contextlib.suppress(AgainstTheRules):  # the computer buzzed first
                    game = step(game, answered, answered.answer.stamp)
            now = clock.deadline(game) or now
            game = step(game, events.Ticked(), now)
    return game


def matches(games: int, seed: str = "measured") -> list[Match]:
    pairs: list[tuple[str, Player, Level]] = [("modest player", modest_player, Level.BEGINNER)]
    pairs += [(upper, partial(computer_answer, upper), lower) for lower, upper in pairwise(Level)]
    return [
        _summed_up(f"{name} v {level}", [duel(rival, level, f"{seed}/{level}/{n}") for n in range(games)])
        for name, rival, level in pairs
    ]


def _summed_up(name: str, games: list[Game]) -> Match:
    def average(side: int) -> float:
        return sum(s.points for game in games for s in player_standings(game) if s.side == side) / len(games)

    won = sum(leaders(game) == (RIVAL.id,) for game in games)
    possible = sum(map(game_maximum, games))
    return Match(name, won / len(games), (average(RIVAL.id), average(COMPUTER)), possible / len(games))


def main() -> int:
    played = matches(int(sys.argv[1]) if sys.argv[1:] else GAMES)
    for match in played:
        score = "{:.0f} to {:.0f}".format(*match.points)
        print(f"{match.name:26} won {match.won:4.0%}, on average {score} of a possible {match.possible:.0f}")
    return int(any(match.won < LEAST_SHARE for match in played))


if __name__ == "__main__":
    sys.exit(main())
