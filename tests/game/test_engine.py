from random import Random

import pytest

from bot.game import events
from bot.game.house_rules import HouseRules
from bot.game.kinds.numbers import puzzle_of
from bot.game.modes.duel import Replied
from bot.game.modes.practice import shuffled
from bot.game.play import clock
from bot.game.play.formats import FORMATS, format_label, format_name, read_format
from bot.game.rounds import Board, Kind
from bot.game.solver.solver_lock import board_on_show
from bot.game.state import Ending, Phase, Scoring, Topic
from solvers import AgainstTheRules, BadInput, Difficulty, solve_numbers
from tests.rehearsal import ALICE, BOB, CAROL, CONUNDRUM, HOST, LETTERS, MODERATOR, NUMBERS, Rehearsal


def vowels_in(play):
    return sum(letter in "AEIOU" for letter in play.game.round.board.letters)


@pytest.mark.parametrize(
    ("typed", "name", "rounds"),
    [("Quick", "quick", 5), (" fifteen ", "fifteen", 15), ("l, l, n, c", "LLNC", 4), ("lnlnllc", "cats", 7)],
)
def test_formats(typed, name, rounds):
    assert (format_name(read_format(typed)), len(read_format(typed))) == (name, rounds)


@pytest.mark.parametrize("typed", [*FORMATS, "L", "llnc", "N" * 50])
def test_every_label_that_is_suggested_can_be_pasted(typed):
    label = str(format_label(read_format(typed)))
    assert read_format(label) == read_format(label.upper()) == read_format(typed)


@pytest.mark.parametrize("typed", ["", "LLX", "L" * 51, "quick: 9 rounds LLLNLLLNC"])
def test_bad_formats(typed):
    with pytest.raises(BadInput):
        read_format(typed)


@pytest.mark.parametrize(("pile", "most", "vowels"), [("vowel", 5, 5), ("consonant", 6, 3)])
def test_picking_keeps_to_three_to_five_vowels(pile, most, vowels):
    play = Rehearsal(format="L", players_pick=True)
    for _ in range(most):
        play.do(events.Picked(HOST, 1, pile))
    drawn = play.game.round.board.letters
    for refused in (pile, "4"):
        with pytest.raises(AgainstTheRules, match="three to five vowels"):
            play.do(events.Picked(HOST, 1, refused))
    play.wait(15)
    assert play.game.phase is Phase.OPEN
    assert play.game.round.board.letters.startswith(drawn)
    assert (len(play.game.round.board.letters), vowels_in(play)) == (9, vowels)


def test_players_hold_mutex_to_pick():
    play = Rehearsal(format="LNLL", players_pick=True)
    with pytest.raises(AgainstTheRules, match="host's turn"):
        play.do(events.Picked(ALICE, 1, "4"))
    play.do(events.Picked(HOST, 1, "4"))
    assert vowels_in(play) == 4
    play.play_round((ALICE, "a"), (BOB, "a"))
    play.wait_for_deadline()
    play.do(events.Picked(ALICE, 2, "3"))
    assert sum(tile > 10 for tile in play.game.round.board.numbers) == 3
    play.play_round((ALICE, "1"), (BOB, "1"))
    play.wait_for_deadline()
    assert play.game.round.picker == BOB.id


def test_the_clock_starts_when_the_board_is_up():
    play = Rehearsal(LETTERS, NUMBERS)
    play.play_round((ALICE, "abuse"))
    play.now = clock.deadline(play.game)
    play.step(events.Ticked())
    play.step(events.Dealt(2, NUMBERS, play.game.round.corner))
    play.now += 4
    assert clock.deadline(play.game) is None
    play.catch_up()
    assert clock.deadline(play.game) == play.now + 45 + 2


def test_an_answer_is_judged_by_its_stamp():
    play = Rehearsal(LETTERS, LETTERS)
    play.wait(30.6)
    play.answer(ALICE, "abuse", ago=0.8)
    with pytest.raises(AgainstTheRules, match="time was up"):
        play.answer(BOB, "abuse", ago=0.5)
    play.wait(15)
    assert play.totals == {"alice": 5}
    with pytest.raises(AgainstTheRules, match="round 1 is over"):
        play.answer(BOB, "abuse", number=1)
    with pytest.raises(AgainstTheRules, match="before these tiles"):
        play.answer(BOB, "abuse", ago=9)


def test_the_latest_answer_that_fits_stands():
    play = Rehearsal(LETTERS)
    play.wait(10)
    for text, ago, standing in [("zzz", 5, "ZZZ"), ("abuse", 6, "ABUSE"), ("zebra", 0, "ABUSE"), ("1 2", 0, "ABUSE"),
                                ("pastures", 7, "ABUSE"), ("sub", 1, "SUB")]:  # fmt: skip
        play.answer(ALICE, text, ago)
        assert play.game.round.answers[ALICE.id].read_as == standing


def test_a_conundrum_allows_one_guess_that_fits():
    play = Rehearsal(CONUNDRUM)
    for slip in ("private", "privatelz", "partyevil"):
        play.answer(ALICE, slip)
    with pytest.raises(AgainstTheRules, match="one guess"):
        play.answer(ALICE, "privately")


