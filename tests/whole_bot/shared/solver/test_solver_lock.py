"""Nothing solves tiles that are in play."""

import pytest

from bot.discord_app.commands import COMMANDS
from tests.harness import CONUNDRUM_ROUND, DAY, LETTERS_ROUND, NUMBERS, NUMBERS_ROUND, RACK, pack, word_for

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases]


@pytest.fixture
def elsewhere(discord):
    return discord.open_channel()


async def test_an_old_replys_buttons_are_locked(bot, host):
    earlier = await bot.say("letters", rack=RACK)
    await bot.quiz(LETTERS_ROUND, host=host)
    assert "🔒" in (await bot.press(earlier, "All words")).text


async def test_the_tiles_are_locked_in_every_server(bot, host, bob, elsewhere):
    await bot.quiz(LETTERS_ROUND, host=host)
    assert await bot.is_locked("letters", rack=RACK[::-1], by=bob, at=elsewhere)
    assert await bot.is_locked("check", puzzle=RACK, answer="pastures", by=bob, at=elsewhere)


@pytest.mark.parametrize(
    "near",
    [
        {"command": "letters", "rack": "STPBUAERZ"},
        {"command": "define", "word": "pastures"},
        {"command": "check", "puzzle": "PASTEQQQQ", "answer": "paste"},
    ],
    ids=lambda near: near["command"],
)
async def test_what_is_near_them_is_locked_only_in_that_server_and_for_its_players(bot, host, bob, elsewhere, near):
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    assert await bot.is_locked(**near, by=bob)
    assert await bot.is_locked(**near, at=elsewhere)
    assert not await bot.is_locked(**near, by=bob, at=elsewhere)


async def test_a_word_that_does_not_fit_is_not_locked(bot, host):
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    assert not await bot.is_locked("define", word="zebra")


@pytest.mark.parametrize(("word", "help_"), [("abstrusz", "ABSTRUSE"), ("derutsap", "PASTURED")])
async def test_define_volunteers_no_word_that_would_help(bot, host, word, help_):
    """The first is a slip away from an answer, and the second is an anagram of an answer with one letter changed."""
    assert help_ in (await bot.say("define", word=word)).text
    await bot.quiz(LETTERS_ROUND, host=host)
    reply = (await bot.say("define", word=word)).text
    assert "not in the dictionary" in reply
    assert help_ not in reply
    assert "RECEIVE" in (await bot.say("define", word="recieve")).text


async def test_the_lock_moves_on_with_the_round(bot, discord, host, bob, elsewhere):
    await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, host=host)
    await discord.click(await bot.skip(1, by=host), label="Next", by=host)
    await bot.board(2)
    assert not await bot.is_locked("letters", rack=RACK)
    assert await bot.is_locked("numbers", tiles="1 2 8 8 10 100", target=123, by=bob)
    assert await bot.is_locked("numbers", tiles="1 2 8 8 10 100", target=725, by=bob, at=elsewhere)
    assert not await bot.is_locked("numbers", tiles="1 2 8 8 10 100", target=123, by=bob, at=elsewhere)


async def test_the_lock_goes_with_a_deleted_channel(bot, discord, host, elsewhere):
    await bot.quiz(NUMBERS_ROUND, host=host)
    await discord.delete_channel(discord.channel)
    await discord.until(lambda: "channel lost" in discord.output)
    assert not await bot.is_locked("numbers", tiles=NUMBERS, target=719, at=elsewhere)


async def test_no_command_gives_a_live_round_away(bot, discord, host, moderator, elsewhere):
    """Each command is given the tiles for every text, and a pack of them for every file. That includes a new one."""
    await bot.quiz(CONUNDRUM_ROUND, host=host, seconds=600)
    given = {"string": "EVILPARTY", "attachment": pack({"round": "conundrum", "tiles": "PARTYEVIL"})}
    tried = set()
    for command in (each for top in COMMANDS for each in getattr(top, "commands", [top])):
        free = {o.name: given[o.type.name] for o in command.parameters if o.type.name in given and not o.choices}
        required = {option.name for option in command.parameters if option.required}
        for option in free if required <= free.keys() else ():
            options = {name: free[name] for name in {option, *required}}
            await bot.say(command.qualified_name, by=moderator, at=elsewhere, **options)
            await bot.say("game stop", by=moderator, at=elsewhere)
            tried.add(f"{command.qualified_name} {option}")
    assert {"letters rack", "game start pack", "game preview pack"} <= tried
    assert [m.text for m in discord.visible(elsewhere, moderator) if "PRIVATELY" in m.text] == []
    assert len([m for m in discord.visible(elsewhere, moderator) if "🔒" in m.text]) >= 4


