"""Who may take a channel from the game that holds it. What a member forgets must not keep the rest from playing."""

import math

from bot.game import clock, flow
from bot.game.events import Claim
from bot.game.modes import mode_of
from bot.game.state import Ending, Game


def is_protected(game: Game) -> bool:
    """An official's game gives way only to a scheduled quiz, and only when it is idle."""
    return mode_of(game).is_hosted and (game.has_an_official_host or game.setup.for_the_season)


def gives_way_at(game: Game, claim: Claim) -> float:
    """If nobody does anything meanwhile. It is infinite if it never will."""
    mode = mode_of(game)
    if claim is Claim.GAME:
        return math.inf if is_protected(game) else clock.idle_since(game) + mode.idle_seconds
    if not mode.is_hosted or (claim is Claim.LAST_CALL and not is_protected(game)):
        return -math.inf
    return clock.idle_since(game) + mode.idle_seconds


def give_way(game: Game, claim: Claim, now: float) -> Game:
    """It goes on, unless it has to."""
    if game.over or now < gives_way_at(game, claim):
        return game
    mode = mode_of(game)
    is_idle = now >= clock.idle_since(game) + mode.idle_seconds
    return flow.end_as_it_stands(game, Ending.GAVE_WAY, now, by=mode.kept_waiting_by(game) if is_idle else None)
