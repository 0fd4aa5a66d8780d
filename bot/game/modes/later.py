"""A duel in its players' own time. Each has a turn, which is a private game; when both are over, they make one duel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.game.days import DAY_SECONDS
from bot.game.modes.duel import Duel
from bot.game.modes.private import PrivateGame
from bot.game.rounds import Board
from bot.game.state import Game, Mode, Setup

BREAK_SECONDS = 300  # whoever has begun their turn may finish it, though its day is up
LEAST_EXTENSION_SECONDS = 3600


@dataclass(frozen=True)
class LaterTurn(PrivateGame):
    duel: str  # the id that their result will have
    closes_at: float
    was_extended: bool = False  # as that fell in an outage
    pings_the_rival: bool = True

    name = "later turn"
    stops_in_an_outage = True

    def waits_until(self, game: Game) -> float:
        return max(self.closes_at, game.since + BREAK_SECONDS) if game.rounds else self.closes_at

    def after_an_outage(self, game: Game, now: float) -> Game:
        """A game is read in before it is due, so one that is overdue came due in the outage. It gets another day."""
        if game.over or self.was_extended or now < self.closes_at:
            return game
        is_of_use = self.closes_at + DAY_SECONDS >= now + LEAST_EXTENSION_SECONDS
        closes_at = (self.closes_at if is_of_use else now) + DAY_SECONDS
        return game.with_mode(replace(self, closes_at=closes_at, was_extended=True))

    def boards_to_come(self, game: Game) -> tuple[Board, ...]:
        return game.setup.plan[len(game.rounds) :] if is_accepted(game) and not game.over else ()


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


def turn_setup(setup: Setup, boards: Sequence[Board], duel: str, player: int, now: float) -> Setup:
    """From the set-up of the duel that was asked for."""
    assert isinstance(setup.mode, Duel)
    mode = LaterTurn(duel, now + DAY_SECONDS, pings_the_rival=setup.mode.pings_the_rival)
    return replace(setup, plan=tuple(boards), mode=mode, seats=(player,), players_pick=False, host_paced=True)


def is_the_challengers(turn: Game) -> bool:
    return turn.id == turn_ids(LaterTurn.of(turn).duel)[0]


def is_accepted(turn: Game) -> bool:
    """By its own player. Whoever was challenged accepts by beginning."""
    return is_the_challengers(turn) or bool(turn.rounds)
