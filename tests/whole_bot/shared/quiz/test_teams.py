"""Standing teams, lobbies, and what is asked of the calendar and of seasons."""

import pytest

from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, labels, pack, scores_in

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def choices(discord, command, option, **typed):
    return {
        choice["name"]: choice["value"] for choice in (await discord.autocomplete(command, option, **typed)).choices
    }


async def test_teams_are_made_joined_left_and_mended(bot, discord, host, bob, carol):
    await bot.say("team create", name="  Quiz   Teám ")
    assert "already" in (await bot.say("team create", name="quiz-teám!", by=bob)).text
    made = await bot.say("team create", name="@everyone <@1>", by=bob)
    assert (made.pinged, made.ephemeral) == (set(), False)
    assert list(await choices(discord, "team join", "name", name="quiz")) == ["Quiz Teám"]
    assert "no team called" in (await bot.say("team join", name="Owls", by=carol)).text
    assert "Only an official" in (await bot.manage(by=bob)).text
    await bot.manage("Teams", "Quiz Teám", carol, by=host)
    assert "has left" in (await bot.say("team leave")).text
    assert "in no team" in (await bot.say("team leave")).text
    await bot.manage("Teams", "@everyone <@1>", "Remove", "Remove it", by=host)
    assert (await bot.say("team list", by=bob)).text.splitlines()[1:-1] == ["**Quiz Teám**: carol"]


async def test_the_fullest_lobby_is_one_message_and_gathers_its_taps(bot, discord, host):
    names = [f"{number:02} {'_' * 29}" for number in range(20)]
    for name in names:
        await bot.say("team create", name=name, by=host)
    assert "can have 20 teams" in (await bot.say("team create", name="One more")).text
    lobby = await bot.say("quiz start", title="Big night", teams=True, by=host)
    assert labels(lobby) == [*names, "Next"]
    began = discord.clock()
    for number in range(60):
        await bot.press(lobby, names[number % 20], by=discord.add_user(f"player{number}"))
    await discord.pass_time(6)
    assert lobby.text.count("3 players") == 19
    assert len(lobby.history) - 1 <= 1 + (discord.clock() - began) / 5
    assert bot.posts("Big night") == [lobby]
    assert not lobby.files


async def test_a_lobby_follows_the_teams_and_a_player_who_has_answered_stays(bot, discord, host, bob, carol):
    receipt = await bot.say("quiz start", pack=pack(LETTERS_ROUND, NUMBERS_ROUND), teams=True, by=host)
    lobby = await bot.offering("Join", "Make a team")
    for player, name in ((None, "Owls"), (carol, "Gone"), (bob, "Larks")):
        await bot.say("team create", name=name, by=player)
    await bot.manage("Teams", "Gone", "Remove", "Remove it", by=host)
    await discord.hurry(discord.until(lambda: labels(lobby) == ["Owls", "Larks", "Next"]))
    await bot.press(lobby, "Larks", by=carol)
    await discord.click(receipt, label="Next", by=host)
    await bot.board(1)
    assert "You play for Owls" in (await bot.answer("pastures")).text
    assert "they stay with Owls" in (await bot.say("team join", name="Larks")).text
    await bot.answer("abuse", by=bob)
    results = await bot.skip(1, by=host)
    assert "Owls **8** pts\n-# PASTURES (+8), from alice\n🥈 Larks **5** pts\n-# ABUSE (+5), from bob" in results.text
    assert "**Larks**: alice, bob and carol" in (await bot.say("team list")).text
    assert "Next" not in labels(lobby)
    larks = (await choices(discord, "game adjust", "team"))["Larks"]
    assert "to Larks" in (await bot.say("game adjust", team=larks, points=4, reason="Best hats", by=host)).text


