"""How a league moves on, from its beginning to its last week. Nobody has to run it."""

from collections.abc import Container, Mapping
from dataclasses import replace

from bot.game.days import DAY_SECONDS, WEEK_SECONDS
from bot.game.league.fixtures import Fixture
from bot.game.league.leagues import FEWEST_MEMBERS, Exit, League, LeaguePhase, check_is_joining
from bot.game.modes.later import BREAK_SECONDS, after_an_extension
from bot.game.state import Game, Phase
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase

MISSES_TO_LEAVE = 2
CLOSING_SECONDS = 3600  # the longest that a week waits for the turns that are under way
MOST_DAYS_ADDED = 28


def begun(league: League, members: int, now: float) -> League:
    check_is_joining(league)
    if members < FEWEST_MEMBERS:
        raise AgainstTheRules(
            phrase("a league needs {fewest} members, and this has {members}", fewest=FEWEST_MEMBERS, members=members)
        )
    return _with_a_new_week(replace(league, seats=members), now)


def due_at(league: League) -> float | None:
    """When it next needs the bot."""
    match league.phase:
        case LeaguePhase.PLAYING:
            return league.week_ends_at if league.was_reminded else league.week_ends_at - DAY_SECONDS
        case LeaguePhase.CLOSING | LeaguePhase.CALLED_OFF:
            return 0
        case _:
            return None


def yet_to_play(league: League, finished: Container[int]) -> list[int]:
    """This week. `finished` has the seats whose turns are over."""
    seats = (seat for each in league.fixtures(league.week) if not league.is_decided(each) for seat in each.seats)
    return [seat for seat in seats if seat not in finished and not league.leaver(seat)]


def when_time_is_up(league: League, back_at: float, now: float, *, is_anyone_waiting: bool) -> League:
    """A week that ends in an outage is extended once, as a later duel's day is. `back_at` is the latest one's end."""
    was_away = back_at > league.week_ends_at or now > league.week_ends_at + CLOSING_SECONDS
    if was_away and is_anyone_waiting and not league.was_extended:
        return replace(league, week_ends_at=after_an_extension(league.week_ends_at, now), was_extended=True)
    return replace(league, phase=LeaguePhase.CLOSING)


def may_be_finished(league: League, turn: Game, now: float) -> bool:
    """Whether a week that is closing waits for this turn."""
    if league.phase is not LeaguePhase.CLOSING or not turn.rounds or now > league.week_ends_at + CLOSING_SECONDS:
        return False
    return (turn.phase is Phase.OPEN and not turn.paused) or now < (turn.paused_at or turn.since) + BREAK_SECONDS


def with_its_week_closed(league: League, present: Container[int], now: float, *, was_heard: bool = True) -> League:
    """Once all its turns are over. `present` has the seats that still have a member.

    Nobody is put out by a week whose reminder could not be posted.
    """
    for seat in range(league.seats):
        leaver = league.leaver(seat)
        if leaver is None and seat not in present:
            league = league.with_exit(seat, Exit.DROPPED)
        elif (
            was_heard and (not leaver or leaver.cause is Exit.CHOSE) and _has_missed_too_many(league, seat, league.week)
        ):
            league = league.with_exit(seat, Exit.DROPPED if leaver else Exit.MISSED)
    if league.week >= league.last_week:
        return replace(league, phase=LeaguePhase.OVER)
    return _with_a_new_week(league, league.week_ends_at if now < league.week_ends_at + 2 * CLOSING_SECONDS else now)


def lengthened(league: League, week: int, days: int) -> League:
    """By an official."""
    if (league.phase, league.week) != (LeaguePhase.PLAYING, week):
        raise AgainstTheRules(phrase("week {week} of {league} is over", week=week, league=league.name))
    return replace(league, week_ends_at=league.week_ends_at + days * DAY_SECONDS, was_reminded=False)


def decided(league: League, fixture: Fixture, points: Mapping[int, int], own_seat: int | None) -> League:
    """By an official, who gains nothing by deciding a fixture of their own. It brings back whoever it had put out."""
    after = league.with_decision(fixture, points)
    if own_seat in fixture.seats:
        gains = {
            seat: _points(after, seat, fixture.week) - _points(league, seat, fixture.week) for seat in fixture.seats
        }
        if gains[own_seat] > 0 or gains[fixture.rival_of(own_seat)] < 0:
            raise AgainstTheRules(
                phrase("that is your own fixture, so only another official can decide it in your favour")
            )
    for leaver in filter(None, map(after.leaver, fixture.seats)):
        if leaver.cause is Exit.MISSED and not _has_missed_too_many(after, leaver.seat, leaver.week):
            after = after.with_exit(leaver.seat, None)
    return after


def _points(league: League, seat: int, week: int) -> int:
    return outing.points if (outing := league.outing(seat, week)) else 0


def _has_missed_too_many(league: League, seat: int, week: int) -> bool:
    """A week of rest is not a miss, and does not part two."""
    latest = league.fixtures_up_to(seat, week)[-MISSES_TO_LEAVE:]
    missed = [fixture.week for fixture in latest if league.outing(seat, fixture.week) is None]
    return len(missed) == MISSES_TO_LEAVE and week in missed


def _with_a_new_week(league: League, start: float) -> League:
    return replace(
        league,
        phase=LeaguePhase.PLAYING,
        week=league.week + 1,
        week_ends_at=start + WEEK_SECONDS,
        was_reminded=False,
        was_extended=False,
    )
