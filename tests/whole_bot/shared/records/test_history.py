"""Recaps, histories, the record between two players, and what /stats adds."""

import json

import pytest

from tests.harness import CONUNDRUM_ROUND, LETTERS_ROUND, NUMBERS_ROUND, labels

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases]

RECAP = """
Round 1: S T P B U A E R S
alice: PASTURES (8)
bob: ABUSE (5)
DC: ABSTRUSE, PASTURES, SUBPARTS
Score: 8–5 (max 8)

Round 2: 100 8 1 8 2 10 Target 719
alice: (100 − 10) × 8 = 720 (7)
bob: (100 − 10) × 8 − 1 = 719 (10)
DC: (100 − 10) × 8 − 1 = 719
Score: 15–15 (max 18)

Round 3: E V I L P A R T Y
alice: PRIVATELY (18)
bob: -
DC: PRIVATELY
Score: 33–15 (max 36)

Final scores:
1. alice 33
2. bob 15

Maximums: alice 2, bob 1, in 3 rounds
"""


async def play(bot, host, *rounds, at=None):
    """Each round is its row of the pack, and then each player with their answer. Return the final scores."""
    await bot.quiz(*(row for row, *_ in rounds), host=host, at=at)
    finished = len(bot.posts("Game over", at))
    for number, (_, *answers) in enumerate(rounds, 1):
        await bot.board(number, at)
        for player, text in answers:
            await bot.answer(text, by=player, at=at)
        await bot.say("game skip", by=host, at=at)
        if number < len(rounds):
            results = await bot.discord.hurry(bot.offering("Next", f"Round {number} of", at))
            await bot.discord.click(results, label="Next", by=host)
    return (await bot.discord.hurry(bot.discord.until(lambda: bot.posts("Game over", at)[finished:])))[0]


@pytest.fixture
def alice(discord):
    return discord.user


async def test_a_recap_has_every_round_and_the_stats_count_it(bot, host, alice, bob):
    final = await play(
        bot,
        host,
        (LETTERS_ROUND, (alice, "pastures"), (bob, "abuse")),
        (NUMBERS_ROUND, (alice, "(100-10)x8"), (bob, "(100-10)x8-1")),
        ({"round": "letters", "tiles": "EVILPARTY"}, (alice, "privately")),
    )
    recap = await bot.press(final, "Recap", by=bob)
    assert recap.ephemeral
    assert recap.text == (await bot.say("game recap", by=bob)).text
    assert "bob: made 719 (+10) ⭐ · **15**" in recap.text
    assert "Maximum 8. ABSTRUSE, PASTURES, SUBPARTS" in recap.text
    assert recap.files["recap.txt"].decode().partition("\n")[2] == RECAP
    stats = (await bot.say("stats")).text
    assert "Maximums: **2** in 3 rounds · Nines: **1**" in stats
    assert ("numbers **70%**" in stats, "1 large" in stats) == (True, False)  # that would only say it again
    await play(bot, host, ({"round": "numbers", "tiles": "100 25 1 2 3 4", "target": 125}, (alice, "100+25")))
    assert "1 large **70%**, 2 large **100%**" in (await bot.say("stats")).text


async def test_a_recap_pages_and_shows_nothing_of_a_live_round(bot, discord, host, alice):
    await bot.quiz(CONUNDRUM_ROUND, host=host)
    assert "no round has finished" in (await bot.say("game recap")).text.lower()
    await bot.say("game stop", by=host)
    final = await play(bot, host, *[(CONUNDRUM_ROUND, (alice, "privately"))] * 6)
    recap = await bot.press(final, "Recap")
    assert await bot.press(recap, "Next") is recap
    assert (recap.text.count("**Round"), "**60**" in recap.text) == (1, True)
    await bot.quiz(CONUNDRUM_ROUND, host=host)
    assert "🔒" in (await bot.press(final, "Recap")).text


async def test_a_history_pages_through_games_and_opens_their_recaps(bot, discord, host, alice, bob, carol):
    for word in ("up", "pub", "pubs", "abrupt", "pasture", "pastures"):
        await play(bot, host if word != "pastures" else carol, (LETTERS_ROUND, (alice, word), (bob, "abuse")))
    history = await bot.say("history", player=alice, by=carol)
    assert history.ephemeral
    assert history.text.count(" – 5** v bob") == labels(history).count("Recap") == 5
    assert history.text.index("**8 – 5**") < history.text.index("friendly") < history.text.index("**7 – 5**")
    assert await bot.press(history, "Next", by=carol) is history
    assert ("alice" in history.text, labels(history)) == (True, ["Recap", "Previous"])
    assert "alice: UP (+2)" in (await bot.press(history, "Recap", by=carol)).text
    assert "None has been finished" in (await bot.say("history", at=discord.open_channel())).text
    assert "alice 2 – 3 bob" in (await bot.say("versus", player=bob)).text  # the friendly is left out


async def test_a_recap_is_not_for_those_who_cannot_see_its_channel(bot, discord, host, alice, bob):
    for is_shown in (True, False):
        place = discord.open_channel(guild_id=discord.channel.guild_id, staff_only=not is_shown)
        await play(bot, host, (LETTERS_ROUND, (alice, "pastures")), at=place)
        history = await bot.say("history", player=alice, by=bob)
        assert ("PASTURES" in (await bot.press(history, "Recap", by=bob)).text) is is_shown
    assert "PASTURES" in (await bot.press(await bot.say("history"), "Recap")).text


async def test_the_record_between_two_follows_rulings_removals_and_erasures(bot, host, moderator, alice, bob, carol):
    async def record(rival=bob):
        return (await bot.say("versus", player=rival)).text

    assert "have not met" in await record()
    assert "somebody else" in await record(alice)
    await play(bot, host, (LETTERS_ROUND, (alice, "subpaster"), (bob, "abuse"), (carol, "pub")))
    assert "alice 0 – 1 bob" in await record()
    await bot.say("game rule", word="subpaster", allow=True, by=host)
    assert "alice 1 – 0 bob" in await record()
    assert "Points: **18 – 5**" in await record()
    assert "**1st** of 3, with 18 points" in (await bot.say("history")).text

    await bot.manage("Members", bob, "Take off the records", "Remove", by=moderator)
    await bot.say("game undo", by=host)
    assert "have not met" in await record()
    assert "alice 0 – 1 carol" in await record(carol)
    export = (await bot.say("privacy export")).files["countdown-data.json"]
    assert [(row["wins"], row["losses"]) for row in json.loads(export)["rivalries"]] == [(0, 1)]
    assert carol["id"].encode() not in export
    await bot.erase(by=carol)
    assert "have not met" in await record(carol)
