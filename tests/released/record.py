"""Write a release's folder: a database with play under way, and what Discord was showing when the bot was killed.

One server has a game in each phase. Another, the club, has all that lasts longer than a game, and records of its own.
Each thing is in a channel that is named for it. The tests expect the same story of every release, so only add to it.
"""

import asyncio
import json
import signal
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil

from solvers import solve_letters
from tests.fake_discord import MANAGE_GUILD, MANAGE_MESSAGES, USUAL
from tests.fake_discord.steering import SteeredDiscord
from tests.harness import (
    LETTERS_ROUND,
    NUMBERS_ROUND,
    Bot,
    labels,
    method_for,
    pack,
    solution_to,
    tiles_of,
    utc,
    word_for,
)

SEED = 1  # not the tests' own, or what they deal would repeat these tiles
FRIDAY = utc("2030-03-29 20:00")  # London's clocks go forward on the Sunday
CHANNELS = (
    *("over", "tied", "invited", "teams", "break", "open", "paused"),
    *("practice", "daily", "solver", "posting", "picking", "dealing"),
)
TIED = ("pastures", "pasture", "pasture", "pasture", "abrupt", "abuse", "pear", "tea")
CLUB_CHANNELS = ("season", "weekly", "lobby", "tournament", "challenged", "turn", "duelled", "drill")
ENTRANTS = {"ann": 6, "ben": 5, "cat": 4, "dan": 3}  # the length of every word that each finds in the tournament
MEMBERS = ("carol", "dave", "erin", *ENTRANTS, "eve", "fay", "gus", "hal", "ivy", "jon")


def word_of(length):
    """Something that answers a dealt board for a known score."""
    return lambda board: next(word for word in solve_letters(tiles_of(board)).words if len(word) == length)


async def sent(discord, form, text):
    return await (await discord.submit(form, {"text": text})).reply()


async def play_alone(bot, board, by, *answerers):
    """Answer each private board by its function, or pass it for None. Returns the last results."""
    message = None
    for answerer in answerers:
        if message:
            board = await bot.press(message, "Next", by=by)
        message = await (bot.fill_in(board, answerer(board), by=by) if answerer else bot.press(board, "Pass", by=by))
        if "Lock in" in labels(message):
            message = await bot.press(message, "Lock in", by=by)
    return message


async def hold_quizzes(bot, at, who):
    """Two teams, a night of the season, a quiz on Sundays, and one on Fridays whose lobby is open."""
    discord, host, here = bot.discord, who["host"], at["season"]
    await bot.say("settings timezone", zone="Europe/London", by=who["moderator"], at=here)
    for name, command, team in (("carol", "create", "Owls"), ("dave", "create", "Larks"), ("erin", "join", "Owls")):
        await bot.say(f"team {command}", name=team, by=who[name], at=here)
    await bot.say("season start", name="Spring", by=host, at=here)

    moving_on = await bot.say("quiz start", pack=pack(LETTERS_ROUND, NUMBERS_ROUND), teams=True, by=host, at=here)
    letters = {"carol": "pastures", "dave": "abrupt", "erin": "abuse"}
    numbers = {"carol": "(100-10)x8-1", "dave": "(100-10)x8"}
    for number, answers in enumerate((letters, numbers), 1):
        await discord.click(moving_on, label="Next", by=host)
        await bot.board(number, here)
        for name, text in answers.items():
            await bot.answer(text, by=who[name], at=here)
        moving_on = await bot.skip(number, by=host, at=here)
    await discord.hurry(bot.post("Spring: the table", here))

    weekly = {"repeat": "weekly", "teams": True, "seconds": 20, "role": discord.add_role("Quizzers", mentionable=True)}
    for name, day, tiles in (("weekly", "Sunday", "CTRAEINOS"), ("lobby", "Friday", "MLKWIABNE")):
        rounds = pack(LETTERS_ROUND | {"tiles": tiles})
        await bot.say(
            "quiz schedule", when=f"{day} 8pm", title=f"{day} Quiz", pack=rounds, by=host, at=at[name], **weekly
        )
        await bot.press(await bot.offering("Remind me", at=at[name]), "Remind me", by=who["erin"])
    await bot.restart_at(FRIDAY - 300)
    await discord.hurry(bot.post("is open", at["lobby"]))


