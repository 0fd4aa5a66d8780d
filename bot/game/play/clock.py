"""When things are due. Deadlines are worked out from the game, so they cannot fall out of step with it."""

import math

from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.play.finishing import all_finished_at
from bot.game.rounds import Board
from bot.game.scores.marks import ends_at_the_first, valid_answers
from bot.game.state import Game, Phase

SHORTEST_CLOCK, LONGEST_CLOCK = 5, 600
LONGEST_WAIT = 1800
STRAGGLER_SECONDS = 2
LAST_TAP_SECONDS = 0.5  # a lock-in may overtake the tap just before it
PICK_SECONDS = 15
BREAK_SECONDS, LONGEST_BREAK = 10, 20  # to read the results, with a second more for each answer
LOBBY_SECONDS = 20
LATE_LOBBY_SECONDS = 120  # for a scheduled quiz that opens late, whose players have only now been called
INTERVAL_SECONDS = 300  # for one that the pack does not time, with no host to end it
INVITATION_SECONDS = 120
UNAIDED_SECONDS = 3600  # the longest outage or mute that a scheduled quiz carries on from by itself


def time_allowed(game: Game, board: Board) -> int | None:
    if not mode_of(game).has_a_clock:
        return None
    return board.seconds or rules_of(board).seconds(game.setup.seconds)


def reading(game: Game, moment: float) -> float:
    """What the round's clock read at a moment. It stands still before the board is up, and in a pause."""
    if game.round.opened_at is None:
        return 0
    return max(0, min(moment, game.paused_at or moment) - game.round.opened_at)


def buzzer(game: Game) -> float | None:
    """The reading at which the round stops taking answers."""
    round_ = game.round
    ends = [round_.seconds, round_.cut, all_finished_at(game)]
    if ends_at_the_first(game, round_):
        ends += [answer.after for answer in valid_answers(game, round_).values()]
    return min((end for end in ends if end is not None), default=None)


def deadline(game: Game) -> float | None:
    """When the game next moves on by itself."""
    if game.over:
        return None
    if game.paused_at is not None:
        return game.paused_at + mode_of(game).patience
    if game.phase is Phase.OPEN:
        return _round_deadline(game)
    if game.outbox.posts or game.needs_a_worker:  # nobody's time runs until they have seen the message
        return None
    return wait_ends_at(game)


def wait_ends_at(game: Game) -> float:
    """For an invitation, a pick or a break."""
    return mode_of(game).waits_until(game) or game.since + _wait(game)


def break_seconds(game: Game) -> int | None:
    """None if it waits for the host's Next."""
    if game.interval and game.interval.seconds:
        return game.interval.seconds
    if game.setup.host_paced or mode_of(game).needs_planning(game):
        return None
    if own := mode_of(game).break_seconds(game):
        return own
    if game.interval:
        return INTERVAL_SECONDS
    return min(BREAK_SECONDS + len(game.round.answers), LONGEST_BREAK) if game.rounds else LOBBY_SECONDS


def due_at(game: Game) -> float | None:
    """When the game next needs the bot: at once if it is owed a message, or a worker's job."""
    if game.needs_a_worker:
        return game.since
    if game.outbox.hindrance:
        return min(game.outbox.hindrance.retry_at, deadline(game) or math.inf)
    if game.next_post or game.outbox.corrections:
        return game.since
    return deadline(game)


def waits_for_a_person(game: Game) -> bool:
    """Whether the game stands still until somebody acts."""
    resting = game.phase in (Phase.LOBBY, Phase.BREAK) and break_seconds(game) is None
    return game.over or game.paused or resting or not mode_of(game).has_a_clock


def waits_for_its_time(game: Game) -> bool:
    """Whether it is in a lobby that closes at a set time."""
    return game.in_lobby and mode_of(game).runs_itself


def _round_deadline(game: Game) -> float | None:
    end, opened_at = buzzer(game), game.round.opened_at
    if end is None or opened_at is None:
        return None
    return opened_at + end + _wait_for_stragglers(game)


def _wait_for_stragglers(game: Game) -> float:
    """Somebody who is alone, and has ended the round themselves, has no answer on its way."""
    has_ended_it = game.round.cut is not None or all_finished_at(game) is not None
    if len(game.setup.seated_people) != 1 or not has_ended_it:
        return STRAGGLER_SECONDS
    return LAST_TAP_SECONDS if game.round.lock_ins else 0


def _wait(game: Game) -> float:
    match game.phase:
        case Phase.INVITED:
            return INVITATION_SECONDS
        case Phase.PICKING:
            return PICK_SECONDS
        case Phase.LOBBY | Phase.BREAK:
            return break_seconds(game) or mode_of(game).patience
        case _:
            return mode_of(game).patience
