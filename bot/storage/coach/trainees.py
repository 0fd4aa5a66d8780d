"""Each player's level, and the sitting that they are in."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.coach.sittings import Trainee
from bot.storage.database import upsert
from bot.storage.documents import document, read_if_sound
from bot.storage.tables import trainees


async def load(connection: AsyncConnection, user: int) -> Trainee:
    state = await connection.scalar(select(trainees.c.state).where(trainees.c.user_id == user))
    return (state and read_if_sound(state, Trainee, "a trainee")) or Trainee()


async def save(connection: AsyncConnection, user: int, trainee: Trainee) -> None:
    await upsert(connection, trainees, [{"user_id": user, "state": document(trainee)}])
