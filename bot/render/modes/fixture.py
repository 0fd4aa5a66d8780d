"""A league's fixture. Its result is shown to its players, and reaches the channel with the rest of the week's."""

from bot.game.modes.fixture import FixtureDuel
from bot.game.records.results import has_a_winner
from bot.game.state import Game
from bot.render.kit.cards import Card
from bot.render.modes.later import LaterDuelMessages, TurnMessages
from bot.render.play.game_over import winners_line
from bot.render.scores.standings import standings
from solvers.phrases import Phrase, Words, phrase


class FixtureTurnMessages(TurnMessages):
    locked_by = phrase("a fixture that you have yet to finish; /league in its server has it")

    def result(self, duel: Game) -> Card:
        if len(duel.setup.seats) < 2:
            return Card(phrase("Your rival has not played, so it is kept as a game alone. /league has the table."))
        return Card(winners_line(duel) if has_a_winner(duel) else None, standings(duel))

    def result_to_come(self, turn: Game) -> Phrase:
        return phrase("/league has the result when you have both played, or when the week ends.")

    def waiting_card(self, turn: Game) -> Card:
        """`/league` has it."""
        return Card()


class FixtureMessages(LaterDuelMessages):
    def in_a_history(self, game: Game) -> Words:
        return phrase("League, week {week}", week=FixtureDuel.of(game).week)
