"""Changes to a server's records that no game makes: a new name, and an official's removals."""

from collections.abc import Mapping

from sqlalchemy import Table, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.records.results import COUNTS
from bot.storage.database import Database
from bot.storage.tables import (
    daily_results,
    games,
    league_members,
    members,
    results,
    rivalries,
    season_adjustments,
    season_players,
    seasons,
    tallies,
    team_members,
)

NOWHERE = 0  # a home that shows no table
NAMES_AT_A_TIME = 500


async def rename(database: Database, names: Mapping[tuple[int, int], str]) -> None:
    """By home and user. It writes only what has changed, and nothing about somebody who has no record there."""
    for table in (members, team_members, league_members):
        await _rename_in(table, database, names)


async def _rename_in(table: Table, database: Database, names: Mapping[tuple[int, int], str]) -> None:
    users = list({user for _, user in names})
    for start in range(0, len(users), NAMES_AT_A_TIME):
        some = select(table).where(table.c.user_id.in_(users[start : start + NAMES_AT_A_TIME]))
        async with database.read() as connection:
            stored = (await connection.execute(some)).all()
        for row in stored:
            if (name := names.get((row.home, row.user_id), row.name)) != row.name:
                theirs = update(table).where(table.c.home == row.home, table.c.user_id == row.user_id)
                async with database.write() as connection:
                    await connection.execute(theirs.values(name=name))


async def remove_player(connection: AsyncConnection, home: int, user: int) -> bool:
    """False if they had no record. Their results are emptied, as a recount needs the rating that others played."""
    emptied = dict.fromkeys((*COUNTS, "word_length"), 0) | {"best_word": ""}
    await connection.execute(update(results).where(results.c.user_id == user, results.c.home == home).values(emptied))
    return bool(await _remove(connection, home, user))


async def remove_from_seasons(connection: AsyncConnection, home: int, user: int) -> set[str]:
    """Returns those that they were in."""
    were_in: set[str] = set()
    for table in (season_players, season_adjustments):
        theirs = (table.c.user_id == user, table.c.season.in_(select(seasons.c.id).where(seasons.c.home == home)))
        were_in.update(await connection.scalars(select(table.c.season).where(*theirs)))
        await connection.execute(delete(table).where(*theirs))
    return were_in


async def reset(connection: AsyncConnection, home: int) -> int:
    """Returns how many players had a record."""
    played_there = select(games.c.id).where(games.c.home == home)
    await connection.execute(delete(results).where(results.c.game.in_(played_there)))
    return await _remove(connection, home, None)


async def _remove(connection: AsyncConnection, home: int, user: int | None) -> int:
    """A streak follows its player everywhere, so dailies leave this server's tables and are not deleted."""
    either = (rivalries.c.user_id == user) | (rivalries.c.rival == user)
    await connection.execute(delete(rivalries).where(rivalries.c.home == home, *([] if user is None else [either])))
    for statement in (update(daily_results).values(home=NOWHERE), delete(tallies), delete(members)):
        row = statement.table.c
        whose = (row.home == home) if user is None else (row.home == home) & (row.user_id == user)
        removed = await connection.execute(statement.where(whose))
    return removed.rowcount
