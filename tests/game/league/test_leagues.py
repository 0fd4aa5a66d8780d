"""A league's weeks, its tables, and the seats that it gives in the next."""

from dataclasses import replace
from random import Random

import pytest

from bot.game.days import DAY_SECONDS, WEEK_SECONDS
from bot.game.events import Who
from bot.game.league import weeks
from bot.game.league.leagues import Exit, League, LeaguePhase, Outing, Roll
from bot.game.league.tables import DOWN, UP, seated, table_leaders, table_of
from bot.render.kit.layout import messages
from bot.render.league.news import reminder_card, week_card
from bot.storage.documents import document, read
from solvers import AgainstTheRules
from solvers.phrases import ENGLISH

AN_ID = 10**17  # as short as Discord's are
NEW = League("l", 10, 20, 1, "quick", 30)


def after_a_week(league, score_of, present=None):
    """`score_of(seat, rival)` is None for somebody who does not play."""
    for fixture in league.fixtures(league.week):
        scores = {seat: score_of(seat, fixture.rival_of(seat)) for seat in fixture.seats if not league.leaver(seat)}
        played = {seat: score for seat, score in scores.items() if score is not None}
        best = [seat for seat in played if played[seat] == max(played.values())]
        league = league.with_outings([Outing(league.week, s, 2 // len(best) * (s in best), played[s]) for s in played])
    return weeks.with_its_week_closed(league, present or range(league.seats), league.week_ends_at + 5)


def played_out(members, score_of):
    league = weeks.begun(NEW, members, 0)
    while league.is_under_way:
        league = after_a_week(league, score_of)
    return league


def order_of(league, division=0):
    return [(line.place, line.seat, line.points) for line in table_of(league, division)]


def roll_of(members):
    return Roll({seat: Who(AN_ID + seat, f"player{seat}") for seat in range(members)})


def test_it_takes_four():
    with pytest.raises(AgainstTheRules, match="needs 4 members, and this has 3"):
        weeks.begun(NEW, 3, 0)


def test_level_players_are_parted_by_their_meeting_before_their_scores():
    wins = {(1, 0): 1, (1, 3): 1, (0, 2): 90, (0, 3): 90, (2, 1): 5, (3, 2): 1}
    league = played_out(4, lambda seat, rival: wins.get((seat, rival), 0))
    assert order_of(league) == [(1, 1, 4), (2, 0, 4), (3, 3, 2), (4, 2, 2)]


def test_three_who_beat_each_other_go_by_their_scores_and_equals_share():
    wins = {(0, 1): 10, (1, 2): 30, (2, 0): 10, (0, 3): 1, (1, 3): 1, (2, 3): 1}
    league = played_out(4, lambda seat, rival: wins.get((seat, rival), 0))
    assert order_of(league) == [(1, 1, 4), (2, 0, 4), (2, 2, 4), (4, 3, 0)]


def test_a_rest_is_no_miss_and_two_missed_fixtures_running_is_leaving():
    league = weeks.begun(NEW, 5, 0)
    assert [bool(league.fixture_of(4, week)) for week in (1, 2, 3)] == [True, False, True]
    left = []
    for _ in range(3):
        league = after_a_week(league, lambda seat, _: None if seat == 4 or (seat, league.week) == (0, 2) else 5)  # noqa: B023
        left.append([(each.seat, each.cause) for each in league.leavers])
    assert left == [[], [], [(4, Exit.MISSED)]]


def test_an_officials_decision_is_no_missed_week_and_can_be_taken_back():
    league = after_a_week(weeks.begun(NEW, 4, 0), lambda seat, _: None if seat == 0 else 5)
    fixture = league.fixture_of(0, 1)
    excused = league.with_decision(fixture, dict.fromkeys(fixture.seats, 1))
    assert [excused.outing(seat, 1) for seat in fixture.seats] == [Outing(1, 0, 1, 0), Outing(1, 2, 1, 5)]
    assert after_a_week(excused, lambda seat, _: None if seat == 0 else 5).leavers == ()
    assert excused.with_decision(fixture, {}) == league


def test_whoever_leaves_comes_last_and_their_rivals_keep_what_they_had():
    league = weeks.begun(NEW, 4, 0)
    for _ in range(2):
        league = after_a_week(league, lambda seat, _: 10 - seat)
    league = after_a_week(league, lambda seat, _: None if seat == 0 else 10 - seat, present=[1, 2, 3])
    assert order_of(league) == [(1, 1, 6), (2, 2, 2), (3, 3, 0), (4, 0, 4)]


@pytest.mark.parametrize(
    ("back_at", "now", "is_anyone_waiting", "ends_at"),
    [(-5, 9, True, None), (50, 60, True, DAY_SECONDS), (50, 60, False, None), (-5, 9e5, True, 9e5 + DAY_SECONDS)],
)
def test_a_week_that_ends_in_an_outage_is_extended_once(back_at, now, is_anyone_waiting, ends_at):
    league = weeks.begun(NEW, 4, -WEEK_SECONDS)
    league = weeks.when_time_is_up(league, back_at, now, is_anyone_waiting=is_anyone_waiting)
    assert (league.week_ends_at if league.phase is LeaguePhase.PLAYING else None) == ends_at
    later = league.week_ends_at + 60
    assert weeks.when_time_is_up(league, later, later, is_anyone_waiting=True).phase is LeaguePhase.CLOSING


@pytest.mark.parametrize("seed", range(30))
def test_any_league_ends_with_sound_tables_and_sends_two_up_and_two_down(seed):
    rng = Random(seed)
    members = rng.choice([rng.randint(4, 24), rng.randint(4, 200)])
    league = played_out(members, lambda *_: None if rng.random() < 0.1 else rng.randint(0, 6))
    assert (league.phase, league.week) == (LeaguePhase.OVER, max(len(each) - 1 | 1 for each in league.divisions))
    assert read(document(league), League) == league

    roll, wanted = roll_of(members), {}
    for number in range(len(league.divisions)):
        table = table_of(league, number)
        assert sorted(line.seat for line in table) == list(league.divisions[number])
        assert table == sorted(table, key=lambda line: (line.has_left, -line.points))
        assert [line.move for line in table[:2]] == [UP * bool(number and not line.has_left) for line in table[:2]]
        assert [line.move for line in table[-2:]] == [DOWN * (number + 1 < len(league.divisions))] * 2
        wanted |= {roll.members[line.seat]: number + line.move for line in table}
    order = seated(list(roll.members.values()), (league, roll), {})
    assert {who: league.division_of(seat) for seat, who in enumerate(order)} == wanted


def test_newcomers_follow_by_rating_and_smaller_divisions_keep_whoever_went_up():
    last, roll = played_out(16, lambda seat, _: 50 - seat), roll_of(16)
    strong, unrated, weak = Who(1, "strong"), Who(2, "unrated"), Who(3, "weak")
    order = seated([weak, unrated, strong, *roll.members.values()], (last, roll), {1: 1400, 3: 900})
    assert order[-3:] == [strong, unrated, weak]
    first, second, _ = weeks.begun(NEW, len(order), 0).divisions
    assert sorted(order[seat].id - AN_ID for seat in first) == [0, 1, 2, 3, 4, 8, 9]
    assert {6, 7} <= {order[seat].id - AN_ID for seat in second}


def test_nobody_is_champion_of_a_league_that_nobody_played():
    assert table_leaders(table_of(played_out(4, lambda *_: None), 0)) == []


def test_the_news_of_200_names_them_all_within_discords_limits():
    league, roll = played_out(200, lambda seat, _: seat % 7), roll_of(200)
    final = "\n".join(each.text for each in messages(week_card(league, roll, 7, pictures=False), ENGLISH))
    assert all(f" player{seat} **" in final for seat in range(200))
    reminders = messages(reminder_card(replace(league, week=1), roll, range(200)), ENGLISH)
    assert sum(len(each.pings) for each in reminders) == 200
    assert max(len(each.pings) for each in reminders) <= 100


def test_leaving_changes_the_order_of_nobody_else():
    for seed in range(200):
        rng = Random(seed)
        league = played_out(rng.randint(4, 8), lambda *_: rng.randint(0, 3))  # noqa: B023
        order = [line.seat for line in table_of(league, 0)]
        leaver = rng.choice(order)
        after = [line.seat for line in table_of(league.with_exit(leaver, Exit.CHOSE), 0)]
        assert after == [*(seat for seat in order if seat != leaver), leaver]


def test_one_newcomer_does_not_save_whoever_went_down():
    last, roll = played_out(10, lambda seat, _: 50 - seat), roll_of(10)
    order = seated([Who(1, "new"), *roll.members.values()], (last, roll), {})
    assert sorted(who.id - AN_ID for who in order[:6]) == [0, 1, 2, 5, 6, 7]


def test_an_excuse_brings_back_whoever_it_had_put_out_and_no_official_gains_by_their_own_decision():
    league = weeks.begun(NEW, 4, 0)
    for _ in range(2):
        league = after_a_week(league, lambda seat, _: None if seat == 0 else 5)
    fixture = league.fixture_of(0, 1)
    assert (league.leaver(0).cause, fixture.seats) == (Exit.MISSED, (0, 2))
    assert weeks.decided(league, fixture, {0: 0, 2: 2}, own_seat=2).leavers == ()
    for points in ({0: 2, 2: 0}, {0: 0, 2: 0}):
        with pytest.raises(AgainstTheRules, match="your own fixture"):
            weeks.decided(league, fixture, points, own_seat=0)
