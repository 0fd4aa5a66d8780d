"""Only answers move a record, and a game that has been left gives way."""

from dataclasses import replace

import pytest

from bot.game import events
from bot.game.events import Claim, Control, Who
from bot.game.hosting.proposals import agreement
from bot.game.modes.duel import Replied
from bot.game.modes.quiz import Quiz
from bot.game.names import read_name, told_apart
from bot.game.play.making_way import is_protected
from bot.game.quiz.seasons import LeftOut, why_left_out
from bot.game.records.results import as_it_may_move, may_gain, rated_places, results
from bot.game.records.rivalries import meetings
from bot.game.rounds import Board, Interval, Kind, Pack
from bot.game.state import Ending, Friendly, Phase, Ruling
from bot.game.tournament.matches import scorecards
from bot.game.tournament.pairing import Entrant, Lineup, pair
from bot.render.kit.markdown import markdown
from bot.render.modes.registry import messages_of
from bot.render.play.obstacles import why_the_channel_is_taken
from solvers import AgainstTheRules
from solvers.languages import Language
from tests.rehearsal import ALICE, BOB, CAROL, HOST, LETTERS, OFFICIAL, Rehearsal, player

MINUTE, DAY = 60, 86400


def points(play):
    return {str(play.game.name(user)): result.counts["points"] for user, result in results(play.game).items()}


def final(play):
    return markdown(messages_of(play.game).final(play.game))


def host_leads(**options):
    play = Rehearsal(*[LETTERS] * 5, **options)
    play.play_round((options.get("host", HOST), "pastures"), (ALICE, "abuse"), (BOB, "tea"))
    return play


@pytest.mark.parametrize("host", [HOST, OFFICIAL])
@pytest.mark.parametrize("is_in_a_round", [False, True])
def test_a_player_who_stops_a_game_is_last_and_its_closed_rounds_stand(host, is_in_a_round):
    play = host_leads(host=host)
    if is_in_a_round:
        play.wait_for_deadline()
        play.answer(host, "pastures")
    play.control("stop", host)
    assert rated_places(play.game) == {ALICE.id: 1, BOB.id: 2, host.id: 3}
    assert points(play) == {host.name: 8, "alice": 5, "bob": 3}
    assert f"{host.name} is last, as they stopped the game" in final(play)


def test_a_members_skip_ends_the_records_there_and_the_rest_is_a_friendly():
    play = host_leads()
    play.wait_for_deadline()
    play.control("skip")
    play.wait(2)
    for _ in range(3):
        play.play_round((HOST, "pastures"))
    assert rated_places(play.game) == {ALICE.id: 1, BOB.id: 2, HOST.id: 3}
    assert points(play) == {"host": 8, "alice": 5, "bob": 3}
    assert "as it stood after round 1, with host last" in final(play)


@pytest.mark.parametrize("how", ["pause", "never press Next", "hand over", "extend", "have a friend stop it"])
def test_a_host_gains_nothing_from_a_game_that_is_not_played_out_and_nobody_is_put_last(how):
    play = host_leads(host_paced=how != "extend")
    if how == "pause":
        play.control("pause")
    elif how == "hand over":
        play.do(events.HostNamed(HOST, ALICE, hand_over=False))
        play.do(events.HostNamed(HOST, CAROL, hand_over=True))
    elif how == "extend":
        play.do(events.Extended(HOST, 1200))
    elif how == "have a friend stop it":
        play.do(events.HostNamed(HOST, CAROL, hand_over=False))
        play.control("stop", CAROL)
    play.wait(16 * MINUTE)
    play.do(events.ChannelWanted(Claim.GAME))
    assert rated_places(play.game) == {HOST.id: 1, ALICE.id: 2, BOB.id: 3}
    assert [may_gain(play.game, who.id) for who in (HOST, ALICE, BOB)] == [False, True, True]
    assert results(play.game)[HOST.id].counts["wins"] == 0
    assert "brings host no win or rise in rating" in final(play)
    assert ([as_it_may_move(play.game, who.id, -5) for who in (HOST, BOB)], meetings(play.game)) == ([-5, 0], {})


