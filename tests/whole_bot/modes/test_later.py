"""A duel in its players' own time."""

import asyncio
import re
from collections import Counter

import pytest

from solvers import closest, numbers_points, read_puzzle, solve_letters
from tests.harness import (
    DAY,
    LETTERS_ROUND,
    RACK,
    labels,
    method_for,
    scores_in,
    seconds_left,
    shorter_word_for,
    solution_to,
    tiles_of,
    word_for,
)
from tests.stored import tables_holding

HOUR = 3600


@pytest.mark.both_databases
async def test_a_duel_over_two_days(bot, discord, bob):
    alice = discord.user
    await bot.restart(later=(20 * HOUR - discord.now()) % DAY)
    challenge = await bot.say("game start", opponent=bob, pace="later", format="LNC")
    assert challenge.pinged == {bob["id"]}
    assert "two other people" in (await bot.press(challenge, "Play", by=discord.add_user("carol"))).text

    tiles, end = await bot.take_turn(challenge, alice, shorter_word_for, method_for, solution_to)
    assert "That was your turn" in end.text
    assert bot.posts() == [challenge]
    assert "That was your turn" in (await bot.press(challenge, "Play")).text
    assert "is over" in (await bot.press(challenge, "Decline")).text

    # The channel is free meanwhile, and bob has not accepted, so nothing is locked for him.
    await bot.restart(later=15 * HOUR)
    assert "Hosted by" in (await bot.say("game start", picks="players")).text
    assert not await bot.is_locked("letters", rack=tiles[0], by=bob, at=discord.open_channel(dm=True))
    assert "Play" in labels(waiting := await bot.say("history", by=bob))
    assert not any(tiles[0] in message.text.replace(" ", "") for message in discord.visible(by=bob))

    assert (await bot.take_turn(waiting, bob, word_for, None, None))[0] == tiles
    result = await bot.post("here is your duel")
    assert result.pinged == {alice["id"], bob["id"]}
    scores = scores_in(result.text)
    puzzle = read_puzzle(tiles[1])
    assert scores == {
        "alice": numbers_points(closest(puzzle).value - puzzle.target) + 10,
        "bob": solve_letters(tiles[0]).points,
    }
    assert not await bot.is_locked("letters", rack=tiles[0], by=bob)
    assert (
        f"Score: {'–'.join(map(str, scores.values()))}"
        in (await bot.press(result, "Recap")).files["recap.txt"].decode()
    )
    assert await bot.leaderboard() == scores
    assert "Standings after 0 of 5" in (await bot.say("game scores")).text  # the game that holds the channel

    await bot.restart()
    again = await bot.press(result, "Rematch", by=bob)
    assert (again.pinged, len(bot.posts("here is your duel"))) == ({alice["id"]}, 1)
    assert (await bot.take_turn(again, bob, None))[0] != tiles[:1]


async def test_a_challenger_who_never_plays_loses_and_one_who_is_ignored_keeps_their_game(bot, discord, bob, carol):
    unplayed = await bot.say("game start", opponent=bob, pace="later", format="L")
    ignored = await bot.say("game start", opponent=carol, pace="later", format="L")
    closes_at = discord.now() + DAY
    await bot.take_turn(unplayed, bob, word_for)
    assert "has been taken up" in (await bot.press(unplayed, "Decline")).text
    (tiles,), _ = await bot.take_turn(ignored, discord.user, shorter_word_for)

    await bot.come_to(closes_at - 3 * HOUR)
    await discord.until(lambda: len(bot.posts("you have a duel to play")) == 2)
    assert {user for post in bot.posts("you have a duel") for user in post.pinged} == {discord.user["id"], carol["id"]}

    await bot.come_to(closes_at)
    result, off = await discord.hurry(bot.post("here is your duel")), await discord.hurry(bot.post("so it is off"))
    assert "alice did not play in time" in result.text
    assert "**bob** wins" in result.text
    assert list(await bot.leaderboard(ranking="rating")) == ["bob", "alice"]
    assert "is over" in (await bot.press(ignored, "Play", by=carol)).text
    assert not await bot.is_locked("letters", rack=tiles, by=carol)

    assert (await bot.leaderboard())["alice"] == scores_in(off.text)["alice"] > 0
    assert " ".join(tiles) in (await bot.press(off, "Recap")).text
    assert "alone" in (await bot.say("history")).text
    assert "None has been finished" in (await bot.say("history", by=carol)).text
    assert "You missed this" in (await bot.say("train")).text


