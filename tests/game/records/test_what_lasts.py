"""Who is in charge of a game, and what of it reaches the records."""

from dataclasses import replace

import pytest

from bot.game import events
from bot.game.events import Control
from bot.game.hosting.proposals import agreement
from bot.game.modes.duel import Replied
from bot.game.records.results import rated_places, results
from bot.game.rounds import Pack
from bot.game.scores.standings import leaders
from bot.game.state import Friendly, Phase, Ruling
from bot.render.kit.markdown import markdown
from bot.render.modes.registry import messages_of
from bot.render.play.game_over import final_card
from solvers import AgainstTheRules
from tests.rehearsal import ALICE, BOB, CAROL, HOST, LETTERS, MODERATOR, NUMBERS, OFFICIAL, Rehearsal


def lasting(play, name="points"):
    return {str(play.game.name(player)): result.counts[name] for player, result in results(play.game).items()}


def bonus(who, player, points=1000):
    return events.Ruled(who, Ruling(who.id, player=player.id, points=points, reason=f"{who.name} says so"))


def duel(*boards, challenger=ALICE):
    play = Rehearsal(*boards, host=challenger, opponent=BOB)
    play.do(Replied(BOB, True))
    return play


@pytest.mark.parametrize(
    ("ruler", "points", "winner"), [(HOST, 0, ALICE), (OFFICIAL, 1008, BOB), (MODERATOR, 1008, BOB)]
)
def test_any_host_settles_the_game_but_only_an_officials_rulings_last(ruler, points, winner):
    play = Rehearsal(LETTERS)
    play.play_round((ALICE, "abuse"), (BOB, "pastrues"))
    play.do(events.Ruled(ruler, Ruling(ruler.id, "PASTRUES", allow=True)))
    play.do(bonus(ruler, BOB))
    assert play.totals == {"bob": 1008, "alice": 5}
    assert lasting(play) == {"alice": 5, "bob": points}
    assert (rated_places(play.game)[winner.id], lasting(play, "wins")[winner.name]) == (1, 1)
    assert bool(results(play.game)[BOB.id].best_word) is (ruler is not HOST)


def test_a_host_cannot_undo_an_officials_ruling():
    play = Rehearsal(LETTERS)
    play.play_round((HOST, "abuse"))
    play.do(bonus(OFFICIAL, HOST, -5))
    with pytest.raises(AgainstTheRules, match="only an official can undo"):
        play.do(events.Undone(HOST, None))


@pytest.mark.parametrize(("setter", "friendly"), [(HOST, Friendly.PACK), (OFFICIAL, None)])
def test_a_pack_makes_a_friendly_unless_it_is_an_officials(setter, friendly):
    play = Rehearsal(host=setter, pack=Pack((LETTERS,)))
    assert ("friendly, as its pack" in markdown(messages_of(play.game).opening(play.game))) is bool(friendly)
    play.play_round((ALICE, "abuse"), (BOB, "tea"))
    assert (play.game.friendly, bool(lasting(play)), bool(rated_places(play.game))) == (friendly, *[not friendly] * 2)


@pytest.mark.parametrize("control", ["skip", "stop"])
@pytest.mark.parametrize(("who", "points"), [(HOST, {}), (OFFICIAL, {"host": 5})])
def test_cutting_a_round_short_makes_a_friendly_unless_an_official_does_it(control, who, points):
    play = Rehearsal(LETTERS)
    play.answer(HOST, "abuse")
    play.control(control, who)
    play.wait(2)
    assert lasting(play) == points
    told = "friendly, as a round was cut short" if control == "skip" else "cut short counts for no leaderboard"
    assert (told in markdown(final_card(play.game))) is (not points)


def test_what_takes_no_time_from_anybody_makes_no_friendly():
    play = Rehearsal(LETTERS, LETTERS, LETTERS, players_pick=True)
    play.answer(ALICE, "abuse")
    play.wait(31)
    play.control("skip")  # after the buzzer
    play.wait(1)
    play.control("skip")  # the break
    play.control("stop")  # a round that nobody has answered
    assert lasting(play) == {"alice": 5}


def test_a_duellist_alone_changes_no_score():
    play = duel(LETTERS)
    play.play_round((ALICE, "tea"), (BOB, "abuse"))
    for _ in range(2):
        play.do(bonus(ALICE, ALICE))
    assert (play.totals, leaders(play.game)) == ({"bob": 5, "alice": 0}, (BOB.id,))
    play.do(bonus(BOB, ALICE))
    assert play.totals == {"alice": 1000, "bob": 5}
    assert lasting(play) == {"alice": 0, "bob": 5}  # neither is an official


