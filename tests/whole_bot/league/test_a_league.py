"""A league, as its members meet it."""

import asyncio
import json
from collections import Counter

import pytest

from tests.harness import DAY, labels, scores_in, seconds_left, shorter_word_for, tiles_of, word_for
from tests.stored import tables_holding, until_gone

FOUR = ("ann", "ben", "cat", "dan")


@pytest.mark.slow
@pytest.mark.both_databases
async def test_seven_play_to_the_end_with_a_no_show_a_leaver_and_a_kill(club, bot, discord):
    """Whoever comes first in the alphabet wins. gus never comes, fay leaves in week 4, and ben misses week 2."""
    names = (*FOUR, "eve", "fay", "gus")
    await club.begin(*names)
    points, met, racks, reminded = Counter(dict.fromkeys(names, 0)), Counter(), [], []
    for week in range(1, 8):
        if week == 4:
            assert "You have left" in (await club.tap("fay", "Leave")).text
        rivals = {name: rival for name in names if (rival := await club.rival_of(name))}
        playing = [name for name in rivals if name != "gus" and (name, week) != ("ben", 2)]
        tiles = {}
        for name in playing:
            if (name, week) == (playing[0], 3):  # the bot is killed with their board up
                await club.tap(name, "Play")
                await bot.restart()
            tiles[name], _ = await club.play(name, word_for if name < rivals[name] else shorter_word_for)
            assert tiles.get(rivals[name], tiles[name]) == tiles[name]
            points[name] += 2 * (name < rivals[name] or rivals[name] not in playing)
            met[name, rivals[name]] += 1
        racks += {frozenset([name, rivals[name]]): rack for name, rack in tiles.items()}.values()

        earlier = len(bot.posts("You have a fixture"))
        await club.come_to_the_reminder()
        await bot.restart(later=3600)
        await discord.pass_time(20)
        pinged = [user for post in bot.posts("You have a fixture")[earlier:] for user in post.pinged]
        assert sorted(pinged) == sorted(club.members[name]["id"] for name in rivals if name not in playing)
        reminded += pinged
        results = await club.end_week(week)
        assert (results.pinged, len(bot.posts(" results\n"))) == (set(), week)

    assert (max(met.values()), len(set(racks))) == (1, len(racks))
    assert reminded.count(club.members["gus"]["id"]) == 2
    assert len(bot.posts("Out, after missing two fixtures running: gus.")) == 1
    assert scores_in(results.text) == scores_in((await club.page()).text) == points
    assert list(scores_in(results.text))[-2:] == ["fay", "gus"]
    assert ("Champion: **ann**" in results.text, list(results.files)) == (True, ["league.png"])
    assert [post for post in bot.posts(" results\n") if "Play" in labels(post)] == []
    assert next(iter(await bot.leaderboard(ranking="rating"))) == "ann"
    assert "Open a league" in labels(await club.page())


async def test_only_an_official_opens_and_begins_it_and_it_takes_four(club, bot, discord):
    assert labels(await bot.say("league")) == []
    await club.open("ann", "ben", "cat")
    assert labels(await club.page("ann")) == ["Leave"]
    assert "needs 4 members" in (await bot.press(await club.page(), "Begin", by=club.official)).text
    assert "Join" in labels(await club.tap("cat", "Leave"))
    await club.tap("cat", "Join")
    await bot.press(stale := await bot.say("league"), "Join")
    page = await club.page()
    await asyncio.gather(*(discord.click(each, label="Begin", by=club.official) for each in (page, await club.page())))
    await discord.pass_time(20)
    assert len(bot.posts("it has begun")) == 1
    opening = await bot.post("Joining has closed")
    assert labels(opening) == []
    late = await bot.press(opening, "Join", by=discord.add_user("late"), stale=True)
    assert "join the next" in late.text
    assert "You have left" in (await bot.press(stale, "Leave")).text
    assert "You play" in (await bot.press(stale, "Join")).text


@pytest.mark.both_databases
async def test_two_who_begin_at_once_get_the_same_tiles_and_hear_nothing_of_each_other(club, bot, discord):
    begun = await club.begin(*FOUR)
    one, other = club.members["ann"], club.members[rival := await club.rival_of("ann")]
    boards = await asyncio.gather(*(bot.press(begun, "Play", by=each) for each in (one, other)))
    assert tiles_of(boards[0]) == tiles_of(boards[1])
    assert await bot.is_locked("letters", rack=tiles_of(boards[0]), by=one)
    word = word_for(boards[0])
    assert "when you have both played" in (await bot.lock_in(word, by=one)).text
    assert "You have played" in (await club.page("ann")).text
    assert set(scores_in((await club.page(rival)).text).values()) == {0}

    end = await bot.press(boards[1], "Pass", by=other)
    assert ("**ann** wins!" in end.text, f"Ratings: ann 1,032 (+32), {rival} 968 (−32)" in end.text) == (True, True)
    assert "**ann** wins!" in (await club.tap("ann", "Result")).text
    assert "League, week 1" in (await bot.say("history", by=one)).text
    assert "no game in this channel" in (await bot.say("game recap")).text
    assert "Play" in labels(await bot.say("game start", opponent=other, pace="later", by=one))


