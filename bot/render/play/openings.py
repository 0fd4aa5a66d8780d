"""What is said of a game before it starts: who plays, and how it is scored."""

from bot.game.state import Game, Scoring
from bot.render.kit import amounts
from bot.render.scores.standings import versus
from solvers.phrases import Joined, Phrase, phrase, sentence

_SCORING = {
    Scoring.EVERYONE: phrase("Every valid answer scores."),
    Scoring.SHOW: phrase("As on TV, only the best answer in each round scores."),
}


def summary(game: Game) -> Phrase:
    return Joined(" ", [sentence(amounts.rounds(len(game.setup.plan))), _SCORING[game.setup.scoring]])


def who_plays(game: Game) -> Phrase | None:
    names, host = [game.name(seat) for seat in game.setup.seats], game.hosts[0]
    if not names:
        hosted = phrase("Hosted by {host}.", host=game.name(host)) if host > 0 else None
        return Joined(" ", [hosted, phrase("Answer to join in.")])
    return Joined("", [versus(names), "."]) if len(names) > 1 else None
