"""Committing games. Saves that wait together share one transaction, and so one flush to disk."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy.exc import DataError, IntegrityError

from bot.errors import StorageFault
from bot.game.state import Game
from bot.storage.database import Database
from bot.storage.play import endings, games


class Stale(StorageFault):
    """The stored game is no longer the one that this change was made to."""


@dataclass(frozen=True)
class _Save:
    before: Game
    after: Game
    successor: Game | None
    done: asyncio.Future[None]


class Writer:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self.failure: tuple[float, StorageFault] | None = None  # the latest, and when, until a save succeeds
        self._waiting: list[_Save] = []
        self._task: asyncio.Task[None] | None = None

    async def save(self, before: Game, after: Game, successor: Game | None = None) -> None:
        """Returns once it is on disk. A successor takes over the channel in the same transaction."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Save(before, after, successor, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        await asyncio.shield(done)

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)

    async def _commit(self, batch: list[_Save]) -> None:
        try:
            fresh = await self._write(batch)
        except Exception as error:
            if len(batch) > 1 and not _is_outage(error):  # one game's fault must not fail the others
                for save in batch:
                    await self._commit([save])
                return
            if isinstance(error, StorageFault):
                self.failure = self._now(), error
            for save in batch:
                save.done.set_exception(error)
            return
        self.failure = None
        for save in batch:
            if save.before.id in fresh:
                save.done.set_result(None)
            else:
                save.done.set_exception(Stale("the game changed under me"))

    async def _write(self, batch: list[_Save]) -> set[str]:
        async with self._database.write() as connection:
            editions = await games.editions(connection, [save.before.id for save in batch])
            fresh = [save for save in batch if editions.get(save.before.id) == save.before.edition]
            changes: list[games.Change] = [(save.before, save.after) for save in fresh]
            changes += [(None, save.successor) for save in fresh if save.successor]
            await games.save(connection, changes, self._now())
            for save in fresh:
                await endings.game_changed(connection, save.before, save.after, self._now())
        return {save.before.id for save in fresh}


def _is_outage(error: Exception) -> bool:
    """Whether the database as a whole is at fault, and not the rows that it was given."""
    return isinstance(error, StorageFault) and not isinstance(error.__cause__, IntegrityError | DataError)
