"""All that is stored about one person: gathering it, and erasing it."""

import asyncio
from dataclasses import asdict
from typing import Any

import msgspec
from sqlalchemy import Table, Text, cast, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.modes.channel import mode_of
from bot.game.play.finishing import lock_in_of
from bot.game.play.formats import plan_of
from bot.game.quiz.lobby import without_its_pack
from bot.game.records.erased_text import as_shown
from bot.game.records.erasure import forget, next_stand_in
from bot.game.rounds import Board, Pack, Round
from bot.game.state import DELETED_PLAYER, Game
from bot.storage import servers
from bot.storage.console import changes, suspensions
from bot.storage.database import Database, upsert
from bot.storage.documents import phrase_in, read_if_sound
from bot.storage.league import leagues
from bot.storage.modes.registry import rows_of
from bot.storage.play import endings
from bot.storage.play import games as stored_games
from bot.storage.quiz import teams
from bot.storage.tables import (
    answers,
    appearances,
    erasures,
    games,
    metadata,
    people,
    results,
    rivalries,
    rounds,
    season_players,
)
from solvers.phrases import phrase

GAMES_AT_A_TIME = 5
_BY_USER = [table for table in metadata.sorted_tables if "user_id" in table.c]


async def gather(connection: AsyncConnection, user: int) -> dict[str, list[dict[str, Any]]]:
    """Their rows from every table, and their part in each game's state. Of others, it has only opponents' names."""
    gathered = {}
    for table in _BY_USER:
        found = await connection.execute(select(table).where(table.c.user_id == user))
        gathered[table.name] = [dict(row) for row in found.mappings()]
    for rivalry in gathered["rivalries"]:
        del rivalry["rival"]
    for waiting in gathered["waiting_packs"]:
        waiting["pack"] = phrase("secret until it is played")
    gathered["leagues"] = await leagues.parts_of(connection, user)
    gathered["changes"] = await changes.naming(connection, user)
    gathered["suspensions"] = await suspensions.of_user(connection, user)
    theirs = select(people.c.game).where(people.c.user_id == user)
    heads = await connection.execute(select(games.c.id, games.c.state).where(games.c.id.in_(theirs)))
    gathered["games"] = [await _part_in(connection, game_id, state, user) for game_id, state in heads]
    found = await connection.execute(select(rounds).where(rounds.c.game.in_(theirs)))
    played = {
        (row.game, row.number): each for row in found if (each := read_if_sound(row.state, Round, f"game {row.game}"))
    }
    gathered["picks"] = [{"game": game, "round": n} for (game, n), round_ in played.items() if round_.picker == user]
    gathered["lock_ins"] = [
        {"game": game, "round": number, "stamp": lock_in.stamp}
        for (game, number), round_ in played.items()
        if (lock_in := lock_in_of(round_, user))
    ]
    for answer in gathered["answers"]:
        answer |= {name: phrase_in(answer[name]) or "" for name in ("fault", "hint")}
        round_ = played.get((answer["game"], answer["round"]))
        if answer["fits"] and round_ and not round_.closed:
            answer["fault"] = phrase("secret until the round ends")
    return gathered


async def begin_erasure(connection: AsyncConnection, user: int) -> None:
    await upsert(connection, erasures, [{"user_id": user}])


async def unfinished_erasures(database: Database) -> list[int]:
    return [row.user_id for row in await database.glance(select(erasures), {})]


async def erase_some(connection: AsyncConnection, user: int, now: float) -> bool:
    """False once it is finished, whichever process finished it. Its own row goes with their records."""
    if await connection.scalar(select(erasures).where(erasures.c.user_id == user).with_for_update()) is None:
        return False
    if await _erase_from_games(connection, user, now):
        return True
    await _erase_records(connection, user)
    return False


async def _erase_from_games(connection: AsyncConnection, user: int, now: float) -> bool:
    """From a few of them, so that nobody's answer waits long for the transaction. False once there are none."""
    query = select(people.c.game).where(people.c.user_id == user).limit(GAMES_AT_A_TIME)
    game_ids = list(await connection.scalars(query))
    for game_id in await stored_games.editions(connection, game_ids):
        try:
            found = await stored_games.load(connection, game_id)
        except stored_games.Damaged as damage:
            await stored_games.set_aside(connection, damage, now)
            await _erase_from_damaged(connection, game_id, user)
            continue
        if found and user in found[0].people:
            await _erase_from(connection, *found, user, now)
    return bool(game_ids)


