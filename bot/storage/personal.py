"""All that is stored about one person: gathering it, and erasing it."""

from dataclasses import asdict
from typing import Any

import msgspec
from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.forgetting import forget, next_stand_in
from bot.game.rounds import Round
from bot.game.state import Game, Mode
from bot.storage import games as stored_games
from bot.storage.tables import answers, games, metadata, people, results, rounds

GAMES_AT_A_TIME = 5
_BY_USER = [table for table in metadata.sorted_tables if "user_id" in table.c]


async def gather(connection: AsyncConnection, user: int) -> dict[str, list[dict[str, Any]]]:
    """Their rows from every table, and their part in each game's state. Nothing of anybody else's."""
    gathered = {}
    for table in _BY_USER:
        found = await connection.execute(select(table).where(table.c.user_id == user))
        gathered[table.name] = [dict(row) for row in found.mappings()]
    theirs = select(people.c.game).where(people.c.user_id == user)
    states = await connection.scalars(select(games.c.state).where(games.c.id.in_(theirs)))
    gathered["games"] = [_part_in(msgspec.convert(state, Game), user) for state in states]
    found = await connection.execute(select(rounds.c.game, rounds.c.state).where(rounds.c.game.in_(theirs)))
    played = {(row.game, row.state["number"]): msgspec.convert(row.state, Round) for row in found}
    gathered["picks"] = [{"game": game, "round": n} for (game, n), round_ in played.items() if round_.picker == user]
    for answer in gathered["answers"]:
        if answer["fits"] and not played[answer["game"], answer["round"]].closed:
            answer["fault"] = "secret until the round ends"
    return gathered


async def erase_from_games(connection: AsyncConnection, user: int) -> bool:
    """From a few of them, so that nobody's answer waits long for the transaction. False once there are none."""
    query = select(people.c.game).where(people.c.user_id == user).limit(GAMES_AT_A_TIME)
    game_ids = list(await connection.scalars(query))
    for game_id in await stored_games.editions(connection, game_ids):
        found = await stored_games.load(connection, game_id)
        if found and user in found[0].people:
            await _erase_from(connection, *found, user)
    return bool(game_ids)


async def erase_records(connection: AsyncConnection, user: int) -> None:
    for table in _BY_USER:
        if "game" not in table.c:
            await connection.execute(delete(table).where(table.c.user_id == user))


async def _erase_from(connection: AsyncConnection, game: Game, alive_at: float, user: int) -> None:
    is_theirs_alone = game.over and all(player == user or player < 0 for player in game.people)
    if is_theirs_alone or game.mode is Mode.DAILY or not game.guild:  # a DM's id would say whose it was
        await connection.execute(delete(games).where(games.c.id == game.id))
        return
    # A recount needs the rating that the others played against.
    rated = update(results).where(
        results.c.game == game.id, results.c.user_id == user, results.c.mu_before.is_not(None)
    )
    await connection.execute(rated.values(user_id=next_stand_in(game), best_word=""))
    for table in (people, answers, results):
        await connection.execute(delete(table).where(table.c.game == game.id, table.c.user_id == user))
    await stored_games.save(connection, [(game, forget(game, user))], alive_at)


def _part_in(game: Game, user: int) -> dict[str, Any]:
    def as_theirs(fields: dict[str, Any]) -> dict[str, Any]:
        return fields | {name: fields[name] == user for name in ("by", "player", "undone_by")}

    return {
        "game": game.id,
        "mode": game.mode,
        "server": game.guild or None,
        "channel": game.channel,
        "started_at": game.started_at,
        "host": user in game.hosts,
        "supplied_the_pack": user == game.setup.setter,
        "rulings": [as_theirs(asdict(r)) for r in game.rulings if user in (r.by, r.player, r.undone_by)],
    }
