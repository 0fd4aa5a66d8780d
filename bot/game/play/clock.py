"""When things are due. Deadlines are worked out from the game, so they cannot fall out of step with it."""

import math

from bot.game.kinds import rules_of
from bot.game.modes import mode_of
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
DRAW_SECONDS = 15  # to find your opponent
TURN_BREAK_SECONDS = 300  # whoever has begun their turn at a duel may finish it, though its day is up
INTERVAL_SECONDS = 300  # for one that the pack does not time, with no host to end it
LATEST_START_SECONDS = 15 * 60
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
    if game.posts or game.needs_a_worker:  # nobody's time runs until they have seen the message
        return None
    return wait_ends_at(game)


def wait_ends_at(game: Game) -> float:
    """For an invitation, a pick or a break."""
    if night := game.night_to_come:
        return night.starts_at
    if closes_at := game.setup.closes_at:
        return max(closes_at, game.since + TURN_BREAK_SECONDS) if game.rounds else closes_at
    return game.since + _wait(game)


def break_seconds(game: Game) -> int | None:
    """None if it waits for the host's Next."""
    if game.interval and game.interval.seconds:
        return game.interval.seconds
    if game.setup.host_paced or game.awaits_a_draw:
        return None
    if game.draws and len(game.rounds) == len(game.setup.plan) - len(game.setup.format):
        return DRAW_SECONDS
    if game.interval:
        return INTERVAL_SECONDS
    return min(BREAK_SECONDS + len(game.round.answers), LONGEST_BREAK) if game.rounds else LOBBY_SECONDS


def due_at(game: Game) -> float | None:
    """When the game next needs the bot: at once if it is owed a message, a deal or a draw."""
    if game.needs_a_worker:
        return game.since
    if game.hindrance:
        return min(game.hindrance.retry_at, deadline(game) or math.inf)
    if game.next_post or game.corrections:
        return game.since
    return deadline(game)


def waits_for_a_person(game: Game) -> bool:
    """Whether the game stands still until somebody acts."""
    resting = game.phase is Phase.BREAK and break_seconds(game) is None
    return game.over or game.paused or resting or not mode_of(game).has_a_clock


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
        case Phase.BREAK:
            return break_seconds(game) or mode_of(game).patience
        case _:
            return mode_of(game).patience
