"""A tournament's matches: their scores, and each player's record."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bot.game.rounds import Round
from bot.game.scores.marks import adjustments, marks, remembered, remembered_so_far
from bot.game.state import Game
from bot.game.tournament.draws import (
    Swiss,
)

WIN, TIED = 2, 1  # in halves of a win


@dataclass(frozen=True)
class Outcome:
    """One player's, in one game."""

    number: int
    player: int
    points: int
    opponent: int | None  # None is a bye
    against: int
    answered: bool
    was_opposed: bool  # their opponent answered

    @property
    def half_wins(self) -> int:
        """There is none without an answer."""
        if not self.answered:
            return 0
        if not self.was_opposed or self.points > self.against:
            return WIN
        return TIED if self.points == self.against else 0


@dataclass(frozen=True)
class Scorecard:
    half_wins: int
    points: int
    outcomes: tuple[Outcome, ...]


def rounds_of(game: Game, number: int) -> list[Round]:
    """Those of that game that are over."""
    return [round_ for round_ in game.closed_rounds if Swiss.of(game).draw_number(round_) == number]


def games_finished(game: Game) -> int:
    """In a tournament that has ended as it stood, so has the game that was under way."""
    played = len(game.closed_rounds) / len(Swiss.of(game).each_game)
    return min(math.ceil(played) if game.over and game.stood else math.floor(played), len(Swiss.of(game).draws))


def outcomes(game: Game, number: int) -> Mapping[int, Outcome]:
    """For each player in that game's draw, so far."""
    draw, rounds = Swiss.of(game).draws[number - 1], rounds_of(game, number)

    def work_out() -> dict[int, Outcome]:
        points: Counter[int | None] = Counter()
        for round_ in rounds:
            points.update({player: mark.points for player, mark in marks(game, round_).items()})
        for (after, player), added in adjustments(game).items():
            points[player] += added if any(round_.number == after for round_ in rounds) else 0
        opponents = {player: draw.opponent(player) for player in draw.matches}
        heard = {player for round_ in rounds for player in round_.answers} - game.taken_out
        return {
            player: Outcome(number, player, points[player], other, points[other], player in heard, other in heard)
            for player, other in opponents.items()
        }

    return remembered(rounds[-1], "outcomes", (rounds[:-1], game.rulings, draw), work_out) if rounds else work_out()


def finished_outcomes(game: Game) -> Iterator[Outcome]:
    """The final's too."""
    for number in range(1, games_finished(game) + 1):
        yield from outcomes(game, number).values()


def scorecards(game: Game) -> Mapping[int, Scorecard]:
    """For everyone who has been drawn, from the Swiss games that are over."""

    def work_out() -> dict[int, Scorecard]:
        theirs: dict[int, list[Outcome]] = {player: [] for draw in Swiss.of(game).draws for player in draw.matches}
        for outcome in finished_outcomes(game):
            if not Swiss.of(game).draws[outcome.number - 1].is_the_final:
                theirs[outcome.player].append(outcome)
        return {
            player: Scorecard(sum(each.half_wins for each in all_), sum(each.points for each in all_), tuple(all_))
            for player, all_ in theirs.items()
        }

    return remembered_so_far(game, "scorecards", work_out, games_finished(game))


def final_points(game: Game) -> dict[int, int]:
    """Each finalist's, once it has been played."""
    if not Swiss.of(game).is_at_its_final or games_finished(game) < len(Swiss.of(game).draws):
        return {}
    return {player: outcome.points for player, outcome in outcomes(game, len(Swiss.of(game).draws)).items()}
