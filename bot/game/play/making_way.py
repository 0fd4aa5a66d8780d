"""Who may take a channel from the game that holds it. What a member forgets must not keep the rest from playing."""

import math

from bot.game.events import Claim
from bot.game.modes.channel import mode_of
from bot.game.play import clock, flow
from bot.game.state import Ending, Game


def is_protected(game: Game) -> bool:
    """An official's game gives way only to a scheduled quiz, and only when it is idle."""
    return mode_of(game).is_hosted and (game.has_an_official_host or mode_of(game).for_the_season)


def gives_way_at(game: Game, claim: Claim) -> float:
    """If nobody does anything meanwhile. It is infinite if it never will."""
    mode = mode_of(game)
    if claim is Claim.GAME:
        return math.inf if is_protected(game) else _idle_since(game) + mode.idle_seconds
    if not mode.is_hosted or (claim is Claim.LAST_CALL and not is_protected(game)):
        return -math.inf
    return _idle_since(game) + mode.idle_seconds


def give_way(game: Game, claim: Claim, now: float) -> Game:
    """It goes on, unless it has to."""
    if game.over or now < gives_way_at(game, claim):
        return game
    return flow.end_as_it_stands(game, Ending.GAVE_WAY, now)


def _idle_since(game: Game) -> float:
    """When anybody last did anything. Only an official's game is kept in use by its own lobby, breaks and rounds."""
    if clock.waits_for_a_person(game):
        return max(game.attended_at, game.paused_at or game.since)
    if is_protected(game):
        began = math.inf if clock.waits_for_its_time(game) or game.interval else game.moved_at
    else:
        began = game.started_at
    answered = (answer.stamp for round_ in game.rounds for answer in round_.answers.values())
    return max(game.attended_at, began, *answered)
