"""How much one member may start. Officials have no such limits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.events import Who
from bot.game.modes.later import EMPTY_SEAT
from bot.game.state import Ending, Game
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase, plural

LATELY_SECONDS = 600
FALSE_STARTS = 3
MOST_CHALLENGES = 10


@dataclass(frozen=True)
class Start:
    """Something that a member has started lately."""

    at: float
    game: str
    rival: int | None  # whom it pinged with a challenge


@dataclass(frozen=True)
class OpenChallenge:
    """One that has no result yet."""

    challenger: int | None  # None if they have been erased
    opponent: int | None
    home: int
    is_accepted: bool


def is_a_false_start(game: Game) -> bool:
    """It was stopped or declined before a round had had its time."""
    if game.ending not in (Ending.STOPPED, Ending.DECLINED):
        return False
    return len(game.closed_rounds) < 2 and all(each.cut is not None for each in game.closed_rounds)


def check_they_need_not_wait(false_starts: Sequence[Start], now: float) -> None:
    if len(false_starts) >= FALSE_STARTS:
        minutes = math.ceil((false_starts[-FALSE_STARTS].at + LATELY_SECONDS - now) / 60)
        raise AgainstTheRules(
            plural(
                "{games} of your games have just been stopped or declined before a round was over, "
                "so wait a minute before you start another",
                "{games} of your games have just been stopped or declined before a round was over, "
                "so wait {n} minutes before you start another",
                games=FALSE_STARTS,
                n=max(1, minutes),
            )
        )


def check_may_challenge(challenger: Who, opponent: Who, home: int, theirs: Sequence[OpenChallenge]) -> None:
    """`theirs` are the challenger's, either way round. One that they have not accepted does not count against them."""
    both = {challenger.id, opponent.id}
    waiting = [each for each in theirs if not each.is_accepted and {each.challenger, each.opponent} == both]
    if waiting and opponent.id != EMPTY_SEAT:
        raise already_waiting(opponent)
    if any(each.home == home for each in waiting):
        raise AgainstTheRules(phrase("your open challenge here is still waiting for somebody to take it up"))
    taken_on = sum(each.challenger == challenger.id or each.is_accepted for each in theirs)
    if taken_on >= MOST_CHALLENGES and not challenger.is_official:
        raise AgainstTheRules(
            phrase("you have {most} duels to play already, or waiting for their opponents", most=MOST_CHALLENGES)
        )


def already_waiting(opponent: Who) -> AgainstTheRules:
    return AgainstTheRules(phrase("a challenge between you and {player} is waiting already", player=opponent.name))
