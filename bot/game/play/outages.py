"""Nobody could play while the bot was away, so nobody loses their turn, their time or their answer to that."""

import math
from dataclasses import replace

from bot.game.events import Recovered
from bot.game.hosting import controls
from bot.game.modes.channel import mode_of
from bot.game.play import clock, flow
from bot.game.state import Game, Phase, Topic

RECOVERY_SECONDS = 15
LONG_OUTAGE_SECONDS = 15 * 60
STILL_THERE_SECONDS = 60  # after a longer outage, a turn waits for its player to come back


def recovered(game: Game, outage: Recovered, now: float) -> Game:
    alive_at = outage.alive_at
    game, mode = mode_of(game).after_an_outage(game, now), mode_of(game)
    if clock.waits_for_a_person(game) or clock.waits_for_its_time(game):  # which starts late, or is missed
        return game
    if mode.stops_in_an_outage:
        return _with_its_clock_stopped(game, outage, now)
    was_long = now - alive_at > (clock.UNAIDED_SECONDS if mode.runs_itself else LONG_OUTAGE_SECONDS)
    if was_long and game.phase is Phase.INVITED:
        return game  # it has lapsed
    if game.phase is Phase.OPEN:
        if was_long and not mode.is_hosted:
            return game  # there is nobody to resume it, and its board has been seen
        is_put_back = was_long and clock.buzzer(game) == game.round.seconds  # it is as if paused when the bot went
        game = _with_time_to_answer(_with_its_clock_put_back(game, alive_at, now) if is_put_back else game, now)
    elif game.interval:  # it may be long, and people have been told when it ends
        game = replace(game, since=game.since + max(0, now + RECOVERY_SECONDS - clock.wait_ends_at(game)))
    else:
        game = replace(game, since=max(game.since, now))
    if was_long and mode.is_hosted:
        return flow.owe(replace(game, paused_at=now), Topic.CAME_BACK_PAUSED)
    return game


def with_its_player_back(game: Game, stamp: float) -> Game:
    """They have answered a private board whose clock an outage kept from starting, or stopped.

    So it has been in front of them since the bot came back, and is timed from then. That never makes them late.
    """
    if mode_of(game).is_in_a_channel or not game.taking_answers:
        return game
    in_time = stamp + 1 - ((game.round.seconds or 0) - clock.reading(game, stamp))
    if game.phase is Phase.POSTING:
        return flow.start_clock(game, min(stamp, max(game.since, in_time)))
    return controls.resume(game, min(stamp, max(game.paused_at, in_time))) if game.paused_at else game


def _with_its_clock_stopped(game: Game, outage: Recovered, now: float) -> Game:
    alive_at = outage.alive_at
    if game.phase is Phase.POSTING and now - (game.round.dealt_at or now) > STILL_THERE_SECONDS:  # it may have been up
        game = game.with_round(replace(game.round, is_untimed=True))
    if game.phase is not Phase.OPEN:
        return replace(game, since=max(game.since, outage.back_at or now))
    if clock.buzzer(game) != game.round.seconds:
        return game  # its player had finished with it
    game = _with_time_to_answer(_with_its_clock_put_back(game, alive_at, now), now)
    if now - alive_at <= STILL_THERE_SECONDS:
        return game
    return replace(game, paused_at=now).with_round(replace(game.round, is_untimed=True))


def _with_its_clock_put_back(game: Game, alive_at: float, now: float) -> Game:
    last_answer = max((answer.after for answer in game.round.answers.values()), default=0)
    return game.with_round(replace(game.round, opened_at=now - max(clock.reading(game, alive_at), last_answer)))


def _with_time_to_answer(game: Game, now: float) -> Game:
    enough = math.ceil(clock.reading(game, now)) + RECOVERY_SECONDS
    return game.with_round(replace(game.round, seconds=max(game.round.seconds or 0, enough)))
