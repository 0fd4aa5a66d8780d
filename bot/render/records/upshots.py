"""What a game did to the records: each rating, the score between two duellists, and any personal best."""

from collections.abc import Mapping

from bot.game.records.leaderboards import Rivalry, Upshot
from bot.game.state import Game
from bot.render.kit import amounts
from bot.render.kit.cards import Card, Note
from bot.render.kit.text import figure
from solvers.phrases import Joined, Phrase, phrase, plural
from solvers.wording import SEMICOLON


def upshot_lines(game: Game, upshots: Mapping[int, Upshot], rivalry: Rivalry | None) -> Card:
    """The players come in the order of the standings. A rivalry is the first seat's, against the second."""
    ratings = [_rating(game, player, *each.rating) for player, each in upshots.items() if each.rating]
    bests = [best for player, each in upshots.items() if (best := _best(game, player, each))]
    rated = plural("📈 Rating: {ratings}", "📈 Ratings: {ratings}", ratings=Joined(", ", ratings), n=len(ratings))
    best = plural(
        "🏅 Personal best: {bests}", "🏅 Personal bests: {bests}", bests=Joined(SEMICOLON, bests), n=len(bests)
    )
    return Card(
        Note(rated) if ratings else None,
        Note(_head_to_head(game, rivalry)) if rivalry else None,
        Note(best) if bests else None,
    )


def _rating(game: Game, player: int, before: float, after: float) -> Phrase:
    change = f"{round(after) - round(before):+d}".replace("-", "−")
    return Joined(" ", [game.name(player), figure(round(after)), f"({change})"])


def _best(game: Game, player: int, upshot: Upshot) -> Phrase | None:
    score = None
    if upshot.best_score:
        points, rounds = upshot.best_score
        score = phrase("{points} in {rounds}", points=amounts.points(points), rounds=amounts.rounds(rounds))
    feats = list(filter(None, [score, upshot.best_word]))
    return Joined(", ", [game.name(player), *feats]) if feats else None


def _head_to_head(game: Game, rivalry: Rivalry) -> Phrase:
    one, other = map(game.name, game.setup.seats)
    wins, draws, losses = (rivalry.counts[name] for name in ("wins", "draws", "losses"))
    score = phrase(
        "⚔️ Head to head: {one} {wins:,} – {losses:,} {other}", one=one, wins=wins, losses=losses, other=other
    )
    return plural("{games}, {n:,} drawn.", "{games}, {n:,} drawn.", games=score, n=draws) if draws else score
