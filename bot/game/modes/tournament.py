"""A tournament is one long game. Its draws say who is scored against whom; `game/tournament.py` says who is in them."""

import math
from dataclasses import replace

from bot.game.days import DAY_SECONDS
from bot.game.events import HostEvent, Ruled
from bot.game.modes.channel import ChannelGame
from bot.game.state import Friendly, Game, Mode, Scoring, Setup

PLAYERS_FOR_A_FINAL = 6
USUAL_GAMES = 3


class Tournament(ChannelGame):
    ends_when_silent = False  # it stops for its host after each game anyway
    patience = 7 * DAY_SECONDS

    def needs_agreeing(self, game: Game, event: HostEvent) -> bool:
        """Its host is told first that their ruling would make it a friendly."""
        return isinstance(event, Ruled) and not event.who.is_official and _could_be_rigged(game)

    def ruled(self, game: Game, *, official: bool) -> Game:
        return replace(game, friendly=Friendly.RULING) if not official and _could_be_rigged(game) else game

    def why_closed(self, game: Game, round_number: int) -> str:
        has_been = not game.over and 0 < round_number <= len(game.closed_rounds)
        return "that round is over" if has_been else super().why_closed(game, round_number)


def as_a_tournament(setup: Setup, games: int | None) -> Setup:
    """Each of whose games is that one. Nobody picks, as a room would wait for them."""
    rules = replace(setup, mode=Mode.TOURNAMENT, scoring=Scoring.SHOW, players_pick=False, host_paced=False)
    return replace(rules, plan=(), format=setup.plan, games=games or 0)


def is_a_tournament(game: Game) -> bool:
    return game.mode is Mode.TOURNAMENT


def present(game: Game) -> list[int]:
    """Those who would be in the next draw."""
    absent = set(game.absent)
    return [player for player in game.players if player > 0 and player not in absent]


def games_planned(game: Game) -> int:
    """Unless the host has said, enough to leave one player unbeaten."""
    players = len(game.draws[0].matches) if game.draws else len(present(game))
    return game.setup.games or max(USUAL_GAMES, math.ceil(math.log2(players or 1)))


def takes_players(game: Game) -> bool:
    return not game.over and not game.is_at_its_final and len(game.draws) < games_planned(game)


def _could_be_rigged(game: Game) -> bool:
    """Once its last draw is made, such a ruling is just left out of the records, so a loser cannot void them."""
    has_a_final_to_come = len(game.players) >= PLAYERS_FOR_A_FINAL and not (game.over or game.is_at_its_final)
    return not game.friendly and (takes_players(game) or has_a_final_to_come)
