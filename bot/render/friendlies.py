"""Saying that a game does not count towards the records, and why."""

from bot.game.state import Friendly, Game

_CAUSES = {
    Friendly.PACK: "its pack came from someone who is not an official",
    Friendly.CUT_SHORT: "a round was cut short by someone who is not an official",
}


def friendly_line(game: Game) -> str | None:
    if game.friendly is None:
        return None
    return f"🤝 This is a friendly, as {_CAUSES[game.friendly]}. It does not count for leaderboards, ratings or stats."
