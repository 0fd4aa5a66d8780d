"""What a variant changes in a game, beyond the contract in test_kinds.py."""

from dataclasses import replace
from random import Random

import pytest

from bot.files.packs.reading import BadPack, read_pack
from bot.game import events
from bot.game.house_rules import HouseRules
from bot.game.kinds import in_a_new_order, read_board
from bot.game.modes.channel import ChannelGame
from bot.game.modes.practice import AskedForHelp, Help, practice_setup
from bot.game.play.pad import Pad, worth_saving
from bot.game.play.starting import Place, new_game, rematch_setup, successor
from bot.game.rounds import Board, Kind
from bot.game.scores.maximum import maximum
from bot.game.solver.solver_lock import InPlay, Sight, tiles_help, word_helps
from bot.game.state import Ruling, Scoring
from solvers import AgainstTheRules, Variant, load_lexicon
from tests.rehearsal import ALICE, BOB, CAROL, HOST, Rehearsal

OMELETTE = Board(Kind.LETTERS, "HKW", variant=Variant.OMELETTE)
LOCKED_NUMBERS = Board(Kind.NUMBERS, numbers=(7, 100, 8, 1, 2, 10), target=719, variant=Variant.LOCKDOWN)


def pack_of(text, variant=None):
    return read_pack(text.encode(), "pack.csv", load_lexicon(), variant)


@pytest.mark.parametrize(("scoring", "points"), [(Scoring.EVERYONE, [10, 9, 7]), (Scoring.SHOW, [10, 0, 0])])
def test_the_shortest_omelette_wins(scoring, points):
    scored = Rehearsal(OMELETTE, scoring=scoring).play_round((CAROL, "hacksaw"), (BOB, "whack"), (ALICE, "hawk"))
    assert [scored[name] for name in ("alice", "bob", "carol")] == points


def test_an_omelette_is_counted_from_the_shortest_word_that_the_server_takes():
    play = Rehearsal(OMELETTE, house=HouseRules(obscure=False, rulings={"HAWK": False}))
    assert play.play_round((ALICE, "whack"), (BOB, "hawk")) == {"alice": 10, "bob": 0}


def test_rejecting_the_only_shortest_omelette_lowers_the_maximum_and_allowing_a_shorter_never_raises_it():
    play = Rehearsal(OMELETTE, house=HouseRules(obscure=False))
    play.play_round((ALICE, "hawk"), (BOB, "hkw"))
    play.do(events.Ruled(HOST, Ruling(HOST.id, "HAWK", allow=False)))
    assert maximum(play.game, play.game.round) == 9
    play.do(events.Ruled(HOST, Ruling(HOST.id, "HKW", allow=True)))
    assert (maximum(play.game, play.game.round), play.totals["bob"]) == (10, 10)


def test_a_servers_ruling_reaches_a_word_that_needs_the_free_letter():
    board = Board(Kind.LETTERS, "STPBUAER", variant=Variant.GOATDOWN)
    play = Rehearsal(board, house=HouseRules(rulings={"ABRUPTEST": False, "ZAPSTER": True}))
    assert play.play_round((ALICE, "abruptest"), (BOB, "zapster")) == {"alice": 0, "bob": 7}


@pytest.mark.parametrize(
    ("variant", "plan"),
    [("goatdown", ["goatdown", None, "goatdown"]), ("nasty", [None, "nasty", None]), ("omelette", ["omelette"] * 3)],
)
def test_a_format_takes_the_variant_where_it_changes_a_round_and_so_does_a_rematch(variant, plan):
    game = Rehearsal(format="LNC", variant=Variant(variant)).game
    assert [board.variant for board in game.setup.plan] == plan
    assert rematch_setup(game, ALICE, "again").plan == game.setup.plan


@pytest.mark.parametrize(("variant", "tiles"), [(Variant.GOATDOWN, 8), (Variant.OMELETTE, 9)])
def test_a_tie_break_is_the_variants_own_conundrum_if_it_has_one(variant, tiles):
    play = Rehearsal(format="L", variant=variant)
    word = play.game.round.corner.words[0]
    play.play_round((ALICE, word), (BOB, word))
    play.wait_for_deadline()
    assert (play.game.round.kind, len(play.game.round.board.letters)) == (Kind.CONUNDRUM, tiles)


def test_the_pad_saves_the_closest_step_that_uses_the_locked_tile():
    round_, pad = Rehearsal(LOCKED_NUMBERS).game.round, Pad(LOCKED_NUMBERS.numbers)
    assert worth_saving(pad.after("1-5*2"), round_, ALICE.id) == ""
    assert worth_saving(pad.after("1-5*20*4"), round_, ALICE.id) == "7 × 2"


def test_a_shuffle_leaves_locked_tiles_where_they_are():
    letters = Board(Kind.LETTERS, "STPBUAERZ", variant=Variant.LOCKDOWN)
    orders = [
        (in_a_new_order(letters, Random(seed)), in_a_new_order(LOCKED_NUMBERS, Random(seed))) for seed in range(9)
    ]
    assert {(one.letters[0], one.letters[-1], other.numbers[0]) for one, other in orders} == {("S", "Z", 7)}
    assert len(set(orders)) == 9


