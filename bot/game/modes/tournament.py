"""A tournament is one long game. Its draws say who is scored against whom; `game/tournament.py` says who is in them."""

from dataclasses import replace

from bot.game.modes.channel import ChannelGame
from bot.game.state import Game, Mode, Scoring, Setup


class Tournament(ChannelGame):
    ends_when_silent = False  # it stops for its host after each game anyway

    def why_closed(self, game: Game, round_number: int) -> str:
        has_been = not game.over and 0 < round_number <= len(game.closed_rounds)
        return "that round is over" if has_been else super().why_closed(game, round_number)


def as_a_tournament(setup: Setup, games: int | None) -> Setup:
    """Each of whose games is that one. Nobody picks, as a room would wait for them."""
    rules = replace(setup, mode=Mode.TOURNAMENT, scoring=Scoring.SHOW, players_pick=False, host_paced=False)
    return replace(rules, plan=(), format=setup.plan, games=games or 0)


def is_a_tournament(game: Game) -> bool:
    return game.mode is Mode.TOURNAMENT
