"""My result: how one round went for one player."""

from bot.game.rounds import Round
from bot.game.scores.marks import marks, ruled_answers
from bot.game.scores.maximum import maximum
from bot.game.state import Game
from bot.render.kinds import in_public, wording_of
from bot.render.kinds.wording import NearestMiss
from bot.render.kit import amounts
from bot.render.kit.cards import Card
from bot.render.kit.spans import Bold, Text
from bot.render.modes.registry import messages_of
from bot.render.play.answers import praise
from bot.render.play.reveals import dictionary_corner
from solvers.phrases import phrase


def my_result(game: Game, round_: Round, player: int, nearest: NearestMiss) -> Card:
    """A player's mark and place, what they missed, and Dictionary Corner in full."""
    board, wording, mark = round_.board, wording_of(round_.board), marks(game, round_).get(player)
    verdict, praised = Text(phrase("You did not answer.")), None
    if mark:
        answer = ruled_answers(game, round_)[player]
        shown = in_public(board, answer) or phrase("Your answer")
        reason = Text(" (", mark.reason, ")") if mark.reason else None
        verdict = Text(shown, ": ", Bold(amounts.points(mark.points)), reason)
        praised = praise(game, round_, answer) if mark.valid else None
    coaching = praised or wording.missed(round_, maximum(game, round_), nearest)
    corner = dictionary_corner(game, round_)
    standing = messages_of(game).how_they_stand(game, round_, player)
    return Card(wording.colour, wording.tiles(board), verdict, coaching, standing, corner)
