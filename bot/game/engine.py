"""The one way that a game changes: `step(game, event, now)` gives the next game.

It has no side effects. What must be done outside is written in the game that comes back: messages
to send in `posts`, a deal or a draw as its phase, and a timer as `clock.deadline`.
"""

from dataclasses import replace

from bot.game import events
from bot.game.hosting import authority, controls, disputes
from bot.game.modes import mode_of
from bot.game.play import clock, flow, making_way, moves, outages, posting
from bot.game.quiz import lobby
from bot.game.state import COMPUTER, Ending, Game, Phase, Topic
from bot.game.tournament import entrants


def step(game: Game, event: events.Event, now: float) -> Game:
    """Raises `AgainstTheRules` if somebody may not do that now. The bot's own events never raise."""
    was_over, game = game.over, _apply(game, event, now)
    if _is_attention(game, event):
        game = replace(game, attended_at=now)
    if game.over and not was_over:
        game = disputes.left_for_the_host(game)
    if game.hindrance and not game.next_post:  # there is nothing left to try again
        return replace(game, hindrance=None)
    return game


def _apply(game: Game, event: events.Event, now: float) -> Game:
    match event:
        case events.Answered():
            return moves.answer(outages.with_its_player_back(game, event.answer.stamp), event, now)
        case events.LockedIn():
            return moves.lock_in(outages.with_its_player_back(game, event.stamp), event)
        case events.Picked():
            return moves.pick(game, event, now)
        case events.Replied():
            return moves.reply(game, event, now)
        case events.ChoseTeam():
            return moves.choose_team(game, event)
        case events.Left():
            return entrants.leave(game, event.who)
        case events.AskedForHelp():
            return moves.give_help(game, event, now)
        case events.Appealed():
            return disputes.appeal(game, event, now)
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


def _paired(game: Game, event: events.Paired, now: float) -> Game:
    if game.phase is not Phase.PAIRING or game.paused or event.lineup != entrants.next_lineup(game):
        return game  # somebody has come or gone, or been overruled, so it is made again
    if event.draw is None:
        return flow.end(game, Ending.FINISHED if game.draws else Ending.ABANDONED, now)
    setup = replace(game.setup, plan=game.setup.plan + game.setup.format)
    drawn = replace(game, setup=setup, draws=(*game.draws, event.draw))
    return flow.owe(flow.enter(drawn, Phase.BREAK, now), Topic.DRAW)


def _is_attention(game: Game, event: events.Event) -> bool:
    """An answer against the clock has its own stamp, and is not worth a second row's writing."""
    if game.over or not mode_of(game).is_in_a_channel or not isinstance(event, events.PlayerEvent | events.HostEvent):
        return False
    if making_way.is_protected(game):  # or a member could keep what an official has left in a quiz's way
        return isinstance(event, events.HostEvent)
    return not isinstance(event, events.Answered) or clock.waits_for_a_person(game)


def _in_its_channel(game: Game, event: events.ChannelEvent, now: float) -> Game:
    game = posting.happen(game, event, now)
    is_back = isinstance(event, events.Posted) and event.post.topic is Topic.COULD_NOT_POST
    if is_back and posting.carries_on_by_itself(game, now):
        return lobby.put_off_until(controls.resume(game, now), now + clock.LATE_LOBBY_SECONDS)
    return game
