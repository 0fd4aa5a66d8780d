"""A channel that refuses the game's posts, and results that a ruling overtakes."""

import pytest

from bot.game import events
from bot.game.days import DAY_SECONDS
from bot.game.play import clock
from bot.game.state import Ending, Obstacle, Phase, Ruling, Topic
from tests.rehearsal import ALICE, BOB, HOST, LETTERS, NUMBERS, Rehearsal

REFUSED = events.Refused(Obstacle.MUTED)


def refused_at_the_buzzer(*boards):
    play = Rehearsal(*boards)
    play.answer(ALICE, "abuse")
    play.now += 32
    play.step(events.Ticked())
    play.step(REFUSED)
    return play


def tries_until_it_gives_up(play):
    """When each was made, in seconds from the first."""
    began, tries = play.now, []
    while (due := clock.due_at(play.game)) is not None:
        play.now = due
        play.step(events.Ticked())
        if play.game.outbox.hindrance and play.game.outbox.hindrance.retry_at <= play.now:
            play.step(REFUSED)
            tries.append(play.now - began)
    return tries


@pytest.mark.parametrize("boards", [(LETTERS,), (LETTERS, NUMBERS)], ids=["over", "live"])
def test_tries_are_few_and_end_after_a_day(boards):
    play = refused_at_the_buzzer(*boards)
    tries = tries_until_it_gives_up(play)
    assert [each for each in tries if each <= 600] == [10, 40, 160]
    assert len(tries) < 40
    assert DAY_SECONDS < tries[-1] < DAY_SECONDS + 3600
    assert (play.game.over, play.game.outbox.posts, play.totals) == (True, (), {"alice": 5})


def test_neither_resuming_nor_changes_to_the_channel_can_make_it_hammer():
    play = refused_at_the_buzzer(LETTERS, NUMBERS)
    for event in (events.ChannelChanged(), events.Controlled(HOST, events.Control.RESUME)):
        play.step(event)
        assert clock.due_at(play.game) == play.now + 2


def test_a_board_that_was_refused_waits_for_the_host_and_then_has_its_whole_clock():
    play = Rehearsal(LETTERS, LETTERS)
    play.play_round((ALICE, "abuse"))
    play.now = clock.deadline(play.game)
    play.step(events.Ticked())
    play.step(events.Dealt(2, LETTERS, play.game.rounds[0].corner))
    play.step(REFUSED)
    play.now += 500
    play.catch_up()
    assert (play.posted[-1].topic, play.game.phase, play.game.paused) == (Topic.COULD_NOT_POST, Phase.POSTING, True)
    play.control("resume")
    assert clock.deadline(play.game) == play.now + 30 + clock.STRAGGLER_SECONDS


def test_only_a_channel_that_is_gone_ends_it():
    play = refused_at_the_buzzer(LETTERS, NUMBERS)
    assert not play.game.over
    play.step(events.ChannelLost())
    assert (play.game.ending, clock.due_at(play.game)) == (Ending.CHANNEL_LOST, None)


def test_a_ruling_owes_corrections_from_the_first_round_that_it_touches_until_they_are_made():
    play = Rehearsal(NUMBERS, LETTERS, NUMBERS)
    for text in ("100x8", "pastrues", "100x8"):
        play.play_round((ALICE, text), (BOB, "abuse"))
    play.do(events.Ruled(HOST, Ruling(HOST.id, "PASTRUES", allow=True)))
    owed, shown = play.game.outbox.corrections, play.game.rulings
    assert [(each.post.topic, each.post.round) for each in owed] == [
        (Topic.REVEAL, 2),
        (Topic.REVEAL, 3),
        (Topic.FINAL, 3),
    ]
    play.do(events.Undone(HOST, None))
    play.step(events.Corrected(owed[0], shown))  # made too early to show the undo
    assert play.game.outbox.corrections == owed
    for display in owed:
        play.step(events.Corrected(display, play.game.rulings))
    assert clock.due_at(play.game) is None


def test_results_that_were_on_their_way_during_a_ruling_are_corrected_too():
    play = Rehearsal(LETTERS, NUMBERS)
    play.answer(ALICE, "pastrues")
    play.now += 32
    play.step(events.Ticked())
    play.step(events.Ruled(HOST, Ruling(HOST.id, "PASTRUES", allow=True)))
    play.step(events.Posted(play.game.next_post, 77, rulings=()))
    assert [display.message for display in play.game.outbox.corrections] == [77]
