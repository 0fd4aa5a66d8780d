"""A term of Friday quizzes, which its host runs through the console alone."""

import csv
import io

import pytest

from tests.fake_discord import text_of
from tests.harness import DAY, LETTERS_ROUND, labels, pack, scores_in, utc

pytestmark = pytest.mark.both_databases

REHEARSAL = utc("2030-11-26 19:00")
OPENING, MOVED_FROM, MOVED_TO = utc("2030-11-29 20:00"), utc("2030-12-06 20:00"), utc("2030-12-05 19:30")
SKIPPED, LAST = utc("2030-12-13 20:00"), utc("2030-12-20 20:00")
FIRST, SECOND, THIRD, FOURTH = 25, 20, 16, 13


def a_question(clue, answer):
    return pack({"round": "question", "clue": clue, "answer": answer})


def stamp(moment):
    return f"<t:{moment:.0f}:F>"


async def a_night(bot, start, answers):
    """Returns its board, the receipts, and the season's table that follows it."""
    tables = len(bot.posts(": the table"))
    await bot.restart_at(start - 25)
    board = await bot.discord.hurry(bot.board(1, timeout=60))
    receipts = [await bot.answer(text, by=player) for player, text in answers]
    await bot.discord.hurry(bot.discord.until(lambda: bot.posts(": the table")[tables:], 60))
    return board, receipts, bot.posts(": the table")[-1]


async def test_a_term_adds_up(bot, discord, host, bob, carol, staff):
    alice, dave = discord.user, discord.add_user("dave")
    for founder, member, name in ((alice, carol, "Owls"), (bob, dave, "Larks")):
        await bot.say("team create", name=name, by=founder)
        await bot.say("team join", name=name, by=member)

    # The bot is killed while the first form is open, and the form still works.
    console = await (await bot.manage("Seasons", by=host)).fill("Start a season", name="Winter")
    form = await (await console.tap("Back", "Quizzes")).open("Schedule")
    await bot.restart(later=30)
    friday = {"when": "friday 8pm", "title": "Friday Quiz", "how": "Every week, in teams"}
    await console.submit(form, **friday, file=pack(LETTERS_ROUND))
    assert "Friday 29 November 2030 at 20:00" in console.text
    announcement = await bot.offering("Remind me", stamp(OPENING))
    await bot.press(announcement, "Remind me", by=carol)

    # The whole term is planned: a pack for each night, one night moved, and one skipped.
    await console.tap("Friday Quiz")
    await console.fill("Add a pack", file=a_question("Capital of Australia?", "Sydney"))
    await console.fill("Add a pack", file=a_question("Capital of Peru?", "Lima"))
    await console.fill("Move a night", night="6 Dec", when="5 dec 7.30pm")
    await console.tap("Skip Fri 13 Dec")
    await discord.hurry(discord.until(lambda: f"no quiz on {stamp(SKIPPED)}" in announcement.text))
    assert f"on {stamp(MOVED_TO)}, and not the usual {stamp(MOVED_FROM)}" in announcement.text

    # A rehearsal counts, until it is struck out.
    once = {"when": "tomorrow 7pm", "title": "Rehearsal", "how": "Just once, in teams", "file": pack(LETTERS_ROUND)}
    await (await console.tap("Back")).fill("Schedule", **once)
    *_, rehearsal = await a_night(bot, REHEARSAL, [(dave, "pastures"), (alice, "abuse")])
    assert scores_in(rehearsal.text)["Larks"] == FIRST
    await bot.manage("Seasons", "Winter", "Strike out Tue 26 Nov", by=host, at=staff)
    await discord.hurry(bot.post(f"struck the night of {stamp(REHEARSAL)} out of **Winter**"))
    await discord.hurry(discord.until(lambda: "has struck this night out" in rehearsal.text))

    answers = [(alice, "pastures"), (bob, "abrupt"), (carol, "abuse"), (dave, "tape")]
    *_, first_table = await a_night(bot, OPENING, answers)

    # The moved night has its own pack, whose answer is wrong, and carol is still reminded.
    board, _, second_table = await a_night(bot, MOVED_TO, [(alice, "sydney"), (bob, "canberra"), (carol, "perth")])
    assert "Australia" in text_of(board.history[0][1])
    assert [call.pinged for call in bot.posts("is open")] == [{carol["id"]}] * 2
    assert scores_in(second_table.text)["Owls"] == FIRST + FIRST

    # Nothing opens on the night that it was moved from, when the host puts the answer right.
    await bot.restart_at(MOVED_FROM + 60)
    console = await bot.manage("Disputes", "Thu 5 Dec", by=host, at=staff)
    await console.fill("Rule on an answer", answer="Canberra")
    await console.fill("Rule on an answer", answer="Sydney", verdict="Reject")
    await discord.hurry(bot.post("rejects the answer of alice"))
    await discord.hurry(discord.until(lambda: scores_in(second_table.text)["Owls"] == FIRST + SECOND))

    # Nor on the skipped one, when a team is renamed and a member barred.
    await bot.restart_at(SKIPPED + 60)
    await (await bot.manage("Teams", "Larks", by=host, at=staff)).fill("Rename", name="Early Birds")
    await (await bot.manage("Members", dave, by=host, at=staff)).fill("Bar", days="10")
    await discord.hurry(discord.until(lambda: "Early Birds" in first_table.text))
    await discord.settle()
    assert len(bot.posts("Hosted by")) == 3
    assert [each.text for each in bot.posts("Larks") if "🥇" in each.text] == []

    # The skipped night's pack has waited for the last.
    board, receipts, _ = await a_night(bot, LAST, [(dave, "lima"), (bob, "lima"), (carol, "quito")])
    assert "Peru" in text_of(board.history[0][1])
    assert "barred you" in receipts[0].text

    console = await bot.manage("Seasons", "Winter", by=host, at=staff)
    await console.fill("Adjust points", team="Owls", points="−2", reason="Phones out")
    await console.tap("End the season")
    assert not bot.posts("final table")
    await console.tap("End it now")
    ceremony = await discord.hurry(bot.post("Winter: final table"))

    expected = {
        "Early Birds": SECOND + FIRST + FIRST,
        "Owls": FIRST + SECOND + SECOND - 2,
        "alice": FIRST + SECOND,
        "bob": SECOND + FIRST + FIRST,
        "carol": THIRD + SECOND + SECOND,
        "dave": FOURTH,
    }
    assert scores_in(ceremony.text) == expected
    for words in ("Champion team: **Early Birds**", "Most nights won: bob (2)", "Longest word: PASTURES, from alice"):
        assert words in ceremony.text
    assert ceremony.files["season.png"].startswith(b"\x89PNG")
    sheet = csv.DictReader(io.StringIO(ceremony.files["season.csv"].decode("utf-8-sig")))
    assert {row["name"]: int(row["points"]) for row in sheet} == expected
    assert scores_in(first_table.text) == {
        "Owls": FIRST,
        "Early Birds": SECOND,
        "alice": FIRST,
        "bob": SECOND,
        "carol": THIRD,
        "dave": FOURTH,
    }
    assert not bot.posts(at=staff)

    await bot.restart(later=4 * DAY)
    assert scores_in((await bot.say("season table")).text) == expected
    assert "Answer" in labels(await bot.say("daily", by=dave))
