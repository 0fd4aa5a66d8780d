"""What a finished game adds to the record between each two of its players."""

from collections import Counter, defaultdict
from itertools import permutations

from bot.game.records.results import for_the_record, is_too_short_to_lose, rated_places, took_part
from bot.game.scores.standings import player_standings
from bot.game.state import Game
from bot.game.tournament import matches

COUNTS = ("wins", "draws", "losses", "points", "against")
MOST_PLAYERS = 25  # in a larger room, nobody is playing anyone in particular


def meetings(game: Game) -> dict[tuple[int, int], Counter[str]]:
    """By player and rival, both ways round. In a tournament, only opponents meet."""
    found: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)

    def meet(player: int, rival: int, lead: int, points: int, against: int) -> None:
        outcome = "wins" if lead > 0 else "losses" if lead < 0 else "draws"
        found[player, rival].update({outcome: 1, "points": points, "against": against})

    game = for_the_record(game)
    standings = {standing.side: standing for standing in player_standings(game)}
    if game.draws and not game.friendly:
        players = took_part(game)
        for each in matches.finished_outcomes(game):
            was_played = each.answered or each.was_opposed
            if was_played and each.opponent is not None and {each.player, each.opponent} <= players:
                is_the_final = game.draws[each.number - 1].is_the_final  # which a tie-break may have settled
                places_ahead = standings[each.opponent].place - standings[each.player].place
                lead = places_ahead if is_the_final else each.half_wins - matches.TIED
                meet(each.player, each.opponent, lead, each.points, each.against)
    elif not is_too_short_to_lose(game) and len(places := rated_places(game)) <= MOST_PLAYERS:
        for player, rival in permutations(places, 2):
            meet(player, rival, places[rival] - places[player], standings[player].points, standings[rival].points)
    return found
