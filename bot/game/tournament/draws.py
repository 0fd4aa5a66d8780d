"""A tournament's own fields, and what can be read straight off them. Its rules are in `modes/tournament.py`."""

import math
from dataclasses import dataclass
from functools import cached_property

from bot.game.modes.channel import ChannelGame
from bot.game.rounds import Board, Round
from bot.game.state import Game
from solvers.phrases import Words, phrase, phrase_as

PLAYERS_FOR_A_FINAL = 6
USUAL_GAMES = 3


@dataclass(frozen=True)
class Draw:
    """Who plays whom in one of its games."""

    pairs: tuple[tuple[int, int], ...]
    bye: int | None = None
    is_the_final: bool = False

    @cached_property
    def matches(self) -> dict[int, tuple[int, ...]]:
        """Each player's. Whoever has the bye is alone in theirs."""
        matches: list[tuple[int, ...]] = [*self.pairs, *([] if self.bye is None else [(self.bye,)])]
        return {player: match for match in matches for player in match}

    def opponent(self, player: int) -> int | None:
        return next((other for other in self.matches[player] if other != player), None)


@dataclass(frozen=True)
class Swiss(ChannelGame):
    each_game: tuple[Board, ...]  # its rounds. Each draw adds them to the plan
    games: int = 0  # before the final; 0 leaves it to how many play
    draws: tuple[Draw, ...] = ()
    absent: tuple[int, ...] = ()  # who has left

    @property
    def is_at_its_final(self) -> bool:
        return bool(self.draws) and self.draws[-1].is_the_final

    def draw_number(self, round_: Round) -> int:
        """Which of its games a round is in, from 1. A tie-break is in the last."""
        return min((round_.number - 1) // len(self.each_game) + 1, len(self.draws))

    def draw_of(self, round_: Round) -> Draw:
        return self.draws[self.draw_number(round_) - 1]

    def number_in_its_game(self, round_: Round) -> int:
        return (round_.number - 1) % len(self.each_game) + 1

    def game_name(self, number: int) -> Words:
        if self.draws[number - 1].is_the_final:
            return phrase_as("a tournament's last game", "Final")
        return phrase("Game {number}", number=number)


def awaits_a_draw(game: Game) -> bool:
    """Whether it has come to the end of one of its Swiss games, or has yet to begin."""
    return len(game.closed_rounds) == len(game.setup.plan) and not Swiss.of(game).is_at_its_final


def present(game: Game) -> list[int]:
    """Those who would be in the next draw."""
    absent = {*Swiss.of(game).absent, *game.taken_out}
    return [player for player in game.players if player > 0 and player not in absent]


def games_planned(game: Game) -> int:
    """Unless the host has said, enough to leave one player unbeaten."""
    swiss = Swiss.of(game)
    players = len(swiss.draws[0].matches) if swiss.draws else len(present(game))
    return swiss.games or max(USUAL_GAMES, math.ceil(math.log2(players or 1)))


def takes_players(game: Game) -> bool:
    swiss = Swiss.of(game)
    return not game.over and not swiss.is_at_its_final and len(swiss.draws) < games_planned(game)
