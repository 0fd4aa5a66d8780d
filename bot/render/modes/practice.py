"""Practice's own messages. Its verdicts are no secret, and its board has hints in place of a clock."""

from bot.game.play.judge import face_value
from bot.game.rounds import Answer, Round
from bot.game.scores.marks import marks, valid_answers
from bot.game.state import Game
from bot.render.actions import Assist
from bot.render.kinds import in_public, wording_of
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Text
from bot.render.modes.channel import ChannelMessages
from bot.render.play import boards, reveals
from bot.render.play.answers import against_the_corner, hint_line, measured, praise
from bot.render.solver.spoilers import hints_so_far
from solvers.phrases import Phrase, Words, phrase, phrase_as
from solvers.wording import COLON


class PracticeMessages(ChannelMessages):
    locked_by = phrase("a practice puzzle that is still open; ask me again when it is solved")
    holds_the_channel = phrase(
        "this channel is already practising; whoever began that, or an official, can use /practice stop"
    )

    def title(self, game: Game, round_: Round) -> Phrase:
        return _title(round_)

    def opening(self, game: Game) -> Card:
        return Card(
            colours.CORAL,
            Subheading(phrase("Practice is open")),
            phrase("There is no clock. The first to match Dictionary Corner wins a point, and the next puzzle comes."),
            Tip(phrase("/practice stop closes it.")),
        )

    def folded_board(self, game: Game, round_: Round) -> Card:
        return boards.folded_board(round_, _title(round_))

    def clock(self, game: Game, now: float) -> None:
        return None

    def status(self, game: Game, now: float) -> Card:
        return Card(wording_of(game.round.board).to_win(game.round), _best_so_far(game))

    def other_buttons(self, game: Game) -> list[Button]:
        return [
            Button(phrase_as("a button", "Hint"), Assist(game.id, "hint")),
            Button(phrase_as("a button", "Shuffle"), Assist(game.id, "shuffle")),
            Button(phrase_as("a button", "Reveal"), Assist(game.id, "reveal")),
        ]

    def news_on_the_board(self, game: Game) -> object:
        return _best_so_far(game) or ()

    def receipt(self, game: Game, player: int, answer: Answer) -> Card:
        round_ = game.round
        if answer.fault:
            return self.refused(game, answer)
        verdict = praise(game, round_, answer) if round_.closed else against_the_corner(-1)
        if not (round_.closed or face_value(round_.board, answer)):
            verdict = phrase("That would not score, and there is better.")
        return Card(Text("✅ ", measured(round_.board, answer)), verdict, hint_line(answer))

    def closed_pad(self, game: Game, round_: Round, player: int) -> Card:
        mark = marks(game, round_).get(player)
        if mark and mark.points:
            return self.receipt(game, player, round_.answers[player])
        return super().closed_pad(game, round_, player)

    def reveal(self, game: Game, round_: Round) -> Card:
        return Card(
            wording_of(round_.board).colour,
            reveals.results_picture(game, round_),
            _winner(game, round_),
            reveals.corner_beaten(game, round_),
            Note(wording_of(round_.board).tiles(round_.board)),
            reveals.dictionary_corner(game, round_),
        )

    def final(self, game: Game) -> Card:
        """It has one only when it gives way."""
        return Card(phrase("⏹️ Practice is closed, as this channel is needed for a game."))

    def stopped(self, game: Game, by: Words) -> Phrase:
        return phrase("⏹️ {who} closed practice here.", who=by)

    def waiting(self, cause: Words) -> Phrase:
        return phrase("Practice is paused. {cause} It then carries on by itself.", cause=cause)


def hints_card(game: Game, shown: int) -> Card:
    hints = wording_of(game.round.board).hints(game.round)
    return hints_so_far(game.round.board, hints, shown, Assist(game.id, "hint", shown + 1))


def in_chat(name: str, receipt: Card) -> Card:
    """The receipt for a plain message is public, so it says whose it is."""
    first, *rest = receipt.all(Text)
    return Card(Text(name, COLON, first), *rest, *receipt.all(Buttons))


def _title(round_: Round) -> Phrase:
    return phrase("Practice: {kind}", kind=wording_of(round_.board).title(round_.board))


def _best_so_far(game: Game) -> Phrase | None:
    """Only what would score, or each step on a pad would cost an edit."""
    for player, answer in valid_answers(game, game.round).items():
        if face_value(game.round.board, answer):
            best = Bold(in_public(game.round.board, answer))
            return phrase("Best so far: {answer} by {player}", answer=best, player=game.name(player))
    return None


def _winner(game: Game, round_: Round) -> Phrase:
    for player, mark in marks(game, round_).items():
        if mark.points:
            answer = Bold(in_public(round_.board, round_.answers[player]))
            return phrase("🏆 {player} wins the point with {answer}.", player=Bold(game.name(player)), answer=answer)
    return phrase("Nobody matched Dictionary Corner.")