def test_a_duel():
    play = Rehearsal(format="LLL", opponent=BOB, host=ALICE, players_pick=True)
    assert (play.game.phase, play.game.setup.scoring) == (Phase.INVITED, Scoring.SHOW)
    for intruder in (ALICE, CAROL):
        with pytest.raises(AgainstTheRules, match="for bob"):
            play.do(Replied(intruder, True))
    play.do(Replied(BOB, True))
    play.do(events.Picked(ALICE, 1, "3"))
    with pytest.raises(AgainstTheRules, match="just for alice and bob"):
        play.answer(CAROL, "a")
    word = play.game.round.corner.words[0]
    play.answer(ALICE, word)
    play.answer(BOB, "qqqq")
    play.wait(5)
    assert play.game.phase is Phase.OPEN
    play.answer(BOB, word)
    play.lock_in(ALICE, BOB)
    play.wait(2 + 12)
    assert (play.game.phase, play.game.round.picker) == (Phase.PICKING, BOB.id)


def test_an_invitation_lapses():
    play = Rehearsal(opponent=BOB)
    play.wait(120)
    assert play.game.ending is Ending.DECLINED


def test_pause_and_extend_keep_the_time_that_was_left():
    play = Rehearsal(LETTERS)
    play.wait(10)
    play.control("pause")
    play.wait(5000)
    play.answer(ALICE, "abuse")  # a form that was open is not lost
    play.do(events.Extended(MODERATOR, 30))
    play.control("resume")
    assert clock.deadline(play.game) == play.now + 20 + 30 + 2


def test_a_pause_after_the_buzzer_does_not_reopen_the_round():
    play = Rehearsal(LETTERS)
    play.wait(31)
    play.control("pause")
    with pytest.raises(AgainstTheRules, match="time was up"):
        play.answer(ALICE, "abuse")


@pytest.mark.parametrize("control", ["skip", "stop"])
def test_answers_with_receipts_count_however_the_round_ends(control):
    play = Rehearsal(LETTERS, LETTERS)
    play.answer(ALICE, "abuse")
    with pytest.raises(AgainstTheRules, match="only the host"):
        play.control(control, ALICE)
    play.control(control)
    play.wait(2)
    assert play.totals == {"alice": 5}
    assert board_on_show(play.game) is None
    assert [post.topic for post in play.posted].count(Topic.REVEAL) == 1


def test_hosts_can_be_added_and_replaced():
    play = Rehearsal(LETTERS)
    play.do(events.HostNamed(HOST, ALICE, hand_over=False))
    assert play.game.hosts == (HOST.id, ALICE.id)
    play.do(events.HostNamed(MODERATOR, MODERATOR, hand_over=True))
    with pytest.raises(AgainstTheRules, match=r"only the host \(moderator\)"):
        play.control("pause")


def test_two_silent_rounds_end_a_game():
    play = Rehearsal(format="fifteen")
    play.play_round()
    play.play_round((ALICE, "a"))
    play.wait(1000)
    assert (len(play.game.rounds), play.game.ending) == (4, Ending.ABANDONED)


def test_a_host_sets_the_pace_and_next_works_once():
    play = Rehearsal(LETTERS, LETTERS, LETTERS, host_paced=True)
    play.play_round((ALICE, "abuse"))
    play.wait(3600)
    play.do(events.Advanced(HOST, 1))
    with pytest.raises(AgainstTheRules, match="started already"):
        play.do(events.Advanced(HOST, 1))
    assert play.game.round.number == 2


@pytest.mark.parametrize(("down", "paused"), [(1, False), (25, False), (14 * 60, False), (16 * 60, True)])
def test_after_an_outage_an_open_round_has_time_left(down, paused):
    play = Rehearsal(LETTERS)
    play.wait(25)
    alive_at, play.now = play.now, play.now + down
    play.do(events.Recovered(alive_at))
    assert play.game.paused is paused
    if paused:
        play.control("resume")
    play.wait(10)
    play.answer(ALICE, "abuse")
    assert ALICE.id in play.game.round.answers


def test_dealing_follows_the_servers_settings_and_fills_a_packs_blanks():
    hard = Rehearsal(format="N", house=HouseRules(difficulty=Difficulty.HARD)).game.round.board
    assert solve_numbers(puzzle_of(hard)).difficulty is Difficulty.HARD
    for partial in (Board(Kind.NUMBERS, numbers=NUMBERS.numbers), Board(Kind.NUMBERS, target=719)):
        board = Rehearsal(partial).game.round.board
        assert (board.numbers, board.target) == (partial.numbers or board.numbers, partial.target or board.target)
        assert solve_numbers(puzzle_of(board)).distance == 0


def test_a_shuffle_always_moves_the_tiles():
    round_ = Rehearsal(Board(Kind.NUMBERS, numbers=(100, 2), target=200)).game.round
    assert {shuffled(round_, Random(seed)).board.numbers for seed in range(20)} == {(2, 100)}
