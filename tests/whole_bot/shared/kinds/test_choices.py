"""A multiple-choice round."""

import asyncio

import pytest

from tests.harness import LETTERS_ROUND, labels, scores_in

pytestmark = pytest.mark.asyncio(loop_scope="session")

PERU = {"round": "question", "clue": "Capital of Peru?", "choices": "Quito|Lima|Cusco|Bogotá", "answer": "B"}


async def test_two_hundred_tap_their_choices_and_the_results_count_them(bot, discord, host):
    players = [discord.add_user(f"player {n:03}") for n in range(200)]
    board = await bot.quiz(PERU, LETTERS_ROUND, host=host, seconds=600)
    assert (labels(board), "**D**: Bogotá" in board.text) == (["A", "B", "C", "D", "Answer"], True)
    before, taps = len(discord.calls), "B" * 110 + "A" * 60 + "D" * 30
    for start in range(0, 200, 50):
        crowd = range(start, start + 50)
        receipts = await asyncio.gather(*(bot.press(board, taps[n], by=players[n]) for n in crowd))
        assert all(
            each.ephemeral and f"Saved: **{taps[n]}: " in each.text for n, each in zip(crowd, receipts, strict=True)
        )
    results = await bot.skip(1, by=host)
    assert sum(call.path.startswith("/channels") for call in discord.calls[before:]) <= 4
    assert results.text.splitlines()[2:7] == [
        "Answer: **B: Lima**",
        *("❌ A: Quito · **60**", "✅ B: Lima · **110**", "❌ C: Cusco · **0**", "❌ D: Bogotá · **30**"),
    ]
    assert results.files["round-1.txt"].count(b"B: Lima (+10)") == 110
    assert ("Dictionary Corner" in results.text, "Disputes" in labels(results)) == (False, False)
    assert "**111th** of 200" in (await bot.press(results, "My result", by=players[-1])).text


async def test_a_choice_can_be_typed_or_changed_and_its_receipt_gives_nothing_away(bot, discord, host, bob, carol):
    board = await bot.quiz(PERU | {"clue": "Where is this?\nhttps://example.com/a_b_.png"}, host=host)
    assert "**Where is this?**\n<https://example.com/a_b_.png>" in board.text
    right, wrong = await bot.press(board, "B"), await bot.press(board, "A", by=bob)
    assert right.text.replace("B: Lima", "A: Quito") == wrong.text
    await bot.press(board, "C")
    await bot.answer("lima", by=bob)
    await bot.fill_in(board, "b", by=carol)
    assert "still **B: Lima**" in (await bot.answer("Paris", by=carol)).text
    assert "cannot score" in (await bot.press(board, "B", by=host)).text
    assert scores_in((await bot.skip(1, by=host)).text) == {"bob": 10, "carol": 10, "alice": 0}


async def test_a_members_choices_are_held_to_be_decent(bot):
    reply = await bot.say("game start", pack=("quiz.csv", b"Question,A,B,Answer\nWell?,fuck,Lima,B\n"))
    assert "offensive" in reply.text
