"""Totals and places, which are worked out from the marks."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from bot.game.rounds import Mark, Round
from bot.game.scores.marks import adjustments, marks, remembered_so_far, rulings_in_force, valid_answers
from bot.game.state import Game
from bot.game.tournament import matches


@dataclass(frozen=True)
class Standing:
    place: int
    side: int  # a player's id, or a team's number
    points: int


def player_standings(game: Game) -> list[Standing]:
    return remembered_so_far(game, "players", lambda: _player_standings(game), _who_stands(game))


def standing_of(game: Game, player: int) -> Standing | None:
    def by_player() -> dict[int, Standing]:
        return {standing.side: standing for standing in player_standings(game)}

    return remembered_so_far(game, "by player", by_player, _who_stands(game)).get(player)


def team_standings(game: Game) -> list[Standing]:
    """A team scores its best answer in each round, so its size brings no extra points."""
    return remembered_so_far(game, "teams", lambda: _team_standings(game), game.people)


def team_totals(game: Game, measure: Callable[[Mark], int]) -> Counter[int]:
    """For each team, the sum of its best mark in each round."""
    totals = Counter({each.team: 0 for each in game.people.values() if each.team and each.joined is not None})
    for round_ in game.closed_rounds if totals else ():
        marked = marks(game, round_)
        totals.update({team: measure(marked[player]) for team, player in team_scorers(game, round_).items()})
    return totals


def team_scorers(game: Game, round_: Round) -> dict[int, int]:
    """For each team that had a valid answer, whose counted."""
    scorers: dict[int, int] = {}
    for player, mark in marks(game, round_).items():  # the best first
        if mark.valid and (team := game.people[player].team):
            scorers.setdefault(team, player)
    return scorers


def player_totals(game: Game, measure: Callable[[Mark], int]) -> dict[int, int]:
    totals: dict[int, int] = {}
    for round_ in game.closed_rounds:
        for player, mark in marks(game, round_).items():
            totals[player] = totals.get(player, 0) + measure(mark)
    return totals


def running_totals(game: Game, side: int, rounds: Sequence[Round] | None = None) -> tuple[int, ...]:
    """A team's total after each round, or else a player's. A tie-break earns nothing, so it is no round."""
    scored = [each for each in (game.closed_rounds if rounds is None else rounds) if not each.contenders]
    adjusted = adjustments(game)
    return tuple(accumulate(_points_for(game, each, side) + adjusted[each.number, side] for each in scored))


def side_standings(game: Game) -> list[Standing]:
    """The teams', or else the players'."""
    return team_standings(game) if game.setup.teams else player_standings(game)


def leaders(game: Game) -> tuple[int, ...]:
    return tuple(standing.side for standing in side_standings(game) if standing.place == 1)


def as_it_stood(game: Game, round_: Round) -> Game:
    """The game up to the break after a closed round, for that round's standings. Words are as they are ruled now."""
    number = round_.number
    later = {p: replace(each, joined=None) for p, each in game.people.items() if (each.joined or 0) > number}
    rulings = tuple(ruling for ruling in game.rulings if ruling.word or ruling.round <= number)
    rounds, draws = game.rounds[:number], game.draws[: game.draw_number(round_)]
    return replace(game, rounds=rounds, draws=draws, people=game.people | later, rulings=rulings, resigned=None)


def _points_for(game: Game, round_: Round, side: int) -> int:
    scorer = team_scorers(game, round_).get(side) if game.setup.teams else side
    mark = None if scorer is None else marks(game, round_).get(scorer)
    return mark.points if mark else 0


def _who_stands(game: Game) -> object:
    return game.people, game.resigned, game.draws, game.over


def _player_standings(game: Game) -> list[Standing]:
    if game.draws:
        return _tournament_standings(game)
    earned = remembered_so_far(game, "points", lambda: player_totals(game, lambda mark: mark.points))
    totals = Counter(dict.fromkeys(game.players, 0) | earned)
    for ruling in rulings_in_force(game):
        if ruling.player is not None:
            totals[ruling.player] += ruling.points
    return _ranked(totals, () if game.setup.teams else _tie_break_winners(game), game.resigned)


def _tournament_standings(game: Game) -> list[Standing]:
    """By wins, then points. The final adds to neither: it puts its two players in order, above the rest."""
    records, final, tie_breaks = matches.scorecards(game), matches.final_points(game), Counter(_tie_break_winners(game))
    strengths = {
        player: (1, final[player], tie_breaks[player]) if player in final else (0, record.half_wins, record.points)
        for player, record in records.items()
    }
    if game.resigned in strengths:
        strengths[game.resigned] = -1, 0, 0
    return _in_places({player: record.points for player, record in records.items()}, strengths)


def _team_standings(game: Game) -> list[Standing]:
    totals = team_totals(game, lambda mark: mark.points)
    for ruling in rulings_in_force(game):
        if ruling.team is not None:
            totals[ruling.team] += ruling.points
    return _ranked(totals, _tie_break_winners(game), None)


def _tie_break_winners(game: Game) -> list[int | None]:
    tie_breaks = (valid_answers(game, round_) for round_ in game.closed_rounds if round_.contenders)
    return [game.side(next(iter(right))) for right in tie_breaks if right]


def _ranked(totals: Mapping[int, int], tie_break_winners: Iterable[int | None], resigned: int | None) -> list[Standing]:
    """A tie-break earns no points. It only parts equal totals, so a later overrule cannot be skewed by it."""
    wins = Counter(tie_break_winners)
    return _in_places(totals, {side: (side != resigned, points, wins.get(side, 0)) for side, points in totals.items()})


def _in_places(totals: Mapping[int, int], strengths: Mapping[int, tuple[int, int, int]]) -> list[Standing]:
    order = sorted(totals, key=strengths.__getitem__, reverse=True)
    places: dict[tuple[int, int, int], int] = {}
    return [Standing(places.setdefault(strengths[side], n), side, totals[side]) for n, side in enumerate(order, 1)]
