"""What only a pack can ask for: questions, breaks, a round's worth, and how it is dealt."""

from dataclasses import replace

import pytest

from bot.game import events
from bot.game.hosting.disputes import open_disputes
from bot.game.play import clock
from bot.game.play.starting import rematch_setup
from bot.game.records.erasure import forget
from bot.game.rounds import Board, Interval, Kind, Pack
from bot.game.scores.maximum import game_maximum
from bot.game.state import Ending, Ruling, Topic
from bot.render.hosting.controls import control_card
from bot.render.kit.markdown import markdown
from solvers import AgainstTheRules
from tests.rehearsal import ALICE, BOB, CAROL, CONUNDRUM, HOST, LETTERS, NUMBERS, Rehearsal


def question(answer):
    return Board(Kind.QUESTION, answer=answer, clue="Well?")


def test_a_ruling_on_a_question_holds_in_its_round_alone_and_a_words_does_not_reach_it():
    play = Rehearsal(question("Canberra"), question("Canberra"), LETTERS)
    for _ in range(3):
        play.play_round((ALICE, "bapsters"), (BOB, "canberra city"))
    play.do(events.Ruled(HOST, Ruling(HOST.id, "BAPSTERS", allow=True)))
    play.do(events.Ruled(HOST, open_disputes(play.game)[0].ruling(HOST.id, allow=True)))
    assert play.totals == {"alice": 8, "bob": 10}
    assert [dispute.round.number for dispute in open_disputes(play.game)] == [2]


def test_working_that_was_accepted_keeps_its_points_and_loses_its_words_in_an_erasure():
    play = Rehearsal(NUMBERS, LETTERS)
    play.play_round((ALICE, "my own way ^^"), (BOB, "(100-10)x8"))
    play.do(events.Appealed(ALICE, 1))
    play.do(events.Ruled(HOST, open_disputes(play.game)[0].ruling(HOST.id, allow=True, value=719)))
    play.game = forget(play.game, ALICE.id)
    assert play.totals == {"Deleted player": 10, "bob": 7}
    assert "own way" not in repr(play.game)
    assert play.game.appeals == ()


@pytest.mark.parametrize(("who", "cause"), [(ALICE, "no host can allow"), (BOB, "was accepted"), (CAROL, "no answer")])
def test_what_cannot_be_challenged(who, cause):
    play = Rehearsal(LETTERS, LETTERS)
    play.play_round((ALICE, "zebra"), (BOB, "abuse"))
    with pytest.raises(AgainstTheRules, match=cause):
        play.do(events.Appealed(who, 1))


@pytest.mark.parametrize(
    ("board", "answers", "points"),
    [
        (replace(LETTERS, times=2), ("pastures", "abuse"), (16, 10)),
        (replace(NUMBERS, points=20), ("(100-10)x8-1", "(100-10)x8"), (20, 14)),
        (replace(CONUNDRUM, times=3), ("privately", "privately"), (30, 15)),
        (replace(question("8"), points=3), ("8", "9"), (3, 0)),
    ],
)
def test_a_packs_points_set_or_multiply_what_every_answer_is_worth(board, answers, points):
    play = Rehearsal(board)
    assert tuple(play.play_round(*zip((ALICE, BOB), answers, strict=True)).values()) == points
    assert game_maximum(play.game) == points[0]


def test_a_pack_says_how_to_deal_and_nobody_picks():
    play = Rehearsal(Board(Kind.LETTERS, vowels=5), Board(Kind.NUMBERS, large=4), players_pick=True)
    for _ in range(2):
        play.play_round((ALICE, "a"))
    letters, numbers = (each.board for each in play.game.rounds[:2])
    assert sum(letter in "AEIOU" for letter in letters.letters) == 5
    assert sorted(numbers.numbers)[2:] == [25, 50, 75, 100]
    assert Topic.PICK not in [post.topic for post in play.posted]


def test_breaks_come_where_they_were_written_and_are_not_rounds():
    breaks = (Interval(0, "Welcome", 30), Interval(1, "Tea"), Interval(1, "More tea", 60), Interval(2, "Goodnight", 5))
    play = Rehearsal(pack=Pack((LETTERS, NUMBERS), breaks), host_paced=False)
    waits = []
    while not play.game.over:
        if play.game.taking_answers:
            play.answer(ALICE, "abuse")
        if play.game.interval:
            waits.append(
                (play.game.interval.message, len(play.game.rounds), round(clock.deadline(play.game) - play.now))
            )
        play.wait_for_deadline()
    assert waits == [("Welcome", 0, 30), ("Tea", 1, 300), ("More tea", 1, 60), ("Goodnight", 2, 5)]
    assert play.game.ending is Ending.FINISHED


def test_a_break_with_no_length_waits_for_a_host_who_sets_the_pace():
    play = Rehearsal(pack=Pack((LETTERS,), (Interval(0),)))
    play.wait(3600)
    assert play.game.interval
    play.do(events.Advanced(HOST, 0, 1))
    assert play.game.taking_answers


def test_a_rematch_leaves_out_what_cannot_be_dealt():
    game = Rehearsal(pack=Pack((question("8"), replace(LETTERS, times=2)), (Interval(1),))).game
    again = rematch_setup(game, ALICE, "seed")
    assert (again.plan, again.intervals) == ((Board(Kind.LETTERS),), ())
    with pytest.raises(AgainstTheRules, match="all questions"):
        rematch_setup(game.with_setup(plan=game.setup.plan[:1]), ALICE, "seed")


def test_neither_a_challenge_nor_a_restart_nor_a_pause_begins_a_break_again():
    play = Rehearsal(pack=Pack((LETTERS, NUMBERS), (Interval(1, seconds=300),)))
    play.play_round((ALICE, "bapsters"))
    play.do(events.Advanced(HOST, 1))
    ends_at = play.now + 300
    play.wait(200)
    play.do(events.Appealed(ALICE, 1))
    play.do(events.Recovered(play.now))
    assert (play.posted[-1].topic, clock.deadline(play.game)) == (Topic.DISPUTED, pytest.approx(ends_at))
    play.control("pause")
    play.wait(50)
    play.control("resume")
    assert clock.deadline(play.game) == pytest.approx(ends_at + 50)


@pytest.mark.parametrize("event", [events.Controlled(HOST, events.Control.RESUME), events.Extended(HOST, 50)])
def test_a_break_that_has_been_put_off_says_when_it_now_ends(event):
    play = Rehearsal(pack=Pack((LETTERS,), (Interval(0, seconds=300),)))
    ends_at = play.now + 350
    if isinstance(event, events.Controlled):
        play.control("pause")
        play.wait(50)
    before = play.game
    play.do(event)
    assert f"The break now ends <t:{ends_at:.0f}:R>" in markdown(control_card(before, play.game, event))


def test_a_long_outage_is_no_part_of_the_time_that_a_conundrum_took():
    play = Rehearsal(CONUNDRUM)
    alive_at, play.now = play.now + 4, play.now + 1800
    play.do(events.Recovered(alive_at))
    play.control("resume")
    play.wait(3)
    play.answer(ALICE, "privately")
    assert (play.game.round.answers[ALICE.id].after, play.game.round.seconds) == (pytest.approx(7), 30)
