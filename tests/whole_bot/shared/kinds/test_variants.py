"""Each variant, played from the first board to the final scores, and asked of the solver."""

import pytest

import solvers
from solvers import Variant
from solvers.letters.conundrums import twist_of
from tests.harness import keys_for, labels, pack, scores_in, tiles_of

pytestmark = pytest.mark.asyncio(loop_scope="session")


def best_for(board, variant):
    """The answer, and its points, by the library."""
    tiles = tiles_of(board)
    if "Numbers" in board.text:
        method = solvers.closest(puzzle := solvers.read_puzzle(tiles), variant=variant)
        return method.expression, solvers.numbers_points(method.value - puzzle.target)
    if "Conundrum" in board.text:
        (word,) = twist_of(variant).answers(tiles, solvers.load_lexicon())
        return word, 10
    solution = solvers.solve_letters(tiles, variant=variant)
    return solution.best[0], solution.points


@pytest.mark.parametrize("variant", Variant)
async def test_a_game_of_it_is_dealt_locked_judged_and_scored(bot, discord, host, variant):
    opening = await bot.say("game start", format="LNC", variant=variant.value, picks="auto", pace="host", by=host)
    assert f"\n{variant.title()}\n" in opening.text
    total, rules = 0, 0
    for number in (1, 2, 3):
        board = await bot.board(number)
        rules += f"{variant.title()}: " in board.text
        assert board.files["tiles.png"].startswith(b"\x89PNG")
        answer, points = best_for(board, variant)
        how = {} if "Conundrum" in board.text else {"variant": variant.value}
        assert await bot.is_locked("check", puzzle=tiles_of(board), answer=answer, **how)
        assert "Saved" in (await bot.fill_in(board, answer)).text
        results, total = await bot.skip(number, by=host), total + points
        assert scores_in(results.text) == {"alice": total}
        if number < 3:
            await discord.click(results, label="Next", by=host)
    assert rules == {"goatdown": 2, "nasty": 1}.get(variant, 3)
    assert scores_in((await bot.post("Game over")).text) == {"alice": total}


async def test_a_pack_is_played_in_the_games_variant(bot, host):
    await bot.quiz({"round": "letters", "tiles": "STPBUAER"}, host=host, variant="goatdown")
    assert "you can add one letter" in (await bot.answer("buzzes")).text
    await bot.answer("abruptest")
    assert scores_in((await bot.skip(1, by=host)).text) == {"alice": 18}
    refusal = await bot.say("game preview", pack=pack({"round": "letters", "tiles": "STPBUAERS"}), variant="goatdown")
    assert "Row 2: Goatdown has eight tiles" in refusal.text


async def test_a_duel_is_picked_by_its_variants_rule(bot, bob):
    await bot.press(await bot.say("game start", opponent=bob, format="L", variant="hyper"), "Accept", by=bob)
    pick = await bot.offering("6 vowels")
    assert "pick twelve letters with four to six vowels" in pick.text
    await bot.press(pick, "6 vowels")
    assert sum(letter in "AEIOU" for letter in tiles_of(await bot.board(1))) == 6


async def test_eight_tiles_are_tapped_in_practice_with_the_large_ones_fixed(bot):
    await bot.say("practice start", kind="numbers", variant="hyper", large=2)
    board = await bot.board()
    puzzle = solvers.read_puzzle(tiles_of(board))
    assert (len(puzzle.tiles), sum(tile > 10 for tile in puzzle.tiles)) == (8, 2)
    assert "It can be done" in (await bot.press(board, "Hint")).text
    await bot.tap(await bot.press(board, "Tap tiles"), *keys_for(solvers.closest(puzzle)))
    await bot.post("wins the point")


async def test_the_solver_and_its_buttons_keep_the_variant(bot):
    solved = await bot.say("letters", rack="hkw", variant="omelette")
    assert "## HAWK" in solved.text
    assert "**4 letters:** HAWK" in (await bot.press(solved, "All words")).text
    hidden = await bot.say("letters", rack="stpbuaer", variant="goatdown", spoiler=True)
    assert "has 9 letters" in (await bot.press(hidden, "Hint")).text
    assert "ABRUPTEST" in (await bot.press(hidden, "Reveal")).text
    panel = await bot.press(await bot.say("letters", variant="hyper"), "Random")
    assert len(tiles_of(panel)) == 12
    assert "Reveal" in labels(panel)
    assert "9 points" in (await bot.say("check", puzzle="hkw", answer="hawks", variant="omelette")).text
    assert "as usual" in (await bot.say("letters", rack="hkw", variant="nasty")).text
