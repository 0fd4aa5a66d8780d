"""Play that a release left under way goes on, by the buttons and forms that the release put up."""

import json
import sqlite3
from contextlib import closing

import pytest

from solvers import closest, read_puzzle, solve_letters
from tests.harness import labels, scores_in, tiles_of

pytestmark = pytest.mark.both_databases


async def sent(discord, form, text):
    return await (await discord.submit(form, {"text": text})).reply()


async def test_games_that_were_waiting_for_a_board_get_one(upgraded, discord):
    bot, at, who = upgraded.bot, upgraded.at, upgraded.who
    await bot.press(await bot.offering("Vowel", at=at["picking"]), "3 vowels")
    await bot.press(await bot.offering("Accept", at=at["invited"]), "Accept", by=who["bob"])
    opening = await bot.offering("Next", at=at["teams"])
    assert "Team 2" in (await bot.press(opening, "Team 2")).text
    await discord.click(opening, label="Next", by=who["host"])
    for name in ("picking", "invited", "teams", "dealing", "posting"):
        board = await bot.board(1, at[name])
        assert "Saved" in (await bot.fill_in(board, solve_letters(tiles_of(board)).best[0])).text


async def test_rounds_in_play_keep_their_answers_and_are_finished(upgraded, discord):
    bot, at, who = upgraded.bot, upgraded.at, upgraded.who
    assert "🔒" in (await bot.say("letters", rack="GYHDNOEUR", at=at["solver"])).text
    assert "Saved" in (await sent(discord, upgraded.forms["open"], "hydrogen")).text
    await bot.say("game resume", by=who["host"], at=at["paused"])
    await bot.fill_in(await bot.board(1, at["paused"]), "floats", by=who["bob"])
    reveal = await bot.offering("Next", at=at["break"])
    assert "DOUSED: **6 points**" in (await bot.press(reveal, "My result")).text
    await discord.click(reveal, label="Next", by=who["host"])
    await bot.fill_in(await bot.board(2, at["break"]), "(100-10)x8-1")

    expected = {"open": {"alice": 18, "bob": 8}, "paused": {"bob": 6, "alice": 5}, "break": {"alice": 16}}
    for name in expected:
        await bot.say("game skip", by=who["moderator"], at=at[name])
    assert {name: scores_in((await bot.post("Game over", at[name])).text) for name in expected} == expected
    points = scores_in((await bot.say("leaderboard", at=at["over"])).text)
    assert (points["alice"], points["bob"]) == (6 + 18 + 5 + 16, 8 + 8 + 6)


async def test_records_are_whole_and_an_old_ruling_can_be_undone(upgraded):
    bot, at, who = upgraded.bot, upgraded.at["over"], upgraded.who
    tied = {f"player{n}": points for n, points in enumerate((8, 7, 7, 7, 6, 5, 4, 3))}
    assert scores_in((await bot.say("leaderboard", at=at)).text) == tied | {"bob": 8, "alice": 6}
    ratings = scores_in((await bot.say("leaderboard", ranking="rating", at=at)).text)
    assert ratings["bob"] > ratings["alice"]

    undone = await bot.press(await bot.offering("Undo", at=at), "Undo", by=who["host"])
    assert "alice is first, on 6" in undone.text
    assert await bot.scores(at=at) == {"alice": 6, "bob": 0}
    assert scores_in((await bot.say("leaderboard", at=at)).text) == tied | {"bob": 0, "alice": 6}
    ratings = scores_in((await bot.say("leaderboard", ranking="rating", at=at)).text)
    assert ratings["alice"] > ratings["bob"]


async def test_old_ratings_and_shares_are_worked_out_again(upgraded):
    bot, at = upgraded.bot, upgraded.at["over"]
    ratings = scores_in((await bot.say("leaderboard", ranking="rating", at=at)).text)
    assert [ratings[f"player{n}"] for n in range(8)] == [1032, 1014, 1014, 1014, 995, 986, 977, 968]
    assert "letters **75%**" in (await bot.say("stats", at=at)).text


async def test_the_privacy_export_has_every_field_that_it_had(upgraded):
    """A release exported each of its tables that has a user in it, column for column."""
    data = json.loads((await upgraded.bot.say("privacy export", at=upgraded.at["over"])).files["countdown-data.json"])
    with closing(sqlite3.connect(f"{upgraded.stored.as_uri()}?immutable=1", uri=True)) as released:
        for table in ("people", "answers", "results", "tallies", "members"):
            columns = {name for (name,) in released.execute("SELECT name FROM pragma_table_info(?)", (table,))}
            assert columns <= data[table][0].keys()
    (member,) = data["members"]
    assert round(1000 + 40 * (member["mu"] - 3 * member["sigma"])) == member["rating"]


async def test_the_daily_practice_and_the_other_buttons_go_on(upgraded, discord):
    bot, at, who, forms = upgraded.bot, upgraded.at, upgraded.who, upgraded.forms
    method = closest(read_puzzle(tiles_of(forms["daily"].source)))
    reveal = await sent(discord, forms["daily"], method.expression)
    assert f"alice: {method.value} (+10)" in reveal.text
    assert "Streak: 1 day" in (await bot.press(await bot.press(reveal, "Next"), "Pass")).text

    board = forms["practice"].source
    assert "💡" in (await bot.press(board, "Hint")).text
    assert "the point is yours" in (await sent(discord, forms["practice"], solve_letters(tiles_of(board)).best[0])).text

    assert "QUIZZICAL" in (await bot.press(await bot.offering("All words", at=at["solver"]), "All words")).text
    assert "Closed" in (await bot.press(await bot.offering("Close", at=at["solver"]), "Close")).text
    confirmation = discord.visible(at["solver"], who["player7"])[-1]
    assert "has been erased" in (await bot.press(confirmation, "Delete my data", by=who["player7"])).text


async def test_a_board_that_a_release_posted_stays_plain_as_it_is_edited(upgraded, discord):
    bot, at = upgraded.bot, upgraded.at["open"]
    board = await bot.board(1, at)
    await discord.until(lambda: "at the latest" in board.text)
    assert (board.laid_out, list(board.files)) == (False, ["tiles.png"])
    await bot.say("game skip", by=upgraded.who["moderator"], at=at)
    await discord.hurry(discord.until(lambda: not labels(board)))
    assert (await bot.post("Game over", at)).laid_out
