"""The one way that a game changes: `step(game, event, now)` gives the next game.

It has no side effects. What must be done outside is written in the game that comes back: messages
to send in `posts`, a deal or a draw as its phase, and a timer as `clock.deadline`.
"""

import math
from dataclasses import replace

from bot.game import clock, disputes, events, flow, hosting, lobby, playing, posting, tournament
from bot.game.modes import mode_of
from bot.game.state import COMPUTER, Ending, Game, Phase, Topic

RECOVERY_SECONDS = 15
LONG_OUTAGE_SECONDS = 15 * 60


def step(game: Game, event: events.Event, now: float) -> Game:
    """Raises `AgainstTheRules` if somebody may not do that now. The bot's own events never raise."""
    game = _apply(game, event, now)
    if game.hindrance and not game.next_post:  # there is nothing left to try again
        return replace(game, hindrance=None)
    return game


def _apply(game: Game, event: events.Event, now: float) -> Game:
    match event:
        case events.Answered():
            return playing.answer(game, event, now)
        case events.LockedIn():
            return playing.lock_in(game, event)
        case events.Picked():
            return playing.pick(game, event, now)
        case events.Replied():
            return playing.reply(game, event, now)
        case events.ChoseTeam():
            return playing.choose_team(game, event)
        case events.Left():
            return tournament.leave(game, event.who)
        case events.AskedForHelp():
            return playing.give_help(game, event, now)
        case events.Challenged():
            return disputes.challenge(game, event, now)
        case events.PackSupplied():
            return lobby.take_pack(game, event)
        case events.Enrolled():
            return lobby.enrol(game, event.who, event.team)
        case events.Disbanded():
            return lobby.disband(game, event.team)
        case events.Ticked():
            deadline = clock.deadline(game)
            return flow.move_on(game, now) if deadline is not None and now >= deadline else game
        case events.Dealt():
            return _dealt(game, event, now)
        case events.Paired():
            return _paired(game, event, now)
        case events.BoardShown():
            is_waiting = game.phase is Phase.POSTING and event.round == game.round.number
            return flow.start_clock(game, now) if is_waiting else game
        case events.Recovered():
            return _recovered(game, event.alive_at, now)
    if isinstance(event, events.ChannelEvent):
        return posting.happen(game, event, now)
    return hosting.host(game, event, now)


def _dealt(game: Game, event: events.Dealt, now: float) -> Game:
    if game.phase is not Phase.DEALING or game.paused or event.round != game.round.number:
        return game  # a deal is seeded, so after a pause the same one is made again
    answers = {COMPUTER: event.computer} if event.computer else {}
    dealt = replace(game.round, board=event.board, corner=event.corner, dealt_at=now, answers=answers)
    return flow.owe(flow.enter(game.with_round(dealt), Phase.POSTING, now), Topic.BOARD)


def _paired(game: Game, event: events.Paired, now: float) -> Game:
    if game.phase is not Phase.PAIRING or game.paused or event.field != tournament.next_field(game):
        return game  # somebody has come or gone, or been overruled, so it is made again
    if event.draw is None:
        return flow.end(game, Ending.FINISHED if game.draws else Ending.ABANDONED, now)
    setup = replace(game.setup, plan=game.setup.plan + game.setup.format)
    drawn = replace(game, setup=setup, draws=(*game.draws, event.draw))
    return flow.owe(flow.enter(drawn, Phase.BREAK, now), Topic.DRAW)


def _recovered(game: Game, alive_at: float, now: float) -> Game:
    """Nobody could play while the bot was away, so nobody loses their turn or their answer to that."""
    if clock.waits_for_a_person(game) or game.night_to_come:  # which starts late, or is missed
        return game
    was_long, is_hosted = now - alive_at > LONG_OUTAGE_SECONDS, mode_of(game).is_hosted
    if game.phase is Phase.OPEN:
        if was_long and not is_hosted:
            return game  # there is nobody to resume it, and its board has been seen
        enough = math.ceil(clock.reading(game, now)) + RECOVERY_SECONDS
        game = game.with_round(replace(game.round, seconds=max(game.round.seconds or 0, enough)))
    elif game.interval:  # it may be long, and people have been told when it ends
        game = replace(game, since=game.since + max(0, now + RECOVERY_SECONDS - clock.wait_ends_at(game)))
    else:
        game = replace(game, since=max(game.since, now))
    if was_long and is_hosted:
        return flow.owe(replace(game, paused_at=now), Topic.CAME_BACK_PAUSED)
    return game
