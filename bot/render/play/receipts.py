"""What a receipt says that a player may still do with their answer."""

from bot.game.play.finishing import can_lock_in, finished_at, has_one_guess, waited_for
from bot.game.rounds import Round
from bot.game.state import Game
from bot.render.actions import LockIn
from bot.render.kit.cards import Beside, Button, Buttons, Card, Tip
from bot.render.kit.spans import joined
from solvers.phrases import Phrase, phrase, phrase_as
from solvers.wording import listed


def lock_in_button(game: Game, player: int) -> Button | None:
    if not can_lock_in(game):
        return None
    label = phrase("Lock in") if game.setup.seats else phrase_as("with a round", "Done")
    has_answered = game.round.saved_answer(player) is not None
    return Button(label, LockIn(game.id, game.round.number), "success", enabled=has_answered)


def outlook(game: Game, player: int) -> Tip | None:
    """In an open game, each thing is said once."""
    if has_one_guess(game, game.round):
        return Tip(phrase("That is your one guess."))
    if game.setup.seats:
        return Tip(phrase("Keep looking, or lock it in."))
    first_round = game.people[player].joined or 1
    if can_lock_in(game) and game.round.number == max(first_round, 2):
        return Tip(phrase("When all tap Done, the round ends."))
    return Tip(phrase("You can change it until time is up.")) if game.round.number == first_round else None


def in_little_room(game: Game, receipt: Card, briefing: Phrase | None) -> Card:
    """Its small print in one line, led by what a newcomer needs to know. In an open game, Done goes beside it."""
    tips = joined(" ", [briefing, *(tip.text for tip in receipt.all(Tip))])
    lines, buttons = Card(receipt.without(Tip, Buttons), Tip(tips) if tips else None), receipt.buttons
    if game.setup.seats or not (buttons and isinstance(buttons[0].action, LockIn)):
        return Card(lines, *receipt.all(Buttons))
    return Card(*lines.blocks[:-1], Beside(Card(lines.blocks[-1]), buttons[0]))


def who_is_left(game: Game, round_: Round) -> Tip | None:
    """For somebody who has finished. In a duel, to say whether the other has would say something of their answer."""
    if round_.closed or game.over:
        return None
    if game.setup.seats:
        return Tip(phrase("The round ends when you have both finished.")) if len(game.setup.seated_people) > 1 else None
    left = [game.name(player) for player in waited_for(game) if finished_at(game, round_, player) is None]
    return Tip(phrase("Waiting for {players}.", players=listed(left))) if left and can_lock_in(game) else None