async def begin_a_tournament(bot, at, who):
    """The first of its three games is over. The second has every answer but ann's, whose form is returned."""
    discord, host = bot.discord, who["host"]
    lobby = await bot.say("tournament start", games=3, format="L", seconds=600, by=host, at=at)
    for name in ENTRANTS:
        await bot.press(lobby, "Join", by=who[name])

    async def game(number, before, players):
        await discord.click(before, label="Next", by=host)
        await discord.click(await bot.offering("Next", f"Game {number} of 3", at), label="Next", by=host)
        board = await bot.offering("Answer", f"Game {number} · Round 1", at)
        for name in players:
            await bot.fill_in(board, word_of(ENTRANTS[name])(board), by=who[name])
        return board

    await game(1, lobby, ENTRANTS)
    await bot.say("game skip", by=host, at=at)
    board = await game(2, await discord.hurry(bot.offering("Next", "Table after 1 of 3", at)), ("ben", "cat", "dan"))
    return await discord.click(board, label="Answer", by=who["ann"])


async def begin_later_duels(bot, at, who):
    """In each the challenger has played. Fay has not begun, jon has finished, and hal's open form is returned."""
    await bot.say("settings games", solvable_only=True, by=who["moderator"], at=at["season"])  # so a method scores 10

    async def challenge(name, challenger, opponent, rounds, *answerers):
        by, options = who[challenger], {"pace": "later", "format": rounds, "seconds": 600}
        card = await bot.say("game start", opponent=who[opponent], by=by, at=at[name], **options)
        await play_alone(bot, await bot.press(card, "Play", by=by), by, *answerers)
        return card

    await challenge("challenged", "eve", "fay", "LNC", word_of(5), method_for, solution_to)

    card = await challenge("duelled", "ivy", "jon", "LN", word_of(5), method_for)
    await play_alone(bot, await bot.press(card, "Play", by=who["jon"]), who["jon"], word_of(6), None)
    await bot.discord.hurry(bot.post("here is your duel", at["duelled"]))

    card = await challenge("turn", "gus", "hal", "LN", word_of(4), method_for)
    board = await bot.press(card, "Play", by=who["hal"])
    await bot.fill_in(board, word_of(5)(board), by=who["hal"])
    return await bot.discord.click(board, label="Answer", by=who["hal"])


async def begin_a_drill(bot, at, dave):
    """He has put right the word that he missed in the quiz. Returns his open form for the target that he missed."""
    outcome = await bot.fill_in(await bot.say("train", by=dave, at=at), "pastures", by=dave)
    return await bot.discord.click(await bot.press(outcome, "Next", by=dave), label="Answer", by=dave)


async def play_at_the_club(bot, at, who):
    """Returns the forms that are left open."""
    await hold_quizzes(bot, at, who)
    return {
        "tournament": await begin_a_tournament(bot, at["tournament"], who),
        "turn": await begin_later_duels(bot, at, who),
        "drill": await begin_a_drill(bot, at["drill"], who["dave"]),
    }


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
    reveal = await play_alone(bot, daily, who["alice"], word_for)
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
        async with SteeredDiscord(think=0, clock_offset=FRIDAY - 1200 - time.time()) as discord:
            discord.seed(SEED)
            at = {name: discord.add_channel(guild_id=discord.channel.guild_id) for name in CHANNELS}
            club = discord.add_channel().guild_id
            at_the_club = {name: discord.add_channel(guild_id=club) for name in CLUB_CHANNELS}
            names = ("bob", *(f"player{n}" for n in range(len(TIED))), *MEMBERS)
            who = {"alice": discord.user} | {name: discord.add_user(name) for name in names}
            who["host"] = discord.add_user("host", USUAL | MANAGE_MESSAGES)  # an official, so that their games count
            who["moderator"] = discord.add_user("moderator", USUAL | MANAGE_GUILD | MANAGE_MESSAGES)
            bot = Bot(discord, folder)
            await bot.start()
            forms = await play_at_the_club(bot, at_the_club, who)
            forms |= await play(bot, at, who)
        with closing(sqlite3.connect(f"{folder}/countdown.db")) as database:
            database.execute("VACUUM INTO ?", (str(out / "stored.db"),))
    return {
        "killed_at": discord.now(),
        "bot": discord.me,
        "server": discord.channel.guild_id,
        "channels": {name: place.id for name, place in at.items()},
        "club": {"server": club, "channels": {name: place.id for name, place in at_the_club.items()}},
        "roles": discord.roles,
        "people": {name: [user, discord.permissions[user["id"]]] for name, user in who.items()},
        "messages": [[m.data, m.viewer] for m in discord.messages.values()],
        "forms": {name: [f.user["id"], f.source.data["id"], f.callback] for name, f in forms.items()},
    }


def main():
    out = Path(sys.argv[1])
    out.mkdir()
    saved = asyncio.run(record(out))
    lines = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in saved.items())
    (out / "discord.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
