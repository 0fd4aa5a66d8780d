"""Points and standings. They are always worked out from the answers and rulings, so an overrule is a recount."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import TypeVar, cast

from bot.game.judge import face_value, merit
from bot.game.kinds import rules_of
from bot.game.modes import mode_of
from bot.game.reasons import NOT_FIRST, REJECTED, WON_THE_TIE_BREAK, Reason
from bot.game.rounds import Answer, Mark, Round
from bot.game.state import COMPUTER, Game, Ruling, Scoring

T = TypeVar("T")
RUNNER_UP_POINTS = 5


@dataclass(frozen=True)
class Standing:
    place: int
    side: int  # a player's id, or a team's number
    points: int


def remembered(round_: Round, name: str, given: object, work_out: Callable[[], T]) -> T:
    """Keep a result with a closed round for as long as `given`, which is all else that it depends on, is the same.

    A crowd asks for the same standings again and again. Nobody may change what comes back.
    """
    if not round_.closed:
        return work_out()
    kept = round_.memo.get(name)
    if kept is None or kept[0] != given:
        kept = round_.memo[name] = given, work_out()
    return cast(T, kept[1])


def remembered_so_far(game: Game, name: str, work_out: Callable[[], T], also: object = None) -> T:
    """The same, for what depends on every closed round and ruling."""
    closed = game.closed_rounds
    if not closed:
        return work_out()
    return remembered(closed[-1], name, (closed[:-1], game.rulings, game.setup, also), work_out)


def rulings_in_force(game: Game) -> list[Ruling]:
    return [ruling for ruling in game.rulings if ruling.undone_by is None]


def ruling_scope(round_: Round) -> int | None:
    """The `only_in` of a ruling on an answer to this round."""
    return None if rules_of(round_.board).rulings_carry else round_.number


def ruling_covers(ruling: Ruling, round_: Round) -> list[int]:
    """The players whose answer in this round is the ruling's word."""
    return list(_deciding([ruling], round_))


def deciding_rulings(game: Game, round_: Round) -> dict[int, Ruling]:
    """For each player whose answer has been ruled on, the latest ruling that stands."""
    return _deciding(_word_rulings(game), round_)


def ruled_answers(game: Game, round_: Round) -> Mapping[int, Answer]:
    """The round's answers. Working that a host has accepted reads as the value that they gave it."""

    def work_out() -> dict[int, Answer]:
        values = {p: ruling.value for p, ruling in deciding_rulings(game, round_).items() if ruling.value is not None}
        if not values:
            return round_.answers
        return round_.answers | {
            player: replace(round_.answers[player], read_as=str(value), value=value, fits=True, fault=None)
            for player, value in values.items()
        }

    return remembered(round_, "answers", game.rulings, work_out)


def faults(game: Game, round_: Round) -> dict[int, Reason | None]:
    """Why each answer is not valid once the hosts' rulings are applied; None for a valid one."""
    ruled = {p: None if ruling.allow else REJECTED for p, ruling in deciding_rulings(game, round_).items()}
    return {player: answer.fault for player, answer in round_.answers.items()} | ruled


def valid_answers(game: Game, round_: Round) -> dict[int, Answer]:
    """The best first, and the earliest first among equals."""
    return _in_order(round_, ruled_answers(game, round_), faults(game, round_))


def only_the_first_scores(game: Game, round_: Round) -> bool:
    return rules_of(round_.board).is_a_race and (game.setup.scoring is Scoring.SHOW or bool(round_.contenders))


def marks(game: Game, round_: Round) -> Mapping[int, Mark]:
    """Every answer's mark, the best first."""
    return remembered(round_, "marks", _marking(game), lambda: _marks(game, round_))


def unmarked_rounds(game: Game) -> list[Round]:
    """The closed rounds whose marks are still to be worked out."""
    marking = _marking(game)
    return [each for each in game.closed_rounds if each.memo.get("marks", [None])[0] != marking]


def player_standings(game: Game) -> list[Standing]:
    return remembered_so_far(game, "players", lambda: _player_standings(game), (game.people, game.resigned))


def standing_of(game: Game, player: int) -> Standing | None:
    def by_player() -> dict[int, Standing]:
        return {standing.side: standing for standing in player_standings(game)}

    return remembered_so_far(game, "by player", by_player, (game.people, game.resigned)).get(player)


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


