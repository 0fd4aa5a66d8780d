"""The menu, the greeting and the status."""

import pytest

from tests.fake_discord import SEND, USUAL
from tests.harness import labels

pytestmark = pytest.mark.asyncio(loop_scope="session")

MENU = ["Rules", "Play", "Daily", "Practice", "Duel", "Host"]


async def from_the_menu(bot, *taps, **how):
    message = await bot.say("countdown", **how)
    for label in taps:
        message = await bot.press(message, label)
    return message


async def test_play_starts_a_game_in_one_tap_for_whoever_taps(bot, bob):
    assert "Hosted by bob" in (await bot.press(await from_the_menu(bot), "Play", by=bob)).text
    await bot.offering("Vowel")


async def test_daily_deals_its_first_board_in_private(bot):
    board = await from_the_menu(bot, "Daily")
    assert (board.ephemeral, "Daily 1 of 3" in board.text) == (True, True)
    await bot.pass_the_daily(board)


async def test_practice_takes_two_taps(bot):
    await from_the_menu(bot, "Practice", "Conundrum")
    await bot.offering("Answer", "Practice: Conundrum")


async def test_duel_challenges_a_member(bot, discord, bob):
    invitation = await (await discord.choose(await from_the_menu(bot, "Duel"), bob)).reply()
    assert (invitation.ephemeral, invitation.pinged) == (False, {bob["id"]})
    assert "alice v bob" in (await bot.press(invitation, "Accept", by=bob)).text


async def test_duel_refuses_a_bot_and_yourself(bot, discord):
    duel = await from_the_menu(bot, "Duel")
    assert "don't take challenges" in (await (await discord.choose(duel, discord.me)).reply()).text
    assert "yourself" in (await (await discord.choose(duel, discord.user)).reply()).text


async def test_duel_offers_the_computer(bot):
    assert "alice v Computer (expert)" in (await from_the_menu(bot, "Duel", "Expert")).text


async def test_host_opens_a_game_that_waits_for_them(bot):
    opening = await from_the_menu(bot, "Host", "3 teams")
    assert labels(opening) == ["Team 1", "Team 2", "Team 3", "Next"]


async def test_host_leads_to_the_page_on_packs(bot):
    assert "📦 Packs" in (await from_the_menu(bot, "Host", "Packs")).text


async def test_the_menu_keeps_to_the_servers_rules(bot, discord, moderator):
    await bot.say("settings starters", role=discord.add_role("quizmasters"), by=moderator)
    assert "may start games" in (await from_the_menu(bot, "Play")).text


async def join(discord, guild):
    await discord.add_bot(guild)
    await discord.settle()


async def test_a_new_server_is_greeted_once_where_the_bot_may_write(bot, discord):
    rules = discord.add_channel(installed=False, bot_permissions=USUAL & ~SEND)
    general, other = (discord.add_channel(installed=False, guild_id=rules.guild_id) for _ in range(2))
    await join(discord, rules.guild_id)
    menu = await bot.offering("Play", at=general)
    await bot.restart()
    await discord.pass_time(5)
    assert [bot.posts(at=place) for place in (rules, general, other)] == [[], [menu], []]
    assert len([call for call in discord.calls if call.path.startswith("/channels/")]) == 1
    assert labels(menu) == [*MENU, "Français", "Español"]
    assert "Hosted by alice" in (await bot.press(menu, "Play")).text


async def test_the_greeting_prefers_the_servers_own_channel_for_them(bot, discord):
    general = discord.add_channel(installed=False)
    welcome = discord.add_channel(installed=False, guild_id=general.guild_id)
    discord.system_channels[general.guild_id] = welcome.id
    await join(discord, general.guild_id)
    await bot.offering("Play", at=welcome)
    assert bot.posts(at=general) == []


async def test_a_server_where_it_may_not_write_costs_no_request(bot, discord):
    await join(discord, discord.add_channel(installed=False, bot_permissions=USUAL & ~SEND).guild_id)
    assert discord.calls == []


async def test_its_status_names_the_menu(discord):
    identify = next(frame["d"] for frame in discord.gateway_log if frame["op"] == 2)
    assert "/countdown" in identify["presence"]["game"]["state"]


async def test_the_greeting_lets_a_moderator_choose_the_language(bot, discord, moderator):
    general = discord.add_channel(installed=False)
    await join(discord, general.guild_id)
    greeting = await bot.offering("Français", at=general)
    assert "Manage Server" in (await bot.press(greeting, "Français")).text
    await bot.press(greeting, "Français", by=moderator)
    assert (labels(greeting)[-2:], "dix lettres" in greeting.text) == (["English", "Español"], True)
    assert "ORLÉANISTE" in (await bot.say("letters", rack="eeratlnois", at=general)).text