def test_naming_the_leader_a_host_costs_them_nothing():
    play = host_leads()
    play.do(events.HostNamed(HOST, ALICE, hand_over=False))
    play.control("stop")
    assert (as_it_may_move(play.game, ALICE.id, 5), results(play.game)[ALICE.id].counts["wins"]) == (5, 1)


@pytest.mark.parametrize(("stopper", "gains"), [(OFFICIAL, True), (CAROL, False)])
def test_a_host_who_leads_gains_from_another_players_stop_unless_they_made_that_player_a_host(stopper, gains):
    play = host_leads()
    play.do(events.HostNamed(HOST, CAROL, hand_over=False))
    play.play_round((stopper, "tea"))
    play.control("stop", stopper)
    assert (results(play.game)[HOST.id].counts["wins"], as_it_may_move(play.game, HOST.id, 5)) == (gains, 5 * gains)


@pytest.mark.parametrize(("asks", "stops"), [(ALICE, BOB), (BOB, ALICE)])
def test_a_duellist_who_asked_for_a_pause_wins_if_their_rival_then_stops(asks, stops):
    play = Rehearsal(*[LETTERS] * 5, host=ALICE, opponent=BOB)
    play.do(Replied(BOB, True))
    play.play_round((ALICE, "tea"), (BOB, "tea"))
    for who, control in ((asks, "pause"), (stops, "pause"), (stops, "stop")):
        play.control(control, who)
    assert [results(play.game)[who.id].counts["wins"] for who in (asks, stops)] == [1, 0]


@pytest.mark.parametrize(("ending", "gains"), [("gives way", False), ("bob stops", True)])
def test_a_challenger_gains_from_a_duel_that_ends_early_only_if_their_rival_stopped_it(ending, gains):
    play = Rehearsal(*[LETTERS] * 5, host=ALICE, opponent=BOB)
    play.do(Replied(BOB, True))
    play.play_round((ALICE, "pastures"), (BOB, "tea"))
    play.do(events.ChannelWanted(Claim.LAST_CALL) if ending == "gives way" else events.Controlled(BOB, Control.STOP))
    assert [as_it_may_move(play.game, ALICE.id, 32), as_it_may_move(play.game, BOB.id, -32)] == [
        32 * gains,
        -32 * gains,
    ]


@pytest.mark.parametrize("how", ["a player stops it", "an onlooker stops it", "it gives way", "it is left paused"])
def test_a_round_that_is_cut_short_counts_for_nobody_and_the_end_says_so(how):
    play = Rehearsal(*[LETTERS] * 2)
    play.play_round((ALICE, "abuse"), (BOB, "tea"), *[(HOST, "a")] * (how == "a player stops it"))
    play.wait_for_deadline()
    play.answer(BOB, "pastures")
    if how == "it gives way":
        play.do(events.ChannelWanted(Claim.LAST_CALL))
    elif how == "it is left paused":
        play.control("pause")
        play.wait(DAY + 1)
        assert "nobody moved it on for 1 day" in final(play)
    else:
        play.control("stop")
    assert (rated_places(play.game)[ALICE.id], points(play)["bob"]) == (1, 3)
    assert ("**bob** wins" in final(play), "first place goes to alice" in final(play)) == (True, True)


@pytest.mark.parametrize("control", ["stop", "skip"])
def test_whoever_cuts_a_game_short_has_no_share_in_their_teams_win(control):
    play = Rehearsal(*[LETTERS] * 2, teams=2)
    for who, team in ((ALICE, 1), (BOB, 1), (CAROL, 2)):
        play.do(events.ChoseTeam(who, team))
    play.do(events.HostNamed(HOST, ALICE, hand_over=False))
    play.do(events.Advanced(HOST, 0))
    play.play_round((ALICE, "pastures"), (BOB, "tea"), (CAROL, "abuse"))
    play.wait_for_deadline()
    play.control(control, ALICE)
    play.wait(DAY)
    assert [results(play.game)[who.id].counts["wins"] for who in (ALICE, BOB, CAROL)] == [0, 1, 0]


