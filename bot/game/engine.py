"""The one way that a game changes: `step(game, event, now)` gives the next game.

It has no side effects. What must be done outside is written in the game that comes back: messages
to send in its outbox, a worker's job as its phase, and a timer as `clock.deadline`.
"""

from dataclasses import replace

from bot.game import events
from bot.game.hosting import authority, controls, disputes
from bot.game.modes.channel import mode_of
from bot.game.play import clock, flow, making_way, moves, outages, posting
from bot.game.state import COMPUTER, Game, Phase, Topic


def step(game: Game, event: events.Event, now: float) -> Game:
    """Raises `AgainstTheRules` if somebody may not do that now. The bot's own events never raise."""
    was_over, game = game.over, _apply(game, event, now)
    if _is_attention(game, event):
        game = replace(game, attended_at=now)
    if game.over and not was_over:
        game = disputes.left_for_the_host(game)
    if game.outbox.hindrance and not game.next_post:  # there is nothing left to try again
        return game.with_outbox(hindrance=None)
    return game


def _apply(game: Game, event: events.Event, now: float) -> Game:
    match event:
        case events.Answered():
            return moves.answer(outages.with_its_player_back(game, event.answer.stamp), event, now)
        case events.LockedIn():
            return moves.lock_in(outages.with_its_player_back(game, event.stamp), event)
        case events.Picked():
            return moves.pick(game, event, now)
        case events.ChoseTeam():
            return moves.choose_team(game, event)
        case events.Appealed():
            return disputes.appeal(game, event, now)
        case events.ModeEvent():
            return event.happen(game, now)
        case events.Ticked():
            deadline = clock.deadline(game)
            return flow.move_on(game, now) if deadline is not None and now >= deadline else game
        case events.Dealt():
            return _dealt(game, event, now)
        case events.BoardShown():
            if not game.taking_answers or event.round != game.round.number:
                return game
            return flow.start_clock(game, now) if game.phase is Phase.POSTING else controls.resume(game, now)
        case events.ChannelWanted():
            return making_way.give_way(game, event.claim, now)
        case events.Recovered():
            return outages.recovered(game, event, now)
    if isinstance(event, events.ChannelEvent):
        return _in_its_channel(game, event, now)
    return authority.host(game, event, now)


def _dealt(game: Game, event: events.Dealt, now: float) -> Game:
    if game.phase is not Phase.DEALING or game.paused or event.round != game.round.number:
        return game  # a deal is seeded, so after a pause the same one is made again
    answers = {COMPUTER: event.computer} if event.computer else {}
    dealt = replace(game.round, board=event.board, corner=event.corner, dealt_at=now, answers=answers)
    return flow.owe(flow.enter(game.with_round(dealt), Phase.POSTING, now), Topic.BOARD)


def _is_attention(game: Game, event: events.Event) -> bool:
    """An answer against the clock has its own stamp, and is not worth a second row's writing."""
    if game.over or not mode_of(game).is_in_a_channel or not _is_a_persons(event):
        return False
    if making_way.is_protected(game):  # or a member could keep what an official has left in a quiz's way
        return isinstance(event, events.HostEvent)
    return not isinstance(event, events.Answered) or clock.waits_for_a_person(game)


def _is_a_persons(event: events.Event) -> bool:
    if isinstance(event, events.ModeEvent):
        return event.is_a_players
    return isinstance(event, events.PlayerEvent | events.HostEvent)


def _in_its_channel(game: Game, event: events.ChannelEvent, now: float) -> Game:
    game = posting.happen(game, event, now)
    is_back = isinstance(event, events.Posted) and event.post.topic is Topic.COULD_NOT_POST
    if is_back and posting.carries_on_by_itself(game, now):
        return mode_of(game).put_off_until(controls.resume(game, now), now + clock.LATE_LOBBY_SECONDS)
    return game
