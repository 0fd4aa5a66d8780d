"""How an answer compares with Dictionary Corner and with the maximum. Each is only ever called by its own name."""

from bot.game.judge import face_value
from bot.game.maximum import maximum
from bot.game.rounds import Answer, Kind, Round
from bot.game.scoring import over_the_corner
from bot.game.state import Game
from bot.render.text import count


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


def maximum_line(game: Game, round_: Round) -> str | None:
    """Only a letters round's can differ from Dictionary Corner's."""
    most = maximum(game, round_)
    if round_.kind is not Kind.LETTERS or most == round_.corner.points:
        return None
    return f"The maximum is **{count(most, 'point')}**."
