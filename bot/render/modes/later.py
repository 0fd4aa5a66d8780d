"""A duel in its players' own time: the challenge, and each one's private turn."""

from bot.game.events import Who
from bot.game.names import told_apart
from bot.game.state import Game
from bot.render import colours
from bot.render.actions import CallOff, TakeTurn
from bot.render.cards import Button, Buttons, Card, Note, Subheading, Tip
from bot.render.modes.channel import summary
from bot.render.modes.private import PrivateMessages
from bot.render.spans import Moment, Ping, Text
from bot.render.standings import mention
from bot.render.variants import variant_line


class TurnMessages(PrivateMessages):
    locked_by = "a duel that you have yet to play; /history in its server has it"

    def finished(self, game: Game) -> Card:
        """It says nothing of whether their rival has played."""
        if not game.closed_rounds:
            return Card("That duel is over.")
        return Card(
            self.reveal(game, game.closed_rounds[-1]).without(Buttons),
            Subheading("⚔️ That was your turn"),
            Text(
                "The result goes in the channel when you have both played, and ",
                Moment(game.setup.closes_at),
                " at the latest.",
            ),
            Tip("Keep the tiles to yourself until then."),
        )


TURN = TurnMessages()


def challenge_card(turn: Game, challenger: Who, opponent: Who) -> Card:
    one, other = told_apart({challenger.id: challenger.name, opponent.id: opponent.name}).values()
    called = Ping(opponent.id, other) if turn.setup.pings_the_rival else other
    return Card(
        colours.CORAL,
        Subheading(f"⚔️ {one} challenges {other}"),
        turn.setup.title,
        variant_line(turn.setup.variant),
        Text(called, ", you each play the same tiles in private, when you like."),
        Note(Text(f"{summary(turn)} Play starts your clock at once. It closes ", Moment(turn.setup.closes_at), ".")),
        _buttons(turn),
    )


def waiting_card(turn: Game) -> Card:
    """For their history."""
    return Card(Text("⚔️ You have a duel to play. It closes ", Moment(turn.setup.closes_at), "."), _buttons(turn))


def reminder_card(turn: Game) -> Card:
    player, closes = mention(turn, turn.starter), Moment(turn.setup.closes_at)
    return Card(Text("⚔️ ", player, ", you have a duel to play. It closes ", closes, "."), _buttons(turn))


def _buttons(turn: Game) -> Buttons:
    decline = None if turn.rounds else Button("Decline", CallOff(turn.setup.duel))
    return Buttons(Button("Play", TakeTurn(turn.setup.duel), "success"), decline)
