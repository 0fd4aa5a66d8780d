"""Points and standings. They are always worked out from the answers and rulings, so an overrule is a recount."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.game.judge import face_value, merit
from bot.game.rounds import Answer, Kind, Round
from bot.game.state import Game, Mode, Ruling, Scoring

RUNNER_UP_POINTS = 5


@dataclass(frozen=True)
class Mark:
    points: int
    valid: bool
    reason: str = ""  # why it got less than it might have


@dataclass(frozen=True)
class Standing:
    place: int
    side: int  # a player's id, or a team's number
    points: int


def rulings_in_force(game: Game) -> list[Ruling]:
    return [ruling for ruling in game.rulings if ruling.undone_by is None]


def faults(game: Game, round_: Round) -> dict[int, str]:
    """Why each answer is not valid once the hosts' rulings are applied; blank for a valid one."""
    ruled = {ruling.word: ruling.allow for ruling in rulings_in_force(game) if ruling.word}

    def fault(answer: Answer) -> str:
        if answer.fits and answer.read_as in ruled:
            return "" if ruled[answer.read_as] else "rejected by the host"
        return answer.fault

    return {player: fault(answer) for player, answer in round_.answers.items()}


def valid_answers(game: Game, round_: Round) -> dict[int, Answer]:
    """The best first, and the earliest first among equals."""
    valid = [(player, round_.answers[player]) for player, fault in faults(game, round_).items() if not fault]
    return dict(sorted(valid, key=lambda item: (-merit(round_.board, item[1].value), item[1].moment, item[0])))


def only_the_first_scores(game: Game, round_: Round) -> bool:
    return round_.kind is Kind.CONUNDRUM and (game.setup.scoring is Scoring.SHOW or bool(round_.contenders))


def is_best_possible(round_: Round, answer: Answer) -> bool:
    return merit(round_.board, answer.value) >= merit(round_.board, round_.corner.value)


def marks(game: Game, round_: Round) -> dict[int, Mark]:
    """Every answer's mark, the best first."""
    valid = valid_answers(game, round_)
    best = next(iter(valid.values()), None)
    marked = {}
    for place, (player, answer) in enumerate(valid.items()):
        assert best
        marked[player] = _mark(game, round_, answer, best, first=place == 0)
    return marked | {player: Mark(0, False, fault) for player, fault in faults(game, round_).items() if fault}


def _mark(game: Game, round_: Round, answer: Answer, best: Answer, *, first: bool) -> Mark:
    board = round_.board
    if game.mode is Mode.PRACTICE:
        return Mark(int(first and is_best_possible(round_, answer)), True)
    if board.kind is Kind.CONUNDRUM and not first:
        return Mark(0 if only_the_first_scores(game, round_) else RUNNER_UP_POINTS, True, "right, but not first")
    if round_.contenders:
        return Mark(0, True, "wins the tie-break")
    if not (points := face_value(board, answer)):
        return Mark(0, True, "more than 10 away")
    if game.setup.scoring is Scoring.SHOW and merit(board, answer.value) < merit(board, best.value):
        return Mark(0, True, f"beaten by a {'closer answer' if board.kind is Kind.NUMBERS else 'longer word'}")
    return Mark(points, True)


def best_possible(game: Game, round_: Round) -> int:
    """Dictionary Corner's points, unless a player did better with an obscure or allowed word."""
    if round_.contenders:
        return 0
    found = (face_value(round_.board, answer) for answer in valid_answers(game, round_).values())
    return max(round_.corner.points, next(found, 0))


def player_standings(game: Game) -> list[Standing]:
    totals = Counter(dict.fromkeys(game.players, 0))
    for round_ in game.closed_rounds:
        totals.update({player: mark.points for player, mark in marks(game, round_).items()})
    for ruling in rulings_in_force(game):
        if ruling.player is not None:
            totals[ruling.player] += ruling.points
    return _ranked(totals, () if game.setup.teams else _tie_break_winners(game))


def team_standings(game: Game) -> list[Standing]:
    """A team scores its best answer in each round, so its size brings no extra points."""
    totals = Counter({team: 0 for player in game.players if (team := game.side(player))})
    for round_ in game.closed_rounds:
        best: dict[int, int] = {}
        for player, mark in marks(game, round_).items():
            if team := game.side(player):
                best[team] = max(best.get(team, 0), mark.points)
        totals.update(best)
    for ruling in rulings_in_force(game):
        if ruling.team is not None:
            totals[ruling.team] += ruling.points
    return _ranked(totals, _tie_break_winners(game))


def leaders(game: Game) -> tuple[int, ...]:
    """The teams, or else the players, in first place."""
    standings = team_standings(game) if game.setup.teams else player_standings(game)
    return tuple(standing.side for standing in standings if standing.place == 1)


def _tie_break_winners(game: Game) -> list[int | None]:
    tie_breaks = (valid_answers(game, round_) for round_ in game.closed_rounds if round_.contenders)
    return [game.side(next(iter(right))) for right in tie_breaks if right]


def _ranked(totals: Mapping[int, int], tie_break_winners: Iterable[int | None]) -> list[Standing]:
    """A tie-break earns no points. It only parts equal totals, so a later overrule cannot be skewed by it."""
    wins = Counter(tie_break_winners)
    strength = {side: (points, wins[side]) for side, points in totals.items()}
    order = sorted(totals, key=strength.__getitem__, reverse=True)
    places: dict[tuple[int, int], int] = {}
    return [Standing(places.setdefault(strength[side], n), side, totals[side]) for n, side in enumerate(order, 1)]
