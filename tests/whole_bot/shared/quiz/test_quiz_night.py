import asyncio
import csv
import io
from collections import Counter

import pytest
import pytest_asyncio

from tests.harness import CONUNDRUM_ROUND, LETTERS_ROUND, NUMBERS_ROUND, pack, scores_in

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases]

TEASER = CONUNDRUM_ROUND | {"tiles": "", "clue": "Not *in* public @everyone"}
EVENING = pack(LETTERS_ROUND, NUMBERS_ROUND, TEASER)


@pytest_asyncio.fixture(loop_scope="session")
async def opening(bot, host):
    await bot.say("game start", pack=EVENING, teams=2, seconds=120, by=host)
    return await bot.offering("Team 1")


@pytest_asyncio.fixture(loop_scope="session")
async def first_reveal(bot, discord, opening, host, bob, carol):
    """Alice and bob against carol, after the letters."""
    for player, team in ((discord.user, 1), (bob, 1), (carol, 2)):
        await bot.press(opening, f"Team {team}", by=player)
    await discord.click(opening, label="Next", by=host)
    await bot.board(1)
    for player, word in ((discord.user, "abuse"), (bob, "abrupt"), (carol, "pastrues")):
        await bot.answer(word, by=player)
    return await bot.skip(1, by=host)


async def export(bot, host):
    (sheet,) = (await bot.say("game export", by=host)).files.values()
    return sheet


async def test_a_preview_shows_the_answers_in_private(bot, host):
    preview = await bot.say("game preview", pack=EVENING, by=host)
    assert preview.ephemeral
    assert all(best in preview.text for best in ("ABSTRUSE", "(100 − 10) × 8 − 1", "easy", "PRIVATELY"))


async def test_a_long_pack_is_previewed_whole(discord, host):
    asked = await discord.slash("game preview", pack=pack(*[NUMBERS_ROUND] * 200), by=host)
    await discord.until(lambda: asked.followups, 60)
    assert b"Round 200" in asked.followups[0].files["in-full.txt"]


@pytest.mark.parametrize(
    ("file", "causes"),
    [
        (
            pack({"round": "letters", "tiles": "123"}, LETTERS_ROUND, {"round": "numbers", "tiles": "1/2/2020"}),
            ["Row 2", "Row 4"],
        ),
        (("big.csv", b"x" * 1_100_000), ["1 MB"]),
        (("pack.xlsx", b"PK\3\4junk"), ["⚠️"]),
    ],
)
async def test_a_bad_pack_starts_nothing_and_is_told_why_in_private(bot, host, file, causes):
    reply = await bot.say("game start", pack=file, by=host)
    assert reply.ephemeral
    assert all(cause in reply.text for cause in causes)
    assert not bot.posts()


async def test_every_bad_row_is_listed_however_many_there_are(bot, discord, host):
    asked = await discord.slash("game start", pack=pack(*[{"round": "picture"}] * 200), by=host)
    reply = await asked.reply()
    assert (reply.ephemeral, "Row 2:" in reply.text) == (True, True)
    await discord.until(lambda: any(b"Row 201:" in data for m in asked.followups for data in m.files.values()))
    assert not bot.posts()


async def test_the_reply_to_a_pack_is_private(bot, host):
    assert (await bot.say("game start", pack=EVENING, teams=2, by=host)).ephemeral


async def test_players_choose_their_teams(bot, opening, bob):
    for player, team in ((None, "Team 1"), (bob, "Team 2")):
        assert team in (await bot.press(opening, team, by=player)).text


async def test_only_the_host_moves_it_on(bot, opening):
    assert "only the host" in (await bot.press(opening, "Next")).text.lower()


async def test_whoever_supplied_the_pack_cannot_score(bot, host):
    await bot.quiz(LETTERS_ROUND, host=host)
    assert "cannot score" in (await bot.answer("pastures", by=host)).text


async def test_a_team_scores_its_best_answer(first_reveal):
    assert scores_in(first_reveal.text) == {"Team 1": 6, "Team 2": 0, "bob": 6, "alice": 5, "carol": 0}