async def test_a_week_that_ends_in_an_outage_has_another_day_and_a_turn_under_way_is_finished(club, bot, discord):
    begun = await club.begin(*FOUR)
    await bot.restart(later=7 * DAY + 3600)
    reminder = await discord.hurry(bot.post("You have a fixture"))
    assert (len(reminder.pinged), seconds_left(discord, reminder)) == (4, pytest.approx(DAY - 3600, abs=120))

    rival = await club.rival_of("ann")
    await bot.restart_at(await club.week_ends_at() - 10)
    board = await bot.press(begun, "Play", by=club.members["ann"], stale=True)
    await discord.pass_time(22)
    assert "This week is over" in (await bot.press(reminder, "Play", by=club.members[rival])).text
    assert bot.posts("week 1 results") == []
    await bot.lock_in(word_for(board), by=club.members["ann"])
    results = await discord.hurry(bot.post("week 1 results"))
    assert (f"**ann** won, as {rival} did not play" in results.text, "Neither" in results.text) == (True, True)
    assert seconds_left(discord, results) == pytest.approx(7 * DAY, abs=120)
    assert await bot.leaderboard(ranking="rating") == {}
    assert "week 2 of 3" in (await bot.press(reminder, "Play", by=club.members[rival])).text


@pytest.mark.both_databases
async def test_export_erasure_and_server_removal_cover_it(club, bot, discord, database_url):
    await club.begin("zelda_quux", *FOUR[1:])
    zelda, rival = club.members["zelda_quux"], await club.rival_of("zelda_quux")
    await club.play("zelda_quux", shorter_word_for)
    await club.play(rival, word_for)
    await club.end_week(1)
    (file,) = (await bot.say("privacy export", by=zelda)).files.values()
    data = json.loads(file)
    assert [each["name"] for each in data["league_members"]] == ["zelda_quux"]
    assert [(each["week"], each["points"]) for each in data["leagues"][0]["fixtures"]] == [(1, 0)]

    second = await club.rival_of("zelda_quux")
    await club.play("zelda_quux", word_for)
    await bot.erase(by=zelda)
    assert await tables_holding(database_url, zelda["id"], "zelda_quux") == {}
    assert "not in this one" in (await club.page("zelda_quux")).text
    assert "must still play" in (await club.page(second)).text
    await club.play(second, None)
    points = scores_in((await club.page()).text)
    assert (points[rival], points[second], points["Deleted player"]) == (2, 2, 0)

    await discord.remove_bot(guild := discord.channel.guild_id)
    await discord.hurry(discord.until(lambda: "Left server" in discord.output))
    await bot.restart(later=31 * DAY)
    await discord.pass_time(2)
    await until_gone(database_url, guild)
    assert await tables_holding(database_url, "(") == {}


async def test_a_muted_channel_puts_nobody_out_and_gets_its_results_afterwards(club, bot, discord):
    await club.begin(*FOUR)
    discord.expect(50013)
    await discord.mute(discord.channel)
    for _ in range(2):
        await club.come_to_the_reminder()
        assert "cannot post" in (await bot.manage("League", by=club.official)).text
        await bot.come_to(await club.week_ends_at())
    page = await club.page("ann")
    assert ("week 3 of 3" in page.text, "cannot post" in page.text, "Play" in labels(page)) == (True, True, True)
    await discord.mute(discord.channel, False)
    await bot.restart(later=3600)
    await discord.hurry(discord.until(lambda: len(bot.posts(" results\n")) == 2))
    assert (bot.posts("You have a fixture"), bot.posts("Out, after")) == ([], [])


async def test_a_draw_is_a_point_each_and_nobodys_win(club, bot):
    await club.begin(*FOUR)
    rival = await club.rival_of("ann")
    await club.play("ann", word_for)
    _, end = await club.play(rival, word_for)
    assert "It is a draw" in end.text
    assert {name for name, points in scores_in((await club.page()).text).items() if points == 1} == {"ann", rival}
    assert " win" not in (await bot.say("stats", player=club.members["ann"])).text


@pytest.mark.slow
async def test_the_top_two_go_up_and_the_bottom_two_go_down(club, bot):
    names = [f"player{n}" for n in range(9)]
    await club.begin(*names)
    for name in ("player3", "player4", "player7", "player8"):
        if await club.rival_of(name):
            await club.play(name, word_for)
    await bot.manage("League", "End after this week", by=club.official)
    final = await club.end_week(1)
    first, second = (list(scores_in(part)) for part in final.text.split("final tables")[1].split("Division 2"))
    assert (len(first), len(second)) == (5, 4)

    await club.begin(*reversed(names))
    assert "League 2" in (page := await club.page()).text
    assert set(scores_in(page.text)) == {*first[:3], *second[:2]}