@pytest.mark.parametrize(("asks", "agrees", "gains"), [(BOB, ALICE, False), (ALICE, BOB, True)])
def test_a_duellist_gains_nothing_from_leaving_a_pause_that_they_asked_for(asks, agrees, gains):
    play = Rehearsal(*[LETTERS] * 5, host=ALICE, opponent=BOB)
    play.do(Replied(BOB, True))
    play.play_round((ALICE, "tea"), (BOB, "pastures"))
    play.control("pause", asks)
    play.control("pause", agrees)
    assert "which is paused; the two players or an official can" in str(why_the_channel_is_taken(play.game, play.now))
    play.wait(16 * MINUTE)
    play.do(events.ChannelWanted(Claim.GAME))
    assert (results(play.game)[BOB.id].counts["wins"], as_it_may_move(play.game, BOB.id, 32)) == (gains, 32 * gains)


@pytest.mark.parametrize(("answered", "is_too_short"), [(1, True), (5, True), (6, False)])
def test_the_silent_rounds_that_end_a_quiz_do_not_take_it_past_half_way(answered, is_too_short):
    play = Rehearsal(*[LETTERS] * 12, host=OFFICIAL, mode=Quiz(), host_paced=False)
    play.do(events.Advanced(OFFICIAL, 0))
    for _ in range(answered):
        play.play_round((ALICE, "pastures"), (BOB, "tea"))
    play.wait(DAY)
    assert (play.game.ending, results(play.game)[BOB.id].counts["rounds"]) == (Ending.ABANDONED, answered)
    assert why_left_out(play.game) is (LeftOut.TOO_SHORT if is_too_short else None)
    assert as_it_may_move(play.game, BOB.id, -32) == (0 if is_too_short else -32)


def test_a_game_that_an_official_calls_off_says_that_nobody_is_rated():
    play = host_leads()
    play.control("stop", OFFICIAL)
    assert (rated_places(play.game), points(play)["alice"]) == ({}, 5)
    assert "the points count and nobody is rated" in final(play)


def test_a_member_cannot_keep_an_officials_lobby_in_the_way_of_a_quiz():
    play = Rehearsal(host=OFFICIAL, mode=Quiz(), host_paced=True)
    for _ in range(2):
        play.wait(8 * MINUTE)
        play.do(events.ChoseTeam(ALICE, 0))
    play.do(events.ChannelWanted(Claim.QUIZ))
    assert play.game.over


def test_a_game_is_an_officials_once_they_act_as_its_host():
    play = host_leads(host_paced=True)
    play.do(events.HostNamed(HOST, replace(OFFICIAL, appointed=False), hand_over=True))
    assert not is_protected(play.game)
    play.control("pause", OFFICIAL)
    assert is_protected(play.game)
    play.do(events.HostNamed(OFFICIAL, HOST, hand_over=True))
    assert not is_protected(play.game)
    play.do(events.HostNamed(OFFICIAL, replace(OFFICIAL, appointed=False), hand_over=True))
    assert is_protected(play.game)


@pytest.mark.parametrize(
    ("rounds", "joins_at", "is_rated"), [(5, 2, False), (5, 5, False), (15, 3, True), (15, 4, False)]
)
def test_only_those_who_join_in_the_first_fifth_are_rated(rounds, joins_at, is_rated):
    play = Rehearsal(*[LETTERS] * rounds)
    for number in range(1, rounds + 1):
        play.play_round((ALICE, "pastures"), (BOB, "abuse"), *[(CAROL, "tea")] * (number >= joins_at))
    assert (CAROL.id in rated_places(play.game)) is is_rated
    assert points(play)["carol"] == 3 * (rounds - joins_at + 1)


