"""My result: how one round went for one player."""

from bot.game.rounds import Round
from bot.game.scores.marks import marks, ruled_answers
from bot.game.scores.maximum import maximum
from bot.game.state import Game
from bot.render.kinds import in_public, wording_of
from bot.render.kinds.wording import NearestMiss
from bot.render.kit import amounts
from bot.render.kit.cards import Buttons, Card
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import meaning
from bot.render.modes.registry import messages_of
from bot.render.play.answers import praise
from solvers.phrases import phrase
from solvers.wording import COLON


def my_result(game: Game, round_: Round, player: int, nearest: NearestMiss) -> Card:
    """A player's mark and place, what they missed, and the rest of Dictionary Corner."""
    board, wording, mark = round_.board, wording_of(round_.board), marks(game, round_).get(player)
    verdict, praised, theirs = Card(phrase("You did not answer.")), None, ""
    if mark:
        answer, corner = ruled_answers(game, round_)[player], round_.corner
        shown = in_public(board, answer) or phrase("Your answer")
        reason = Text(" (", mark.reason, ")") if mark.reason else None
        theirs, praised = (answer.read_as, praise(game, round_, answer)) if mark.valid else ("", None)
        defined = meaning([theirs], corner.definition) if theirs in corner.words[:1] else None
        verdict = Card(Text(shown, COLON, Bold(amounts.points(mark.points)), reason), defined)
    return Card(
        wording.colour,
        wording.tiles(board),
        verdict,
        praised or wording.missed(round_, nearest),
        messages_of(game).how_they_stand(game, round_, player),
        wording.corner_besides(round_, maximum(game, round_), {theirs, nearest.word}),
        wording.tally(round_, marks(game, round_)),
        Buttons(look_up) if (look_up := wording.look_up_button(round_)) else None,
    )
