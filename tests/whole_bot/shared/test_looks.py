"""Cards in components, and their plain form."""

import pytest

from tests.fake_discord import walk
from tests.fake_discord.protocol import CONTAINER, GALLERY, ROW, TEXT, USER_SELECT
from tests.harness import CONUNDRUM_ROUND, LETTERS_ROUND, NUMBERS_ROUND, RACK, labels, scores_in, tiles_of, word_for

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.bot_of_its_own]


def frame_of(message):
    (container,) = message.data["components"]
    return container


async def test_each_kind_of_round_has_its_colour_and_its_tiles_first(bot, discord, host):
    board, colours = await bot.quiz(LETTERS_ROUND, NUMBERS_ROUND, CONUNDRUM_ROUND, host=host), set()
    for number in (1, 2, 3):
        frame = frame_of(board)
        assert [part["type"] for part in frame["components"]] == [GALLERY, TEXT, ROW]
        assert board.text.split("`")[1] in frame["components"][0]["items"][0]["description"]
        results = await bot.skip(number, by=host)
        assert frame_of(results)["accent_color"] == frame["accent_color"]
        colours.add(frame["accent_color"])
        if number < 3:
            await discord.click(results, label="Next", by=host)
            board = await bot.board(number + 1)
    assert len(colours) == 3


async def test_a_board_keeps_its_picture_as_its_clock_moves(bot, discord, host):
    board = await bot.quiz(LETTERS_ROUND, host=host, seconds=30)
    await discord.hurry(discord.until(lambda: "🟡" in board.text))
    assert (list(board.files), frame_of(board)["components"][0]["type"]) == (["tiles.png"], GALLERY)


async def test_a_game_leaves_its_opening_tiles_results_and_final_and_nothing_else(bot, discord):
    await bot.say("game start", format="L")
    await bot.press(await bot.offering("Vowel"), "4 vowels")
    board = await bot.board(1)
    rack = tiles_of(board)
    await bot.answer(word_for(board))
    await discord.hurry(bot.post("Game over"))
    await discord.settle()
    assert [(message.text.partition("\n")[0], list(message.files)) for message in bot.posts()] == [
        ("### ⏱️ Countdown", []),
        (f"-# Round 1 `{' '.join(rack)}`", []),
        ("### Round 1 of 1: Letters results", ["word.png"]),
        ("### 🏁 Game over", ["scoreboard.png"]),
    ]


async def test_a_text_only_server_gets_no_picture_from_a_game(bot, discord, host, moderator):
    await bot.say("settings games", text_only=True, by=moderator)
    await bot.quiz(LETTERS_ROUND, host=host)
    await bot.answer("abuse")
    assert tiles_of(await bot.skip(1, by=host)) == RACK
    await bot.post("Game over")
    assert not [call for call in discord.calls if call.files]


async def test_where_layouts_are_refused_every_card_goes_plain_and_it_is_logged_once(bot, discord, host):
    await bot.restart()  # it may have been logged already
    laid_out = await bot.say("letters", rack=RACK)
    discord.refuses_layouts = True
    discord.expect(50035)
    plain = await bot.say("letters", rack=RACK)
    assert (laid_out.laid_out, plain.laid_out) == (True, False)
    assert (plain.text.splitlines()[:-1], labels(plain)) == (laid_out.text.splitlines()[:-1], labels(laid_out))
    assert plain.files == laid_out.files
    for challenger in map(discord.add_user, ("ann", "ben", "cat")):
        await bot.say("game start", pace="later", format="L", by=challenger)
    menu = await bot.say("countdown")
    assert labels(menu) == ["Rules", "Play", "Daily", "Practice", "Duel", "Host"]
    assert USER_SELECT in [part["type"] for part in walk((await bot.press(menu, "Duel")).data["components"])]

    board = await bot.quiz(NUMBERS_ROUND, host=host)
    await bot.tap(await bot.press(board, "Tap tiles"), "100", "−", "10", "×", "8")
    await bot.skip(1, by=host)
    final = await bot.post("Game over")
    await bot.say("game adjust", player=discord.user, points=1, reason="style", by=host)
    await discord.until(lambda: not labels(board) and scores_in(final.text) == {"alice": 8})
    assert not [call for call in discord.calls if call.method == "PATCH" and call.status != 200]
    assert discord.output.count("refused a card's layout") == 1


@pytest.mark.parametrize(("refusals", "left"), [(1, [CONTAINER]), (2, [TEXT, ROW, ROW])])
async def test_a_refused_edit_of_a_laid_out_card_loses_its_picture_and_then_its_frame(bot, discord, refusals, left):
    panel = await bot.say("letters")
    discord.inject("POST", "/interactions/*/callback", 400, code=50035, times=refusals)
    await bot.press(panel, "Random")
    assert ([part["type"] for part in panel.data["components"]], panel.files) == (left, {})
    assert "Reveal" in labels(panel)
