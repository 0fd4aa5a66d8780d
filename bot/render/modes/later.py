"""A duel in its players' own time: the challenge, and each one's private turn, and the result."""

from collections.abc import Sequence

from bot.game.events import Who
from bot.game.house_rules import HouseRules
from bot.game.kinds import rules_of
from bot.game.modes.later import EMPTY_SEAT, LaterDuel, LaterTurn
from bot.game.names import told_apart
from bot.game.records.results import has_a_winner
from bot.game.state import Game
from bot.render.actions import CallOff, Recap, Rematch, TakeTurn
from bot.render.kinds.variants import variant_line
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Beside, Button, Buttons, Card, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Moment, Ping, Text, joined
from bot.render.modes.duel import DuelMessages
from bot.render.modes.private import PrivateMessages
from bot.render.play.game_over import winners_line
from bot.render.play.openings import summary
from bot.render.scores.standings import mention
from solvers.phrases import Phrase, capital, phrase, phrase_as
from solvers.wording import listed


class TurnMessages(PrivateMessages):
    locked_by = phrase("a duel that you have yet to finish; /history in its server has it")

    def finished(self, game: Game, duel: Game | None, upshot: Card) -> Card:
        """Until there is a `duel`, which is when both turns are over, it says nothing of their rival."""
        if not game.closed_rounds:
            return Card(phrase("That duel is over."))
        was_refused = any(
            answer.fits and answer.fault
            for each in game.closed_rounds
            for answer in each.answers.values()
            if not rules_of(each.board).is_a_race
        )
        return Card(
            self.reveal(game, game.closed_rounds[-1]).without(Buttons),
            Subheading(phrase("⚔️ That was your turn")),
            self.result(duel) if duel else self.result_to_come(game),
            upshot if duel else Tip(phrase("Keep the tiles to yourself until then.")),
            Tip(phrase("If an answer was refused wrongly, an official can rule on it in /manage."))
            if was_refused
            else None,
            Buttons(Button(phrase("Recap"), Recap(duel.id))) if duel and duel.rounds else None,
        )

    def result(self, duel: Game) -> Card:
        """The channel may not have been able to take it."""
        return Card(Text(phrase("The duel is over."), " ", winners_line(duel) if has_a_winner(duel) else None))

    def result_to_come(self, turn: Game) -> Phrase:
        latest = Moment(LaterTurn.of(turn).closes_at)
        return phrase(
            "The result goes in the channel when you have both played, and {when} at the latest.", when=latest
        )

    def waiting_card(self, turn: Game) -> Card:
        """For their history."""
        closes = Moment(LaterTurn.of(turn).closes_at)
        return Card(phrase("⚔️ You have a duel to play. It closes {when}.", when=closes), _buttons(turn))


class LaterDuelMessages(DuelMessages):
    def final(self, game: Game) -> Card:
        """It calls them back. A challenge that came to nothing pings only whoever made it."""
        challenger, *others = game.setup.seats
        if not (others and others[0] in game.players):
            off = _why_it_is_off(game, challenger, next(iter(others), None))
            if not game.rounds:
                return Card(off, Buttons(Button(phrase("Rematch"), Rematch(game.id))))
            kept = phrase("The turn that {player} played is kept as a game alone.", player=game.name(challenger))
            return Card(off, kept, super().final(game))
        both = listed([mention(game, seat) for seat in game.setup.seats])
        absent = (
            phrase("{player} did not play in time.", player=game.name(each)) for each in LaterDuel.of(game).absent
        )
        was_interrupted = any(each.is_untimed and rules_of(each.board).is_a_race for each in game.rounds)
        untimed = phrase("I was away during a conundrum, so it did not matter who was quicker.")
        here = phrase("{players}, here is your duel.", players=both)
        return Card(here, *absent, untimed if was_interrupted else None, super().final(game))


def _why_it_is_off(duel: Game, challenger: int, opponent: int | None) -> Phrase:
    called = mention(duel, challenger)
    if opponent is None:
        return phrase("{player}, nobody took up your open challenge, so it is off.", player=called)
    if opponent < 0:  # their turn went with their data, whether they had played it or not
        return phrase("{player}, your opponent has erased their data, so your duel is off.", player=called)
    both = listed([called, mention(duel, opponent) if duel.rounds else duel.name(opponent)])
    return phrase("{players}, your duel was declined or not played, so it is off.", players=both)


def challenge_card(turn: Game, challenger: Who, opponent: Who) -> Card:
    one, other = told_apart({challenger.id: challenger.name, opponent.id: opponent.name}).values()
    called = Ping(opponent.id, other) if LaterTurn.of(turn).pings_the_rival else other
    heading = phrase("⚔️ {challenger} challenges {opponent}", challenger=one, opponent=other)
    how = phrase("{opponent}, you each play the same tiles in private, when you like.", opponent=called)
    buttons = _buttons(turn)
    if opponent.id == EMPTY_SEAT:
        heading = phrase("⚔️ {challenger} challenges anyone", challenger=one)
        how = phrase("{challenger} and the first to tap Play each have the same tiles, in private.", challenger=one)
        buttons = Buttons(_play_button(turn), Button(phrase("Withdraw"), CallOff(LaterTurn.of(turn).duel)))
    closes = phrase("Play starts your clock at once. It closes {when}.", when=Moment(LaterTurn.of(turn).closes_at))
    return Card(
        colours.CORAL,
        Subheading(heading),
        turn.setup.title,
        variant_line(turn.setup.variant),
        how,
        Note(joined(" ", [summary(turn), _odd_clock(turn), closes])),
        buttons,
    )


def open_no_longer_card(turns: Sequence[Game]) -> Card:
    """In the place of an open challenge. Play brings either player their turn, or the result."""
    names = told_apart({turn.starter: turn.people[turn.starter].name for turn in turns if turn.starter > 0})
    if len(names) < 2:
        return Card(Note(phrase("⚔️ This open challenge has closed.")))
    challenger, opponent = names.values()
    taken = phrase(
        "⚔️ {opponent} has taken up the challenge of {challenger}.", opponent=Bold(opponent), challenger=Bold(challenger)
    )
    return Card(colours.CORAL, taken, Buttons(_play_button(turns[0])))


def _odd_clock(turn: Game) -> Phrase | None:
    """Play commits them to it."""
    seconds = turn.setup.seconds
    return (
        None if seconds == HouseRules().seconds else phrase("The clock is {seconds}.", seconds=amounts.seconds(seconds))
    )


def open_challenge_line(turn: Game) -> Beside:
    """For the menu, from the challenger's turn."""
    variant = turn.setup.variant
    details = joined(" · ", [amounts.rounds(len(turn.setup.plan)), variant and capital(variant.said), _odd_clock(turn)])
    waiting = phrase("{challenger} is waiting for anyone", challenger=Bold(turn.name(turn.starter)))
    return Beside(Card(waiting, Note(details)), _play_button(turn))


def reminder_card(turn: Game) -> Card:
    player, closes = mention(turn, turn.starter), Moment(LaterTurn.of(turn).closes_at)
    reminder = phrase("⚔️ {player}, you have a duel to play. It closes {when}.", player=player, when=closes)
    return Card(reminder, _buttons(turn))


def _buttons(turn: Game) -> Buttons:
    decline = None if turn.rounds else Button(phrase("Decline"), CallOff(LaterTurn.of(turn).duel))
    return Buttons(_play_button(turn), decline)


def _play_button(turn: Game) -> Button:
    return Button(phrase_as("a button", "Play"), TakeTurn(LaterTurn.of(turn).duel), "success")
