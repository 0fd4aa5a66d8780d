"""When a player has finished with a round. Once all who may answer have, it ends early."""

from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.play.judge import face_value, over_the_corner
from bot.game.rounds import Answer, LockIn, Round
from bot.game.state import Game

MOST_TO_BE_DONE = 8


def has_one_guess(game: Game, round_: Round) -> bool:
    return rules_of(round_.board).is_a_race and mode_of(game).verdicts_are_secret


def can_lock_in(game: Game) -> bool:
    """Where anyone may still join, its button is Done, and a small game has it once people have had a round to."""
    if game.setup.seats:
        return not has_one_guess(game, game.round)
    return mode_of(game).has_a_clock and game.round.number > 1 and len(_people_playing(game)) <= MOST_TO_BE_DONE


def lock_in_of(round_: Round, player: int) -> LockIn | None:
    return next((each for each in round_.lock_ins if each.player == player), None)


def finished_at(game: Game, round_: Round, player: int) -> float | None:
    """The clock's reading when they locked in, used their one guess, or gave working that cannot be bettered.

    In an open game it takes Done, or the quickest answer would shut out whoever was about to join.
    """
    answer = round_.saved_answer(player)
    if answer is None:
        return None
    if lock_in := lock_in_of(round_, player):
        return lock_in.after
    is_final = game.setup.seats and (has_one_guess(game, round_) or _cannot_be_bettered(round_, answer))
    return answer.after if is_final else None


def waited_for(game: Game) -> list[int]:
    """Those who must all finish, for the round to end early."""
    round_, mode = game.round, mode_of(game)
    playing = (player for player in _people_playing(game) if mode.is_in(round_, player))
    return [player for player in playing if not round_.contenders or game.side(player) in round_.contenders]


def all_finished_at(game: Game) -> float | None:
    if not game.setup.seats and not (game.round.lock_ins and can_lock_in(game)):
        return None
    players = waited_for(game)
    readings = [reading for player in players if (reading := finished_at(game, game.round, player)) is not None]
    return max(readings) if players and len(readings) == len(players) else None


def _people_playing(game: Game) -> list[int]:
    """With those whom a lobby listed in their team, as they had no reason to tap it."""
    out = {*game.taken_out, game.setup.setter}
    return [
        each for each, person in game.people.items() if each > 0 and (person.joined or person.team) and each not in out
    ]


def _cannot_be_bettered(round_: Round, answer: Answer) -> bool:
    """Only working can be seen to be so. To end a round on a word would tell its player that the word is valid."""
    if not rules_of(round_.board).takes_working or answer.fault or over_the_corner(round_, answer) < 0:
        return False
    return face_value(round_.board, answer) >= rules_of(round_.board).maximum(round_.board, round_.corner, ())
