import pytest

from bot.game import events
from bot.game.house_rules import HouseRules
from bot.game.rounds import Board, Kind
from bot.game.scores.marks import marks
from bot.game.scores.standings import leaders, team_standings
from bot.game.state import Ending, Phase, Ruling, Scoring
from solvers import AgainstTheRules
from tests.rehearsal import ALICE, BOB, CAROL, CONUNDRUM, HOST, LETTERS, MODERATOR, NUMBERS, Rehearsal

EDUCATION = Board(Kind.LETTERS, "EDUCATION")


@pytest.mark.parametrize(
    ("scoring", "board", "answers", "points"),
    [
        ("everyone", LETTERS, ["pastures", "abuse", "pastrues"], [8, 5, 0]),
        ("show", LETTERS, ["pastures", "abuse", "abstruse"], [8, 0, 8]),
        ("show", LETTERS, ["pastrues", "abuse", "tree"], [0, 5, 0]),
        ("everyone", EDUCATION, ["auctioned", "caution", "education"], [18, 7, 18]),
        ("show", EDUCATION, ["auctioned", "caution", "education"], [18, 0, 18]),
        ("show", EDUCATION, ["auctioned", "caution", "cat"], [18, 0, 0]),
        ("everyone", NUMBERS, ["(100-10)x8-1", "(100-10)x8+2+1", "(100-10)x8+8+1"], [10, 7, 5]),
        ("everyone", NUMBERS, ["(100-10)x8+8+2", "(100-10)x8-8-2-1", "719"], [0, 5, 0]),
        ("show", NUMBERS, ["(100-10)x8", "(100-10)x8-2", "(100-10)x8+1"], [7, 7, 0]),
        ("everyone", CONUNDRUM, ["evilparty", "privately", "PRIVATELY"], [0, 10, 5]),
        ("everyone", Board(Kind.LETTERS, "PRINTAEUV"), ["print", "Print ", "PRINT"], [5, 5, 5]),
        ("everyone", Board(Kind.LETTERS, "HINTSKOPE"), ["hint", "skip", "stop"], [4, 4, 4]),
        ("everyone", Board(Kind.LETTERS, "TRESABCDO"), ["trees", "rest", "Rest"], [0, 4, 4]),
        (
            "everyone",
            Board(Kind.CONUNDRUM, "EDUCATION", answer="AUCTIONED"),
            ["cautioned", "auctioned", "countdown"],
            [10, 5, 0],
        ),
    ],
)
def test_points(scoring, board, answers, points):
    play = Rehearsal(board, LETTERS, scoring=Scoring(scoring))
    got = play.play_round(*zip((ALICE, BOB, CAROL), answers, strict=True))
    assert [got[name] for name in ("alice", "bob", "carol")] == points
    assert all(mark.reason for mark in marks(play.game, play.game.round).values() if not mark.points)


def test_a_show_conundrum_goes_to_the_earlier_stamp_though_it_arrives_later():
    play = Rehearsal(CONUNDRUM, LETTERS, LETTERS, scoring=Scoring.SHOW)
    play.wait(10)
    play.answer(ALICE, "privately")
    play.wait(1)
    play.answer(BOB, "privately", ago=1.5)
    with pytest.raises(AgainstTheRules, match="time was up"):
        play.answer(CAROL, "privately")
    play.wait(1 + 12)
    assert play.totals == {"bob": 10, "alice": 0}
    assert (play.game.round.number, play.game.phase) == (2, Phase.OPEN)


def test_a_team_scores_its_best_answer_and_latecomers_go_to_the_smallest():
    play = Rehearsal(LETTERS, NUMBERS, teams=2)
    play.do(events.ChoseTeam(ALICE, 1))
    play.do(events.ChoseTeam(BOB, 1))
    play.play_round((ALICE, "abuse"), (BOB, "abrupt"), (CAROL, "pasture"))
    assert [(team.side, team.points) for team in team_standings(play.game)] == [(2, 7), (1, 6)]
    assert play.totals == {"carol": 7, "bob": 6, "alice": 5}
    with pytest.raises(AgainstTheRules, match="you stay"):
        play.do(events.ChoseTeam(ALICE, 2))


