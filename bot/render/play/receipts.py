"""What a receipt says that a player may still do with their answer."""

from bot.game.play.finishing import can_lock_in, has_one_guess
from bot.game.state import Game
from bot.render.actions import LockIn
from bot.render.kit.cards import Button, Tip
from solvers.phrases import phrase


def lock_in_button(game: Game, player: int) -> Button | None:
    if not can_lock_in(game):
        return None
    has_answered = game.round.saved_answer(player) is not None
    return Button(phrase("Lock in"), LockIn(game.id, game.round.number), "success", enabled=has_answered)


def outlook(game: Game, player: int) -> Tip | None:
    if has_one_guess(game, game.round):
        return Tip(phrase("That is your one guess."))
    if can_lock_in(game):
        return Tip(phrase("Keep looking, or lock it in."))
    is_their_first_round = game.people[player].joined == game.round.number
    return Tip(phrase("You can change it until time is up.")) if is_their_first_round else None