async def _erase_records(connection: AsyncConnection, user: int) -> None:
    await changes.erase_those_about(connection, user)
    await teams.disband_those_left_empty(connection, user)
    for table in _BY_USER:
        if "game" not in table.c:
            await connection.execute(delete(table).where(table.c.user_id == user))
    await connection.execute(delete(rivalries).where(rivalries.c.rival == user))


async def _erase_from(connection: AsyncConnection, game: Game, alive_at: float, user: int, now: float) -> None:
    is_theirs_alone = game.over and all(player == user or player < 0 for player in game.people)
    is_private = not mode_of(game).is_in_a_channel or not game.guild  # a DM's id would say whose it was
    if is_theirs_alone or is_private:
        await connection.execute(delete(games).where(games.c.id == game.id))
        await endings.game_erased(connection, game, now)
        return
    # A recount needs the rating that the others played against.
    rated = update(results).where(
        results.c.game == game.id, results.c.user_id == user, results.c.elo_before.is_not(None)
    )
    await connection.execute(rated.values(user_id=next_stand_in(game), best_word=""))
    await _delete_their_rows(connection, game.id, user)
    is_their_unseen_pack = user == game.setup.setter and not game.rounds
    after = without_its_pack(game, await _usual_plan(connection, game)) if is_their_unseen_pack else game
    await stored_games.save(connection, [(game, forget(after, user))], alive_at)


async def _usual_plan(connection: AsyncConnection, game: Game) -> tuple[Board, ...]:
    """What it would have had without a pack."""
    own, house = await rows_of(game).usual_format(connection, game), await servers.house_rules(connection, game.home)
    return plan_of(own or house.format, None, house.language)


async def _erase_from_damaged(connection: AsyncConnection, game_id: str, user: int) -> None:
    """Its state cannot be read, so their id is struck out of it as text."""

    def struck_out(table: Table) -> Any:
        text = func.replace(cast(table.c.state, Text), str(user), "0")
        return cast(text, table.c.state.type) if connection.dialect.name == "postgresql" else text

    await _delete_their_rows(connection, game_id, user)
    this_game = games.c.id == game_id
    head = update(games).where(this_game).values(edition=games.c.edition + 1, state=struck_out(games), setter=None)
    await connection.execute(head)
    await connection.execute(update(rounds).where(rounds.c.game == game_id).values(state=struck_out(rounds)))
    has_others = select(people.c.game).where(people.c.game == game_id, people.c.user_id > 0).exists()
    await connection.execute(delete(games).where(this_game, ~has_others))


async def _delete_their_rows(connection: AsyncConnection, game_id: str, user: int) -> None:
    for table in (people, answers, results, season_players, appearances):
        await connection.execute(delete(table).where(table.c.game == game_id, table.c.user_id == user))


async def _part_in(connection: AsyncConnection, game_id: str, state: object, user: int) -> dict[str, Any]:
    def as_theirs(fields: dict[str, Any]) -> dict[str, Any]:
        shown = {name: as_shown(fields[name]) for name in ("word", "reason")}
        return fields | shown | {name: fields[name] == user for name in ("by", "player", "undone_by")}

    game = read_if_sound(state, Game, f"game {game_id}")
    if game is None:
        return {"game": game_id, "damaged": True}
    await asyncio.sleep(0)  # they may have thousands
    is_their_pack = user == game.setup.setter
    pack = Pack(game.setup.plan, game.setup.intervals, name=game.setup.pack_name)
    return {
        "game": game.id,
        "mode": game.mode.name,
        "server": game.guild or None,
        "channel": game.channel,
        "started_at": game.started_at,
        "host": user in game.hosts,
        "supplied_the_pack": is_their_pack,
        "pack": msgspec.to_builtins(pack) if is_their_pack else None,
        "opponents": await _opponents(connection, game, user),
        "cut_it_short": user in (game.resigned, game.stood and game.stood.last),
        "absent": mode_of(game).is_absent(user),
        "challenged_rounds": [each.round for each in game.appeals if each.player == user],
        "rulings": [as_theirs(asdict(r)) for r in game.rulings if user in (r.by, r.player, r.undone_by)],
    }


async def _opponents(connection: AsyncConnection, game: Game, user: int) -> list[dict[str, Any]]:
    """In each match that they were drawn in. A bye has no name."""
    drawn = mode_of(game).opponents(user)
    if not drawn:
        return []
    named = select(people).where(people.c.game == game.id, people.c.user_id.in_(list(filter(None, drawn.values()))))
    names = {row.user_id: row.name or DELETED_PLAYER for row in await connection.execute(named)}
    return [{"game": number, "name": names.get(opponent)} for number, opponent in drawn.items()]
