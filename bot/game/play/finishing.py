"""When a player has finished with a round. Once all who may answer have, it ends early."""

from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.play.judge import face_value, over_the_corner
from bot.game.rounds import Answer, LockIn, Round
from bot.game.state import COMPUTER, Game


def has_one_guess(game: Game, round_: Round) -> bool:
    return rules_of(round_.board).is_a_race and mode_of(game).verdicts_are_secret


def can_lock_in(game: Game) -> bool:
    """Not where anyone may still join."""
    return bool(game.setup.seats) and not has_one_guess(game, game.round)


def lock_in_of(round_: Round, player: int) -> LockIn | None:
    return next((each for each in round_.lock_ins if each.player == player), None)


def finished_at(game: Game, round_: Round, player: int) -> float | None:
    """The clock's reading when they locked in, used their one guess, or gave working that cannot be bettered."""
    answer = round_.saved_answer(player)
    if answer is None:
        return None
    if lock_in := lock_in_of(round_, player):
        return lock_in.after
    return answer.after if has_one_guess(game, round_) or _cannot_be_bettered(round_, answer) else None


def all_finished_at(game: Game) -> float | None:
    round_, seats = game.round, [seat for seat in game.setup.seated_people if seat not in game.taken_out]
    if round_.contenders and not game.setup.teams:
        seats = [player for player in round_.contenders if player != COMPUTER]
    readings = [reading for seat in seats if (reading := finished_at(game, round_, seat)) is not None]
    return max(readings) if seats and len(readings) == len(seats) else None


def _cannot_be_bettered(round_: Round, answer: Answer) -> bool:
    """Only working can be seen to be so. To end a round on a word would tell its player that the word is valid."""
    if not rules_of(round_.board).takes_working or answer.fault or over_the_corner(round_, answer) < 0:
        return False
    return face_value(round_.board, answer) >= rules_of(round_.board).maximum(round_.board, round_.corner, ())
