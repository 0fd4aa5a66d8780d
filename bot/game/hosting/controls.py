"""Running the clock: pause, resume, extend, skip and stop. `authority` says who may."""

from dataclasses import replace

from bot.game.events import Control, Controlled
from bot.game.modes.channel import mode_of
from bot.game.play import clock, flow, posting
from bot.game.state import Ending, Friendly, Game, Phase, Skip, Topic
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase

SAME_SKIP_SECONDS = 3


def control(game: Game, event: Controlled, now: float, *, official: bool, agreed: bool) -> Game:
    who = event.who.id
    match event.control:
        case Control.PAUSE:
            if game.paused:
                raise AgainstTheRules(phrase("the game is paused already; /game resume carries on"))
            return replace(game, paused_at=now, paused_by=mode_of(game).confirmer(game, who) if agreed else who)
        case Control.RESUME:
            if not game.paused:
                raise AgainstTheRules(phrase("the game is not paused"))
            return resume(game, now)
        case Control.SKIP:
            _check_it_is_the_wait_they_meant(game, event, now, agreed=agreed)
            return skip(game if official or agreed else _with_its_round_cut_short(game, who, now), who, now)
        case Control.STOP:
            if official and who not in game.players:  # it is called off, so nobody has won
                return flow.end(game, Ending.STOPPED, now)
            return flow.end_as_it_stands(game, Ending.STOPPED, now, by=who)


def skip(game: Game, by: int, now: float) -> Game:
    """End the present wait. In a round, the answers that are in still count."""
    game = replace(resume(game, now), skipped=Skip(by, now))
    match game.phase:
        case Phase.INVITED:
            return flow.end(game, Ending.DECLINED, now)
        case Phase.LOBBY | Phase.BREAK:
            return flow.begin_round(game, now)
        case Phase.PICKING:
            return flow.enter(game, Phase.DEALING, now)
        case _:
            cut = clock.reading(game, now) if game.round.cut is None else game.round.cut
            return game.with_round(replace(game.round, cut=cut))


def extend(game: Game, seconds: int, now: float) -> Game:
    too_long = AgainstTheRules(
        phrase("that would be a wait of over half an hour; /game pause holds the game for longer")
    )
    if clock.waits_for_its_time(game):
        if (later := clock.wait_ends_at(game) + seconds) > now + clock.LONGEST_WAIT:
            raise too_long
        return mode_of(game).put_off_until(game, later)
    if game.phase in (Phase.INVITED, Phase.LOBBY, Phase.BREAK, Phase.PLANNING, Phase.PICKING):
        if game.since + seconds > now + clock.LONGEST_WAIT:
            raise too_long
        return replace(game, since=game.since + seconds)
    allowed = (game.round.seconds or 0) + seconds
    if allowed - clock.reading(game, now) > clock.LONGEST_WAIT:
        raise too_long
    return game.with_round(replace(game.round, seconds=allowed, cut=None))


def resume(game: Game, now: float) -> Game:
    if game.paused_at is None:
        return game
    paused_for = now - game.paused_at
    if game.phase is Phase.OPEN:
        game = game.with_round(replace(game.round, opened_at=now - clock.reading(game, now)))
    game = mode_of(game).put_off_until(game, now + clock.LOBBY_SECONDS)
    game = posting.retry_soon(game.without_posts(Topic.COULD_NOT_POST), now)
    return replace(game, paused_at=None, paused_by=None, since=game.since + paused_for if game.interval else now)


def _check_it_is_the_wait_they_meant(game: Game, event: Controlled, now: float, *, agreed: bool) -> None:
    """A skip that was meant for a break must not burn the round that follows it."""
    stamp = now if event.stamp is None else event.stamp
    has_moved_on = game.phase in (Phase.DEALING, Phase.PLANNING) or stamp < game.moved_at
    if has_moved_on or (not agreed and _follows_anothers_skip(game, event.who.id, stamp)):
        raise AgainstTheRules(phrase("the game has only just moved on, so I have not skipped again"))


def _follows_anothers_skip(game: Game, who: int, stamp: float) -> bool:
    last = game.skipped
    if last is None or last.by == who or stamp > last.at + SAME_SKIP_SECONDS:
        return False
    if game.taking_answers:
        return game.round.cut is None and not flow.human_answered(game.round)
    return game.phase is Phase.PICKING


def _with_its_round_cut_short(game: Game, by: int, now: float) -> Game:
    """It goes on as a friendly. For the records it ends here, as if they had stopped it."""
    if game.friendly or not mode_of(game).is_a_contest or not flow.is_in_mid_round(game, now):
        return game
    return replace(game, friendly=Friendly.CUT_SHORT, stood=flow.as_it_stands(game, now, by))