@pytest.mark.parametrize(
    ("host", "claim", "idle", "gives_way"),
    [
        (HOST, Claim.GAME, 14, False),
        (HOST, Claim.GAME, 15, True),
        (HOST, Claim.QUIZ, 14, False),
        (HOST, Claim.LAST_CALL, 0, True),
        (OFFICIAL, Claim.GAME, 600, False),
        (OFFICIAL, Claim.QUIZ, 15, True),
        (OFFICIAL, Claim.LAST_CALL, 14, False),
    ],
)
def test_who_takes_the_channel_from_an_idle_game(host, claim, idle, gives_way):
    play = host_leads(host=host, host_paced=True)
    play.wait(idle * MINUTE)
    play.do(events.ChannelWanted(claim))
    assert (play.game.ending is Ending.GAVE_WAY) is gives_way
    if gives_way:
        assert "this channel is needed" in final(play)
        assert rated_places(play.game) == {host.id: 1, ALICE.id: 2, BOB.id: 3}


def test_a_lobby_that_is_filling_is_not_idle():
    play = Rehearsal(mode=Quiz(), host_paced=True)
    for who in (ALICE, BOB):
        play.wait(14 * MINUTE)
        play.do(events.ChoseTeam(who, 0))
        play.do(events.ChannelWanted(Claim.GAME))
    assert play.game.in_lobby


@pytest.mark.parametrize(("host", "gives_way"), [(HOST, True), (OFFICIAL, False)])
def test_only_an_officials_intervals_keep_a_channel(host, gives_way):
    play = Rehearsal(host=host, pack=Pack((LETTERS,), (Interval(0, seconds=600),) * 6), host_paced=False)
    play.wait(25 * MINUTE)
    play.do(events.ChannelWanted(Claim.QUIZ))
    assert play.game.over is gives_way


@pytest.mark.parametrize(
    "pack",
    [Pack((Board(Kind.QUESTION, clue="Who?", answer="bob the wanker"),)), Pack((LETTERS,), (Interval(1, "Wanker"),))],
)
def test_a_members_pack_cannot_have_an_offensive_word(pack):
    with pytest.raises(AgainstTheRules, match="offensive word"):
        Rehearsal(pack=pack)
    assert Rehearsal(pack=pack, host=OFFICIAL).game.taking_answers


@pytest.mark.parametrize(("has_come", "rounds"), [(False, 2), (True, 5)])
def test_a_quiz_goes_on_through_four_silent_rounds_once_anybody_has_come(has_come, rounds):
    question = Board(Kind.QUESTION, clue="How long is a piece of string?", answer="it depends")
    play = Rehearsal(pack=Pack((question,) * 8), mode=Quiz(), host_paced=False)
    if has_come:
        play.do(events.ChoseTeam(ALICE, 0))
    play.wait(DAY)
    assert (play.game.ending, len(play.game.rounds)) == (Ending.ABANDONED, rounds)
    assert f"after {rounds} rounds with no answer" in final(play)


FOUR = [HOST, ALICE, BOB, CAROL]


def play_a_game(play, *answers):
    play.do(events.Advanced(HOST, len(play.game.rounds), play.game.mode.breaks_passed(play.game)))
    play.play_round(*answers)


def tournament(games=2, players=FOUR):
    play = Rehearsal.tournament(*players, games=games, boards=(LETTERS,))
    play_a_game(play, *zip(players, ("tea", "pastures", "abrupt", "abuse"), strict=False))
    return play


def adjustment(who):
    return events.Ruled(who, Ruling(who.id, player=HOST.id, points=50, reason="mine"))


