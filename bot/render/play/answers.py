"""One player's answer: its form, its verdict, and how it went."""

from typing import NamedTuple

from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.play.judge import face_value, over_the_corner
from bot.game.reasons import NO_ANSWER_TO_THIS, is_quoted
from bot.game.rounds import Answer, Board, Mark, Round
from bot.game.scores.marks import marks, ruled_answers
from bot.game.scores.maximum import maximum
from bot.game.state import Game
from bot.render.actions import SubmitAnswer
from bot.render.kinds import in_a_receipt, in_public, wording_of
from bot.render.kinds.variants import variant_line
from bot.render.kit import amounts
from bot.render.kit.cards import Card, Form
from bot.render.kit.spans import Bold, Text
from solvers.phrases import Joined, Phrase, Words, phrase, phrase_as, sentence
from solvers.variants import Variant
from solvers.wording import COLON

REFUSED = phrase_as("in the place of an answer", "refused")


def answer_form(game: Game) -> Form:
    board, wording = game.round.board, wording_of(game.round.board)
    return Form(wording.form_title(board), SubmitAnswer(game.id, game.round.number), wording.field(board))


def check_card(board: Board, answer: Answer, variant: Variant | None = None) -> Card:
    """The verdict of `/check`."""
    wording = wording_of(board)
    head = Card(wording.colour, wording.tiles(board), variant_line(variant, wording.variants))
    if answer.fault:
        return Card(head, fault_line(board, answer))
    shown, points = Bold(in_public(board, answer)), Bold(amounts.points(face_value(board, answer)))
    verdict = Text("✅ ", shown, COLON, wording.measure(board, answer), ", ", points)
    return Card(head, verdict, hint_line(answer))


def had_it_been_in_time(board: Board, late: Answer, mark: Mark) -> Phrase:
    answer, points = in_public(board, late), amounts.points(mark.points)
    scored = phrase("It would have scored {points}", points=points)
    if answer:
        scored = phrase("{answer} would have scored {points}", answer=answer, points=points)
    return Joined("", [scored, " (", mark.reason, ")"]) if mark.reason and not mark.points else scored


def against_the_corner(ahead: int) -> Phrase:
    if ahead < 0:
        return phrase("Good, but there is better in Dictionary Corner.")
    return phrase("🌟 You beat Dictionary Corner.") if ahead else phrase("That was as good as Dictionary Corner.")


def praise(game: Game, round_: Round, answer: Answer) -> Phrase | None:
    """For a valid answer that is at least as good as Dictionary Corner's."""
    ahead = over_the_corner(round_, answer)
    if ahead < 0 or wording_of(round_.board).has_one_answer:
        return None
    how, most = against_the_corner(ahead), maximum(game, round_)
    if face_value(round_.board, answer) < most:
        return Joined(" ", [how, phrase("The maximum was {points}.", points=amounts.points(most))])
    if not most:
        return how
    if ahead:
        return phrase("🌟 You beat Dictionary Corner, and it is the maximum!")
    return phrase("That was as good as Dictionary Corner, and it is the maximum!")


class Told(NamedTuple):
    answer: Words
    reason: Words


def as_told_to_all(game: Game, round_: Round, player: int) -> Told:
    """An answer, and any reason for its mark. Free text that did not score is only for its author and the hosts."""
    board, answer, mark = round_.board, ruled_answers(game, round_)[player], marks(game, round_)[player]
    if mark.valid or not mode_of(game).is_in_a_channel or not rules_of(board).is_free_text(board, answer):
        return Told(in_public(board, answer), mark.reason or "")
    return Told("", NO_ANSWER_TO_THIS if is_quoted(mark.reason) else mark.reason or "")


def measured(board: Board, answer: Answer) -> Text:
    measure = wording_of(board).measure(board, answer)
    return Text(Bold(in_a_receipt(board, answer)), Text(" (", measure, ")") if measure else None)


def fault_line(board: Board, answer: Answer) -> Text:
    if answer.read_as:
        return Text("❌ ", Bold(in_a_receipt(board, answer)), COLON, answer.fault, ".")
    return Text("❌ ", sentence(answer.fault or ""))


def hint_line(answer: Answer) -> Text | None:
    return Text("💡 ", sentence(answer.hint)) if answer.hint else None
