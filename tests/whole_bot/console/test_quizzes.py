import pytest

from tests.fake_discord import text_of
from tests.harness import labels, pack, utc

pytestmark = pytest.mark.slow

FRIDAY = utc("2030-11-29 20:00")


def asking(*clues):
    """Its file is named for the first."""
    _, rows = pack(*({"round": "question", "clue": clue, "answer": "yes"} for clue in clues))
    return f"{clues[0][:-1]}.csv", rows


@pytest.fixture
async def console(bot, host, carol):
    """It is open at a weekly quiz, which has a pack for each of two nights, and carol's reminder."""
    console = await bot.manage("Quizzes", by=host)
    await console.fill("Schedule", when="friday 8pm", title="Weekly", file=asking("First?"))
    await bot.press(await bot.offering("Remind me"), "Remind me", by=carol)
    return await (await console.tap("Weekly")).fill("Add a pack", file=asking("Second?"))


async def first_board(bot, start):
    await bot.restart_at(start - 25)
    return text_of((await bot.discord.hurry(bot.board(1, timeout=60))).data)


async def test_an_edit_keeps_its_packs_and_reminders_and_corrects_the_announcement(bot, console, carol, soon):
    announcement, thursday = await bot.offering("Remind me"), utc("2030-11-28 19:00")
    assert "Nothing has changed" in (await console.fill("Edit")).text
    await console.fill("Edit", when="thursday 7pm", title="Thursdays")
    assert "**Thu 28 Nov 19:00**: 1 round from host (First.csv)\n**Thu 5 Dec 19:00**: 1 round" in console.text
    await soon(lambda: "Thursdays" in announcement.text and f"<t:{thursday:.0f}:F>" in announcement.text)
    assert "remove those first" in (await console.fill("Edit", how="Just once, each alone")).text
    assert "First?" in await first_board(bot, thursday)
    assert (await bot.post("is open")).pinged == {carol["id"]}


@pytest.mark.parametrize("repeat", ["Every week", "Just once"])
async def test_a_night_is_moved_from_its_open_lobby_with_its_pack(bot, console, repeat):
    await console.tap("1 round from host", "Cancel")
    await bot.discord.select(console.page, "Fri 6 Dec", among="Remove", by=console.official)
    await (await console.tap("Delete it")).fill("Edit", how=f"{repeat}, each alone")
    await bot.restart_at(FRIDAY - 300)
    lobby = await bot.offering("Join")
    await console.fill("Move a night", when="tonight 20:03")
    await bot.discord.hurry(bot.discord.until(lambda: len(bot.posts("Hosted by")) == 2))
    assert "has changed or closed" in (await bot.press(lobby, "Join", stale=True)).text
    assert not bot.posts("is waiting for this channel")
    assert not bot.posts("Game stopped")
    assert "First?" in await first_board(bot, FRIDAY + 180)


@pytest.mark.parametrize("had_opened", [False, True])
@pytest.mark.parametrize("form", ["Move a night", "Edit"])
async def test_one_night_that_was_missed_keeps_its_pack_and_reminders_for_a_new_time(
    bot, host, carol, had_opened, form
):
    console = await bot.manage("Quizzes", by=host)
    await console.fill("Schedule", when="friday 8pm", title="Gala", how="Just once, each alone", file=asking("First?"))
    await bot.press(await bot.offering("Remind me"), "Remind me", by=carol)
    if had_opened:
        await bot.restart_at(FRIDAY - 300)
        await bot.post("is open")
    await bot.restart_at(FRIDAY + 3600)
    await bot.discord.hurry(bot.post("to a new time", timeout=60))
    await bot.restart_at(FRIDAY + 29 * 86400)
    assert "No quiz" in (await bot.say("quiz list")).text
    console = await bot.manage("Quizzes", by=host)
    assert "**Gala**: Missed" in console.text
    await (await console.tap("Gala")).fill(form, when="3 jan 8pm")
    assert "Gala" in (await bot.say("quiz list")).text
    assert "First?" in await first_board(bot, utc("2031-01-03 20:00"))
    assert [post.pinged for post in bot.posts("is open")] == [{carol["id"]}] * (1 + had_opened)


