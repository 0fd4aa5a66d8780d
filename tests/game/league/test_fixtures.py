"""Who plays whom, for every size of league."""

from collections import Counter
from itertools import chain, combinations

import pytest

from bot.game.league.fixtures import divisions_of, fixtures_of, weeks_for
from bot.game.league.leagues import FEWEST_MEMBERS, MOST_MEMBERS

SIZES = range(FEWEST_MEMBERS, MOST_MEMBERS + 1)


def test_divisions_are_few_and_even_and_hold_everyone_once():
    for members in SIZES:
        sizes = [len(division) for division in divisions_of(members)]
        assert list(chain(*divisions_of(members))) == list(range(members))
        assert 4 <= min(sizes) <= max(sizes) <= min(8, min(sizes) + 1)
        assert 8 * (len(sizes) - 1) < members


def test_all_play_all_once_with_one_fixture_a_week_and_one_rest_if_they_are_odd():
    for division in chain(*map(divisions_of, SIZES)):
        weeks = [fixtures_of(division, week) for week in range(1, weeks_for(division) + 1)]
        assert sorted(each.seats for each in chain(*weeks)) == list(combinations(division, 2))
        rests = Counter()
        for week in weeks:
            playing = [seat for each in week for seat in each.seats]
            assert len(playing) == len(set(playing)) == len(division) // 2 * 2
            rests.update(set(division) - set(playing))
        assert rests == Counter(division if len(division) % 2 else ())
        assert fixtures_of(division, 0) == fixtures_of(division, len(weeks) + 1) == []


@pytest.mark.parametrize(
    ("size", "weeks"),
    [(4, ["02 13", "03 12", "01 23"]), (5, ["02 34", "03 12", "04 13", "14 23", "01 24"])],
)
def test_the_order_never_changes_as_leagues_that_are_being_played_depend_on_it(size, weeks):
    found = (fixtures_of(range(size), week) for week in range(1, len(weeks) + 1))
    assert [" ".join("".join(map(str, each.seats)) for each in week) for week in found] == weeks
