"""A duel in its players' own time: the challenge, and each one's private turn, and the result."""

from bot.game.events import Who
from bot.game.kinds import rules_of
from bot.game.modes.later import LaterDuel, LaterTurn
from bot.game.names import told_apart
from bot.game.records.results import has_a_winner
from bot.game.state import Game
from bot.render.actions import CallOff, Recap, Rematch, TakeTurn
from bot.render.kinds.variants import variant_line
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading, Tip
from bot.render.kit.spans import Moment, Ping, Text
from bot.render.modes.duel import DuelMessages
from bot.render.modes.private import PrivateMessages
from bot.render.play.game_over import winners_line
from bot.render.play.openings import summary
from bot.render.scores.standings import mention
from solvers.phrases import phrase, phrase_as
from solvers.wording import listed


class TurnMessages(PrivateMessages):
    locked_by = phrase("a duel that you have yet to finish; /history in its server has it")

    def finished(self, game: Game, duel: Game | None) -> Card:
        """Until there is a `duel`, which is when both turns are over, it says nothing of their rival."""
        if not game.closed_rounds:
            return Card(phrase("That duel is over."))
        return Card(
            self.reveal(game, game.closed_rounds[-1]).without(Buttons),
            Subheading(phrase("⚔️ That was your turn")),
            _result(duel) if duel else _result_to_come(game),
        )


class LaterDuelMessages(DuelMessages):
    def final(self, game: Game) -> Card:
        """It calls them back. A challenge that came to nothing pings only whoever made it."""
        challenger, opponent = game.setup.seats
        both = listed([mention(game, challenger), mention(game, opponent) if game.rounds else game.name(opponent)])
        off = phrase("{players}, your duel was declined or not played, so it is off.", players=both)
        if opponent < 0:  # their turn went with their data, whether they had played it or not
            off = phrase(
                "{player}, your opponent has erased their data, so your duel is off.", player=mention(game, challenger)
            )
        if not game.rounds:
            return Card(off, Buttons(Button(phrase("Rematch"), Rematch(game.id))))
        if opponent not in game.players:
            kept = phrase("The turn that {player} played is kept as a game alone.", player=game.name(challenger))
            return Card(off, kept, super().final(game))
        absent = (
            phrase("{player} did not play in time.", player=game.name(each)) for each in LaterDuel.of(game).absent
        )
        was_interrupted = any(each.is_untimed and rules_of(each.board).is_a_race for each in game.rounds)
        untimed = phrase("I was away during a conundrum, so it did not matter who was quicker.")
        here = phrase("{players}, here is your duel.", players=both)
        return Card(here, *absent, untimed if was_interrupted else None, super().final(game))


TURN = TurnMessages()


def _result(duel: Game) -> Card:
    """The channel may not have been able to take it."""
    winner = winners_line(duel) if has_a_winner(duel) else None
    over = Text(phrase("The duel is over."), " ", winner)
    return Card(over, Buttons(Button(phrase("Recap"), Recap(duel.id))) if duel.rounds else None)


def _result_to_come(turn: Game) -> Card:
    latest = Moment(LaterTurn.of(turn).closes_at)
    return Card(
        phrase("The result goes in the channel when you have both played, and {when} at the latest.", when=latest),
        Tip(phrase("Keep the tiles to yourself until then.")),
    )


def challenge_card(turn: Game, challenger: Who, opponent: Who) -> Card:
    one, other = told_apart({challenger.id: challenger.name, opponent.id: opponent.name}).values()
    called = Ping(opponent.id, other) if LaterTurn.of(turn).pings_the_rival else other
    closes = phrase("Play starts your clock at once. It closes {when}.", when=Moment(LaterTurn.of(turn).closes_at))
    return Card(
        colours.CORAL,
        Subheading(phrase("⚔️ {challenger} challenges {opponent}", challenger=one, opponent=other)),
        turn.setup.title,
        variant_line(turn.setup.variant),
        phrase("{opponent}, you each play the same tiles in private, when you like.", opponent=called),
        Note(Text(summary(turn), " ", closes)),
        _buttons(turn),
    )


def waiting_card(turn: Game) -> Card:
    """For their history."""
    closes = Moment(LaterTurn.of(turn).closes_at)
    return Card(phrase("⚔️ You have a duel to play. It closes {when}.", when=closes), _buttons(turn))


def reminder_card(turn: Game) -> Card:
    player, closes = mention(turn, turn.starter), Moment(LaterTurn.of(turn).closes_at)
    reminder = phrase("⚔️ {player}, you have a duel to play. It closes {when}.", player=player, when=closes)
    return Card(reminder, _buttons(turn))


def _buttons(turn: Game) -> Buttons:
    decline = None if turn.rounds else Button(phrase("Decline"), CallOff(LaterTurn.of(turn).duel))
    return Buttons(Button(phrase_as("a button", "Play"), TakeTurn(LaterTurn.of(turn).duel), "success"), decline)
