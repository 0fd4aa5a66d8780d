import asyncio
import csv
import io
from collections import Counter

import pytest

from tests.fake_discord import Impossible
from tests.harness import CONUNDRUM_ROUND, LETTERS_ROUND, NUMBERS_ROUND, labels, pack, scores_in


@pytest.mark.both_databases
async def test_an_evening(bot, discord, host, bob, moderator):
    alice, carol, late = discord.user, discord.add_user("carol"), discord.add_user("=late")
    teaser = CONUNDRUM_ROUND | {"tiles": "", "clue": "Not *in* public @everyone"}
    evening = pack(LETTERS_ROUND, NUMBERS_ROUND, teaser)
    preview = await bot.say("game preview", pack=evening, by=host)
    assert preview.ephemeral
    assert all(best in preview.text for best in ("ABSTRUSE", "(100 − 10) × 8 − 1", "easy", "PRIVATELY"))

    assert (await bot.say("game start", pack=evening, teams=2, seconds=120, by=host)).ephemeral
    opening = await bot.offering("Team 1")
    for player, team in ((alice, 1), (bob, 1), (carol, 2)):
        assert f"Team {team}" in (await bot.press(opening, f"Team {team}", by=player)).text
    assert "only the host" in (await bot.press(opening, "Next")).text.lower()
    await discord.click(opening, label="Next", by=host)
    await bot.board(1)
    assert "cannot score" in (await bot.answer("pastures", by=host)).text
    for player, word in ((alice, "abuse"), (bob, "abrupt"), (carol, "pastrues")):
        await bot.answer(word, by=player)
    reveal = await bot.skip(1, by=host)
    assert scores_in(reveal.text) == {"Team 1": 6, "Team 2": 0, "bob": 6, "alice": 5, "carol": 0}
    assert not bot.posts("719")

    await bot.say("game host", member=moderator, by=host)
    ruling = await bot.say("game rule", word="Pastrues", allow=True, by=host)
    assert scores_in(ruling.text)["Team 2"] == 8
    mistake = await bot.say("game adjust", player=bob, points=50, reason="a slip", by=host)
    assert scores_in((await bot.press(mistake, "Undo", by=moderator)).text)["bob"] == 6
    await bot.say("game adjust", player=alice, points=-1, reason="=shouting", by=host)

    await discord.click(reveal, label="Next", by=moderator)
    board = await bot.board(2)
    await bot.fill_in(board, "100-10=90\n90x8=720")
    assert "Team 2" in (await bot.answer("(100-10)x8-1", by=late)).text
    await bot.say("game pause", by=host)
    await discord.until(lambda: "2 answered" in board.text)
    assert b"numbers" not in next(iter((await bot.say("game export", by=host)).files.values()))
    await bot.restart()
    await bot.say("game resume", by=host)
    await discord.click(await bot.skip(2, by=host), label="Next", by=host)

    board = await bot.board(3)
    assert "Teaser" in board.text
    assert not bot.posts("PRIVATELY")
    for player in (bob, carol):
        await bot.answer("privately", by=player)
    await bot.skip(3, by=host)

    players = {"alice": 5 - 1 + 7, "bob": 6 + 10, "carol": 8 + 5, "=late": 10}
    teams = {"Team 1": 6 + 7 + 10, "Team 2": 8 + 10 + 5}
    assert teams["Team 1"] == teams["Team 2"]
    await discord.click(await bot.reveal(3), label="Next", by=host)
    await bot.offering("Answer", "Tie-break 1")
    await bot.say("game adjust", team=2, points=1, reason="best name", by=host)
    await bot.say("game skip", by=host)
    final = await bot.post("Game over")
    assert "**Team 2** wins" in final.text
    assert scores_in(final.text) == players | teams | {"Team 2": 24}

    recount = await bot.say("game rule", word="abrupt", allow=False, by=host)
    players["bob"] -= 6
    assert scores_in(recount.text) == players | {"Team 1": 5 + 7 + 10, "Team 2": 24}
    (sheet,) = (await bot.say("game export", by=host)).files.values()
    exported = Counter()
    for row in csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))):
        exported[row["player"]] += int(row["points"])
    assert exported == {name.replace("=", "'="): points for name, points in players.items()} | {"": 1}
    assert "ruling 1 (allow PASTRUES) made" in discord.output