async def test_a_challenger_who_never_plays_loses_even_to_nought(bot, discord, bob):
    await bot.take_turn(await bot.say("game start", opponent=bob, pace="later", format="L"), bob, None)
    await bot.come_to(discord.now() + DAY)
    assert "**bob** wins!" in (await discord.hurry(bot.post("here is your duel"))).text


async def test_play_shows_the_result_once_there_is_one_though_the_channel_cannot_take_it(bot, discord, bob):
    challenge = await bot.say("game start", opponent=bob, pace="later", format="L")
    _, end = await bot.take_turn(challenge, bob, word_for)
    assert "when you have both played" in end.text
    discord.expect(50013)
    await discord.mute(discord.channel)
    await bot.take_turn(challenge, discord.user, shorter_word_for)
    end = await bot.press(challenge, "Play", by=bob)
    assert ("The duel is over. **bob** wins!" in end.text, "when you have both played" in end.text) == (True, False)
    assert "recap.txt" in (await bot.press(end, "Recap", by=bob)).files


async def test_a_day_that_ends_in_an_outage_is_extended_once(bot, discord, bob):
    challenge = await bot.say("game start", opponent=bob, pace="later", format="L")
    await bot.take_turn(challenge, bob, word_for)
    await bot.restart(later=DAY + HOUR)
    reminder = await discord.hurry(bot.post("you have a duel to play"))
    assert seconds_left(discord, reminder) == pytest.approx(DAY - HOUR, abs=120)
    await discord.pass_time(60)
    assert (bot.posts("you have a duel to play"), bot.posts("here is your duel")) == ([reminder], [])

    await bot.restart(later=DAY)
    assert "alice did not play in time" in (await discord.hurry(bot.post("here is your duel"))).text


@pytest.mark.parametrize(("away", "for_the_slower"), [(20, 0), (5 * HOUR, 10)])
async def test_an_outage_is_not_on_a_players_clock(bot, discord, bob, away, for_the_slower):
    challenge = await bot.say("game start", opponent=bob, pace="later", format="C")
    board = await bot.press(challenge, "Play")
    await discord.pass_time(15)
    await bot.fill_in(board, solution_to(board))

    board = await bot.press(challenge, "Play", by=bob)
    await bot.restart(later=away)
    await discord.pass_time(3)
    await bot.fill_in(board, solution_to(board), by=bob)
    result = await discord.hurry(bot.post("here is your duel"))
    assert scores_in(result.text) == {"bob": 10, "alice": for_the_slower}
    quickest = re.search(r"Quickest conundrum: ([\d.]+) s", result.text)
    assert quickest is None if for_the_slower else float(quickest[1]) >= 3


async def test_the_boards_to_come_in_a_turn_give_nothing_away(bot, discord, bob):
    challenge = await bot.say("game start", opponent=bob, pace="later", format="NC")
    (_, tiles), _ = await bot.take_turn(challenge, discord.user, None, None)
    await bot.take_turn(challenge, bob, None)
    for word in (tiles[0], tiles[:5], tiles[:8]):
        assert not await bot.is_locked("define", word=word, by=bob)
    assert not await bot.is_locked("letters", rack=f"{tiles[:8]}?", by=bob)
    assert await bot.is_locked("letters", rack=tiles[::-1], by=bob)


async def test_a_turn_outlasts_a_kill_and_cannot_be_begun_again_or_called_off(bot, discord, bob):
    challenge = await bot.say("game start", opponent=bob, pace="later", format="LL")
    board = await bot.press(challenge, "Play", by=bob)
    await bot.say("quiz start")  # whose lobby takes no answers
    await bot.answer(word := shorter_word_for(board), by=bob)
    await bot.restart()
    assert "too late to call it off" in (await bot.press(challenge, "Decline", by=bob)).text
    assert tiles_of(await bot.say("game board", by=bob)) == tiles_of(await bot.press(challenge, "Play", by=bob))
    await discord.pass_time(60)
    assert word in (await bot.press(challenge, "Play", by=bob)).text


