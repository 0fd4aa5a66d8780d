"""Games to rows and back. Only what has changed is written, so an answer costs one row."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Exists, Table, bindparam, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.hosting.disputes import open_disputes
from bot.game.hosting.rulings import open_until
from bot.game.kinds import rules_of
from bot.game.modes.channel import channel_slot, mode_of
from bot.game.modes.fixture import FixtureDuel
from bot.game.modes.later import LaterDuel
from bot.game.modes.registry import CONTEST_MODES, QUIZ_MODES
from bot.game.play import clock
from bot.game.play.newcomers import kind_new_in
from bot.game.rounds import Answer, Round
from bot.game.solver.solver_lock import guarded, tiles_key
from bot.game.state import Game, Mode, Person, Phase
from bot.storage import servers
from bot.storage.database import Database, insert_if_absent, upsert
from bot.storage.documents import document, phrase_column, phrase_in, read, read_if_sound
from bot.storage.tables import answers, games, kinds_played, people, regulars, rounds

log = logging.getLogger(__name__)

Row = dict[str, Any]
Change = tuple[Game | None, Game]  # before, after
ANSWERS_REMEMBERED = 500
ANSWERS_AT_A_TIME = 2000  # so that reading a crowd's game never holds up the event loop for long
_PRESENT_EDITIONS = select(games.c.id, games.c.edition).where(games.c.id.in_(bindparam("ids")))
_EDITIONS = _PRESENT_EDITIONS.order_by(games.c.id).with_for_update()  # built once, as every commit runs it


class Damaged(Exception):
    """A game's rows cannot be made into a game."""

    def __init__(self, game_id: str, cause: object) -> None:
        super().__init__(game_id, cause)
        self.game_id, self.cause = game_id, cause


async def create(connection: AsyncConnection, game: Game, now: float) -> bool:
    """False if its slot is taken."""
    if not await insert_if_absent(connection, games, _game_row(game) | {"alive_at": now}):
        return False
    await save(connection, [(None, game)], now)
    if game.guild:
        await servers.note(connection, game.guild)
    return True


async def save(connection: AsyncConnection, changes: Sequence[Change], now: float) -> None:
    rows: dict[Table, list[Row]] = {games: [], people: [], rounds: [], answers: [], regulars: [], kinds_played: []}
    for before, after in changes:
        for table, row in _changed_rows(before, after):
            rows[table].append(row | {"alive_at": now} if table is games else row)
    for table, changed in rows.items():
        await upsert(connection, table, changed)


async def load(connection: AsyncConnection, game_id: str, only: int | None = None) -> tuple[Game, float] | None:
    """The game, and when a process last looked after it; with `only`, just that player's part of it. Raises Damaged."""
    head = (await connection.execute(select(games.c.state, games.c.alive_at).where(games.c.id == game_id))).first()
    if head is None:
        return None
    try:
        game = await _assemble(connection, game_id, head.state, only)
        _check_whole(game)
    except (ValueError, TypeError) as error:
        raise Damaged(game_id, error) from error
    return game, head.alive_at


async def editions(connection: AsyncConnection, ids: Sequence[str]) -> dict[str, int]:
    """Also holds these games against an erasure until the transaction ends."""
    return {row.id: row.edition for row in await connection.execute(_EDITIONS, {"ids": ids})}


