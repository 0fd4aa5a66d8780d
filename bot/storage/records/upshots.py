"""What a finished game did to its players' records. It goes by their earlier games, so later ones change nothing."""

from collections.abc import Collection

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.records.leaderboards import Upshot
from bot.game.state import Game
from bot.storage.tables import appearances, games, results


async def of_players(connection: AsyncConnection, game: Game, players: Collection[int]) -> dict[int, Upshot]:
    """A first game is no personal best. Nor is a pack's score, as a pack may give any points."""
    row = results.c
    with_points = results.join(appearances, (appearances.c.game == row.game) & (appearances.c.user_id == row.user_id))
    theirs = (row.user_id.in_(list(players)), row.home == game.home, row.games == 1)
    these = select(results, appearances.c.points.label("score")).select_from(with_points)
    found = (await connection.execute(these.where(*theirs, row.game == game.id))).all()

    earlier = (*theirs, row.ended_at < game.ended_at)
    words = select(row.user_id, func.max(row.word_length).label("most")).where(*earlier).group_by(row.user_id)
    longest = {each.user_id: each.most for each in await connection.execute(words)}
    scores = select(row.user_id, row.rounds, func.max(appearances.c.points))
    scores = scores.select_from(with_points.join(games, games.c.id == row.game))
    scores = scores.where(*earlier, games.c.setter.is_(None), row.rounds.in_({each.rounds for each in found}))
    most = {(user, n): points for user, n, points in await connection.execute(scores.group_by(row.user_id, row.rounds))}

    upshots = {}
    for each in found:
        is_best = game.setup.setter is None and each.score > most.get((each.user_id, each.rounds), each.score)
        is_longest = each.word_length > longest.get(each.user_id, each.word_length)
        upshots[each.user_id] = Upshot(
            rating=None if each.elo_before is None else (each.elo_before, each.elo_before + each.elo_change),
            best_score=(each.score, each.rounds) if is_best else None,
            best_word=each.best_word if is_longest else "",
        )
    return upshots