async def test_the_lock_follows_a_board_into_a_dm(bot, discord, host):
    dm = discord.open_channel(dm=True)
    await bot.quiz(CONUNDRUM_ROUND, host=host)
    for rack in ("EVILPARTYQ", "EVILPART?"):
        assert await bot.is_locked("letters", rack=rack, at=dm)
    assert "ABSTRUSE" in (await bot.say("letters", rack=RACK, at=dm)).text


async def test_a_packs_setter_can_run_it_in_two_places(bot, host, elsewhere):
    await bot.quiz(CONUNDRUM_ROUND, host=host)
    assert await bot.quiz(CONUNDRUM_ROUND, host=host, at=elsewhere)


async def test_a_practice_puzzles_lock_lasts_while_somebody_is_working_on_it(bot):
    await bot.say("practice start", kind="letters")
    board = await bot.board()
    assert await bot.is_locked("define", word=word_for(board))
    await bot.restart(later=DAY)
    assert "is accepted" in (await bot.say("define", word=word_for(board))).text
    await bot.press(board, "Hint")
    assert await bot.is_locked("define", word=word_for(board))


async def test_hints_reveal_and_every_target_are_locked(bot, host):
    hidden, near = (
        await bot.say("numbers", tiles=NUMBERS, target=719, spoiler=True),
        await bot.say("numbers", tiles="100 10 8 1 = 5"),
    )
    await bot.quiz(NUMBERS_ROUND, host=host)
    for message, label in ((hidden, "Hint"), (hidden, "Reveal"), (near, "Every target")):
        assert "🔒" in (await bot.press(message, label)).text


async def test_a_regular_is_near_their_servers_board_from_a_dm_before_they_answer(bot, discord, host, bob):
    await bot.quiz(NUMBERS_ROUND, host=host)
    await bot.answer("100x8")
    await bot.say("game stop", by=host)
    await bot.quiz(CONUNDRUM_ROUND, host=host)
    dm = discord.open_channel(dm=True)
    for asked in ({"rack": "EVILPART"}, {"rack": "VYPLR", "variant": "omelette"}):
        assert await bot.is_locked("letters", at=dm, **asked)
        assert not await bot.is_locked("letters", by=bob, at=discord.open_channel(), **asked)


async def test_a_board_that_a_pause_holds_back_gives_nothing_away(bot, discord, host):
    discord.inject("POST", f"/channels/{discord.channel.id}/messages", 403, code=50013, times=99)
    await bot.say("game start", format="C", by=host)
    await bot.told("paused", host)
    replies = {(await bot.answer(letter * 9)).text for letter in "EQ"}
    assert ["not up yet" in reply for reply in replies] == [True]


async def test_from_afar_a_conundrums_word_is_innocent_but_is_not_volunteered(bot, host, bob, elsewhere):
    await bot.quiz(CONUNDRUM_ROUND, host=host)
    afar, by_its_answer = {"by": bob, "at": elsewhere}, pack({"round": "conundrum", "answer": "PRIVATELY"})
    assert "is accepted" in (await bot.say("define", word="privately", **afar)).text
    assert "PRIVATELY" not in (await bot.say("define", word="evilparty", **afar)).text
    assert not await bot.is_locked("game preview", pack=by_its_answer, **afar)
    assert await bot.is_locked("game preview", pack=by_its_answer)


async def test_define_does_not_name_a_root_that_fits(bot, host):
    assert "form of PASTURE" in (await bot.say("define", word="pasturing")).text
    await bot.quiz(LETTERS_ROUND, host=host)
    reply = (await bot.say("define", word="pasturing")).text
    assert ("is accepted" in reply, "PASTURE" in reply) == (True, False)
