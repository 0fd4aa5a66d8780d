"""Write a release's folder: its interface, and a database with play under way, with what Discord was showing.

The bot is killed with a game in each phase, each in a channel of the same server that is named for it.
"""

import asyncio
import json
import signal
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import psutil

from solvers import solve_letters
from tests.fake_discord import MANAGE_GUILD, MANAGE_MESSAGES, USUAL, FakeDiscord
from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, Bot, tiles_of
from tests.released.interface import interface

CHANNELS = (
    *("over", "tied", "invited", "teams", "break", "open", "paused"),
    *("practice", "daily", "solver", "posting", "picking", "dealing"),
)
TIED = ("pastures", "pasture", "pasture", "pasture", "abrupt", "abuse", "pear", "tea")


async def play(bot, at, who):
    """Returns the forms that are left open."""
    discord, host, bob, forms = bot.discord, who["host"], who["bob"], {}

    async def quiz(name, tiles, *rounds, **options):
        board = await bot.quiz(LETTERS_ROUND | {"tiles": tiles}, *rounds, host=host, at=at[name], seconds=600)
        for player, word in options.items():
            await bot.answer(word, by=who[player], at=at[name])
        return board

    await quiz("over", "STPBUAERS", alice="abrupt", bob="pastrues")
    await bot.skip(1, by=host, at=at["over"])
    await bot.say("game rule", word="pastrues", allow=True, by=host, at=at["over"])
    await quiz("tied", "STPBUAERS", **{f"player{n}": word for n, word in enumerate(TIED)})
    await bot.skip(1, by=host, at=at["tied"])
    await bot.say("game start", teams=2, pace="host", picks="auto", by=host, at=at["teams"])
    await quiz("break", "DDSOSUEEB", NUMBERS_ROUND, alice="doused")
    await bot.skip(1, by=host, at=at["break"])
    board = await quiz("open", "GYHDNOEUR", alice="greyhound")
    forms["open"] = await discord.click(board, label="Answer", by=bob)
    await quiz("paused", "RLTSFTUOA", alice="float")
    await bot.say("game pause", by=host, at=at["paused"])
    await bot.say("practice start", kind="letters", at=at["practice"])
    forms["practice"] = await discord.click(await bot.board(at=at["practice"]), label="Answer", by=bob)
    await bot.say("letters", rack="QUIZZICAL", by=who["moderator"], at=at["solver"])
    await bot.say("letters", at=at["solver"])
    await bot.say("privacy delete", by=who["player7"], at=at["solver"])
    daily = await bot.say("daily", at=at["daily"])
    reveal = await bot.fill_in(daily, solve_letters(tiles_of(daily)).best[0])
    forms["daily"] = await discord.click(await bot.press(reveal, "Next"), label="Answer")
    await bot.say("game start", opponent=bob, format="L", picks="auto", at=at["invited"])

    discord.inject("POST", f"/channels/{at['posting'].id}/messages", 503, times=99)
    await bot.say("game start", format="L", picks="auto", seconds=600, at=at["posting"])
    await discord.until(lambda: any(call.injected for call in discord.calls))
    for name in ("picking", "dealing"):
        await bot.say("game start", format="L", seconds=600, at=at[name])
        await bot.press(await bot.offering("Vowel", at=at[name]), "Vowel")
    (worker,) = psutil.Process(discord.process.pid).children()
    worker.send_signal(signal.SIGSTOP)
    await bot.press(await bot.offering("Vowel", at=at["dealing"]), "4 vowels")
    await discord.stop(kill=True)
    worker.kill()
    return forms


async def record(out):
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord(think=0) as discord:
            at = {name: discord.add_channel(guild_id=discord.channel.guild_id) for name in CHANNELS}
            names = ("bob", "host", *(f"player{n}" for n in range(len(TIED))))
            who = {"alice": discord.user} | {name: discord.add_user(name) for name in names}
            who["moderator"] = discord.add_user("moderator", USUAL | MANAGE_GUILD | MANAGE_MESSAGES)
            bot = Bot(discord, folder)
            await bot.start()
            forms = await play(bot, at, who)
        with closing(sqlite3.connect(f"{folder}/countdown.db")) as database:
            database.execute("VACUUM INTO ?", (str(out / "stored.db"),))
    return {
        "killed_at": discord.now(),
        "bot": discord.me,
        "server": discord.channel.guild_id,
        "channels": {name: place.id for name, place in at.items()},
        "people": {name: [user, discord.permissions[user["id"]]] for name, user in who.items()},
        "messages": [[m.data | {"attachments": []}, m.viewer] for m in discord.messages.values()],
        "forms": {name: [f.user["id"], f.source.data["id"], f.callback] for name, f in forms.items()},
    }


def main():
    out = Path(sys.argv[1])
    out.mkdir()
    for name, data in (("interface", interface()), ("discord", asyncio.run(record(out)))):
        lines = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in data.items())
        (out / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
