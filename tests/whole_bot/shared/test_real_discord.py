"""What Discord and its client are reported to do, beyond their documentation."""

import asyncio

import pytest

from tests.harness import LETTERS_ROUND, NUMBERS_ROUND, labels, scores_in

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.bot_of_its_own]

MESSAGES = "/channels/*/messages"


def shows_a_picture(message):
    return list(message.files) == ["tiles.png"]


@pytest.mark.parametrize("pace", [{}, {"pace": "later"}])
async def test_a_challenges_notification_says_who_makes_it(bot, bob, pace):
    challenge = await bot.say("game start", opponent=bob, **pace)
    assert (challenge.pinged, "alice challenges bob" in challenge.notification) == ({bob["id"]}, True)
    await bot.press(challenge, "Decline", by=bob)


async def test_the_same_opponent_can_be_chosen_again(bot, discord, bob):
    menu = await bot.press(await bot.say("countdown"), "Duel")
    before = menu.text, labels(menu)
    for _ in range(2):
        challenge = await (await discord.choose(menu, bob)).reply()
        assert (challenge.ephemeral, "alice challenges bob" in challenge.text) == (False, True)
        await bot.press(challenge, "Decline", by=bob)
        await discord.settle()
    assert (menu.text, labels(menu)) == before


async def test_an_opponent_who_was_refused_can_be_chosen_again(bot, discord, bob):
    menu = await bot.press(await bot.say("countdown"), "Duel")
    await bot.say("game start")
    assert "already a game" in (await (await discord.choose(menu, bob)).reply()).text
    await bot.say("game stop")
    await discord.settle()
    assert "alice challenges bob" in (await (await discord.choose(menu, bob)).reply()).text


@pytest.mark.parametrize("which", ["a game's", "a moved", "a plain", "the daily's"])
async def test_a_boards_picture_is_uploaded_once(bot, discord, host, which):
    discord.refuses_layouts = which == "a plain"
    discord.expect(50035 if discord.refuses_layouts else 0)
    board = await (bot.say("daily") if which == "the daily's" else bot.quiz(LETTERS_ROUND, host=host, seconds=30))
    if which == "a moved":
        board = await bot.say("game board")
    await discord.hurry(discord.until(lambda: "🔴" in board.text))
    assert (len(board.history) >= 3, board.uploads, shows_a_picture(board)) == (True, 1, True)
    if which == "the daily's":
        await bot.pass_the_daily(board)


async def test_a_picture_is_uploaded_again_only_when_it_changes(bot, discord):
    await bot.say("practice start", kind="letters")
    board = await bot.board()
    await bot.press(board, "Hint")
    await discord.settle()
    before = board.uploads, board.files["tiles.png"]
    await bot.press(board, "Shuffle")
    await discord.settle()
    assert (before[0], board.uploads, board.files["tiles.png"] != before[1]) == (1, 2, True)


@pytest.mark.parametrize("how", ["refused", "lost"])
async def test_a_picture_that_discord_will_not_keep_is_uploaded_again_and_that_is_logged_once(bot, discord, host, how):
    await bot.restart()  # it may have found that they are kept
    discord.kept_uploads = how
    discord.expect(50035)
    board = await bot.quiz(LETTERS_ROUND, host=host, seconds=30)
    await discord.hurry(discord.until(lambda: "🔴" in board.text))
    assert (shows_a_picture(board), board.laid_out, board.uploads) == (True, True, 3)
    assert sum(call.method == "PATCH" for call in discord.calls) == 3
    assert (discord.output.count("did not keep a picture"), discord.output.count("layout")) == (1, 0)
    await bot.restart()


async def test_a_greeting_that_was_deleted_is_made_again(bot, discord):
    general = discord.add_channel(installed=False)
    discord.expect(10008)
    for _ in range(3):
        await discord.add_bot(general.guild_id)
        await discord.delete(await bot.offering("Play", at=general))
        await discord.remove_bot(general.guild_id)


async def test_a_board_that_is_deleted_before_its_post_is_confirmed_is_posted_again(bot, discord):
    discord.expect(10008)
    discord.inject("POST", MESSAGES, 503, applied=True)
    await bot.say("game start", format="L", picks="auto")
    await discord.delete(await bot.board(1))
    assert shows_a_picture(await discord.hurry(bot.board(1)))


async def test_somebody_who_takes_no_dms_is_told_so(bot, discord):
    discord.expect(50007)
    dm = discord.add_channel(dm=True)
    dm.takes_dms = False
    await bot.say("game start", at=dm)
    assert "Allow direct messages" in (await bot.told("paused", at=dm)).text
    assert sum(call.code == 50007 for call in discord.calls) == 1


@pytest.mark.parametrize(("code", "cause"), [(200000, "AutoMod"), (40004, "its reason in my log")])
async def test_only_automod_is_blamed_on_automod(bot, discord, code, cause):
    discord.inject("POST", MESSAGES, 403, code=code, times=2)
    await bot.say("game start")
    told = (await bot.told("paused")).text
    assert (cause in told, "AutoMod" in told) == (True, code == 200000)
    assert f"({code})" in discord.output


@pytest.mark.parametrize("where", ["a channel", "a thread", "a DM"])
async def test_an_interaction_may_have_only_its_channels_id(bot, discord, where):
    options = {"a channel": {}, "a thread": {"thread_of": discord.channel}, "a DM": {"dm": True}}[where]
    place, discord.sends_channels = discord.open_channel(**options), False
    await bot.say("game start", format="N", picks="auto", at=place)
    pad = await bot.press(await bot.board(1, at=place), "Tap tiles")
    assert "Taps: +" in (await bot.tap(pad, "+")).text


async def test_taps_that_the_client_drops_are_pointed_out_and_mended_in_one(bot, discord, host):
    pad = await bot.tap(await bot.press(await bot.quiz(NUMBERS_ROUND, host=host), "Tap tiles"), "100")
    discord.drops_quick_taps, discord.latency = True, 0.05
    for pair in (("−", "10"), ("×", "8"), ("2", "−")):
        taps = await asyncio.gather(*(discord.click(pad, label=key) for key in pair))
        assert [tap.dropped for tap in taps] == [False, True]
    assert "Lost a tap? 100 − ❓ × 2" in pad.text
    assert "**100 − …**" in (await bot.tap(pad, "Mend")).text
    assert ("Lost" in pad.text, "Mend" in labels(pad)) == (False, False)
    await bot.tap(pad, "10", "×", "8", "−", "1")
    assert scores_in((await bot.skip(1, by=host)).text) == {"alice": 10}