def test_a_members_ruling_makes_a_tournament_a_friendly_once_they_have_been_told():
    play = tournament()
    play.do(adjustment(HOST))
    assert (play.game.rulings, play.game.friendly) == ((), None)
    assert "becomes a friendly" in markdown(messages_of(play.game).proposal(play.game, play.game.proposal))
    with pytest.raises(AgainstTheRules, match="only host can agree"):
        agreement(play.game, ALICE, 1)
    play.do(agreement(play.game, HOST, 1))
    play_a_game(play, (HOST, "pastures"))
    assert (play.game.friendly, results(play.game), rated_places(play.game)) == (Friendly.RULING, {}, {})


def test_a_losing_host_cannot_void_a_tournament_that_has_no_draw_to_come():
    play = tournament(games=1)
    before = rated_places(play.game)
    play.do(adjustment(HOST))
    assert rated_places(play.game) == before != {}


def test_an_officials_ruling_leaves_a_tournament_as_it_was():
    play = tournament()
    play.do(adjustment(OFFICIAL))
    assert (len(play.game.rulings), play.game.friendly) == (1, None)


def test_a_tournament_that_its_host_stops_in_the_middle_of_a_game_counts_as_it_stood():
    play = Rehearsal.tournament(*FOUR, boards=(LETTERS,) * 3)
    play_a_game(play, (HOST, "pastures"), (ALICE, "abrupt"), (BOB, "abrupt"), (CAROL, "abrupt"))
    play.control("stop")
    assert rated_places(play.game)[HOST.id] == 4
    assert sorted(points(play).values()) == [0, 6, 6, 8]


def test_there_is_no_win_half_win_or_byes_win_without_an_answer():
    play = Rehearsal.tournament(*map(player, range(5)), games=1, boards=(LETTERS,))
    play.do(events.Advanced(HOST, 0))
    (winner, loser), _ = play.game.mode.draws[0].pairs
    play.play_round((Who(winner, "w"), "abuse"), (Who(loser, "l"), "tea"))
    assert {user: card.half_wins for user, card in scorecards(play.game).items() if card.half_wins} == {winner: 2}


def test_a_latecomer_gets_the_bye_only_if_nobody_else_can():
    late = Entrant(3, is_a_latecomer=True)
    assert pair(Lineup((Entrant(1, 2), Entrant(2, 2), late))).bye == 2
    assert pair(Lineup((Entrant(1, 2, has_had_a_bye=True), Entrant(2, 2, has_had_a_bye=True), late))).bye == 3
    play = tournament(games=3)
    play.do(events.ChoseTeam(player(1), 0))
    play.do(events.Advanced(HOST, 1, play.game.mode.breaks_passed(play.game)))
    assert play.game.mode.draws[1].bye not in (None, player(1).id)


def test_a_tournament_waits_a_week_and_then_says_why_it_ended():
    play = tournament()
    assert "waits for a week" in markdown(messages_of(play.game).opening(Rehearsal.tournament().game))
    play.wait(7 * DAY - MINUTE)
    assert play.game.phase is Phase.BREAK
    play.wait(2 * MINUTE)
    assert "nobody moved it on for 7 days" in final(play)


@pytest.mark.parametrize("name", ["The Fuckers", "f u c k", "F.U.C.K. yes", "BigWanker", "wan\u200bker", "SHÎT"])
def test_an_offensive_name_is_refused(name):
    with pytest.raises(AgainstTheRules, match="offensive word"):
        read_name(name, "a title", Language.EN)


@pytest.mark.parametrize(
    "name", ["Scunthorpe United", "Miss Hit", "The Cocktails", "A B C", "Class Act", "Les Quizerables"]
)
def test_an_innocent_name_is_not(name):
    assert read_name(name, "a title", Language.EN) == name


def test_names_that_look_alike_are_told_apart_and_others_are_left_alone():
    names = {110001: "Sam", 220002: "sam\u200b", 330001: "Sam #0001", 4: "Samuel", -2: "Deleted", -3: "Deleted"}
    assert told_apart(names) == names | {110001: "Sam #10001", 220002: "sam\u200b #20002", 330001: "Sam #0001 #30001"}
