from functools import reduce
from random import Random

import pytest

from bot.game.play.judge import judge
from bot.game.play.pad import CLEAR, Pad, worth_saving
from bot.game.rounds import Board, Corner, Kind
from bot.render.kit.layout import messages
from bot.render.modes.registry import messages_of
from bot.render.play.pad import read_pad
from solvers import load_lexicon
from solvers.phrases import ENGLISH
from tests.rehearsal import ALICE, NUMBERS, Rehearsal

PAD = Pad((100, 8, 1, 8, 2, 10))  # a key is a number's place, counted from 0


def values(pad):
    return [number and number.value for number in pad.numbers]


def test_a_result_takes_its_second_numbers_place_and_stays_selected():
    pad = PAD.after("0-5*1-2")
    assert values(pad) == [None, None, 719, 8, 2, None]
    assert pad.held.expression == "(100 − 10) × 8 − 1"


def test_another_number_starts_a_side_sum():
    assert PAD.after("0-5" + "1+4" + "*5").held.expression == "(8 + 2) × (100 − 10)"


@pytest.mark.parametrize(
    ("keys", "last", "refusal"),
    [
        ("", "+", "Tap a number first."),
        ("1-", "0", "8 − 100 is not above zero."),
        ("1-", "3", "8 − 8 is not above zero."),
        ("0/", "1", "100 ÷ 8 is not whole."),
        ("0*", "0", "There is only one 100."),
        ("0-5+", "0", "That number has been used."),
    ],
)
def test_an_illegal_tap_is_refused_and_loses_nothing(keys, last, refusal):
    refused = PAD.after(keys + last)
    assert (str(refused.refusal), refused.keys) == (refusal, PAD.after(keys).keys)
    assert not refused.after("u").refusal


@pytest.mark.parametrize(
    ("keys", "same"),
    [
        ("0-55", "0-5"),  # a double tap
        ("0+-5", "0-5"),
        ("1*1", "1*3"),
        ("0-5*u", "0-5"),
        ("0-5*1u", "0-5"),
        ("0-5*1uu", "0"),
        ("0-51u", "0-5"),
        ("0uu", ""),
        ("0-5*c", ""),
    ],
)
def test_slips_are_forgiven(keys, same):
    assert PAD.after(keys) == PAD.after(same)


def test_only_what_is_closer_is_worth_saving():
    play = Rehearsal(NUMBERS)
    assert worth_saving(PAD.after("0"), play.game.round, ALICE.id) == ""
    assert worth_saving(PAD.after("0-5*1*3"), play.game.round, ALICE.id) == "(100 − 10) × 8"
    play.answer(ALICE, "(100-10)x8-2")
    assert worth_saving(PAD.after("0-5*1"), play.game.round, ALICE.id) == ""


def test_a_lone_tile_is_worth_saving_if_it_scores():
    play = Rehearsal(Board(Kind.NUMBERS, numbers=PAD.tiles, target=104))
    assert worth_saving(PAD.after("0"), play.game.round, ALICE.id) == "100"


@pytest.mark.parametrize("seed", range(40))
def test_whatever_is_tapped_the_judge_agrees_and_the_buttons_hold_it(seed):
    rng = Random(seed)
    tiles = tuple(rng.choices([1, 2, 2, 3, 10, 75, 100, 1000], k=2 + seed % 7))
    board, pad = Board(Kind.NUMBERS, numbers=tiles, target=rng.randint(1, 999)), Pad(tiles)
    game = Rehearsal(NUMBERS).game
    for _ in range(150):
        pad = pad.after(rng.choice([*"01234567"[: len(tiles)] * 3, *"+-*/" * 3, "u"]))
        if pad.held:
            answer = judge(board, Corner(), pad.held.expression, load_lexicon())
            assert (answer.fault, answer.value) == (None, pad.held.value)
        clear = messages_of(game).pad(game, game.round, pad, ALICE.id, 0).buttons[-1].action
        assert (read_pad(clear).keys, values(read_pad(clear))) == (pad.keys, values(pad))


def test_the_fullest_pad_fits_a_custom_id():
    game, pad = Rehearsal(NUMBERS).game, Pad((1000,) * 8).after("0*1*2*3*4*5*6*7*")
    clear = messages_of(game).pad(game, game.round, pad, ALICE.id, 0).buttons[-1].action
    clear.game, clear.round = "f" * 16, 999
    assert len(clear.custom_id()) <= 100


def test_eight_tiles_take_two_rows_of_four():
    game = Rehearsal(Board(Kind.NUMBERS, numbers=(1, 2, 3, 4, 25, 50, 75, 100), target=4321)).game
    (message,) = messages(messages_of(game).pad(game, game.round, Pad(game.round.board.numbers), ALICE.id, 0), ENGLISH)
    assert [" ".join(key.label for key in row) for row in message.rows] == [
        "1 2 3 4",
        "25 50 75 100",
        "+ − × ÷",
        "Undo Clear",
    ]


def tapped(keys):
    return reduce(Pad.tapped, keys, Pad((100, 8, 1, 8, 2, 10)))


@pytest.mark.parametrize(
    ("keys", "mended"),
    [
        ("05", "0"),  # the sign was lost
        ("0-*1", "0-"),  # the second number
        ("0-5*-2", "0-5*"),
        ("052", "0"),  # two were, and it goes back to the first
        ("0-5*1-2", None),
        ("0-51+2", None),  # a side sum
        ("00-5", None),
        ("0-5/1*1", None),  # the pad had refused that step
        ("05u", None),
        ("05c", None),
    ],
)
def test_a_tap_that_must_have_been_lost_is_found(keys, mended):
    gap = tapped(keys).first_gap
    assert (gap and tapped(keys).tapped(CLEAR + gap.keys_before)) == (mended and tapped(mended))
