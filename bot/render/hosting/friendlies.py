"""Saying that a game does not count towards the records, and why."""

from bot.game.state import Friendly, Game

_CAUSES = {
    Friendly.PACK: "its pack came from someone who is not an official",
    Friendly.CUT_SHORT: "a round was cut short by someone who is not an official",
    Friendly.RULING: "someone who is not an official made a ruling that could change a draw",
}


def friendly_line(game: Game) -> str | None:
    if game.friendly is None:
        return None
    if game.stood and game.stood.rounds:
        last = "" if game.stood.last is None else f", with {game.name(game.stood.last)} last"
        return (
            f"🤝 The rest is a friendly, as {_CAUSES[game.friendly]}. "
            f"Leaderboards, ratings and stats take it as it stood after round {game.stood.rounds}{last}."
        )
    return f"🤝 This is a friendly, as {_CAUSES[game.friendly]}. It does not count for leaderboards, ratings or stats."
