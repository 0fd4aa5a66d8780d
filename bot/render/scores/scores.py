"""`/game scores`."""

from bot.game.state import Game
from bot.render.kit.cards import Buttons, Card
from bot.render.kit.spans import Text
from bot.render.modes.registry import messages_of
from bot.render.play.obstacles import why_it_waits
from bot.render.scores.standings import everyone_button


def scores_card(game: Game, asker: int | None = None) -> Card:
    return Card(
        messages_of(game).scores(game, asker),
        Text("⏸️ ", why_it_waits(game)) if game.outbox.hindrance and not game.over else None,
        Buttons(everyone_button(game)),
    )
