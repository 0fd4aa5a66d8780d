"""Saying that a game does not count towards the records, and why."""

from bot.game.state import Friendly, Game
from solvers.phrases import Joined, Phrase, phrase

_CAUSES = {
    Friendly.PACK: phrase("its pack came from someone who is not an official"),
    Friendly.CUT_SHORT: phrase("a round was cut short by someone who is not an official"),
    Friendly.RULING: phrase("someone who is not an official made a ruling that could change a draw"),
}


def friendly_line(game: Game) -> Phrase | None:
    if game.friendly is None:
        return None
    cause, stood = _CAUSES[game.friendly], game.stood
    if not stood or not stood.rounds:
        return phrase(
            "🤝 This is a friendly, as {cause}. It does not count for leaderboards, ratings or stats.", cause=cause
        )
    kept = phrase("Leaderboards, ratings and stats take it as it stood after round {number}.", number=stood.rounds)
    if stood.last is not None:
        kept = phrase(
            "Leaderboards, ratings and stats take it as it stood after round {number}, with {player} last.",
            number=stood.rounds,
            player=game.name(stood.last),
        )
    return Joined(" ", [phrase("🤝 The rest is a friendly, as {cause}.", cause=cause), kept])