def test_a_tie_break_is_for_the_leaders_and_earns_no_points():
    play = Rehearsal(LETTERS)
    play.play_round((ALICE, "pastures"), (BOB, "abstruse"), (CAROL, "abuse"))
    play.wait_for_deadline()
    with pytest.raises(AgainstTheRules, match="tie-break"):
        play.answer(CAROL, play.game.round.board.answer)
    play.play_round((BOB, play.game.round.board.answer))
    assert (play.game.ending, leaders(play.game)) == (Ending.FINISHED, (BOB.id,))
    assert play.totals == {"bob": 8, "alice": 8, "carol": 5}


def test_after_three_tie_breaks_the_win_is_shared():
    play = Rehearsal(LETTERS)
    play.play_round((ALICE, "pastures"), (BOB, "abstruse"))
    play.wait(1000)
    assert (len(play.game.rounds), play.game.ending) == (4, Ending.FINISHED)
    assert set(leaders(play.game)) == {ALICE.id, BOB.id}


def test_a_ruling_recounts_everyone_and_can_be_undone_just_after_the_end():
    play = Rehearsal(LETTERS, scoring=Scoring.SHOW)
    play.play_round((ALICE, "pastrues"), (BOB, "pastrues"), (CAROL, "abuse"))
    assert play.game.over
    play.do(events.Ruled(HOST, Ruling(HOST.id, "PASTRUES", allow=True)))
    assert play.totals == {"alice": 8, "bob": 8, "carol": 0}
    play.do(events.Ruled(MODERATOR, Ruling(MODERATOR.id, player=CAROL.id, points=-2, reason="phone")))
    play.do(events.Undone(HOST, 1))
    assert play.totals == {"carol": 3, "alice": 0, "bob": 0}
    play.wait(3601)
    with pytest.raises(AgainstTheRules, match="more than an hour ago, so only an official"):
        play.do(events.Undone(HOST, None))
    play.do(events.Undone(MODERATOR, 2))
    assert play.totals == {"carol": 5, "alice": 0, "bob": 0}
    play.wait(30 * 86400 - 3600)
    with pytest.raises(AgainstTheRules, match="final"):
        play.do(events.Ruled(MODERATOR, Ruling(MODERATOR.id, "PASTRUES", allow=True)))


@pytest.mark.parametrize(
    ("who", "ruling", "reason"),
    [
        (ALICE, Ruling(ALICE.id, "ABUSE"), "only the host"),
        (HOST, Ruling(HOST.id, "ABUSE", remembered=True), "only a moderator"),
        (HOST, Ruling(HOST.id, "ZEBRA", allow=True), "did not fit the tiles: there is no Z"),
        (HOST, Ruling(HOST.id, "PASTURE"), "nobody has given PASTURE"),  # though it is a live answer
        (HOST, Ruling(HOST.id, player=CAROL.id, points=1), "not playing"),
        (HOST, Ruling(HOST.id, team=1, points=1), "no Team 1"),
    ],
)
def test_rulings_that_are_refused(who, ruling, reason):
    play = Rehearsal(LETTERS, LETTERS)
    play.play_round((ALICE, "abuse"), (BOB, "zebra"))
    play.wait_for_deadline()
    play.answer(ALICE, "pasture")
    with pytest.raises(AgainstTheRules, match=reason):
        play.do(events.Ruled(who, ruling))


def test_house_rules_reach_the_judge_and_dictionary_corner():
    house = HouseRules(obscure=False, rulings={"PASTURES": False, "PASTRUES": True})
    play = Rehearsal(LETTERS, LETTERS, house=house)
    assert play.game.round.corner.words == ("ABSTRUSE", "SUBPARTS")
    got = play.play_round((ALICE, "pastures"), (BOB, "pastrues"), (CAROL, "surbates"))
    assert got == {"alice": 0, "bob": 8, "carol": 0}
    assert Rehearsal(LETTERS).play_round((CAROL, "surbates")) == {"carol": 8}