async def test_declining_ends_it_for_both(bot, discord, bob):
    challenge = await bot.say("game start", opponent=bob, pace="later")
    board = await bot.press(challenge, "Play")
    rack = tiles_of(board)
    assert "bob called it off" in (await bot.press(challenge, "Decline", by=bob)).text
    await bot.post("so it is off")
    assert not await bot.is_locked("letters", rack=rack)
    assert await bot.leaderboard() == {}


@pytest.mark.both_databases
async def test_an_erasure_leaves_no_trace_and_the_other_player_still_gets_their_result(bot, discord, bob, database_url):
    zelda = discord.add_user("zelda_quux")
    challenge = await bot.say("game start", opponent=bob, pace="later", format="L", by=zelda)
    await bot.take_turn(challenge, bob, word_for)
    await bot.erase(by=zelda)
    assert "**bob** wins" in (await discord.hurry(bot.post("here is your duel"))).text
    assert await tables_holding(database_url, zelda["id"], "zelda_quux") == {}
    assert "two other people" in (await bot.press(challenge, "Play", by=zelda)).text


async def test_what_cannot_be_played_later_is_refused(bot, bob):
    assert "leave the computer out" in (await bot.say("game start", pace="later", computer="expert")).text
    assert "nobody picks" in (await bot.say("game start", pace="later", opponent=bob, picks="players")).text


async def test_a_challenge_counts_against_its_maker_and_not_against_its_target(bot, discord, bob):
    def challenge(opponent, by=None):
        return bot.say("game start", pace="later", opponent=opponent, format="NNNNN", by=by)

    others = [discord.add_user(f"player{n}") for n in range(30)]
    replies = await asyncio.gather(*map(challenge, [bob, *others[1:]]))
    assert Counter("challenges" if "Play" in labels(each) else "10 duels" in each.text for each in replies) == {
        "challenges": 10,
        True: 20,
    }
    assert labels(await bot.say("history")) == ["Play", "Decline"] * 3

    for other in others[:11]:
        assert "Play" in labels(await challenge(bob, by=other))
    assert "waiting already" in (await challenge(bob, by=others[0])).text
    assert "waiting already" in (await challenge(others[0], by=bob)).text
    assert "Play" in labels(await challenge(others[-1], by=bob))


async def test_ten_challenges_that_wait_for_somebody_keep_them_from_nothing(bot, discord, host):
    puzzles = []
    for challenger in (discord.add_user(f"player{n}") for n in range(10)):
        challenge = await bot.say("game start", opponent=discord.user, pace="later", format="N", by=challenger)
        puzzles.append(tiles_of(await bot.press(challenge, "Play", by=challenger)))
    assert [await bot.is_locked("numbers", tiles=puzzle) for puzzle in puzzles] == [False] * 10
    assert "ABSTRUSE" in (await bot.say("letters", rack=RACK)).text
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abstruse")
    assert scores_in((await bot.skip(1, by=host)).text) == {"alice": 8}


@pytest.mark.both_databases
async def test_the_first_to_take_up_an_open_challenge_plays_the_same_tiles(bot, discord, bob, carol, database_url):
    page = await bot.press(await bot.say("countdown"), "Duel")
    await discord.select(page, "nine")
    await (await discord.select(page, "Lockdown")).reply()
    challenge = await bot.press(page, "Anyone")
    assert (challenge.ephemeral, challenge.pinged, labels(challenge)) == (False, set(), ["Play", "Withdraw"])
    assert ("9 rounds" in challenge.text, "Lockdown" in challenge.text) == (True, True)
    assert "still waiting" in (await bot.say("game start", pace="later")).text
    assert "only whoever made" in (await bot.press(challenge, "Withdraw", by=bob)).text.lower()
    await bot.press(challenge, "Withdraw")
    assert "has closed" in (await bot.press(challenge, "Play", by=bob, stale=True)).text
    await discord.pass_time(15)
    assert (bot.posts("it is off"), labels(challenge)) == ([], [])

    challenge = await bot.say("game start", pace="later", format="L")
    tiles, _ = await bot.take_turn(challenge, discord.user, shorter_word_for)
    await bot.restart(later=HOUR)
    assert "alice" not in (await bot.press(await bot.say("countdown"), "Duel")).text
    waiting = await bot.press(await bot.say("countdown", by=bob), "Duel", by=bob)
    assert "**alice** is waiting for anyone" in waiting.text
    replies = await asyncio.gather(bot.press(waiting, "Play", by=bob), bot.press(challenge, "Play", by=carol))
    (board, taker), (refusal, _) = sorted(zip(replies, (bob, carol), strict=True), key=lambda each: not labels(each[0]))
    assert ([tiles_of(board)], "two other people" in refusal.text) == (tiles, True)

    elsewhere = discord.open_channel(guild_id=discord.channel.guild_id)
    await bot.lock_in(word_for(board), by=taker, at=elsewhere)
    result = await discord.hurry(bot.post("here is your duel"))
    assert f"Ratings: {taker['username']} 1,032 (+32), alice 968 (−32)" in result.text
    assert f"Head to head: alice 0 – 1 {taker['username']}" in result.text
    await bot.erase(by=taker)
    assert await tables_holding(database_url, taker["id"]) == {}


