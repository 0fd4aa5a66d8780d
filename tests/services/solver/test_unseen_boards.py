"""No reply depends on a board that the asker has not been shown, unless the question is that very puzzle."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.game.rounds import Board, Kind, Pack
from bot.game.state import Obstacle
from solvers import BadInput, Variant, solve_letters
from tests.rehearsal import ALICE, BOB, CAROL, player
from tests.services.cards import text_of

QUESTIONS = 25  # about each board


async def hide_boards_from_bob(bot, stage, phone):
    """In every way that there is. Returns them."""
    await bot.daily(ALICE, phone)
    daily = await bot.stored(await bot.daily_in_play(ALICE))
    _, accepted = await bot.challenge(ALICE, BOB, "NLNC")
    await bot.take_turn(accepted, BOB, phone)
    await bot.pass_daily(accepted, BOB, 1, phone)
    theirs, ignored = await bot.challenge(CAROL, BOB, "LNC")
    await bot.take_turn(theirs, CAROL, phone)
    stage.refuse(Obstacle.MUTED)
    held_back = await bot.stored(await bot.start("C", host=player(1)))
    plans = [(await bot.stored(accepted)).setup.plan[1:], (await bot.stored(ignored)).setup.plan, daily.setup.plan]
    return [held_back.round.board, *(board for plan in plans for board in plan)]


def near_letters(board, rng):
    """A command, its arguments, and the puzzles that it is about."""
    tiles = rng.sample(board.letters, rng.choice([2, 4, 5, 7, 8, 8, 9, 9]))
    rack = "".join(tiles + rng.choices("EEAST?", k=rng.choice([0, 0, 1, 2])))
    word = rng.choice([rack.replace("?", ""), board.answer[:-1] + "X", *solve_letters(board.letters).words[:2]])
    asked, variant = Board(Kind.LETTERS, rack), rng.choice([None, None, Variant.GOATDOWN, Variant.OMELETTE])
    return rng.choice([
        ("letters", (rack, False, variant), [replace(asked, letters=rack.replace("?", "", variant == "goatdown"))]),
        ("define", (word,), [replace(asked, letters=word)]),
        ("check", (rack, word), [asked, replace(asked, letters=word)]),
        ("preview", (Pack((asked,)),), [asked]),
    ])  # fmt: skip


def near_numbers(board, rng):
    tiles = (*rng.sample(board.numbers, rng.choice([4, 5, 6, 6])), *rng.choices([1, 2], k=rng.choice([0, 0, 1])))[:6]
    asked = Board(Kind.NUMBERS, numbers=tiles, target=board.target + rng.choice([0, 0, 1, -10]))
    text = " ".join(map(str, (*tiles, asked.target)))
    return rng.choice([
        ("numbers", (text,), [asked]),
        ("check", (text, str(tiles[0])), [asked]),
        ("every_target", (tiles[:4], False), []),
        ("preview", (Pack((asked,)),), [asked]),
    ])  # fmt: skip


async def reply(bot, command, arguments):
    try:
        return re.sub(r"[\d.]+ ms", "", text_of(await bot.solve(command, BOB, *arguments)))
    except BadInput as refusal:
        return str(refusal)


@pytest.mark.both_databases
async def test_the_reply_is_the_same_as_if_there_were_no_such_board(bot, launch, fresh_sqlite, stage, phone):
    hidden, rng = await hide_boards_from_bob(bot, stage, phone), Random(23)
    empty = await launch(url=fresh_sqlite("second"))
    puzzles = [(sorted(board.tiles), board.target) for board in hidden]
    compared = locked = 0
    for board in hidden * QUESTIONS:
        command, arguments, about = (near_letters if board.letters else near_numbers)(board, rng)
        here = await reply(bot, command, arguments)
        if any((sorted(each.tiles), each.target) in puzzles for each in about):
            locked += "locked" in here
        else:
            assert here == await reply(empty, command, arguments), (command, arguments)
            compared += 1
    assert (compared > 150, locked > 5) == (True, True)
