"""What becomes of the messages that a game owes its channel: sent, corrected, deleted or refused."""

from dataclasses import replace

from bot.game import events
from bot.game.modes.channel import mode_of
from bot.game.play import clock, flow
from bot.game.state import Display, Ending, Game, Hindrance, Obstacle, Phase, Post, Topic

DISPLAY_PHASES = {
    Topic.OPENING: (Phase.LOBBY,),
    Topic.PICK: (Phase.PICKING,),
    Topic.BOARD: (Phase.POSTING, Phase.OPEN),
}
LAST_WORDS = (Topic.FINAL, Topic.SEASON)  # any ruling may make these wrong
# Discord bans an address that is refused too often, so tries come at 10 s, 40 s, 160 s and so on.
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS, BACK_OFF = 10, 3000, 3
SOONEST_RETRY_SECONDS = 2
QUIZ_RETRY_SECONDS = 120


def happen(game: Game, event: events.ChannelEvent, now: float) -> Game:
    match event:
        case events.Posted():
            return _posted(game, event, now)
        case events.DisplayMoved():
            return _moved(game, event.display)
        case events.Corrected():
            if (event.rulings, event.edition) != (game.rulings, game.edition):
                return game
            return game.with_outbox(
                corrections=tuple(display for display in game.outbox.corrections if display != event.display)
            )
        case events.Refused():
            return _refused(game, event.obstacle, now)
        case events.ChannelChanged():
            return retry_soon(game, now)
        case events.DisplayDeleted():
            if game.outbox.display != event.display or not is_live(game, event.display):
                return game
            return flow.owe(game.with_outbox(display=None), event.display.post.topic)
        case events.ChannelLost():
            return _give_up(game, Ending.CHANNEL_LOST, now)


def is_a_display(game: Game, post: Post) -> bool:
    """Whether it is edited as the game moves on. An opening is, only while it is a lobby."""
    return game.in_lobby if post.topic is Topic.OPENING else post.topic in DISPLAY_PHASES


def is_live(game: Game, display: Display) -> bool:
    """Whether a display is still kept up to date."""
    if not is_a_display(game, display.post):
        return False
    is_in_play = display.post.round == len(game.rounds) and game.phase in DISPLAY_PHASES[display.post.topic]
    return is_in_play and not (game.outbox.display and game.outbox.display.post.serial > display.post.serial)


def live_display(game: Game) -> Display | None:
    return game.outbox.display if game.outbox.display and is_live(game, game.outbox.display) else None


def is_trying_again(game: Game) -> bool:
    """It was resumed after Discord refused its posts, and has yet to find out if they now go through."""
    return game.outbox.hindrance is not None and mode_of(game).is_hosted and not (game.paused or game.over)


def carries_on_by_itself(game: Game, now: float) -> bool:
    """Whether a game that was paused because it could not post needs nobody, now that it can."""
    if not mode_of(game).runs_itself or game.paused_at is None or game.paused_by is not None:
        return False
    return now <= game.paused_at + clock.UNAIDED_SECONDS + QUIZ_RETRY_SECONDS


def retry_soon(game: Game, now: float) -> Game:
    if game.outbox.hindrance is None:
        return game
    soon = max(now, game.outbox.hindrance.refused_at + SOONEST_RETRY_SECONDS)
    return game.with_outbox(
        hindrance=replace(game.outbox.hindrance, retry_at=min(soon, game.outbox.hindrance.retry_at))
    )


def next_try(first_refused_at: float, now: float) -> float:
    return now + min(max(BACK_OFF * (now - first_refused_at), FIRST_RETRY_SECONDS), LONGEST_RETRY_SECONDS)


def owe_corrections(game: Game, first_round: int) -> Game:
    """The results from that round on, the final scores and the season's table no longer say what is true."""
    wrong = (p for p in _open_to_correction(game) if p.post.round >= first_round or p.post.topic in LAST_WORDS)
    return game.with_outbox(corrections=tuple(dict.fromkeys([*wrong, *game.outbox.corrections])))


def owe_correction_of(game: Game, *topics: Topic) -> Game:
    wrong = (each for each in _open_to_correction(game) if each.post.topic in topics)
    return game.with_outbox(corrections=tuple(dict.fromkeys([*game.outbox.corrections, *wrong])))


def _posted(game: Game, event: events.Posted, now: float) -> Game:
    post = event.post
    if post not in game.outbox.posts:
        return game
    unsent = tuple(other for other in game.outbox.posts if other != post)
    is_an_aside = post.topic is Topic.DISPUTED or game.phase is Phase.OPEN  # which starts no wait afresh
    since = game.since if is_an_aside else max(game.since, now)
    game = replace(game, since=since).with_outbox(posts=unsent, hindrance=None)
    if event.message:
        game = _with_display(game, Display(post, event.message, event.earlier, event.laid_out), event)
    if post.topic is Topic.BOARD and game.phase is Phase.POSTING:
        return flow.start_clock(game, now)
    return game


def _moved(game: Game, display: Display) -> Game:
    if not live_display(game) or not is_live(game, display):
        return game
    post = replace(display.post, serial=game.outbox.count)
    return game.with_outbox(display=replace(display, post=post), count=post.serial + 1)


def _with_display(game: Game, display: Display, event: events.Posted) -> Game:
    if is_a_display(game, display.post):
        return game.with_outbox(display=display, results_shown=_open_to_correction(game))
    is_a_result = display.post.topic in (Topic.REVEAL, Topic.TABLE, *LAST_WORDS) and mode_of(game).is_a_contest
    if not (is_a_result or _is_a_closed_lobby(game, display)):
        return game
    game = game.with_outbox(results_shown=(*game.outbox.results_shown, display))
    was_overtaken = event.rulings is not None and event.rulings != game.rulings
    return owe_corrections(game, display.post.round) if was_overtaken else game


def _open_to_correction(game: Game) -> tuple[Display, ...]:
    shown = game.outbox.display
    return (*game.outbox.results_shown, *([shown] if shown and _is_a_closed_lobby(game, shown) else []))


def _is_a_closed_lobby(game: Game, display: Display) -> bool:
    """It names teams and players, so it may need correcting like any result."""
    return display.post.topic is Topic.OPENING and mode_of(game).has_a_lobby(game.setup) and not game.in_lobby


def _refused(game: Game, obstacle: Obstacle, now: float) -> Game:
    """A game that has a host pauses, and says so when it can. Any other just waits."""
    since = game.outbox.hindrance.since if game.outbox.hindrance else now
    if now - since > mode_of(game).patience:
        return _give_up(game, Ending.ABANDONED, now)
    retry_at = next_try(since, now)
    if mode_of(game).runs_itself and now < since + clock.UNAIDED_SECONDS:  # it must find out in time to carry on
        retry_at = min(retry_at, now + QUIZ_RETRY_SECONDS)
    game = game.with_outbox(hindrance=Hindrance(obstacle, since, now, retry_at))
    if game.over or not mode_of(game).is_hosted:
        return game
    if not any(post.topic is Topic.COULD_NOT_POST for post in game.outbox.posts):
        game = flow.owe(game, Topic.COULD_NOT_POST)
    return replace(game, paused_at=game.paused_at or now)


def _give_up(game: Game, ending: Ending, now: float) -> Game:
    ended = game if game.over else flow.end(game, ending, now)
    return ended.with_outbox(posts=(), display=None, results_shown=(), corrections=())
