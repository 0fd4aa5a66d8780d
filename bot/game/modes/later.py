"""A duel in its players' own time. Each has a turn, which is a private game; when both are over, they make one duel."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.days import DAY_SECONDS
from bot.game.modes.private import PrivateGame
from bot.game.rounds import Board
from bot.game.state import Game, Mode, Setup

REMINDER_SECONDS = 3 * 3600  # before its day ends


class Turn(PrivateGame):
    stops_in_an_outage = True

    def boards_to_come(self, game: Game) -> tuple[Board, ...]:
        return game.setup.plan[len(game.rounds) :] if is_accepted(game) and not game.over else ()


def turn_ids(duel: str) -> tuple[str, str]:
    """The challenger's, and the opponent's."""
    return f"{duel}a", f"{duel}b"


def turn_setup(setup: Setup, boards: Sequence[Board], duel: str, player: int, now: float) -> Setup:
    private = replace(setup, mode=Mode.LATER, seats=(player,), players_pick=False, host_paced=True)
    return replace(private, plan=tuple(boards), duel=duel, closes_at=now + DAY_SECONDS)


def duel_setup(turn: Setup, seats: tuple[int, ...]) -> Setup:
    return replace(turn, mode=Mode.GAME, seats=seats, host_paced=False, closes_at=0, was_extended=False)


def is_a_turn(game: Game) -> bool:
    return game.mode is Mode.LATER


def is_the_challengers(turn: Game) -> bool:
    return turn.id == turn_ids(turn.setup.duel)[0]


def is_accepted(turn: Game) -> bool:
    """By its own player. Whoever was challenged accepts by beginning."""
    return is_the_challengers(turn) or bool(turn.rounds)
