"""What one member does, or forgets, costs nobody else."""

import asyncio
import csv
import io
import json

import pytest

from tests.harness import (
    DAY,
    LETTERS_ROUND,
    NUMBERS_ROUND,
    labels,
    pack,
    scores_in,
    solution_to,
    tiles_of,
    word_for,
)
from tests.stored import execute, tables_holding, until_gone

QUESTION = {"round": "question", "clue": "The capital of Peru?", "answer": "Lima"}


async def test_anybodys_game_takes_the_channel_from_practice_that_has_been_left(bot, discord, bob):
    await bot.say("practice start", kind="letters")
    await bot.board()
    await discord.pass_time(1)  # so that it has stored that the board is up
    for minutes in (3, 1):  # asking does not make it any less idle
        await bot.restart(later=minutes * 60)
        assert "already practising" in (refusal := await bot.say("game start", by=bob)).text
    assert "for 1 more minute" in refusal.text
    await bot.restart(later=70)
    assert "a format is" in (await bot.say("game start", format="?", by=bob)).text.lower()
    assert bot.posts("Practice is closed") == []
    opening = await bot.say("game start", by=bob)
    assert "Hosted by bob" in opening.text
    assert "this channel is needed" in (await bot.post("Practice is closed")).text


@pytest.mark.parametrize("start", ["game", "challenge"])
@pytest.mark.slow
async def test_after_three_false_starts_a_member_waits_and_an_official_does_not(bot, discord, bob, host, start):
    async def false_start(by):
        if start == "challenge":
            reply = await bot.say("game start", opponent=bob, pace="later", format="C", by=by)
            pinged.append(bool(reply.pinged))
            return "Decline" in labels(reply) and bool(await bot.press(reply, "Decline", by=by))
        reply = await bot.say("game start", picks="auto", by=by)
        return "Hosted by" in reply.text and bool(await bot.say("game stop", by=by))

    pinged = []
    assert [await false_start(discord.user) for _ in range(4)] == [True, True, True, False]
    assert "wait 10 minutes" in (await bot.say("practice start")).text
    assert pinged in ([], [True, False, False, False])
    assert not any(bob["id"] in post.pinged for post in bot.posts("so it is off"))
    assert [await false_start(host) for _ in range(4)] == [True] * 4
    await discord.pass_time(601)
    assert await false_start(discord.user)


async def test_one_invitation_waits_between_two_people_and_a_second_does_not_ping(bot, discord, bob):
    other = discord.open_channel(guild_id=discord.channel.guild_id)
    first = await bot.say("game start", opponent=bob)
    assert "waiting already" in (await bot.say("game start", opponent=bob, at=other)).text
    await bot.press(first, "Decline", by=bob)
    second = await bot.say("game start", opponent=bob)
    assert (first.pinged, second.pinged, "Accept" in labels(second)) == ({bob["id"]}, set(), True)


async def test_a_member_can_have_one_team_that_they_made(bot, discord, host):
    replies = await asyncio.gather(*(bot.say("team create", name=f"Team {n}") for n in range(5)))
    assert sorted("can make one team" in reply.text for reply in replies) == [False] + [True] * 4
    for name in ("Owls", "Larks"):
        assert "has made" in (await bot.say("team create", name=name, by=host)).text
    await bot.erase()  # which takes the team that they were alone in
    assert "has made" in (await bot.say("team create", name="Wrens")).text
    assert "Team " not in (await bot.say("team list")).text
    await bot.manage("Teams", "Wrens", "Remove", "Remove it", by=host)
    assert "has made" in (await bot.say("team create", name="Robins")).text


async def test_every_reply_is_private_where_games_are_not_allowed(bot, discord, moderator):
    allowed = discord.open_channel(guild_id=discord.channel.guild_id)
    assert not (await bot.say("leaderboard")).ephemeral
    await bot.say("settings channels", channel=allowed, allow=True, by=moderator)
    for restarted in (False, True):
        for command, options in (
            ("letters", {"rack": "stpbuaers"}),
            ("team create", {"name": f"Owls {restarted}", "by": moderator}),
            ("leaderboard", {}),
            ("countdown", {}),
        ):
            assert (await bot.say(command, **options)).ephemeral
        assert not (await bot.say("leaderboard", at=allowed)).ephemeral
        await bot.restart()