@pytest.mark.both_databases
async def test_two_hundred_players(bot, discord, host):
    players = [discord.add_user(f"player {n:03} ".ljust(32, "x")) for n in range(200)]
    board = await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host, seconds=600)
    before = len(discord.calls)
    for start in range(0, 200, 50):
        answers = (bot.answer("pastures" if n == 0 else "abuse", by=players[n]) for n in range(start, start + 50))
        assert all("Saved" in receipt.text for receipt in await asyncio.gather(*answers))
    reveal = await bot.skip(1, by=host)
    assert sum(call.path.startswith(("/channels", "/users")) for call in discord.calls[before:]) <= 4
    assert len(board.history) <= 3
    assert players[0]["username"] in reveal.text
    assert all(player["username"].encode() in reveal.files["round-1.txt"] for player in players)
    mine = await bot.press(reveal, "My result", by=players[-1])
    assert (mine.ephemeral, "**2nd** of 200" in mine.text) == (True, True)
    assert "Page 1 of 20" in (await bot.press(reveal, "Everyone")).text


async def test_bad_packs_start_nothing_and_long_ones_are_previewed_whole(bot, discord, host):
    bad = pack({"round": "letters", "tiles": "123"}, LETTERS_ROUND, {"round": "numbers", "tiles": "1/2/2020"})
    many = pack(*[{"round": "picture"}] * 200)
    for file, causes in (
        (bad, ["Row 2", "Row 4"]),
        (("big.csv", b"x" * 1_100_000), ["1 MB"]),
        (("pack.xlsx", b"PK\3\4junk"), ["⚠️"]),
        (many, ["Row 2:"]),
    ):
        asked = await discord.slash("game start", pack=file, by=host)
        reply = await asked.reply()
        assert reply.ephemeral
        assert all(cause in reply.text for cause in causes)
    await discord.until(lambda: any(b"Row 201:" in data for m in asked.followups for data in m.files.values()))
    assert not bot.posts()

    asked = await discord.slash("game preview", pack=pack(*[NUMBERS_ROUND] * 200), by=host)
    await discord.until(lambda: asked.followups, 60)
    assert b"Round 200" in asked.followups[0].files["in-full.txt"]


@pytest.mark.both_databases
async def test_settings(unstarted, discord, host, bob, moderator):
    bot, role = unstarted, discord.add_role("quizmasters")
    quizmaster = discord.add_user("quizmaster", roles=[role])
    lounge, elsewhere = discord.add_channel(guild_id=discord.channel.guild_id), discord.add_channel()
    await bot.start()
    with pytest.raises(Impossible):
        await bot.say("settings show")
    await bot.say("settings games", format="n c", seconds=100, scoring="show", text_only=True, by=moderator)
    await bot.say("settings games", difficulty="easy", obscure=False, by=moderator)
    await bot.say("settings starters", role=role, by=moderator)
    await bot.say("settings channels", channel=discord.channel, by=moderator)
    assert "role" in (await bot.say("game start")).text
    assert "certain channels" in (await bot.say("game start", by=quizmaster, at=lounge)).text
    assert "5 rounds" in (await bot.say("game start", at=elsewhere)).text
    assert "2 rounds. As on TV" in (await bot.say("game start", by=quizmaster, picks="auto")).text
    board = await bot.board(1)
    assert ("150 seconds" in board.text, board.files) == (True, {})
    await bot.say("game stop", by=quizmaster)
    assert "**easy**" in (await bot.reveal(1)).text

    async def points_for_two_words():
        await bot.quiz(LETTERS_ROUND, host=quizmaster, scoring="everyone")
        await bot.answer("pastrues")
        await bot.answer("surbates", by=bob)
        await bot.say("game stop", by=quizmaster)
        await discord.until(lambda: not [m for m in bot.posts() if "Answer" in labels(m)])
        return scores_in((await bot.say("game scores")).text)

    await discord.until(lambda: not labels(board))
    assert await points_for_two_words() == {"alice": 0, "bob": 0}
    ruling = await bot.say("game rule", word="pastrues", allow=True, remember=True, by=moderator)
    assert "PASTRUES" in (await bot.say("settings show", by=moderator)).text
    assert await points_for_two_words() == {"alice": 8, "bob": 0}
    await bot.press(ruling, "Undo", by=moderator)
    await bot.say("settings word", word="surbates", ruling="allow", by=moderator)
    assert await points_for_two_words() == {"bob": 8, "alice": 0}