async def present_editions(database: Database, ids: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for start in range(0, len(ids), 1000):
        found.update(await database.glance(_PRESENT_EDITIONS, {"ids": ids[start : start + 1000]}))
    return found


async def set_aside(connection: AsyncConnection, damage: Damaged, now: float) -> None:
    """Keep a damaged game as it is, but let go of its channel, its deadline and its tiles."""
    query = update(games).where(games.c.id == damage.game_id, games.c.set_aside_at.is_(None))
    held = dict.fromkeys(("slot", "due_at", "live_tiles", "live_board", "audience", "open_until"))
    if (await connection.execute(query.values(set_aside_at=now, **held))).rowcount:
        log.error("Game %s: it is damaged, so it has been set aside, and kept: %s", damage.game_id, damage.cause)


async def in_slot(connection: AsyncConnection, slot: str) -> str | None:
    game_id: str | None = await connection.scalar(select(games.c.id).where(games.c.slot == slot))
    return game_id


async def latest_in(connection: AsyncConnection, channel: int, modes: Sequence[str] = CONTEST_MODES) -> str | None:
    """The game that holds the channel, or else the last to begin.

    A later duel holds none, so it is the latest only if it was played, and its challenge came after that game's end.
    A league's fixture never is.
    """
    holding = select(games.c.id).where(games.c.slot == channel_slot(channel), games.c.mode.in_(modes))
    if game_id := await connection.scalar(holding):
        return str(game_id)

    async def last(mode: str, *tests: ColumnElement[bool]) -> Any:
        here = select(games.c.started_at, games.c.id, games.c.alive_at).where(games.c.channel == channel, *tests)
        newest = here.where(games.c.mode == mode).order_by(games.c.started_at.desc()).limit(1)
        return (await connection.execute(newest)).first()

    later = (LaterDuel.name, FixtureDuel.name)
    held = max(filter(None, [await last(mode) for mode in modes if mode not in later]), default=None)
    since = games.c.started_at > (held.alive_at if held else 0)
    duel = await last(LaterDuel.name, since, has_rounds(games.c.id)) if LaterDuel.name in modes else None
    return str(latest.id) if (latest := duel or held) else None


async def heads_in(connection: AsyncConnection, home: int) -> list[Game]:
    """The games that hold its channels, without their people and rounds."""
    return await _heads(connection, games.c.audience == home)


async def quizzes_in(connection: AsyncConnection, home: int) -> list[Game]:
    """All that it has had, the latest first, without their people and rounds."""
    return await _heads(connection, games.c.home == home, games.c.mode.in_(QUIZ_MODES))


async def latest_quiz_channel(connection: AsyncConnection, home: int) -> int | None:
    query = select(games.c.channel).where(games.c.home == home, games.c.mode.in_(QUIZ_MODES))
    channel: int | None = await connection.scalar(query.order_by(games.c.started_at.desc()).limit(1))
    return channel


async def channels_held(connection: AsyncConnection, guild: int) -> list[int]:
    query = select(games.c.channel).where(games.c.audience == guild)
    return list(await connection.scalars(query))


async def channels_with(connection: AsyncConnection, mode: type[Mode]) -> set[int]:
    query = select(games.c.channel).where(games.c.slot.is_not(None), games.c.mode == mode.name)
    return set(await connection.scalars(query))


async def due(connection: AsyncConnection, before: float) -> list[tuple[str, int]]:
    """The id and guild of each game that will need the bot by then, oldest first."""
    query = select(games.c.id, games.c.guild).where(games.c.due_at < before).order_by(games.c.started_at)
    return [(row.id, row.guild) for row in await connection.execute(query)]


async def mark_alive(connection: AsyncConnection, ids: Sequence[str], now: float) -> None:
    """It passes over games that are being saved: waiting for one while holding others could deadlock."""
    for start in range(0, len(ids), 1000):
        free = select(games.c.id).where(games.c.id.in_(ids[start : start + 1000])).with_for_update(skip_locked=True)
        await connection.execute(update(games).where(games.c.id.in_(free)).values(alive_at=now))


async def recent_answers(connection: AsyncConnection, home: int) -> set[str]:
    query = select(rounds.c.game, rounds.c.state).where(rounds.c.home == home, rounds.c.conundrum_at.is_not(None))
    found = await connection.execute(query.order_by(rounds.c.conundrum_at.desc()).limit(ANSWERS_REMEMBERED))
    return {round_.board.answer for game, state in found if (round_ := read_if_sound(state, Round, f"game {game}"))}


def has_rounds(game_id: ColumnElement[str]) -> Exists:
    return exists().where(rounds.c.game == game_id)


def for_officials(game: Game) -> Row:
    """The columns by which the console finds it."""
    return {"open_until": open_until(game), "disputes": len(open_disputes(game))}


async def _heads(connection: AsyncConnection, *tests: ColumnElement[bool]) -> list[Game]:
    found = await connection.execute(
        select(games.c.id, games.c.state).where(*tests).order_by(games.c.started_at.desc())
    )
    return [game for row in found if (game := read_if_sound(row.state, Game, f"game {row.id}"))]


async def _assemble(connection: AsyncConnection, game_id: str, state: object, only: int | None) -> Game:
    async def rows_of(table: Table, order: str, *some: Any) -> Sequence[Any]:
        query = select(table).where(table.c.game == game_id, *some).order_by(table.c[order])
        if only is not None and table is answers:
            query = query.where(answers.c.user_id == only)
        return (await connection.execute(query)).all()

    played = [read(row.state, Round) for row in await rows_of(rounds, "number")]
    named = {row.user_id: Person(row.name, row.joined, row.team) for row in await rows_of(people, "position")}
    given: dict[int, dict[int, Answer]] = defaultdict(dict)
    stride = max(1, ANSWERS_AT_A_TIME // max(1, len(named)))
    for first in range(1, len(played) + 1, stride):
        some = await rows_of(answers, "stamp", answers.c.round.between(first, first + stride - 1))
        await asyncio.sleep(0)
        for _, number, user, typed, read_as, value, fits, fault, offensive, hint, *times in some:  # as in Answer
            given[number][user] = Answer(
                typed, read_as, int(value), fits, phrase_in(fault), offensive, phrase_in(hint), *times
            )
    whole = tuple(replace(round_, answers=given[round_.number]) for round_ in played)
    return replace(read(state, Game), people=named, rounds=whole)


def _check_whole(game: Game) -> None:
    """Each row may be sound while another is missing."""
    is_in_a_round = game.phase not in (Phase.INVITED, Phase.LOBBY, Phase.BREAK, Phase.PLANNING, Phase.OVER)
    numbers = [round_.number for round_ in game.rounds]
    if numbers != list(range(1, len(numbers) + 1)) or (is_in_a_round and not numbers):
        raise ValueError("a round is missing")
    if not game.hosts or not game.people.keys() >= set(game.hosts).union(*(each.answers for each in game.rounds)):
        raise ValueError("a player is missing")


def _changed_rows(before: Game | None, after: Game) -> Iterator[tuple[Table, Row]]:
    """Games are immutable, so whatever is the same object as before has not changed."""
    if before is None or _summary(before) != _summary(after):
        yield games, _game_row(after)
    old_people, old_rounds = (before.people, before.rounds) if before else ({}, ())
    for position, (user, person) in enumerate(after.people.items()):
        is_new = old_people.get(user) is not person
        if is_new:
            yield people, {"game": after.id, "user_id": user, "position": position, **vars(person)}
        if (is_new or not old_rounds) and after.rounds and person.joined and user > 0:
            yield regulars, {"user_id": user, "home": after.home}
    for index, round_ in enumerate(after.rounds):
        old = old_rounds[index] if index < len(old_rounds) else None
        if old is round_:
            continue
        if old is None or _without(old, "answers") != _without(round_, "answers"):
            yield rounds, _round_row(after, round_)
        for user, answer in round_.answers.items():
            if old is None or old.answers.get(user) is not answer:
                key = {"game": after.id, "round": round_.number, "user_id": user}
                yield answers, key | _answer_row(answer)
                if (old is None or user not in old.answers) and (kind := kind_new_in(after, round_, user)):
                    yield kinds_played, {"user_id": user, "kind": kind.value, "home": after.home}


def _summary(game: Game) -> tuple[object, ...]:
    return _without(game, "people", "rounds"), clock.due_at(game), guarded(game)


def _without(value: Game | Round, *parts: str) -> Row:
    """Its fields, less those that have rows of their own. Several times quicker than `replace`."""
    return vars(value) | dict.fromkeys(("memo", "_names", *parts))


def _game_row(game: Game) -> Row:
    boards, is_in_a_channel = guarded(game), mode_of(game).is_in_a_channel
    in_a_server = boards.on_show if boards and is_in_a_channel and game.guild else None
    return {
        "id": game.id,
        "home": game.home,
        "guild": game.guild,
        "channel": game.channel,
        "mode": game.mode.name,
        "slot": mode_of(game).slot(game),
        "due_at": clock.due_at(game),
        "started_at": game.started_at,
        "edition": game.edition,
        "audience": None if game.over else game.home if is_in_a_channel else game.hosts[0],
        "live_tiles": tiles_key(in_a_server) if in_a_server else None,
        "live_board": document(boards) if boards else None,
        "lock_lapses_at": mode_of(game).lock_lapses_at(game),
        "setter": game.setup.setter,
        **for_officials(game),
        "state": document(replace(game, people={}, rounds=())),
    }


def _answer_row(answer: Answer) -> Row:
    phrases = {"fault": phrase_column(answer.fault), "hint": phrase_column(answer.hint)}
    return vars(answer) | {"value": str(answer.value)} | phrases


def _round_row(game: Game, round_: Round) -> Row:
    return {
        "game": game.id,
        "number": round_.number,
        "home": game.home,
        "conundrum_at": round_.dealt_at
        if rules_of(round_.board).never_repeats and mode_of(game).uses_up_answers
        else None,
        "state": document(replace(round_, answers={})),
    }
