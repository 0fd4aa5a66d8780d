"""All that is stored about one person: gathering it, and erasing it."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import Table, Text, cast, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.finishing import lock_in_of
from bot.game.forgetting import forget, next_stand_in
from bot.game.modes import mode_of
from bot.game.modes.later import is_a_turn
from bot.game.rounds import Round
from bot.game.state import Game
from bot.storage import endings, puzzles
from bot.storage import games as stored_games
from bot.storage.decoding import decoded
from bot.storage.tables import answers, appearances, games, metadata, people, results, rivalries, rounds, season_players

GAMES_AT_A_TIME = 5
_BY_USER = [table for table in metadata.sorted_tables if "user_id" in table.c]


async def gather(connection: AsyncConnection, user: int) -> dict[str, list[dict[str, Any]]]:
    """Their rows from every table, and their part in each game's state. Nothing of anybody else's."""
    gathered = {}
    for table in _BY_USER:
        found = await connection.execute(select(table).where(table.c.user_id == user))
        gathered[table.name] = [dict(row) for row in found.mappings()]
    _add_released_fields(gathered)
    for rivalry in gathered["rivalries"]:
        del rivalry["rival"]
    for waiting in gathered["waiting_packs"]:
        waiting["pack"] = "secret until it is played"
    theirs = select(people.c.game).where(people.c.user_id == user)
    heads = await connection.execute(select(games.c.id, games.c.state).where(games.c.id.in_(theirs)))
    gathered["games"] = [_part_in(game_id, state, user) for game_id, state in heads]
    found = await connection.execute(select(rounds).where(rounds.c.game.in_(theirs)))
    played = {(row.game, row.number): each for row in found if (each := decoded(row.state, Round, f"game {row.game}"))}
    gathered["picks"] = [{"game": game, "round": n} for (game, n), round_ in played.items() if round_.picker == user]
    gathered["lock_ins"] = [
        {"game": game, "round": number, "stamp": lock_in.stamp}
        for (game, number), round_ in played.items()
        if (lock_in := lock_in_of(round_, user))
    ]
    for answer in gathered["answers"]:
        round_ = played.get((answer["game"], answer["round"]))
        if answer["fits"] and round_ and not round_.closed:
            answer["fault"] = "secret until the round ends"
    return gathered


async def erase_from_games(connection: AsyncConnection, user: int, now: float) -> bool:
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
            if (day := found[0].setup.day) and day >= await puzzles.earliest_day(connection, now):
                await puzzles.spend_daily(connection, day, user)
            await _erase_from(connection, *found, user, now)
    return bool(game_ids)


async def erase_records(connection: AsyncConnection, user: int) -> None:
    for table in _BY_USER:
        if "game" not in table.c:
            await connection.execute(delete(table).where(table.c.user_id == user))
    await connection.execute(delete(rivalries).where(rivalries.c.rival == user))


async def _erase_from(connection: AsyncConnection, game: Game, alive_at: float, user: int, now: float) -> None:
    is_theirs_alone = game.over and all(player == user or player < 0 for player in game.people)
    is_private = not mode_of(game).is_in_a_channel or not game.guild  # a DM's id would say whose it was
    if is_theirs_alone or is_private:
        await connection.execute(delete(games).where(games.c.id == game.id))
        if is_a_turn(game):
            await endings.turn_ended(connection, game, now)
        return
    # A recount needs the rating that the others played against.
    rated = update(results).where(
        results.c.game == game.id, results.c.user_id == user, results.c.elo_before.is_not(None)
    )
    await connection.execute(rated.values(user_id=next_stand_in(game), best_word=""))
    await _delete_their_rows(connection, game.id, user)
    await stored_games.save(connection, [(game, forget(game, user))], alive_at)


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


def _add_released_fields(gathered: dict[str, list[dict[str, Any]]]) -> None:
    """Programs may read a rating as 1000 + 40 × (mu − 3 × sigma), so it is given in that form too."""

    def mu_and_sigma(elo: float | None) -> tuple[float | None, float | None]:
        return (None, None) if elo is None else (elo / 40, 25 / 3)

    for member in gathered["members"]:
        member["mu"], member["sigma"] = mu_and_sigma(member["elo"])
    for result in gathered["results"]:
        result["mu_before"], result["sigma_before"] = mu_and_sigma(result["elo_before"])
        result["mu_change"], result["sigma_change"] = (result["elo_change"] or 0) / 40, 0.0


def _part_in(game_id: str, state: object, user: int) -> dict[str, Any]:
    def as_theirs(fields: dict[str, Any]) -> dict[str, Any]:
        return fields | {name: fields[name] == user for name in ("by", "player", "undone_by")}

    game = decoded(state, Game, f"game {game_id}")
    if game is None:
        return {"game": game_id, "damaged": True}
    return {
        "game": game.id,
        "mode": game.setup.mode,
        "server": game.guild or None,
        "channel": game.channel,
        "started_at": game.started_at,
        "host": user in game.hosts,
        "supplied_the_pack": user == game.setup.setter,
        "stopped_the_duel": user == game.resigned,
        "absent": user in game.absent,
        "challenged_rounds": [each.round for each in game.challenges if each.player == user],
        "rulings": [as_theirs(asdict(r)) for r in game.rulings if user in (r.by, r.player, r.undone_by)],
    }
