"""Totals and places, which are worked out from the marks."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from bot.game.modes.channel import mode_of
from bot.game.rounds import Mark, Round
from bot.game.scores.marks import adjustments, marks, remembered_so_far, rulings_in_force, valid_answers
from bot.game.scores.places import Score, places
from bot.game.state import Game


@dataclass(frozen=True)
class Standing:
    place: int
    side: int  # a player's id, or a team's number
    points: int


def player_standings(game: Game) -> list[Standing]:
    """Of those who have not been taken out."""
    standings, out = standings_for_the_record(game), game.taken_out
    return [each for each in standings if each.side not in out] if out else standings


def standings_for_the_record(game: Game) -> list[Standing]:
    """With anyone who was taken out last, on no points."""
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
    """The game up to the break after a closed round, for that round's standings. Only points wait for their round."""
    number = round_.number
    later = {p: replace(each, joined=None) for p, each in game.people.items() if (each.joined or 0) > number}
    rulings = tuple(ruling for ruling in game.rulings if not ruling.points or ruling.round <= number)
    return replace(up_to(game, number), people=game.people | later, rulings=rulings, resigned=None)


def up_to(game: Game, rounds: int) -> Game:
    return replace(game, rounds=game.rounds[:rounds]).with_mode(mode_of(game).up_to(rounds))


def _points_for(game: Game, round_: Round, side: int) -> int:
    scorer = team_scorers(game, round_).get(side) if game.setup.teams else side
    mark = None if scorer is None else marks(game, round_).get(scorer)
    return mark.points if mark else 0


def _who_stands(game: Game) -> object:
    return game.people, game.resigned, game.over


def _player_standings(game: Game) -> list[Standing]:
    if own := mode_of(game).own_scores(game, _tie_breaks_won(game)):
        return _ranked(own, game.resigned, game.taken_out)
    earned = remembered_so_far(game, "points", lambda: player_totals(game, lambda mark: mark.points))
    totals = Counter(dict.fromkeys(game.players, 0) | earned)
    for ruling in rulings_in_force(game):
        if ruling.player is not None:
            totals[ruling.player] += ruling.points
    scores = _by_points(totals, Counter() if game.setup.teams else _tie_breaks_won(game))
    return _ranked(scores, game.resigned, game.taken_out)


def _team_standings(game: Game) -> list[Standing]:
    totals = team_totals(game, lambda mark: mark.points)
    for ruling in rulings_in_force(game):
        if ruling.team is not None:
            totals[ruling.team] += ruling.points
    return _ranked(_by_points(totals, _tie_breaks_won(game)))


def _tie_breaks_won(game: Game) -> Counter[int | None]:
    tie_breaks = (valid_answers(game, round_) for round_ in game.closed_rounds if round_.contenders)
    return Counter(game.side(next(iter(right))) for right in tie_breaks if right)


def _by_points(totals: Mapping[int, int], tie_breaks_won: Counter[int | None]) -> dict[int, Score]:
    """A tie-break earns no points. It only parts equal totals, so a later overrule cannot be skewed by it."""
    return {side: Score(points, (points, tie_breaks_won[side])) for side, points in totals.items()}


def _ranked(scores: Mapping[int, Score], resigned: int | None = None, out: Collection[int] = ()) -> list[Standing]:
    scores = {side: Score(0, ()) if side in out else score for side, score in scores.items()}
    strengths = {side: (side not in out, side != resigned, score.strength) for side, score in scores.items()}
    order = sorted(scores, key=strengths.__getitem__, reverse=True)
    placed = zip(places(map(strengths.get, order)), order, strict=True)
    return [Standing(place, side, scores[side].points) for place, side in placed]
