from tests.harness import DAY, NUMBERS_ROUND, labels, scores_in

FIRST, SECOND = 25, 20


async def table(bot, name):
    return scores_in((await bot.say("season table", name=name)).text)


async def test_each_quiz_feeds_the_season_that_it_names(bot, discord, host, bob, night):
    alice = discord.user
    await bot.say("quiz schedule", when="friday 8pm", repeat="weekly", title="Fridays", by=host)
    assert "**Fridays** counts for it" in (await bot.say("season start", name="League", by=host)).text
    assert "No scheduled quiz" in (await bot.say("season start", name="Cup", by=host)).text
    assert "Cup and League are running" in (await bot.say("quiz start", by=host)).text
    await night((alice, "pastures"), (bob, "pub"), season="league")
    await night((alice, "pub"), (bob, "pastures"), season="Cup")
    assert "counts for no season" in (await night((alice, "pub"), (bob, "abuse"), season="none")).text
    assert await table(bot, "League") == {"alice": FIRST, "bob": SECOND}
    assert await table(bot, "Cup") == {"bob": FIRST, "alice": SECOND}

    await bot.manage("Seasons", "League", "End the season", "End it now", by=host)
    assert "the next season to begin" in (await bot.manage("Quizzes", "Fridays", by=host)).text
    await bot.say("season start", name="Spring", by=host)
    assert "Counts for Spring" in (await bot.manage("Quizzes", "Fridays", by=host)).text


async def test_a_ruling_weeks_late_corrects_each_later_table_and_the_ceremony(
    bot, discord, host, bob, night, staff, soon
):
    alice = discord.user
    await bot.say("season start", name="Winter", by=host)
    first = await night((alice, "pastures"), (bob, "subpaster"), title="First")
    await bot.press(await bot.post(" results"), "Challenge", by=bob)
    second = await night((alice, "abuse"), (bob, "abuse"), (discord.add_user("erin"), "pastures"))
    await bot.manage("Seasons", "Winter", "End the season", "End it now", by=host)
    ceremony = await discord.hurry(bot.post("Champion: **alice**"))

    await bot.restart(later=29 * DAY)
    console = await bot.manage("Disputes", by=host, at=staff)
    await bot.press(await bot.press(console.page, "Settle", by=host), "Allow", by=host)
    assert "In **First** of" in (await discord.hurry(bot.post("allows **SUBPASTER**"))).text
    await soon(lambda: "Champion: **bob**" in ceremony.text and scores_in(second.text)["bob"] == FIRST + SECOND)
    assert scores_in(first.text) == {"bob": FIRST, "alice": SECOND}
    assert (await bot.leaderboard())["bob"] == 18 + 5
    assert not bot.posts(at=staff)

    await console.tap("First")
    await bot.restart(later=2 * DAY)
    assert "more than 30 days ago" in (await console.tap("Allows SUBPASTER")).text
    assert (await bot.manage("Disputes", by=host)).options == []


async def test_a_night_is_put_back_and_a_season_renamed_where_it_was_posted(bot, discord, host, bob, night, soon):
    await bot.say("season start", name="Wnter", by=host)
    posted = await night((discord.user, "pastures"), (bob, "pub"))
    console = await bot.manage("Seasons", "Wnter", "Strike out", by=host)
    assert await table(bot, "Wnter") == {}
    await (await console.tap("Put back")).fill("Rename", name="Winter")
    assert "whole number" in (await console.fill("Adjust points", member=bob, points="lots", reason="Hat")).text
    await console.fill("Adjust points", points="+6")
    await soon(
        lambda: "Winter: the table" in posted.text and scores_in(posted.text) == {"bob": SECOND + 6, "alice": FIRST}
    )
    await bot.post("gave 6 points to **bob** in **Winter**: Hat")


async def test_a_ruling_can_name_its_round(bot, discord, host):
    question = {"round": "question", "clue": "Is it?", "answer": "yes"}
    await bot.quiz(question, question, NUMBERS_ROUND, host=host)
    for number, answer in enumerate(("no", "no", "100x8"), 1):
        await bot.board(number)
        await bot.answer(answer)
        results = await bot.skip(number, by=host)
        if "Next" in labels(results):
            await discord.click(results, label="Next", by=host)
    console = await bot.manage("Disputes", "Mon 25", by=host)
    for number, said in (("4", "no finished round 4"), ("3", "adjust their score"), ("1", "in round 1")):
        assert said in (await console.fill("Rule on an answer", answer="no", round=number)).text
    assert await bot.scores() == {"alice": 10}
