"""A duel in its players' own time. Each has a turn, which is a private game; when both are over, they make one duel."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.game.days import DAY_SECONDS
from bot.game.modes.duel import Duel
from bot.game.modes.private import PrivateGame
from bot.game.rounds import Board
from bot.game.state import COMPUTER, Game, Mode, Setup

BREAK_SECONDS = 300  # whoever has begun their turn may finish it, though its day is up
LEAST_EXTENSION_SECONDS = 3600
EMPTY_SEAT = COMPUTER - 2  # the player of an open challenge's second turn, until somebody takes it up


@dataclass(frozen=True)
class Turn(PrivateGame):
    """One player's half of a later duel, or of a league's fixture."""

    duel: str  # the id that their result will have

    stops_in_an_outage = True
    follows_its_player = True

    def is_accepted(self, game: Game) -> bool:
        """By its own player."""
        return True

    def boards_to_come(self, game: Game) -> tuple[Board, ...]:
        return game.setup.plan[len(game.rounds) :] if self.is_accepted(game) and not game.over else ()


@dataclass(frozen=True)
class LaterTurn(Turn):
    closes_at: float
    was_extended: bool = False  # as that fell in an outage
    pings_the_rival: bool = True

    name = "later turn"

    def is_accepted(self, game: Game) -> bool:
        """Whoever was challenged accepts by beginning."""
        return game.id == turn_ids(self.duel)[0] or bool(game.rounds)

    def waits_until(self, game: Game) -> float:
        return max(self.closes_at, game.since + BREAK_SECONDS) if game.rounds else self.closes_at

    def after_an_outage(self, game: Game, now: float) -> Game:
        """A game is read in before it is due, so one that is overdue came due in the outage."""
        if game.over or self.was_extended or now < self.closes_at:
            return game
        return game.with_mode(replace(self, closes_at=after_an_extension(self.closes_at, now), was_extended=True))


@dataclass(frozen=True)
class LaterDuel(Duel):
    """What the two turns add up to. It is over as soon as it is made."""

    absent: tuple[int, ...] = ()  # who never took their turn

    name = "later duel"

    def for_a_rematch(self, setup: Setup) -> Setup:
        return replace(setup, mode=LaterDuel())

    def with_ids_swapped(self, swap: Callable[[int], int]) -> Mode:
        return replace(self, absent=tuple(map(swap, self.absent)))

    def is_absent(self, player: int) -> bool:
        return player in self.absent


def turn_ids(duel: str) -> tuple[str, str]:
    """The challenger's, and the opponent's."""
    return f"{duel}a", f"{duel}b"


def after_an_extension(closes_at: float, now: float) -> float:
    """What closed in an outage gets another day."""
    is_of_use = closes_at + DAY_SECONDS >= now + LEAST_EXTENSION_SECONDS
    return (closes_at if is_of_use else now) + DAY_SECONDS


def is_an_empty_seat(turn: Game) -> bool:
    return turn.starter == EMPTY_SEAT
