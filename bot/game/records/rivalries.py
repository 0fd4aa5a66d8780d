"""What a finished game adds to the record between each two of its players."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import permutations

from bot.game.modes.channel import mode_of
from bot.game.records.leaderboards import Meeting
from bot.game.records.results import for_the_record, is_too_short_to_lose, rated_places, took_part
from bot.game.scores.standings import standings_for_the_record
from bot.game.state import Game

COUNTS = ("wins", "draws", "losses", "points", "against")
MOST_PLAYERS = 25  # in a larger room, nobody is playing anyone in particular


def meetings(game: Game) -> dict[tuple[int, int], Counter[str]]:
    """By player and rival, both ways round."""
    found: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    game = for_the_record(game)
    players, own = set() if game.friendly else took_part(game), mode_of(game).meetings(game)
    for each in _everyone_with_everyone(game) if own is None else own:
        if {each.player, each.rival} <= players:
            outcome = "wins" if each.lead > 0 else "losses" if each.lead < 0 else "draws"
            found[each.player, each.rival].update({outcome: 1, "points": each.points, "against": each.against})
    return found


def _everyone_with_everyone(game: Game) -> Iterator[Meeting]:
    points = {standing.side: standing.points for standing in standings_for_the_record(game)}
    if not is_too_short_to_lose(game) and len(places := rated_places(game)) <= MOST_PLAYERS:
        for player, rival in permutations(places, 2):
            yield Meeting(player, rival, places[rival] - places[player], points[player], points[rival])
