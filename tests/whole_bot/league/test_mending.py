"""A league, as an official mends it."""

import pytest

from tests.harness import DAY, labels, scores_in, shorter_word_for, tiles_of, word_for
from tests.stored import tables_holding

FOUR = ("ann", "ben", "cat", "dan")


@pytest.mark.both_databases
async def test_a_ruling_or_a_decision_moves_the_table_and_corrects_the_weeks_results(club, bot, discord):
    await club.begin(*FOUR)
    rival, words = await club.rival_of("ann"), []
    await club.play("ann", lambda board: words.append(word_for(board)) or words[0])
    await club.play(rival, shorter_word_for)
    results = await club.end_week(1)
    assert "Top: ann, on 2 points" in results.text

    console = await bot.manage("Disputes", "ann", by=club.official)
    await console.fill("Rule on an answer", answer=words[0], verdict="Reject")
    await discord.hurry(discord.until(lambda: f"Top: {rival}, on 2 points" in results.text))

    console = await bot.manage("League", "ann", by=club.official)
    await console.fill("Decide a fixture", week="Week 1", result="draw", reason="Both were right")
    await discord.hurry(discord.until(lambda: "drew with" in results.text))
    await bot.post("**ann** and their rival a draw in week 1 of **League 1**: Both were right")
    assert {name for name, points in scores_in((await club.page()).text).items() if points == 1} == {"ann", rival}
    await console.fill("Decide a fixture", week="Week 1", result="played", reason="On reflection")
    assert scores_in((await club.page()).text)[rival] == 2


async def test_a_week_is_lengthened_and_a_member_is_dropped_and_put_back(club, bot, discord):
    begun = await club.begin(*FOUR)
    ends_at, console = await club.week_ends_at(), await bot.manage("League", by=club.official)
    stale = await console.open("Add days")
    await club.come_to_the_reminder()
    assert "from 1 to 28" in (await console.fill("Add days", days="40")).text
    await console.fill("Add days", days="7")
    assert await club.week_ends_at() == ends_at + 7 * DAY
    await discord.hurry(discord.until(lambda: f"<t:{ends_at - 1 + 7 * DAY}:" in begun.text))
    assert "cannot change" in (await console.fill("Edit", format="nine")).text
    await console.fill("Edit", name="Winter League", format="L")

    await console.tap("ben", "Drop")
    assert labels(await club.page("ben")) == ["Fixtures"]
    opening = await bot.post("Joining has closed")
    assert "only an official" in (await bot.press(opening, "Join", by=club.members["ben"], stale=True)).text
    await console.tap("Put back")
    assert "Play" in labels(await club.page("ben"))
    await club.come_to_the_reminder()
    assert len(bot.posts("You have a fixture")) == 2  # one for each end that it was given
    await club.end_week(1)
    assert "Week 1 of Winter League is over" in (await console.submit(stale, days="1")).text


async def test_it_outlives_its_channel_and_can_be_called_off(club, bot, discord, database_url):
    hall, discord.channel = discord.channel, discord.open_channel(guild_id=discord.channel.guild_id)
    await club.begin(*FOUR)
    await discord.delete_channel(discord.channel)
    discord.channel = hall
    await discord.settle()
    assert "cannot post" in (await club.page("ann")).text
    await club.play("ann", word_for)
    console = await bot.manage("League", "Post here", by=club.official)
    await discord.hurry(bot.post("it has begun"))
    await club.end_week(1)

    rack = tiles_of(await club.tap("ann", "Play"))
    await (await bot.manage("League", "Call it off", by=club.official)).tap("Call it off now")
    await discord.hurry(bot.post("called off **League 1**"))
    await discord.pass_time(20)
    assert "has none yet" in (await club.page("ann")).text
    assert not await bot.is_locked("letters", rack=rack, by=club.members["ann"])
    assert "called off" in (await console.tap("End after this week")).text
    assert "league_members" not in (await tables_holding(database_url, "ann"))["ann"]


async def test_somebody_who_is_barred_is_not_reminded_and_off_the_records_loses_their_name(club, bot, discord):
    begun = await club.begin(*FOUR)
    console = await bot.manage("Members", club.members["dan"], by=club.official)
    await console.fill("Bar", days="")
    assert "barred" in (await club.tap("dan", "Play")).text
    await club.come_to_the_reminder()
    assert (await bot.post("You have a fixture")).pinged == {club.members[name]["id"] for name in FOUR[:3]}
    await bot.manage("Members", club.members["dan"], "Take off the records", "Remove", by=club.official)
    await discord.hurry(discord.until(lambda: "dan" not in begun.text))
    assert "dan" not in (await club.page()).text


async def test_a_turn_that_they_had_played_does_not_put_somebody_back_on_the_records(club, bot):
    await club.begin(*FOUR)
    rival = await club.rival_of("dan")
    await club.play("dan", word_for)
    await bot.manage("Members", club.members["dan"], "Take off the records", "Remove", by=club.official)
    await club.play(rival, shorter_word_for)
    assert (list(await bot.leaderboard()), await bot.leaderboard(ranking="rating")) == ([rival], {})
    assert scores_in((await club.page()).text)[rival] == 2