async def test_a_quiz_without_teams_shows_who_has_joined(bot, discord, host, bob):
    lobby = await bot.say("quiz start", title="Tuesday\nTeasers", format="C", by=host)
    assert "⏱️ Tuesday Teasers" in lobby.text
    await bot.press(lobby, "Join", by=bob)
    await discord.hurry(discord.until(lambda: "**Here:** bob" in lobby.text))
    moved = await bot.say("game board")
    await discord.until(lambda: not labels(lobby))
    await discord.click(moved, label="Next", by=host)
    await bot.board(1)


async def test_any_game_can_have_a_title(bot):
    assert "⏱️ Lunch" in (await bot.say("game start", title="Lunch")).text


async def test_only_an_officials_quiz_counts_for_the_season(bot, discord, host, moderator, bob):
    async def night(by):
        told = len(bot.posts("Spring"))
        await discord.click(await bot.say("quiz start", pack=pack(LETTERS_ROUND), by=by), label="Next", by=by)
        await bot.board(1)
        await bot.answer("abuse")
        await bot.say("game skip", by=host)
        await discord.hurry(discord.until(lambda: len(bot.posts("Spring")) > told))
        return bot.posts("Spring")[-1]

    assert "had no season" in (await bot.say("season table")).text
    assert "Only an official" in (await bot.say("season start", name="Spring")).text
    await bot.say("season start", name="Spring", best=1, by=host)
    assert "has been a season called" in (await bot.say("season start", name="spring", by=host)).text
    assert "does not count for Spring" in (await night(bob)).text
    assert [scores_in((await night(host)).text) for _ in range(2)] == [{"alice": 25}] * 2

    await bot.manage("Seasons", "Spring", "End the season", "End it now", by=host)
    await bot.say("season start", name="Summer", by=host)
    assert "No quiz has counted" in (await bot.say("season table")).text
    assert list(await choices(discord, "season table", "name")) == ["Summer", "Spring"]
    assert "Champion: **alice**" in (await bot.say("season table", name="spring")).text
    await bot.manage("Members", discord.user, "Take off the records", "Remove", by=moderator)
    assert "alice" not in (await bot.say("season table", name="spring")).text


async def test_the_calendar_is_for_officials_and_says_what_it_cannot_do(bot, discord, host, moderator):
    assert "Only an official" in (await bot.say("quiz schedule", when="friday 8pm")).text
    assert "morning or evening" in (await bot.say("quiz schedule", when="friday 8", by=host)).text
    assert "A format is one of" in (await bot.say("quiz schedule", when="friday 8pm", format="X", by=host)).text
    assert list(await choices(discord, "settings timezone", "zone", zone="new y", by=moderator)) == ["America/New_York"]
    assert "Europe/London" in (await bot.say("settings timezone", zone="GMT", by=moderator)).text

    quiet = discord.add_role("Quiet")
    receipt = await bot.say("quiz schedule", when="tomorrow 7.30pm", title="Late one", role=quiet, by=host)
    assert ("at 19:30**, UTC" in receipt.text, "can't ping that role" in receipt.text) == (True, True)
    announcement = await bot.offering("Remind me", "Late one")
    assert "another quiz" in (await bot.say("quiz schedule", when="tomorrow 19:30", by=host)).text

    assert "Only an official" in (await bot.say("manage")).text
    console = await bot.manage("Quizzes", by=host)
    assert console.options == ["Late one"]
    assert (
        "took **Late one** off the calendar" in (await console.tap("Late one", "Cancel the quiz", "Take it off")).text
    )
    assert "no longer on the calendar" in (await bot.press(announcement, "Remind me", stale=True)).text


async def test_everyone_in_a_crowd_who_asked_is_pinged(bot, discord, host):
    await bot.say("quiz schedule", when="in 11 minutes", by=host)
    announcement, crowd = await bot.offering("Remind me"), [discord.add_user(f"player{n}") for n in range(120)]
    for player in crowd:
        receipt = await bot.press(announcement, "Remind me", by=player)
    await bot.press(receipt, "Stop reminders", by=crowd.pop())
    await discord.hurry(bot.post(crowd[-1]["id"], timeout=60))
    assert sorted(each for post in bot.posts() for each in post.pinged) == sorted(player["id"] for player in crowd)
