"""Who is in a tournament, and whether it has another game."""

from dataclasses import replace
from random import Random

from bot.game.events import Who
from bot.game.state import Game
from bot.game.tournament import matches
from bot.game.tournament.draws import (
    PLAYERS_FOR_A_FINAL,
    Swiss,
    present,
    takes_players,
)
from bot.game.tournament.pairing import Entrant, Lineup
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase

FEWEST_PLAYERS, MOST_PLAYERS = 3, 200
MOST_GAMES = 10
SILENT_GAMES = 2

_UNPLAYED = matches.Scorecard(0, 0, ())


def swiss_games_drawn(game: Game) -> int:
    return sum(not draw.is_the_final for draw in Swiss.of(game).draws)


def next_lineup(game: Game) -> Lineup | None:
    """None if there is no game left to play. The Swiss games end early sooner than give anyone a second bye."""
    entrants, records = _in_order(game), matches.scorecards(game)
    can_be_paired = len(entrants) % 2 == 0 or not all(each.has_had_a_bye for each in entrants)
    if takes_players(game) and len(entrants) > 1 and can_be_paired:
        return Lineup(entrants)
    finalists = tuple(each for each in entrants if each.player in records)[:2]
    has_a_final = len(records) >= PLAYERS_FOR_A_FINAL and len(finalists) == 2 and not Swiss.of(game).is_at_its_final
    return Lineup(finalists, is_the_final=True) if has_a_final else None


def check_it_can_begin(game: Game) -> None:
    if (players := len(present(game))) < FEWEST_PLAYERS:
        raise AgainstTheRules(
            phrase(
                "a tournament needs {fewest} players, and it has {players}; each taps Join",
                fewest=FEWEST_PLAYERS,
                players=players,
            )
        )


def admit(game: Game, who: Who) -> Game:
    """Somebody who had left comes back with their record."""
    if who.id in present(game):
        return game
    if not takes_players(game) and who.id not in matches.scorecards(game):
        raise AgainstTheRules(phrase("this tournament has no more games to join"))
    if len(present(game)) >= MOST_PLAYERS:
        raise AgainstTheRules(phrase("this tournament is full, with {most} players", most=MOST_PLAYERS))
    return _with_absent(game, *(player for player in Swiss.of(game).absent if player != who.id))


def leave(game: Game, who: Who) -> Game:
    """What they have played stays in the table, and so does a match that is under way."""
    if game.over or who.id not in present(game):
        raise AgainstTheRules(phrase("you are not in this tournament"))
    if who.id in matches.scorecards(game):
        return _with_absent(game, *Swiss.of(game).absent, who.id)
    return replace(game, people=game.people | {who.id: replace(game.people[who.id], joined=None)})


def without_no_shows(game: Game) -> Game:
    """At the end of a game. If most were silent, the tiles were to blame, or the host's skips."""
    latest = range(len(Swiss.of(game).draws) - SILENT_GAMES + 1, len(Swiss.of(game).draws) + 1)
    if latest.start < 1:
        return game
    heard = {player for number in latest for round_ in matches.rounds_of(game, number) for player in round_.answers}
    drawn = [player for player in present(game) if all(player in Swiss.of(game).draws[n - 1].matches for n in latest)]
    silent = [player for player in drawn if player not in heard]
    return _with_absent(game, *Swiss.of(game).absent, *silent) if 2 * len(silent) < len(drawn) else game


def _with_absent(game: Game, *absent: int) -> Game:
    return game.with_mode(replace(Swiss.of(game), absent=absent))


def _in_order(game: Game) -> tuple[Entrant, ...]:
    """As in the table. Those who are level there go by their opponents' wins, and then by lot."""
    records = matches.scorecards(game)

    def entrant(player: int) -> Entrant:
        record = records.get(player, _UNPLAYED)
        opponents = [outcome.opponent for outcome in record.outcomes]
        is_late = bool(Swiss.of(game).draws) and player not in Swiss.of(game).draws[0].matches
        return Entrant(player, record.half_wins, tuple(filter(None, opponents)), None in opponents, is_late)

    def strength(each: Entrant) -> tuple[int, int, int]:
        opposition = sum(records[opponent].half_wins for opponent in each.met)
        return each.half_wins, records.get(each.player, _UNPLAYED).points, opposition

    entrants = list(map(entrant, present(game)))
    Random(f"{game.setup.seed}/lots").shuffle(entrants)
    return tuple(sorted(entrants, key=strength, reverse=True))
