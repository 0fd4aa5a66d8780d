"""Play that a release left under way goes on, by the buttons and forms that the release put up."""

import json
import sqlite3
from contextlib import closing

import pytest

from solvers import closest, read_puzzle, solve_letters
from tests.harness import labels, scores_in, tiles_of
from tests.released import FIRST_RELEASE
from tests.released.record import sent

pytestmark = pytest.mark.both_databases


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


async def test_a_live_board_is_locked_until_its_round_ends(upgraded, discord):
    bot, at, who = upgraded.bot, upgraded.at, upgraded.who
    stranger, dm = discord.add_user("stranger"), discord.open_channel(dm=True)

    async def locks():
        return [
            await bot.is_locked("letters", rack="GYHDNOEUR", by=stranger, at=dm),
            await bot.is_locked("letters", rack="GYHDNOEUS", by=stranger, at=at["solver"]),
            await bot.is_locked("define", word="hydrogen", by=stranger, at=at["solver"]),
            await bot.is_locked("define", word="hydrogen", by=who["alice"], at=dm),
        ]

    assert await locks() == [True] * 4
    assert not await bot.is_locked("define", word="hydrogen", by=stranger, at=dm)
    await bot.skip(1, by=who["moderator"], at=at["open"])
    assert await locks() == [False] * 4


async def test_records_are_whole_and_an_old_ruling_can_be_undone(upgraded):
    bot, at, who = upgraded.bot, upgraded.at["over"], upgraded.who
    tied = {f"player{n}": points for n, points in enumerate((8, 7, 7, 7, 6, 5, 4, 3))}
    assert scores_in((await bot.say("leaderboard", at=at)).text) == tied | {"bob": 8, "alice": 6}
    ratings = scores_in((await bot.say("leaderboard", ranking="rating", at=at)).text)
    assert ratings["bob"] > ratings["alice"]

    undone = await bot.press(await bot.offering("Undo", at=at), "Undo", by=who["moderator"])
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


async def test_the_privacy_export_has_what_a_release_stored(upgraded):
    data = json.loads((await upgraded.bot.say("privacy export", at=upgraded.at["over"])).files["countdown-data.json"])
    kept = {"people": ("game", "name"), "answers": ("game", "round", "typed"), "results": ("game", "points")}
    with closing(sqlite3.connect(f"{upgraded.stored.as_uri()}?immutable=1", uri=True)) as released:
        released.row_factory = sqlite3.Row
        for table, columns in kept.items():
            rows = released.execute(f"SELECT * FROM {table} WHERE user_id = ?", (upgraded.who["alice"]["id"],))
            stored, exported = ({tuple(row[name] for name in columns) for row in each} for each in (rows, data[table]))
            assert set() < stored <= exported
    assert [(member["name"], member["rating"]) for member in data["members"]] == [("alice", 968)]


async def test_the_daily_practice_and_the_other_buttons_go_on(upgraded, discord):
    bot, at, who, forms = upgraded.bot, upgraded.at, upgraded.who, upgraded.forms
    method = closest(read_puzzle(tiles_of(forms["daily"].source)))
    reveal = await sent(discord, forms["daily"], method.expression)
    assert f"alice: made {method.value} (+10)" in reveal.text
    assert "Streak: 1 day" in (await bot.press(await bot.press(reveal, "Next"), "Pass")).text

    board = forms["practice"].source
    assert "💡" in (await bot.press(board, "Hint")).text
    assert (
        "as good as Dictionary Corner"
        in (await sent(discord, forms["practice"], solve_letters(tiles_of(board)).best[0])).text
    )

    assert "QUIZZICAL" in (await bot.press(await bot.offering("All words", at=at["solver"]), "All words")).text
    assert "Closed" in (await bot.press(await bot.offering("Close", at=at["solver"]), "Close")).text
    confirmation = discord.visible(at["solver"], who["player7"])[-1]
    assert "has been erased" in (await bot.press(confirmation, "Delete my data", by=who["player7"])).text


@pytest.mark.parametrize("release", [FIRST_RELEASE], ids=[FIRST_RELEASE.name])
async def test_a_board_that_a_release_posted_stays_plain_as_it_is_edited(upgraded, discord):
    bot, at = upgraded.bot, upgraded.at["open"]
    board = await bot.board(1, at)
    await discord.until(lambda: "at the latest" in board.text)
    assert (board.laid_out, list(board.files)) == (False, ["tiles.png"])
    await bot.say("game skip", by=upgraded.who["moderator"], at=at)
    await discord.hurry(discord.until(lambda: not labels(board)))
    assert (await bot.post("Game over", at)).laid_out
