"""One player's answer: its form, its verdict, and how it went."""

from bot.game.judge import face_value, over_the_corner
from bot.game.maximum import maximum
from bot.game.modes import mode_of
from bot.game.rounds import Answer, Board, Mark, Round
from bot.game.scoring import marks, player_standings, ruled_answers, standing_of
from bot.game.state import Game
from bot.render.actions import SubmitAnswer
from bot.render.cards import Card, Form
from bot.render.kinds import in_public, wording_of
from bot.render.kinds.wording import NearestMiss
from bot.render.reasons import in_words
from bot.render.reveals import dictionary_corner
from bot.render.spans import Bold, Text
from bot.render.text import count, ordinal, sentence
from bot.render.variants import variant_line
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


def my_result(game: Game, round_: Round, player: int, nearest: NearestMiss) -> Card:
    """A player's mark and place, what they missed, and Dictionary Corner in full."""
    board, wording, mark = round_.board, wording_of(round_.board), marks(game, round_).get(player)
    verdict, praised = Text("You did not answer."), None
    if mark:
        answer = ruled_answers(game, round_)[player]
        reason = f" ({in_words(mark.reason)})" if mark.reason else None
        verdict = Text(f"{in_public(board, answer) or 'Your answer'}: ", Bold(count(mark.points, "point")), reason)
        praised = praise(game, round_, answer) if mark.valid else None
    coaching = praised or wording.missed(round_, maximum(game, round_), nearest)
    corner = dictionary_corner(game, round_)
    return Card(wording.colour, wording.tiles(board), verdict, coaching, _overall(game, player), corner)


def had_it_been_in_time(board: Board, late: Answer, mark: Mark) -> str:
    reason = f" ({in_words(mark.reason)})" if mark.reason and not mark.points else ""
    return f"{in_public(board, late) or 'It'} would have scored {count(mark.points, 'point')}{reason}"


def praise(game: Game, round_: Round, answer: Answer) -> str | None:
    """For a valid answer that is at least as good as Dictionary Corner's."""
    ahead = over_the_corner(round_, answer)
    if ahead < 0:
        return None
    how = "🌟 You beat Dictionary Corner" if ahead else "That was as good as Dictionary Corner"
    most = maximum(game, round_)
    if face_value(round_.board, answer) < most:
        return f"{how}. The maximum was {count(most, 'point')}."
    return f"{how}, and it is the maximum!" if most else f"{how}."


def measured(board: Board, answer: Answer) -> Text:
    return Text(Bold(in_public(board, answer)), f" ({wording_of(board).measure(board, answer)})")


def fault_line(board: Board, answer: Answer) -> Text:
    if answer.read_as:
        return Text("❌ ", Bold(in_public(board, answer)), f": {in_words(answer.fault)}.")
    return Text(f"❌ {sentence(in_words(answer.fault))}")


def hint_line(answer: Answer) -> str | None:
    return f"💡 {sentence(answer.hint)}" if answer.hint else None


def _overall(game: Game, player: int) -> Text | None:
    standing = standing_of(game, player) if mode_of(game).is_a_contest else None
    if standing is None:
        return None
    players, points = len(player_standings(game)), count(standing.points, "point")
    return Text("You are ", Bold(ordinal(standing.place)), f" of {players} with {points}.")
