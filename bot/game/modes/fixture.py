"""A league's fixture: a later duel that both players have agreed to by joining, and that the league's week closes."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.days import DAY_SECONDS
from bot.game.league.fixtures import Fixture
from bot.game.league.leagues import DRAW, LOSS, WIN, League, Outing, Roll
from bot.game.modes.later import LaterDuel, Turn, turn_ids
from bot.game.modes.later_turns import added_up, new_turn
from bot.game.play import flow
from bot.game.play.formats import plan_of
from bot.game.play.starting import Place
from bot.game.records.results import for_the_record
from bot.game.scores.standings import leaders, standings_for_the_record
from bot.game.state import Ending, Game, Scoring, Setup
from solvers.languages import Language

LONGEST_WAIT = 3650 * DAY_SECONDS  # it has no deadline of its own, so that its week can be moved in one place


@dataclass(frozen=True)
class FixtureTurn(Turn):
    league: str
    week: int
    seat: int

    name = "league turn"

    def waits_until(self, game: Game) -> float:
        return game.since + LONGEST_WAIT


@dataclass(frozen=True, kw_only=True)
class FixtureDuel(LaterDuel):
    """It has only those who played. The channel hears of it with the rest of the week's."""

    league: str
    week: int
    league_seats: tuple[int, ...]  # in the order of the game's own

    name = "league fixture"
    has_final_scores = False


def fixture_turns(league: League, roll: Roll, fixture: Fixture, place: Place, setup: Setup, now: float) -> list[Game]:
    """`setup` has its boards."""
    duel = league.duel_of(fixture)
    return [
        new_turn(game_id, FixtureTurn(duel, league.id, fixture.week, seat), place, setup, roll.members[seat], now)
        for game_id, seat in zip(turn_ids(duel), fixture.seats, strict=True)
        if seat in roll.members
    ]


def fixture_setup(league: League, seed: str, language: Language, *, pictures: bool) -> Setup:
    plan = plan_of(league.format, None, language)
    return Setup(plan, seed, LaterDuel(), league.seconds, Scoring.SHOW, pictures=pictures, language=language)


def fixture_duel(turns: Sequence[Game], now: float) -> Game | None:
    """Once the turns are over. Somebody whose rival never began has had a game alone, which moves no rating."""
    played = [turn for turn in turns if turn.rounds]
    if not played or not all(turn.over for turn in turns):
        return None
    first, seats = FixtureTurn.of(played[0]), tuple(FixtureTurn.of(turn).seat for turn in played)
    mode = FixtureDuel(league=first.league, week=first.week, league_seats=seats)
    return flow.end(added_up(played, mode, [turn.starter for turn in played], now), Ending.FINISHED, now)


def outings_in(duel: Game) -> list[Outing]:
    """As the records have it, so only officials' rulings count."""
    mode, record = FixtureDuel.of(duel), for_the_record(duel)
    scores, winners = {each.side: each.points for each in standings_for_the_record(record)}, leaders(record)
    best = WIN if len(winners) == 1 else DRAW
    return [
        Outing(mode.week, seat, best if player in winners else LOSS, scores[player])
        for seat, player in zip(mode.league_seats, duel.setup.seats, strict=True)
    ]
