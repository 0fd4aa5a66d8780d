from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.records.ratings import MOST_CHANGE, NEWCOMER, changes

points_scored = st.lists(st.integers(0, 12), min_size=2, max_size=40)


def places_for(points):
    return {player: 1 + sum(other > mine for other in points) for player, mine in enumerate(points)}


def obvious_changes(before, places):
    def surprise(me, rival):
        won = (places[me] < places[rival]) + (places[me] == places[rival]) / 2
        return won - 1 / (1 + 10 ** ((before[rival] - before[me]) / 400))

    return {me: MOST_CHANGE * sum(surprise(me, rival) for rival in places) / (len(places) - 1) for me in places}


def test_the_joint_seconds_of_twelve_newcomers_come_second():
    places = places_for([18, 8, 8, 8, 7, 6, 5, 4, 3, 2, 2, 2])
    gained = changes(dict.fromkeys(places, NEWCOMER), places)
    assert [round(NEWCOMER + gain) for gain in gained.values()] == [
        *(1032, 1020, 1020, 1020, 1009, 1003),
        *(997, 991, 985, 974, 974, 974),
    ]


@given(points_scored, st.floats(0, 3000))
def test_from_equal_ratings_a_better_place_gains_more_and_equal_places_gain_alike(points, rating):
    places = places_for(points)
    gained = changes(dict.fromkeys(places, rating), places)
    for one, other in combinations(places, 2):
        assert (gained[one] > gained[other]) == (places[one] < places[other])
        assert (gained[one] == gained[other]) == (places[one] == places[other])


@given(points_scored, st.randoms(use_true_random=False))
def test_it_is_the_mean_of_pairwise_elo(points, rng):
    places = places_for(points)
    before = {player: rng.randint(400, 1800) for player in places}
    assert changes(before, places) == pytest.approx(obvious_changes(before, places), abs=1e-9)


@pytest.mark.parametrize("players", [2, 3, 200, 2000])
def test_one_game_moves_a_rating_by_a_bounded_amount_and_makes_none_from_nothing(players):
    places = {player: player + 1 for player in range(players)}
    upset = {player: 2000 * player / players for player in places}
    gained = changes(upset, places)
    assert max(map(abs, gained.values())) <= MOST_CHANGE
    assert sum(gained.values()) == pytest.approx(0, abs=1e-6)
    assert changes(dict.fromkeys(places, NEWCOMER), places)[0] == pytest.approx(MOST_CHANGE / 2)


@pytest.mark.parametrize("seed", range(10))
def test_a_season_puts_players_in_the_order_of_their_skill(seed):
    rng, ratings = Random(seed), dict.fromkeys(range(8), NEWCOMER)
    for _ in range(200):
        present = rng.sample(list(ratings), rng.randint(4, 8))
        points = [round(rng.gauss(skill, 1)) for skill in present]  # so ties and upsets are both common
        places = dict(zip(present, places_for(points).values(), strict=True))
        for player, gain in changes(ratings, places).items():
            ratings[player] += gain
    assert sorted(ratings, key=ratings.get) == list(range(8))