def test_practice_keeps_its_variant_and_its_large_tiles():
    play, numbers = Rehearsal(), []
    play.game = new_game("0", Place(10, 20), practice_setup(None, "seed", Variant.NASTY, large=3), HOST, play.now)
    for puzzle in range(6):
        play.catch_up()
        numbers += [play.game.round.board.numbers] if play.game.round.kind is Kind.NUMBERS else []
        play.do(AskedForHelp(Help.REVEAL))
        play.game = successor(play.game, "next", str(puzzle), play.now)
    assert [sum(tile in (12, 37, 62, 87) for tile in tiles) for tiles in numbers] == [3, 3]


@pytest.mark.parametrize(
    ("kind", "options", "reason"),
    [
        (Kind.LETTERS, {"large": 1}, "large is for numbers"),
        (None, {"large": 1, "variant": Variant.OMELETTE}, "large is for numbers"),
        (Kind.NUMBERS, {"variant": Variant.OMELETTE}, "no numbers round"),
    ],
)
def test_practice_refuses_an_option_that_it_could_not_use(kind, options, reason):
    with pytest.raises(AgainstTheRules, match=reason):
        practice_setup(kind, "seed", **options)


@pytest.mark.parametrize(
    ("live", "asked", "variant", "is_near"),
    [
        (Board(Kind.LETTERS, "STPBUAERS"), "STPBUAER", Variant.GOATDOWN, False),
        (Board(Kind.LETTERS, "STPBUAERS"), "STPBUAERZ", Variant.TOUCHDOWN, False),
        (Board(Kind.CONUNDRUM, "DUPINGHOLE", variant=Variant.LOCKDOWN), "DUPINGHOL", None, True),
        (Board(Kind.CONUNDRUM, "DOUGHNIL", variant=Variant.GOATDOWN), "DOUGHNILP", None, False),
        (Board(Kind.CONUNDRUM, "EVILPARTY"), "VPYL", Variant.OMELETTE, True),
        (OMELETTE, "WHK", Variant.OMELETTE, False),
        (OMELETTE, "HK?ABC", None, True),
    ],
)
def test_no_variant_is_a_way_round_the_lock(live, asked, variant, is_near):
    assert tiles_help(read_board(asked, variant), InPlay(live, Sight.NEAR if is_near else Sight.FAR, ChannelGame))


def test_a_word_that_fits_only_in_the_variant_is_locked():
    goatdown = Board(Kind.LETTERS, "STPBUAER", variant=Variant.GOATDOWN)
    assert word_helps("ZEBRAS", InPlay(goatdown, Sight.NEAR, ChannelGame))
    assert word_helps("HACKSAW", InPlay(OMELETTE, Sight.NEAR, ChannelGame))
    assert not word_helps("ZEBRAS", InPlay(OMELETTE, Sight.NEAR, ChannelGame))


def test_a_pack_names_a_variant_beside_the_round_or_in_a_column_or_takes_the_games():
    rows = "Omelette,,hkw\nletters,Lock-down,\nHyper numbers round,,\nconundrum,,\nletters,usual,\nnumbers,,\n"
    pack = pack_of(f"round,variant,tiles\n{rows}", Variant.GOATDOWN)
    assert [board.variant for board in pack.boards] == ["omelette", "lockdown", "hyper", "goatdown", None, None]
    assert (pack.boards[0], pack.warnings) == (OMELETTE, ())


def test_a_pack_is_told_of_a_variant_that_will_not_be_played():
    pack = pack_of("round,variant\nnasty letters,\nletters,spicy\nnumbers,\nhyper letters,goatdown", Variant.OMELETTE)
    warnings = "\n".join(map(str, pack.warnings))
    assert "Row 2: Nasty has no letters round of its own" in warnings
    assert "Row 3: Its variant cell is not used" in warnings
    assert "Row 4: Omelette has no numbers round of its own" in warnings
    assert 'The column "variant" is not used in row 5' in warnings


@pytest.mark.parametrize("variant", ["goatdown", "touchdown", "lockdown"])
def test_a_packs_conundrum_is_made_from_its_answer_or_from_its_tiles(variant):
    (board,) = pack_of(f"round,answer\n{variant} conundrum,UPHOLDING").boards
    assert sorted(board.letters) != sorted("UPHOLDING")
    assert pack_of(f"round,tiles\n{variant} conundrum,{board.letters}").boards == (
        replace(board, is_from_its_answer=False),
    )
    assert Rehearsal(board).play_round((ALICE, "upholding")) == {"alice": 10}


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("goatdown letters,STPBUAERS,", "eight tiles"),
        ("omelette,4 vowels,", "no choice of vowels"),
        ("omelette numbers,,", "no numbers round"),
        ("hyper letters,3 vowels,", "four to six vowels"),
        ("goatdown conundrum,EVILPARTY,PRIVATELY", "does not fit"),
    ],
)
def test_a_row_that_breaks_its_variants_rule_is_refused(row, fault):
    with pytest.raises(BadPack, match=fault):
        pack_of(f"round,tiles,answer\n{row}")
