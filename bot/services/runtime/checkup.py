"""The doctor's checks of this machine. They take no lock and change no data, so a running bot is not disturbed."""

from collections.abc import AsyncIterator
from functools import partial

from bot.checks import Check
from bot.errors import CannotStart, Fault
from bot.files.words.in_use import lexicon_in
from bot.game.kinds.letters import rack_board
from bot.services.runtime import jobs
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.upkeep.schema import examine
from bot.workers import Pool
from solvers import BadInput
from solvers.languages import Language
from solvers.phrases import ENGLISH

RACK = "STPBUAERS"


async def check_the_machine(settings: Settings) -> AsyncIterator[Check]:
    yield await _database(settings.database_url)
    yield (words := _words(settings.words))
    yield await _workers(settings.words if words.ok else None)


async def _database(url: str) -> Check:
    try:
        async with Database(url) as database:
            return Check("database", f"{database.name} {await examine(database)}")
    except (CannotStart, Fault) as error:
        cure = "check COUNTDOWN_DATABASE_URL, and that the bot's user can reach that database and write to it"
        return Check.failed("database", error, cure)


def _words(path: str | None) -> Check:
    try:
        lexicon_in(Language.EN, path).is_offensive(RACK)
    except BadInput as error:
        return Check.failed("words", error, "mend COUNTDOWN_WORDS, or unset it to use the bundled list")
    return Check("words", f"{path or 'the bundled list'} can be read")


async def _workers(words: str | None) -> Check:
    try:
        async with Pool(1, partial(jobs.warm_up, words)) as pool:
            await pool.warm()
            await pool.run(jobs.letters_reply, rack_board(RACK), words, ENGLISH)
    except Fault as error:
        return Check.failed("workers", error, "install the bot again, and check that the machine has memory free")
    return Check("workers", "one started, solved a rack and drew its tiles")
