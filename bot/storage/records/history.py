"""Each player's games, and the record between two players. No query here grows with the number of games played."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.modes.channel import Record, mode_of
from bot.game.names import told_apart
from bot.game.records.leaderboards import Appearance, Rivalry
from bot.game.records.results import for_the_record, took_part
from bot.game.records.rivalries import COUNTS, meetings
from bot.game.scores.standings import standings_for_the_record
from bot.game.state import Game, stand_in_name
from bot.storage.database import upsert
from bot.storage.documents import read_if_sound
from bot.storage.tables import appearances, games, members, people, rivalries
from solvers.phrases import Words


async def note(connection: AsyncConnection, game: Game) -> None:
    """With the result that the records have, or if they have none, its own. It also serves a recount."""
    if mode_of(game).record is Record.NOTHING:
        return
    record = for_the_record(game)
    standings = standings_for_the_record(record if record.rounds and not record.friendly else game)
    players = took_part(game)
    is_listed = mode_of(game).record is not Record.PRACTICE
    same = {"game": game.id, "home": game.home, "ended_at": game.ended_at, "listed": is_listed}
    rows = []
    for each in standings:
        if each.side > 0 and each.side in players:
            against = next((other.points for other in standings if other is not each), 0)
            theirs = {"user_id": each.side, "place": each.place, "points": each.points, "against": against}
            rows.append(same | theirs | {"players": len(standings)})
    await upsert(connection, appearances, rows)


async def note_meetings(
    connection: AsyncConnection, game: Game, counted: Game | None, players: Collection[int]
) -> None:
    """Between these players. `counted` is the game as it was when it was last noted, if it has been."""
    now, before = meetings(game), meetings(counted) if counted else {}
    rows = []
    for player, rival in sorted(now.keys() | before.keys()):
        new, old = now.get((player, rival), Counter()), before.get((player, rival), Counter())
        if player in players and rival in players:
            change = {name: new[name] - old[name] for name in COUNTS}
            rows.append({"home": game.home, "user_id": player, "rival": rival} | change)
    await upsert(connection, rivalries, rows, add=COUNTS)


async def games_of(connection: AsyncConnection, home: int, user: int, span: range) -> list[Appearance]:
    """The latest first."""
    row = appearances.c
    theirs = select(appearances).where(row.user_id == user, row.home == home, row.listed.is_(True))
    page = theirs.order_by(row.ended_at.desc()).slice(span.start, span.stop).subquery()
    is_another = (people.c.game == page.c.game) & (people.c.user_id != user) & people.c.joined.is_not(None)
    query = select(page, games.c.state, people.c.user_id.label("rival"), people.c.name)
    query = query.join_from(page, games, games.c.id == page.c.game)
    query = query.outerjoin(people, is_another & (page.c.players == 2))
    rows = {each.game: each for each in await connection.execute(query.order_by(page.c.ended_at.desc()))}
    rivals = {each.rival: each.name for each in reversed(rows.values()) if each.rival}
    names = told_apart(rivals | {user: await latest_name(connection, home, user)})

    def rival(player: int | None, game: Game) -> Words:
        return stand_in_name(player, game.setup.computer) if player and player < 0 else names.get(player or 0, "")

    return [
        Appearance(game, each.place, each.players, each.points, each.against, rival(each.rival, game))
        for each in rows.values()
        if (game := read_if_sound(each.state, Game, f"game {each.game}"))
    ]


async def latest_name(connection: AsyncConnection, home: int, user: int) -> str:
    """The one that they had in their last game here, or blank if they have none."""
    row = appearances.c
    last = (
        select(row.game)
        .where(row.user_id == user, row.home == home, row.listed.is_(True))
        .order_by(row.ended_at.desc())
    )
    query = select(people.c.name).where(people.c.user_id == user, people.c.game == last.limit(1).scalar_subquery())
    return await connection.scalar(query) or ""


async def rivalry(connection: AsyncConnection, home: int, user: int, rival: int) -> Rivalry | None:
    row = rivalries.c
    query = select(rivalries).where(row.home == home, row.user_id == user, row.rival == rival)
    found = (await connection.execute(query)).mappings().first()
    if found is None:
        return None
    both = select(members).where(members.c.home == home, members.c.user_id.in_([user, rival]))
    ratings = {member.user_id: member.rating for member in await connection.execute(both)}
    return Rivalry({name: found[name] for name in COUNTS}, (ratings.get(user), ratings.get(rival)))
