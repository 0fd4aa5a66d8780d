from datetime import UTC, datetime

import pytest

from bot.game import events
from bot.game.days import day_of, days_on
from bot.game.records.results import period_key, rated_places, results
from bot.game.state import Level, Ruling, Scoring
from tests.rehearsal import ALICE, BOB, CAROL, CONUNDRUM, HOST, LETTERS, NUMBERS, OFFICIAL, Rehearsal


def counts(rehearsal, name):
    return {str(rehearsal.game.name(player)): result.counts[name] for player, result in results(rehearsal.game).items()}


def adjust(rehearsal, who, points):
    rehearsal.do(events.Ruled(OFFICIAL, Ruling(OFFICIAL.id, player=who.id, points=points, reason="why not")))


def test_a_game_adds_points_a_win_a_best_word_and_shares_of_the_rounds_since_joining():
    play = Rehearsal(LETTERS, NUMBERS, CONUNDRUM)
    play.play_round((ALICE, "pasture"), (CAROL, "subpaster"))
    play.play_round((BOB, "(100-10)x8-1"), (ALICE, "(100-10)x8"))
    play.play_round((ALICE, "privately"))
    assert counts(play, "points") == {"alice": 24, "bob": 10, "carol": 0}
    assert counts(play, "wins") == {"alice": 1, "bob": 0, "carol": 0}
    assert counts(play, "letters_best") == {"alice": 8, "bob": 0, "carol": 8}
    assert counts(play, "numbers_got") == {"alice": 7, "bob": 10, "carol": 0}
    assert [results(play.game)[who.id].best_word for who in (ALICE, CAROL)] == ["PASTURE", ""]
    assert rated_places(play.game) == {ALICE.id: 1, CAROL.id: 3}  # bob came late


def test_a_solo_game_is_neither_won_nor_rated_and_its_bonus_adds_nothing():
    play = Rehearsal(LETTERS)
    play.play_round((HOST, "pasture"))
    adjust(play, HOST, 1000)
    assert (counts(play, "points"), counts(play, "wins"), rated_places(play.game)) == ({"host": 7}, {"host": 0}, {})


def test_adjustments_count_in_company_but_a_penalty_stops_at_nothing():
    play = Rehearsal(LETTERS)
    play.play_round((ALICE, "pasture"), (BOB, "abuse"))
    adjust(play, BOB, 5)
    adjust(play, ALICE, -1000)
    assert counts(play, "points") == {"alice": 0, "bob": 10}


def test_the_computer_has_no_record_and_its_games_are_not_rated():
    play = Rehearsal(LETTERS, computer=Level.BEGINNER)
    play.play_round((HOST, "pastures"))
    assert (counts(play, "wins"), rated_places(play.game)) == ({"host": 1}, {})


def test_a_game_that_an_official_stops_keeps_its_points_but_has_no_winner_or_rating():
    play = Rehearsal(LETTERS, NUMBERS, scoring=Scoring.SHOW)
    play.play_round((ALICE, "pasture"), (BOB, "abuse"))
    play.control("stop", OFFICIAL)
    assert counts(play, "points") == {"alice": 7, "bob": 0}
    assert (counts(play, "wins"), rated_places(play.game)) == ({"alice": 0, "bob": 0}, {})


def test_everyone_in_the_winning_team_wins():
    play = Rehearsal(LETTERS, teams=2)
    play.play_round((ALICE, "pastures"), (BOB, "pasture"), (CAROL, "tea"))
    assert counts(play, "wins") == {"alice": 1, "bob": 0, "carol": 1}


@pytest.mark.parametrize(
    ("moment", "keys"),
    [
        ("2027-01-03 23:59:59", ["2026-W53", "2027-01", "2027-01-03"]),
        ("2027-01-04 00:00:00", ["2027-W01", "2027-01", "2027-01-04"]),
    ],
)
def test_weeks_start_on_monday_and_days_at_midnight_utc(moment, keys):
    seconds = datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()
    assert [period_key("week", seconds), period_key("month", seconds), day_of(seconds)] == keys


def test_days_are_counted_across_months():
    assert days_on("2028-03-01", -1) == "2028-02-29"