def running_totals(game: Game, side: int) -> tuple[int, ...]:
    """A team's total after each round, or else a player's. A tie-break earns nothing, so it is no round."""
    rounds = [each for each in game.closed_rounds if not each.contenders]
    gains = [_points_for(game, each, side) for each in rounds]
    for ruling in rulings_in_force(game):
        if side == (ruling.team if game.setup.teams else ruling.player):
            gains[min(max(ruling.round, 1), len(gains)) - 1] += ruling.points
    return tuple(accumulate(gains))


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
    return replace(game, rounds=game.rounds[:number], people=game.people | later, rulings=rulings, resigned=None)


def _points_for(game: Game, round_: Round, side: int) -> int:
    return next((mark.points for player, mark in marks(game, round_).items() if game.side(player) == side), 0)


def _in_order(round_: Round, answers: Mapping[int, Answer], faults: Mapping[int, Reason | None]) -> dict[int, Answer]:
    """By merit, and then by who was first. The clock alone cannot tell that, as it stands still in a pause."""
    merits = {value: merit(round_.board, value) for value in {answer.value for answer in answers.values()}}
    order = sorted((-merits[a.value], a.after, a.stamp, player) for player, a in answers.items() if not faults[player])
    return {player: answers[player] for _, _, _, player in order}


def _deciding(rulings: Sequence[Ruling], round_: Round) -> dict[int, Ruling]:
    if not rulings:
        return {}
    rules, scope = rules_of(round_.board), ruling_scope(round_)
    by_word = {ruling.word: ruling for ruling in rulings if ruling.only_in == scope}
    decided = {
        player: ruling
        for player, answer in round_.answers.items()
        if by_word and player >= COMPUTER and (answer.fits or scope) and (ruling := by_word.get(rules.said(answer)))
    }
    return decided | {p: ruling for ruling in rulings for number, p in ruling.erased if number == round_.number}


def _word_rulings(game: Game) -> list[Ruling]:
    return [ruling for ruling in rulings_in_force(game) if ruling.word]


def _marking(game: Game) -> object:
    return _word_rulings(game), game.setup


def _marks(game: Game, round_: Round) -> dict[int, Mark]:
    found = faults(game, round_)
    valid = _in_order(round_, ruled_answers(game, round_), found)
    best = next(iter(valid.values()), None)
    marked: dict[int, Mark] = {}
    alike: dict[tuple[int, bool], Mark] = {}  # in a crowd, most answers are as good as many others
    for place, (player, answer) in enumerate(valid.items()):
        assert best
        kind = answer.value, place == 0
        if kind not in alike:
            worth = 0 if round_.contenders else face_value(round_.board, answer)
            alike[kind] = replace(_mark(game, round_, answer, best, first=place == 0), worth=worth)
        marked[player] = alike[kind]
    return marked | {player: Mark(0, False, fault) for player, fault in found.items() if fault}


def _mark(game: Game, round_: Round, answer: Answer, best: Answer, *, first: bool) -> Mark:
    board, rules = round_.board, rules_of(round_.board)
    if own := mode_of(game).own_mark(round_, answer, first=first):
        return own
    if rules.is_a_race and not first:
        return Mark(0 if only_the_first_scores(game, round_) else board.scaled(RUNNER_UP_POINTS), True, NOT_FIRST)
    if round_.contenders:
        return Mark(0, True, WON_THE_TIE_BREAK)
    if not (points := face_value(board, answer)):
        return Mark(0, True, rules.worth_nothing)
    if game.setup.scoring is Scoring.SHOW and merit(board, answer.value) < merit(board, best.value):
        return Mark(0, True, rules.beaten)
    return Mark(points, True)


def _player_standings(game: Game) -> list[Standing]:
    earned = remembered_so_far(game, "points", lambda: player_totals(game, lambda mark: mark.points))
    totals = Counter(dict.fromkeys(game.players, 0) | earned)
    for ruling in rulings_in_force(game):
        if ruling.player is not None:
            totals[ruling.player] += ruling.points
    return _ranked(totals, () if game.setup.teams else _tie_break_winners(game), game.resigned)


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
    strength = {side: (side != resigned, points, wins.get(side, 0)) for side, points in totals.items()}
    order = sorted(totals, key=strength.__getitem__, reverse=True)
    places: dict[tuple[bool, int, int], int] = {}
    return [Standing(places.setdefault(strength[side], n), side, totals[side]) for n, side in enumerate(order, 1)]
