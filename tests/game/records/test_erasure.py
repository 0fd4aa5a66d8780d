import json

import pytest

from bot.game import events
from bot.game.events import Who
from bot.game.modes.duel import Replied
from bot.game.records.erasure import forget
from bot.game.records.results import results
from bot.game.rounds import Pack
from bot.game.scores.standings import player_standings, team_standings
from bot.game.state import Ruling, Scoring
from bot.render.play.answers import as_told_to_all
from bot.storage.documents import document
from solvers import AgainstTheRules
from tests.rehearsal import ALICE, BOB, CONUNDRUM, HOST, LETTERS, NUMBERS, Rehearsal

ZELDA = Who(987654321, "zelda", moderator=True)


def rule(play, word, allow, who=HOST):
    play.do(events.Ruled(who, Ruling(who.id, word=word, allow=allow)))


def standings(game):
    return [(s.place, s.points) for s in player_standings(game)], team_standings(game) if game.setup.teams else []


@pytest.mark.parametrize("options", [{}, {"scoring": Scoring.SHOW}, {"teams": 2}, {"players_pick": True}])
def test_nothing_of_theirs_is_left_and_nobody_elses_result_changes(options):
    play = Rehearsal(LETTERS, LETTERS, NUMBERS, CONUNDRUM, **options)
    play.play_round((ZELDA, "subpaster"), (ALICE, "pasture"), (BOB, "abuse"))
    play.play_round((ZELDA, "breasts"), (ALICE, "abuse"), (BOB, "abrupt"))
    play.play_round((ZELDA, "(100-10)x8-2"), (ALICE, "(100-10)x8"), (BOB, "100x8"))
    rule(play, "SUBPASTER", True)
    rule(play, "BREASTS", False, ZELDA)
    rule(play, "ABUSE", False, ZELDA)
    play.do(events.Ruled(HOST, Ruling(HOST.id, player=ZELDA.id, points=-2, reason="zelda was late")))
    play.do(events.HostNamed(HOST, ZELDA, hand_over=False))
    play.play_round((BOB, "partyvile"), (ZELDA, "privately"))
    assert play.game.over

    erased = forget(play.game, ZELDA.id)

    stored = json.dumps(document(erased), separators=(",", ":")).encode().decode().upper()
    assert [each for each in ("987654321", "ZELDA", "SUBPASTER", "BREASTS", "X8-2") if each in stored] == []
    assert standings(erased) == standings(play.game)
    assert results(erased) == {player: each for player, each in results(play.game).items() if player != ZELDA.id}
    assert erased.rulings[2].word == "ABUSE"


def test_the_order_of_answers_given_in_a_pause_is_kept():
    play = Rehearsal(CONUNDRUM)
    play.control("pause")
    for who in (ALICE, ZELDA):
        play.now += 1
        play.answer(who, "privately")
    play.control("stop")
    play.game = forget(play.game, ZELDA.id)
    assert play.totals == {"alice": 10, "Deleted player": 5}


def test_two_erased_players_stay_apart_and_a_ruling_on_either_can_be_undone():
    play = Rehearsal(LETTERS)
    play.play_round((ZELDA, "subpaster"), (ALICE, "rusbates"), (BOB, "abuse"))
    rule(play, "SUBPASTER", True)
    play.game = forget(forget(play.game, ZELDA.id), ALICE.id)
    assert sorted(each.points for each in player_standings(play.game)) == [0, 5, 18]
    play.do(events.Undone(HOST, None))
    rule(play, "ABUSE", False)
    assert sorted(each.points for each in player_standings(play.game)) == [0, 0, 0]


@pytest.mark.parametrize("others", [(), ((BOB, "subpaster"),)], ids=["theirs alone", "shared"])
def test_a_ruling_on_an_erased_word_is_still_undone_and_overruled(others):
    play = Rehearsal(LETTERS, LETTERS)
    play.play_round((ZELDA, "subpaster"), *others)
    rule(play, "SUBPASTER", True)
    play.game = erased = forget(play.game, ZELDA.id)
    assert play.totals["Deleted player"] == 18
    play.do(events.Undone(HOST, None))
    assert play.totals["Deleted player"] == 0
    if others:
        play.game = erased
        rule(play, "SUBPASTER", False)
        assert play.totals["Deleted player"] == 0


def test_an_erasure_gives_no_second_go_and_leaves_no_mark_after_the_round():
    play = Rehearsal(CONUNDRUM, LETTERS)
    play.answer(ZELDA, "partyvile")
    play.game = forget(play.game, ZELDA.id)
    with pytest.raises(AgainstTheRules, match="before you erased"):
        play.answer(ZELDA, "privately")
    play.play_round((ALICE, "privately"))
    assert play.game.bars == ()
    assert play.play_round((ZELDA, "abuse")) == {"zelda": 5}


def test_a_packs_setter_cannot_score_by_erasing():
    play = Rehearsal(host=ZELDA, pack=Pack((LETTERS, CONUNDRUM)), host_paced=False)
    play.game = forget(play.game, ZELDA.id)
    play.play_round((ALICE, "abuse"))
    play.wait_for_deadline()
    with pytest.raises(AgainstTheRules, match="you supplied the pack"):
        play.answer(ZELDA, "privately")
    play.play_round()
    assert (play.game.over, play.game.bars) == (True, ())


def test_a_duel_plays_on_to_its_end_without_them():
    play = Rehearsal(LETTERS, NUMBERS, opponent=ZELDA, players_pick=True)
    play.do(Replied(ZELDA, True))
    play.play_round((ZELDA, "pasture"), (HOST, "abuse"))
    play.game = forget(play.game, ZELDA.id)
    play.play_round((HOST, "(100-10)x8-1"))
    assert play.game.over
    assert play.totals == {"host": 10, "Deleted player": 7}


def test_free_text_is_still_withheld_once_it_is_erased():
    play = Rehearsal(LETTERS)
    play.play_round((ALICE, "zzzqqq"), (BOB, "abuse"))
    erased = forget(play.game, ALICE.id)
    assert as_told_to_all(erased, erased.round, min(erased.people)).answer == ""
