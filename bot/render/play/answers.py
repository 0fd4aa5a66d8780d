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
from bot.render.kinds import in_public, wording_of
from bot.render.kinds.variants import variant_line
from bot.render.kit.cards import Card, Form
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import count
from solvers.phrases import sentence
from solvers.variants import Variant


def answer_form(game: Game) -> Form:
    board, wording = game.round.board, wording_of(game.round.board)
    return Form(wording.form_title(board), SubmitAnswer(game.id, game.round.number), wording.field(board))


def check_card(board: Board, answer: Answer, variant: Variant | None = None) -> Card:
    """The verdict of `/check`."""
    wording = wording_of(board)
    head = Card(wording.colour, wording.tiles(board), variant_line(variant, wording.variants))
    if answer.fault:
        return Card(head, fault_line(board, answer))
    shown, points = Bold(in_public(board, answer)), Bold(count(face_value(board, answer), "point"))
    verdict = Text("✅ ", shown, f": {wording.measure(board, answer)}, ", points)
    return Card(head, verdict, hint_line(answer))


def had_it_been_in_time(board: Board, late: Answer, mark: Mark) -> str:
    reason = f" ({mark.reason or ''!s})" if mark.reason and not mark.points else ""
    return f"{in_public(board, late) or 'It'} would have scored {count(mark.points, 'point')}{reason}"


def praise(game: Game, round_: Round, answer: Answer) -> str | None:
    """For a valid answer that is at least as good as Dictionary Corner's."""
    ahead = over_the_corner(round_, answer)
    if ahead < 0 or wording_of(round_.board).has_one_answer:
        return None
    how = "🌟 You beat Dictionary Corner" if ahead else "That was as good as Dictionary Corner"
    most = maximum(game, round_)
    if face_value(round_.board, answer) < most:
        return f"{how}. The maximum was {count(most, 'point')}."
    return f"{how}, and it is the maximum!" if most else f"{how}."


class Told(NamedTuple):
    answer: str
    reason: str


def as_told_to_all(game: Game, round_: Round, player: int) -> Told:
    """An answer, and any reason for its mark. Free text that did not score is only for its author and the hosts."""
    board, answer, mark = round_.board, ruled_answers(game, round_)[player], marks(game, round_)[player]
    if mark.valid or not mode_of(game).is_in_a_channel or not rules_of(board).is_free_text(board, answer):
        return Told(in_public(board, answer), str(mark.reason or ""))
    return Told("", str(NO_ANSWER_TO_THIS) if is_quoted(mark.reason) else str(mark.reason or ""))


def measured(board: Board, answer: Answer) -> Text:
    measure = wording_of(board).measure(board, answer)
    return Text(Bold(in_public(board, answer)), measure and f" ({measure})")


def fault_line(board: Board, answer: Answer) -> Text:
    if answer.read_as:
        return Text("❌ ", Bold(in_public(board, answer)), f": {answer.fault or ''!s}.")
    return Text(f"❌ {sentence(str(answer.fault or ''))}")


def hint_line(answer: Answer) -> str | None:
    return f"💡 {sentence(str(answer.hint))}" if answer.hint else None
