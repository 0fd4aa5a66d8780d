"""Challenges, the hosts' queue, and a pack's questions and breaks."""

import csv
import io

import pytest

from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, labels, scores_in

pytestmark = pytest.mark.asyncio(loop_scope="session")

QUESTION = {"round": "question", "clue": "Who wrote *Wuthering Heights*?", "answer": "Emily Brontë | Ellis Bell"}
MISREAD, UNREAD = "ten off the ton, eight of those, and lose the one @everyone", "100 - 10 x 8) ) ^ 9"


async def test_one_tap_settles_an_answer_for_all_who_gave_it(bot, discord, host, bob, carol):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    for player, word in ((None, "bapsters"), (bob, "Bapsters"), (carol, "abuse")):
        await bot.answer(word, by=player)
    results = await bot.skip(1, by=host)
    assert "was accepted" in (await bot.press(results, "Challenge", by=carol)).text
    for _ in range(2):
        receipt = await bot.press(results, "Challenge")
        assert (receipt.ephemeral, "Sent to the hosts: **BAPSTERS**" in receipt.text) == (True, True)
    notice = await bot.post("has been challenged")
    assert "Only the host" in (await bot.press(notice, "Disputes", by=bob)).text

    queue, stale = await bot.press(notice, "Disputes", by=host), await bot.press(results, "Challenge", by=host)
    assert queue.ephemeral
    assert "**BAPSTERS** from alice and bob\n-# Refused: Not in the dictionary." in queue.text
    await bot.press(queue, "Allow", by=host)
    assert "No disputes" in queue.text
    announcement = await bot.post("host allows **BAPSTERS**")
    await discord.until(lambda: scores_in(results.text) == {"alice": 8, "bob": 8, "carol": 5})
    assert "settled already" in (await bot.press(stale, "Reject", by=host)).text
    assert "has allowed it already" in (await bot.press(results, "Challenge", by=bob)).text
    assert len(bot.posts("has been challenged")) == 1

    await bot.press(announcement, "Undo", by=host)
    assert "1 dispute" in (await bot.say("game disputes", by=host)).text


async def test_working_that_was_refused_or_misread_is_accepted_at_the_hosts_value(bot, discord, host, bob):
    await bot.quiz(NUMBERS_ROUND, host=host)
    await bot.answer(MISREAD)
    assert "❌" in (await bot.answer(UNREAD, by=bob)).text
    results = await bot.skip(1, by=host)
    for player in (None, bob):
        await bot.press(results, "Challenge", by=player)
    queue = await bot.say("game disputes", by=host)
    assert "lose the one" in queue.text
    await bot.press(queue, "Allow", by=host)
    await bot.post("allows the working of alice in round 1, as making **719**")

    for typed, reply in (("lots", "in digits"), (" 720 ", "No disputes")):
        form = await discord.click(queue, label="Other value", by=host)
        assert reply in (await (await discord.submit(form, {"text": typed})).reply()).text
    await discord.until(lambda: scores_in(results.text) == {"alice": 10, "bob": 7})
    assert "720: **7 points**" in (await bot.press(results, "My result", by=bob)).text
    await bot.say("game stop", by=host)
    assert await bot.leaderboard() == {"alice": 10, "bob": 7}
    assert not bot.posts("lose the one")
    assert "lose the one" not in discord.output


async def test_a_host_who_is_playing_sees_nothing_of_a_live_round(bot, discord, host, bob):
    await bot.quiz(QUESTION, QUESTION | {"answer": "Charlotte Brontë"}, host=host)
    await bot.say("game host", member=bob, by=host)
    await bot.answer("emily bronson")
    await discord.click(await bot.skip(1, by=host), label="Next", by=bob)
    await bot.board(2)
    await bot.answer("charlotte bronson")
    queue = await bot.say("game disputes", by=bob)
    assert ("1 dispute" in queue.text, "charlotte" in queue.text.lower()) == (True, False)
    assert "Nobody has given" in (await bot.say("game rule", word="charlotte bronson", allow=True, by=bob)).text


async def test_a_question_forgives_case_and_accents_and_queues_a_near_miss(bot, discord, host, bob, carol):
    board = await bot.quiz(QUESTION | {"points": "4"}, host=host)
    assert "Who wrote \\*Wuthering Heights\\*?" in board.text
    assert "Bell" not in board.text
    receipts = [await bot.fill_in(board, text, by=by) for by, text in ((None, "emily BRONTE!"), (bob, "Emily Bronson"))]
    assert len({receipt.text.replace("BRONSON", "BRONTE") for receipt in receipts}) == 1
    await bot.answer("Jane Austen", by=carol)
    results = await bot.skip(1, by=host)
    assert scores_in(results.text) == {"alice": 4, "bob": 0, "carol": 0}
    queue = await bot.press(results, "Disputes", by=host)
    assert ("EMILY BRONSON" in queue.text, "AUSTEN" in queue.text) == (True, False)
    await bot.press(queue, "Allow", by=host)
    assert "in round 1" in (await bot.say("game rule", word="jane austen", allow=True, by=host)).text
    export = await bot.say("game export")
    rows = csv.DictReader(io.StringIO(next(iter(export.files.values())).decode("utf-8-sig")))
    assert [(row["tiles"], row["points"]) for row in rows] == [(QUESTION["clue"], "4")] * 3


async def test_in_a_duel_a_dispute_takes_both_players(bot, discord, bob):
    board = await bot.duel(bob, format="N")
    await bot.answer(UNREAD)
    await bot.lock_in(board.text.split("`")[1].split()[0], by=bob)
    await bot.press(await bot.say("game skip"), "Agree", by=bob)
    results = await discord.hurry(bot.reveal(1))
    await bot.press(queue := await bot.press(results, "Challenge"), labels(queue)[0])
    assert not bot.posts("has been challenged")
    proposal = await bot.offering("Agree", "the working of alice")
    assert (await bot.scores())["alice"] == 0
    await bot.press(proposal, "Agree", by=bob)
    assert (await bot.scores())["alice"] == 10


async def test_a_break_shows_its_message_and_ends_by_itself(bot, discord, host):
    await bot.quiz(LETTERS_ROUND, {"round": "break", "clue": "Tea, @here!", "seconds": "20"}, NUMBERS_ROUND, host=host)
    await bot.answer("abuse")
    results = await bot.skip(1, by=host)
    await discord.click(results, label="Next", by=host)
    assert (await bot.post("Tea, @")).pinged == set()
    assert "started already" in (await bot.press(results, "Next", by=host)).text
    await discord.pass_time(10)
    assert not bot.posts("Round 2")
    assert "Round 2 of 2" in (await discord.hurry(bot.board(2))).text


@pytest.mark.parametrize("command", ["game preview", "game start", "quiz start"])
async def test_a_column_that_is_not_used_is_named(bot, host, command):
    reply = await bot.say(command, pack=("pack.csv", b"round,Setter\nletters,me\n"), by=host)
    assert reply.ephemeral
    assert 'The column "Setter" is not used' in reply.text


async def test_the_template_can_be_played_as_it_stands(bot, host):
    (template,) = (await bot.say("quiz template")).files.items()
    preview = await bot.say("game preview", pack=template, by=host)
    assert ("9 rounds" in preview.text, "⚠️" in preview.text) == (True, False)
    assert "9 rounds" in (await bot.say("quiz start", pack=template, by=host)).text