async def test_an_open_challenge_that_nobody_takes_up_is_a_game_alone(bot, discord, bob):
    challenge, closes_at = await bot.say("game start", pace="later", format="L"), discord.now() + DAY
    await bot.take_turn(challenge, discord.user, word_for)
    await bot.come_to(closes_at - 3 * HOUR)
    await bot.come_to(closes_at)
    off = await discord.hurry(bot.post("nobody took up your open challenge"))
    assert (off.pinged, bot.posts()) == ({discord.user["id"]}, [challenge, off])
    assert (await bot.leaderboard(), await bot.leaderboard(ranking="rating")) == (scores_in(off.text), {})
    await discord.hurry(discord.until(lambda: not labels(challenge)))
    assert "has closed" in (await bot.press(challenge, "Play", by=bob, stale=True)).text
    assert "Deleted" not in (await bot.press(off, "Recap")).text + (await bot.say("history")).text
    assert "challenges anyone" in (await bot.press(off, "Rematch")).text


async def test_an_open_challenge_that_is_taken_up_at_the_last_moment_gives_its_maker_a_day(bot, discord, bob):
    challenge = await bot.say("game start", pace="later", format="L", seconds=5)
    assert "The clock is 5 seconds" in challenge.text
    await discord.settle()
    await bot.restart(later=DAY - 120)
    await bot.take_turn(challenge, bob, None)
    reminder = await discord.hurry(bot.post("you have a duel to play"))
    assert (reminder.pinged, seconds_left(discord, reminder)) == ({discord.user["id"]}, pytest.approx(DAY, abs=60))
    await discord.pass_time(180)
    assert ("**bob** has taken up" in challenge.text, labels(challenge)) == (True, ["Play"])
    await bot.take_turn(challenge, discord.user, word_for)
    assert "**alice** wins" in (await discord.hurry(bot.post("here is your duel"))).text


async def test_the_open_challenge_of_somebody_who_is_barred_is_no_free_win(bot, bob, host):
    challenge = await bot.say("game start", pace="later", format="L", by=bob)
    await (await bot.manage("Members", bob, by=host)).fill("Bar", days="")
    assert "is waiting" not in (await bot.press(await bot.say("countdown"), "Duel")).text
    assert "has closed" in (await bot.press(challenge, "Play")).text


async def test_erasing_gives_no_second_go_at_an_open_challenge(bot, discord, bob, carol):
    challenge = await bot.say("game start", pace="later", format="L")
    await bot.press(challenge, "Play", by=bob)
    await bot.erase(by=bob)
    assert "two other people" in (await bot.press(challenge, "Play", by=bob, stale=True)).text

    challenge = await bot.say("game start", pace="later", format="L", by=carol)
    await bot.press(challenge, "Play", by=carol)
    await bot.erase(by=carol)
    assert "has closed" in (await bot.press(challenge, "Play", by=carol)).text
    assert "is waiting" not in (await bot.press(await bot.say("countdown"), "Duel")).text


async def test_the_menu_can_challenge_a_member_to_play_later(bot, discord, bob):
    page = await bot.press(await bot.press(await bot.say("countdown"), "Duel"), "Later")
    assert "Expert" not in labels(page)
    await (await discord.select(page, "cats")).reply()
    await discord.choose(page, bob)
    challenge = await bot.post("you each play the same tiles")
    assert (challenge.pinged, "7 rounds" in challenge.text) == ({bob["id"]}, True)