async def test_offensive_names_titles_and_reasons_are_refused(bot, host):
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    for command, options in (
        ("team create", {"name": "The Wankers"}),
        ("season start", {"name": "Wankers"}),
        ("quiz schedule", {"when": "in 2 hours", "title": "Wankers"}),
        ("game start", {"title": "Wankers"}),
        ("game adjust", {"points": 1, "reason": "wanker", "player": bot.discord.user}),
    ):
        assert "offensive word" in (await bot.say(command, by=host, **options)).text


async def test_free_text_that_did_not_score_is_seen_only_by_its_author_and_the_hosts(bot, discord, host, bob):
    await bot.quiz(QUESTION, LETTERS_ROUND, NUMBERS_ROUND, host=host)
    for number, text in enumerate(("bob is a numpty", "bobisanumpty", "100 x numpty"), 1):
        await bot.board(number)
        await bot.answer(text)
        await bot.answer("lima", by=bob)
        reveal = await bot.skip(number, by=host)
        assert "numpty" in (await bot.press(reveal, "My result")).text.lower()
        if number < 3:
            await discord.click(reveal, label="Next", by=host)
    await bot.say("game rule", word="bob is a numpty", allow=False, by=host)

    async def is_told(who):
        replies = [await bot.say(command, by=who) for command in ("game export", "game recap")]
        return [b"numpty" in b"".join([each.text.encode(), *each.files.values()]).lower() for each in replies]

    assert [await is_told(who) for who in (bob, discord.user, host)] == [[False, False], [True, False], [True, False]]
    assert [post.text for post in bot.posts() if "numpty" in str(post.history).lower()] == []


async def test_two_people_with_one_name_are_told_apart(bot, discord, host):
    one, other = discord.add_user("Sam"), discord.add_user("Sam")
    both = {f"Sam #{each['id'][-4:]}" for each in (one, other)}
    await bot.say("season start", name="Spring", by=host)
    lobby = await bot.say("quiz start", format="L", by=host)
    await discord.click(lobby, label="Next", by=host)
    word = word_for(await bot.board(1))
    await bot.answer(word, by=one)
    await bot.answer(word[1:], by=other)
    await bot.skip(1, by=host)
    await bot.say("team create", name="Owls", by=one)
    await bot.say("team join", name="Owls", by=other)
    shown = [
        await bot.post("Game over"),
        await bot.post("Spring: the table"),
        await bot.say("leaderboard"),
        await bot.say("team list"),
        await bot.say("versus", player=other, by=one),
        await bot.say("game start", opponent=other, pace="later", by=one),
        await bot.say("game start", opponent=one, by=other, at=discord.open_channel()),
    ]
    assert [each.text for each in shown if not all(name in each.text.replace("\\", "") for name in both)] == []
    (export,) = (await bot.say("game export")).files.values()
    assert {row["player"] for row in csv.DictReader(io.StringIO(export.decode("utf-8-sig")))} == both


async def test_a_long_game_alone_adds_five_rounds_to_the_leaderboard(bot, discord):
    await bot.say("game start", format="C" * 7, scoring="show")
    for number in range(1, 8):
        await bot.answer(solution_to(await discord.hurry(bot.board(number))))
    assert scores_in((await discord.hurry(bot.post("Game over"))).text) == {"alice": 70}
    assert await bot.leaderboard() == {"alice": 50}


async def test_an_answer_goes_to_the_board_that_it_fits(bot, discord, host):
    daily = await bot.say("daily")
    await bot.quiz(NUMBERS_ROUND, host=host)
    assert "Lock in" in labels(await bot.answer(word_for(daily)))
    assert "719" in (await bot.answer("(100-10)x8-1")).text
    assert scores_in((await bot.skip(1, by=host)).text) == {"alice": 10}
    assert word_for(daily) in (await bot.press(daily, "Pass")).text


@pytest.mark.parametrize("ending", ["declined", "played"])
async def test_a_later_duel_that_ends_during_a_quiz_is_not_the_channels_latest_game(bot, discord, host, bob, ending):
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    challenge = await bot.say("game start", opponent=bob, pace="later", format="N")
    if ending == "declined":
        await bot.press(challenge, "Decline", by=bob)
    for who in (discord.user, bob) * (ending == "played"):
        await bot.press(await bot.press(challenge, "Play", by=who), "Pass", by=who)
    await bot.post("your duel")
    await bot.skip(1, by=host)
    await bot.say("game adjust", points=2, player=discord.user, reason="style", by=host)
    assert await bot.scores() == {"alice": 7}
    assert "ABUSE" in (await bot.say("game recap")).text