@pytest.mark.parametrize("challenger", [ALICE, MODERATOR])
@pytest.mark.parametrize(
    "wish",
    [
        lambda who: events.Controlled(who, Control.SKIP),
        lambda who: events.Controlled(who, Control.PAUSE),
        lambda who: events.Extended(who, 30),
    ],
    ids=["skip", "pause", "extend"],
)
def test_a_duels_clock_takes_both_or_an_official_who_is_not_in_it(challenger, wish):
    def clock_of(game):
        return game.paused, game.round.seconds, game.round.cut

    play = duel(LETTERS, challenger=challenger)
    before = play.game
    play.do(wish(challenger))
    assert clock_of(play.game) == clock_of(before)
    with pytest.raises(AgainstTheRules, match="only the two players or an official"):
        play.do(wish(CAROL))
    with pytest.raises(AgainstTheRules, match="only bob can agree"):
        agreement(play.game, challenger, 1)
    play.do(agreement(play.game, BOB, 1))
    agreed, play.game = play.game, before
    play.do(wish(OFFICIAL))
    assert clock_of(before) != clock_of(agreed) == clock_of(play.game)
    assert agreed.friendly is None


def test_agreeing_is_to_that_proposal_alone_and_only_while_it_means_the_same():
    play = duel(LETTERS, NUMBERS)
    play.control("pause", ALICE)
    play.do(bonus(ALICE, ALICE))
    with pytest.raises(AgainstTheRules, match="no longer open"):
        agreement(play.game, BOB, 1)
    play.control("skip", ALICE)
    play.play_round((ALICE, "tea"))
    play.wait_for_deadline()
    play.control("skip", BOB)
    assert (play.game.round.number, play.game.round.cut) == (2, None)


def test_a_challenger_cannot_award_points_before_the_duel_is_accepted_or_name_a_host():
    play = Rehearsal(LETTERS, host=ALICE, opponent=BOB)
    play.do(bonus(ALICE, ALICE))
    assert play.game.rulings == ()
    with pytest.raises(AgainstTheRules, match="no host"):
        play.do(events.HostNamed(ALICE, CAROL, hand_over=False))
    play.control("stop", ALICE)
    assert (play.game.over, lasting(play)) == (True, {})


@pytest.mark.parametrize(("quitter", "winner"), [(ALICE, BOB), (BOB, ALICE)])
def test_whoever_stops_a_duel_alone_loses_it_though_they_lead(quitter, winner):
    play = duel(LETTERS, NUMBERS)
    play.answer(quitter, "pastures")
    play.control("stop", quitter)
    assert rated_places(play.game) == {winner.id: 1, quitter.id: 2}
    assert lasting(play, "wins") == {winner.name: 1, quitter.name: 0}
    assert lasting(play, "letters_best") == {winner.name: 0, quitter.name: 0}  # a round they never had is no miss
    assert f"**{winner.name}** wins, as {quitter.name} stopped the duel" in markdown(final_card(play.game))


def test_a_duel_that_an_official_stops_has_no_winner():
    play = duel(LETTERS, NUMBERS)
    play.play_round((ALICE, "pastures"), (BOB, "tea"))
    play.control("stop", OFFICIAL)
    assert (rated_places(play.game), lasting(play, "wins")) == ({}, {"alice": 0, "bob": 0})


@pytest.mark.parametrize(
    "first", [events.Controlled(HOST, Control.SKIP), events.Advanced(HOST, 1)], ids=["skip", "next"]
)
@pytest.mark.parametrize(("second", "sent_after"), [(MODERATOR, -0.1), (MODERATOR, 2), (HOST, -0.1)])
def test_two_skips_of_one_break_are_one_skip(first, second, sent_after):
    play = Rehearsal(LETTERS, LETTERS)
    play.play_round((ALICE, "abuse"))
    play.do(first)
    late = events.Controlled(second, Control.SKIP, play.now + sent_after)
    play.wait(2)
    with pytest.raises(AgainstTheRules, match="only just moved on"):
        play.do(late)
    assert (play.game.phase, play.game.round.cut) == (Phase.OPEN, None)
    play.wait(2)
    play.do(replace(late, stamp=play.now))
    assert play.game.round.cut is not None
