"""Swiss pairs, against every way to pair a small field, and over whole tournaments of any size."""

from dataclasses import replace
from random import Random

import pytest

from bot.game.tournament.pairing import Entrant, Lineup, pair


def all_pairings(entrants):
    """Each as its pairs, and who has the bye."""
    if len(entrants) % 2:
        for out in (each for each in entrants if not each.has_had_a_bye):
            yield from ((pairs, out) for pairs, _ in all_pairings([each for each in entrants if each is not out]))
    elif not entrants:
        yield [], None
    else:
        first, *rest = entrants
        for other in rest:
            yield from (
                ([(first, other), *pairs], None) for pairs, _ in all_pairings([e for e in rest if e is not other])
            )


def faults(pairs, bye):
    """What the rules would have least of, in the order that they matter."""
    rematches = sum(one.met.count(other.player) for one, other in pairs)
    return rematches, bye.half_wins if bye else 0, sum((one.half_wins - other.half_wins) ** 2 for one, other in pairs)


def seasons(players, games, rng):
    """Each game's field, and its draw as entrants. Results are by chance, and some are drawn."""
    entrants = [Entrant(number) for number in range(1, players + 1)]
    for _ in range(games):
        entrants.sort(key=lambda each: -each.half_wins)
        draw, by_id = pair(Lineup(tuple(entrants))), {each.player: each for each in entrants}
        pairs, bye = [(by_id[one], by_id[other]) for one, other in draw.pairs], by_id.get(draw.bye)
        yield entrants, pairs, bye
        entrants = [replace(bye, half_wins=bye.half_wins + 2, has_had_a_bye=True)] if bye else []
        for one, other in pairs:
            won = rng.choice([0, 0, 1, 2, 2])
            entrants.append(replace(one, half_wins=one.half_wins + won, met=(*one.met, other.player)))
            entrants.append(replace(other, half_wins=other.half_wins + 2 - won, met=(*other.met, one.player)))


@pytest.mark.parametrize("players", range(3, 10))
@pytest.mark.parametrize("seed", range(3))
def test_no_other_draw_keeps_the_rules_better(players, seed):
    for entrants, pairs, bye in seasons(players, players, Random(seed)):
        assert faults(pairs, bye) == min(faults(*other) for other in all_pairings(entrants))


@pytest.mark.parametrize("players", [21, 64, 199, 200])
def test_in_a_large_field_everyone_plays_once_a_game_and_never_meets_anyone_twice(players):
    for entrants, pairs, bye in seasons(players, 10, Random(players)):
        placed = [each.player for match in pairs for each in match] + ([bye.player] if bye else [])
        assert sorted(placed) == list(range(1, players + 1))
        assert faults(pairs, bye)[0] == 0
        assert bye is None or not bye.has_had_a_bye
        assert bye is None or bye.half_wins == min(each.half_wins for each in entrants if not each.has_had_a_bye)


def test_it_does_not_dead_end_as_pairing_from_the_top_would():
    lineup = Lineup((Entrant(1, 2), Entrant(2, 2), Entrant(3, met=(4,)), Entrant(4, met=(3,))))
    assert pair(lineup).pairs == ((1, 3), (2, 4))