async def test_a_later_round_is_not_shown_early(bot, first_reveal):
    assert not bot.posts("719")


async def test_an_overrule_is_recounted_and_logged(bot, discord, first_reveal, host):
    await bot.say("game rule", word="Pastrues", allow=True, by=host)
    assert (await bot.scores())["Team 2"] == 8
    assert "ruling 1 (allow PASTRUES) made" in discord.output


async def test_a_second_host_can_undo_an_adjustment_and_move_it_on(bot, discord, first_reveal, host, bob, moderator):
    await bot.say("game host", member=moderator, by=host)
    mistake = await bot.say("game adjust", player=bob, points=50, reason="a slip", by=host)
    await bot.press(mistake, "Undo", by=moderator)
    assert (await bot.scores())["bob"] == 6
    await discord.click(first_reveal, label="Next", by=moderator)
    await bot.board(2)


async def test_a_latecomer_is_put_in_the_smaller_team(bot, discord, first_reveal, host):
    await discord.click(first_reveal, label="Next", by=host)
    await bot.board(2)
    assert "Team 2" in (await bot.answer("(100-10)x8-1", by=discord.add_user("late"))).text


async def test_the_board_counts_the_answers(bot, discord, host, bob):
    board = await bot.quiz(NUMBERS_ROUND, host=host)
    await bot.fill_in(board, "100-10=90\n90x8=720")
    await bot.answer("(100-10)x8-1", by=bob)
    await bot.say("game pause", by=host)
    assert await discord.until(lambda: "2 answered" in board.text)


async def test_an_export_leaves_out_the_round_in_play(bot, discord, first_reveal, host):
    await discord.click(first_reveal, label="Next", by=host)
    await bot.fill_in(await bot.board(2), "100x8")
    await bot.say("game pause", by=host)
    assert b"numbers" not in await export(bot, host)


async def test_a_teaser_does_not_show_its_word(bot, host):
    assert "Teaser" in (await bot.quiz(TEASER, host=host)).text
    assert not bot.posts("PRIVATELY")


async def test_an_evening_adds_up_in_the_final_a_recount_and_the_export(bot, discord, first_reveal, host, bob, carol):
    await bot.say("game rule", word="Pastrues", allow=True, by=host)
    await bot.say("game adjust", player=discord.user, points=-1, reason="=shouting", by=host)
    await discord.click(first_reveal, label="Next", by=host)
    await bot.fill_in(await bot.board(2), "100-10=90\n90x8=720")
    await bot.answer("(100-10)x8-1", by=discord.add_user("=late"))
    await bot.say("game pause", by=host)
    await bot.restart()
    await bot.say("game resume", by=host)
    await discord.click(await bot.skip(2, by=host), label="Next", by=host)
    await bot.board(3)
    for player in (bob, carol):
        await bot.answer("privately", by=player)
    await discord.click(await bot.skip(3, by=host), label="Next", by=host)
    await bot.offering("Answer", "Tie-break 1")  # at 6 + 7 + 10 against 8 + 10 + 5
    await bot.say("game adjust", team=2, points=1, reason="best name", by=host)
    await bot.say("game skip", by=host)

    final = await discord.hurry(bot.post("Game over"))
    players = {"alice": 5 - 1 + 7, "bob": 6 + 10, "carol": 8 + 5, "=late": 10}
    assert "**Team 2** wins" in final.text
    assert scores_in(final.text) == players | {"Team 1": 23, "Team 2": 24}

    ruling = await bot.say("game rule", word="abrupt", allow=False, by=host)
    assert ruling.text == "⚖️ host rejects **ABRUPT**. Team 2 is first, on 24."
    players["bob"] -= 6
    assert await bot.scores() == players | {"Team 1": 5 + 7 + 10, "Team 2": 24}
    exported = Counter()
    for row in csv.DictReader(io.StringIO((await export(bot, host)).decode("utf-8-sig"))):
        exported[row["player"]] += int(row["points"])
    assert exported == {name.replace("=", "'="): points for name, points in players.items()} | {"": 1}


async def test_two_hundred_players_get_their_results_in_a_few_requests(bot, discord, host):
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