async def test_ending_a_season_during_a_quiz_asks_first(bot, host):
    await bot.say("season start", name="Spring", by=host)
    await bot.say("quiz start", by=host)
    question = (await bot.manage("Seasons", "Spring", "End the season", by=host)).page
    assert (question.ephemeral, "To have it count, end the season afterwards" in question.text) == (True, True)
    assert "Running: **Spring**" in (await bot.manage("Seasons", by=host)).text
    await bot.press(question, "End it now", by=host)
    await bot.say("season start", name="Summer", by=host)
    assert "ended already" in (await bot.press(question, "End it now", by=host, stale=True)).text


async def test_whoever_scheduled_a_quiz_is_called_to_its_disputes(bot, discord, host):
    await bot.say("quiz schedule", when="in 5 minutes", pack=pack(QUESTION), by=host)
    await discord.click(await discord.hurry(bot.offering("Next")), label="Next", by=host)
    await bot.board(1)
    await bot.answer("Limma")
    assert (await discord.hurry(bot.offering("Disputes", "near miss is waiting"))).pinged == {host["id"]}


@pytest.mark.both_databases
async def test_an_erasure_that_was_cut_short_finishes_by_itself(bot, discord, host, database_url):
    zelda = discord.add_user("zelda_quux")
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse", by=zelda)
    await bot.skip(1, by=host)
    await discord.stop(kill=True)
    await execute(database_url, f"INSERT INTO erasures VALUES ({zelda['id']})")  # as its first commit leaves things
    await bot.start()
    await until_gone(database_url, zelda["id"])
    assert await tables_holding(database_url, "zelda_quux") == {}


async def test_erasing_yourself_takes_your_pack_out_of_its_lobby(bot, discord, host, moderator, database_url):
    await bot.say("quiz schedule", when="in 5 minutes", format="NN", repeat="weekly", pack=pack(QUESTION), by=host)
    lobby = await discord.hurry(bot.offering("Next"))
    assert "capital of Peru" in (await bot.say("privacy export", by=host)).files["countdown-data.json"].decode()
    await bot.erase(by=host)
    assert await tables_holding(database_url, "Peru") == {}
    await discord.click(lobby, label="Next", by=moderator)
    assert "Round 1 of 2: Numbers" in (await bot.board(1)).text


async def test_an_export_has_your_opponents_in_a_tournament(bot, discord, host, bob, carol):
    lobby = await bot.say("tournament start", format="L", by=host)
    for who in (discord.user, bob, carol, host):
        await bot.press(lobby, "Join", by=who)
    await discord.click(lobby, label="Next", by=host)
    told = await bot.press(await bot.offering("My opponent"), "My opponent")
    (game,) = json.loads((await bot.say("privacy export")).files["countdown-data.json"])["games"]
    assert [f"In game {each['game']} you play **{each['name']}**." for each in game["opponents"]] == [told.text]


@pytest.mark.both_databases
async def test_a_drill_is_locked_while_it_is_up_and_goes_once_it_is_finished(bot, database_url):
    board = await bot.say("train")
    assert await bot.is_locked("letters", rack=(tiles := tiles_of(board)))
    await bot.press(board, "Reveal")
    await bot.restart(later=DAY)
    await until_gone(database_url, "drill")
    assert await tables_holding(database_url, tiles) == {tiles: {"lessons"}}


async def test_the_next_game_takes_neither_the_disputes_nor_the_export_from_a_host(bot, discord, host):
    await bot.quiz(QUESTION, LETTERS_ROUND, host=host)
    await bot.answer("Limma")
    await bot.say("game stop", by=host)
    end = await bot.post("Game stopped")
    await bot.press(end, "Rematch")
    assert "LIMMA" in (await bot.say("game disputes", by=host)).text
    assert "No disputes" in (await bot.say("game disputes")).text
    (export,) = (await bot.press(await bot.press(end, "Recap", by=host), "Export", by=host)).files.values()
    assert b"Limma" in export


async def test_a_members_adjustment_stays_out_of_anothers_history(bot, discord, bob):
    await bot.say("game start", format="L", picks="auto")
    word = word_for(await bot.board(1))
    await bot.answer(word, by=bob)
    await bot.answer("q")
    points = scores_in((await discord.hurry(bot.post("Game over"))).text)["bob"]
    await bot.say("game adjust", points=-1000, player=bob, reason="sour grapes")
    assert f"**{points} – 0** v alice" in (await bot.say("history", by=bob)).text