async def test_skipping_an_open_lobby_leaves_each_pack_a_night(bot, console):
    await bot.restart_at(FRIDAY - 300)
    await bot.offering("Join")
    await console.tap("Skip Fri 29 Nov")
    assert "**Fri 6 Dec 20:00**: 1 round from host (Second.csv)" in console.text
    assert "**Fri 13 Dec 20:00**: 1 round from host (First.csv)" in console.text
    assert "Second?" in await first_board(bot, utc("2030-12-06 20:00"))


async def test_a_pack_is_replaced_only_by_one_who_knows_of_it(bot, console, moderator):
    form = await console.open("Add a pack")
    await (await bot.manage("Quizzes", "Weekly", by=moderator)).fill("Add a pack", file=asking("Third?", "Fourth?"))
    assert "has just been given a pack" in (await console.submit(form, file=asking("Mine?"))).text
    await console.fill("Add a pack", night="13 Dec 20:00, in place of its pack", file=asking("Mine?"))
    assert "**Fri 13 Dec 20:00**: 1 round from host" in console.text


async def test_cancelling_asks_first_and_the_announcement_says_so(bot, console, soon):
    announcement = await bot.offering("Remind me")
    assert "So do its 2 packs" in (await console.tap("Cancel the quiz")).text
    await console.tap("Keep it")
    assert "Weekly" in (await bot.say("quiz list")).text
    await console.tap("Cancel the quiz", "Take it off")
    await soon(lambda: "cancelled" in announcement.text)
    assert labels(announcement) == []
    assert "No quiz" in (await bot.say("quiz list")).text


async def test_a_form_that_is_refused_opens_again_with_what_was_given(bot, discord, host):
    role = discord.add_role("Quizzers")
    menu = await bot.press(await bot.say("countdown"), "Host", by=host)
    page = await bot.press(menu, "Quizzes", by=host)
    form = await discord.click(page, label="Schedule", by=host)
    refused = await (await discord.submit(form, {"when": "fri 10.15", "title": "Mine", "role": role})).reply()
    assert "morning or evening" in refused.text
    form = await discord.click(page, label="Schedule", by=host)
    receipt = await (await discord.submit(form, {"when": "fri 10.15pm"})).reply()
    assert all(words in receipt.text for words in ("**Mine** is on the calendar", f"<@&{role}>", "can't ping"))
    assert "can't ping" in (await bot.manage("Check", by=host)).text


async def test_a_stale_page_or_form_acts_on_what_it_showed_and_undoes_nobody_elses_edit(bot, console, moderator):
    edit, move = await console.open("Edit"), await console.open("Move a night")
    other = await (await bot.manage("Quizzes", "Weekly", by=moderator)).tap("Skip Fri 20 Dec")
    assert "no longer one of its nights" in (await other.fill("Edit", how="Every other week, in teams")).text
    assert "no longer at that time" in (await console.submit(move, night="6 Dec", when="7 dec 8pm")).text
    await console.tap("Skip Fri 13 Dec")
    assert "**Fri 13 Dec 20:00**: skipped" in console.text
    await console.submit(edit, title="Renamed")
    assert all(words in console.text for words in ("Renamed", "Every other week", "In teams", "skipped"))


async def test_an_open_lobby_takes_a_new_title_and_season(bot, discord, console, host, soon):
    await bot.say("season start", name="Winter", by=host)
    await bot.restart_at(FRIDAY - 40)
    lobby = await bot.offering("Join")
    await console.fill("Edit", title="Just for fun", season="No season")
    await soon(lambda: "Just for fun" in lobby.text)
    await discord.hurry(bot.board(1, timeout=60))
    await bot.answer("yes")
    await discord.hurry(bot.post("counts for no season", timeout=60))


async def test_those_who_asked_are_called_to_a_lobby_that_a_long_mute_put_off(bot, discord, console, carol):
    discord.expect(50013)
    await discord.mute(discord.channel)
    await bot.restart_at(FRIDAY - 500)
    await discord.pass_time(5)
    await bot.restart_at(FRIDAY + 1800)
    await discord.pass_time(5)
    await discord.mute(discord.channel, muted=False)
    assert (await discord.hurry(bot.post("is open", timeout=60))).pinged == {carol["id"]}


async def test_the_log_has_a_quiz_that_went_with_its_channel(bot, discord, console, host, staff):
    await discord.delete_channel(discord.channel)
    await discord.settle()
    assert "**Weekly** has left the calendar" in (await bot.manage("Log", by=host, at=staff)).text
