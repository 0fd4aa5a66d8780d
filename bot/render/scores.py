"""`/game scores`."""

from bot.game.state import Game
from bot.render import colours
from bot.render.cards import Buttons, Card, Subheading
from bot.render.obstacles import why_it_waits
from bot.render.standings import everyone_button, standings


def scores_card(game: Game) -> Card:
    played = min(len(game.closed_rounds), len(game.setup.plan))
    heading = "Final scores" if game.over else f"Standings after {played} of {len(game.setup.plan)} rounds"
    return Card(
        colours.CORAL,
        Subheading(f"{heading} (paused)" if game.paused else heading),
        standings(game),
        f"⏸️ {why_it_waits(game)}" if game.hindrance and not game.over else None,
        Buttons(everyone_button(game)),
    )
