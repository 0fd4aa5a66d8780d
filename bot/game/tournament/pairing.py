"""Swiss pairs, as the cheapest matching of the whole field. Pairing from the top down would dead-end into rematches."""

from dataclasses import dataclass
from itertools import combinations

from bot.game.tournament.draws import Draw


@dataclass(frozen=True)
class Entrant:
    player: int
    half_wins: int = 0
    met: tuple[int, ...] = ()
    has_had_a_bye: bool = False
    is_a_latecomer: bool = False


@dataclass(frozen=True)
class Lineup:
    """Who is to be paired, from the top of the table down. If they are odd, one has not had a bye."""

    entrants: tuple[Entrant, ...]
    is_the_final: bool = False


def pair(lineup: Lineup) -> Draw:
    """It runs in a worker.

    Each of these outweighs all that follow: fewer rematches, a bye for a worse record, closer records, closer places.
    """
    import rustworkx  # here, so that only a worker that pairs has it in memory

    entrants, size = lineup.entrants, len(lineup.entrants)
    best = max(each.half_wins for each in entrants)
    record_weight = size**3
    bye_weight = record_weight * size * (best + 1) ** 2
    rematch_weight = bye_weight * (best + 2)

    costs = {}
    for (one, above), (other, below) in combinations(enumerate(entrants), 2):
        gap = above.half_wins - below.half_wins
        costs[one, other] = above.met.count(below.player) * rematch_weight + gap**2 * record_weight + (other - one) ** 2
    without_a_bye = [each for each in entrants if size % 2 and not each.has_had_a_bye]
    may_have_it = {each for each in without_a_bye if not each.is_a_latecomer} or set(without_a_bye)
    for place, entrant in enumerate(entrants):  # the bye is one more opponent, in last place
        if entrant in may_have_it:
            costs[place, size] = entrant.half_wins * bye_weight + (size - place) ** 2

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size + size % 2))
    dearest = max(costs.values()) + 1
    graph.add_edges_from([(one, other, dearest - cost) for (one, other), cost in costs.items()])
    matched = sorted(map(sorted, rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)))
    pairs = tuple((entrants[one].player, entrants[other].player) for one, other in matched if other < size)
    bye = next((entrants[one].player for one, other in matched if other == size), None)
    return Draw(pairs, bye, lineup.is_the_final)
