"""What the games that are played alone, in private replies, say alike."""

from bot.game.rounds import Round
from bot.game.state import Game
from bot.render.actions import Pass
from bot.render.kit.cards import Button, Card
from bot.render.kit.spans import Bold, Text
from bot.render.modes.channel import ChannelMessages
from bot.render.play import boards
from bot.render.play.reveals import verdict_in_brief
from bot.render.scores.standings import in_brief
from solvers.phrases import phrase, phrase_as
from solvers.wording import COLON


class PrivateMessages(ChannelMessages):
    pass_label = phrase_as("a button", "Pass")
    round_label = phrase("Round {number}")

    def other_buttons(self, game: Game) -> list[Button]:
        return [Button(self.pass_label, Pass(game.id, game.round.number))]

    def folded_board(self, game: Game, round_: Round) -> Card:
        return boards.folded_board(round_, self.round_label.of(number=round_.number))

    def status(self, game: Game, now: float) -> Card:
        return Card(self.clock(game, now))

    def answers(self, then: Game, round_: Round) -> Card:
        player = then.hosts[0]
        return in_brief(Text(then.name(player), COLON), verdict_in_brief(then, round_, player))


def time_is_up(outcome: Card) -> Card:
    return Card(Text("⏰ ", Bold(phrase("Time is up."))), outcome)
