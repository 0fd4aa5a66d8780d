"""What a finished game adds to each player's record, and to their rating."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from bot.game.rounds import Kind
from bot.game.scoring import Standing, best_possible, leaders, marks, player_standings
from bot.game.state import COMPUTER, Ending, Game, Mode

COUNTS = ("points", "games", "wins", "practice", *(f"{kind}_{part}" for kind in Kind for part in ("got", "best")))
PERIODS = ("week", "month", "all")


@dataclass(frozen=True)
class Result:
    counts: Counter[str]  # of COUNTS
    best_word: str


def results(game: Game) -> dict[int, Result]:
    """For people only: not the computer, nor anyone who has been erased."""
    took_part = _answered(game) | set(game.setup.seats if game.closed_rounds else ())
    standings = [each for each in player_standings(game) if each.side in took_part and each.side > 0]
    if game.mode is Mode.PRACTICE:
        return {s.side: Result(Counter(points=1, practice=1), "") for s in standings if s.points}
    counts = {each.side: Counter(games=1) for each in standings}
    words = dict.fromkeys(counts, "")
    for round_ in game.closed_rounds:
        marked, best = marks(game, round_), best_possible(game, round_)
        for player, count in counts.items():
            if round_.number >= (game.people[player].joined or 1):
                count[f"{round_.kind}_best"] += best
            if mark := marked.get(player):
                count[f"{round_.kind}_got"] += mark.points
                answer = round_.answers[player]
                if round_.kind is Kind.LETTERS and mark.valid and not answer.offensive:
                    words[player] = max(words[player], answer.read_as, key=len)
    winners = leaders(game) if game.ending is Ending.FINISHED and len(game.players) > 1 else ()
    is_witnessed = len(_answered(game)) > 1
    for each in standings:
        counts[each.side].update(wins=int(game.side(each.side) in winners))
        counts[each.side].update(points=_points(each, counts[each.side], is_witnessed))
    return {player: Result(counts[player], words[player]) for player in counts}


def rated_places(game: Game) -> dict[int, int]:
    """Where each person came, if at least two played it to the end: a host cannot stop early to bank a lead.

    An erased player keeps their place, so that what others gained or lost against them stands.
    """
    people = _answered(game)
    if game.mode is not Mode.GAME or game.ending is not Ending.FINISHED or game.setup.computer or len(people) < 2:
        return {}
    return {each.side: each.place for each in player_standings(game) if each.side in people}


def period_key(period: str, moment: float) -> str:
    """Weeks start on Monday, and days at midnight UTC."""
    return datetime.fromtimestamp(moment, UTC).strftime({"week": "%G-W%V", "month": "%Y-%m", "all": "all"}[period])


def day_of(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


def days_on(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days=days)).isoformat()


def _answered(game: Game) -> set[int]:
    return {player for round_ in game.closed_rounds for player in round_.answers} - {COMPUTER}


def _points(standing: Standing, counts: Counter[str], is_witnessed: bool) -> int:
    """Anyone can be a host, so a bonus given alone adds nothing, and a penalty cannot eat into other games."""
    earned = sum(counts[f"{kind}_got"] for kind in Kind)
    return max(0, standing.points if is_witnessed else min(standing.points, earned))
