"""What a finished game adds to each player's record, and to their rating."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.game.rounds import Kind
from bot.game.scoring import best_possible, leaders, marks, player_standings
from bot.game.state import Ending, Game, Mode

COUNTS = ("points", "games", "wins", "practice", *(f"{kind}_{part}" for kind in Kind for part in ("got", "best")))
PERIODS = ("week", "month", "all")


@dataclass(frozen=True)
class Result:
    place: int
    counts: Counter[str]  # of COUNTS
    best_word: str


def results(game: Game) -> dict[int, Result]:
    """For people only: not the computer, nor anyone who has been erased."""
    answered = {player for round_ in game.closed_rounds for player in round_.answers if player > 0}
    took_part = answered | {seat for seat in game.setup.seats if seat > 0 and game.closed_rounds}
    standings = [each for each in player_standings(game) if each.side in took_part]
    if game.mode is Mode.PRACTICE:
        return {s.side: Result(1, Counter(points=1, practice=1), "") for s in standings if s.points}
    counts = {each.side: Counter(points=each.points, games=1) for each in standings}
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
    for player, count in counts.items():
        count["wins"] = int(game.side(player) in winners)
    return {each.side: Result(each.place, counts[each.side], words[each.side]) for each in standings}


def is_rated(game: Game) -> bool:
    """Played to the end by at least two people. A host cannot stop early to bank a lead."""
    people = {player for round_ in game.closed_rounds for player in round_.answers}
    return game.mode is Mode.GAME and game.ending is Ending.FINISHED and not game.setup.computer and len(people) > 1


def period_key(period: str, moment: float) -> str:
    """Weeks start on Monday, and days at midnight UTC."""
    return datetime.fromtimestamp(moment, UTC).strftime({"week": "%G-W%V", "month": "%Y-%m", "all": "all"}[period])


def day_of(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()
