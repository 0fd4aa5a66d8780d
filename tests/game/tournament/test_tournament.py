"""A tournament's rules. Every game is one letters round, so a player's word is their score."""

import csv
import io

import pytest

from bot.game import events
from bot.game.modes.tournament import Left
from bot.game.play.starting import rematch_setup
from bot.game.records.erasure import forget
from bot.game.records.results import results
from bot.game.records.rivalries import meetings
from bot.game.scores.standings import leaders, player_standings
from bot.game.state import Ending, Phase, Ruling, Topic
from bot.game.tournament import entrants
from bot.game.tournament.draws import games_planned, present
from bot.game.tournament.matches import scorecards
from bot.render.kit.files import written
from bot.render.kit.layout import messages
from bot.render.kit.markdown import markdown
from bot.render.play.posts import post_card
from bot.render.scores.recap import recap_page
from bot.render.tournament.tables import spreadsheet
from solvers import AgainstTheRules
from solvers.phrases import ENGLISH
from tests.rehearsal import CONUNDRUM, HOST, LETTERS, OFFICIAL, Rehearsal, player

WORDS = {2: "up", 3: "pub", 4: "pubs", 5: "abuse", 6: "abrupt", 7: "pasture", 8: "pastures"}
SEVEN = [player(length) for length in WORDS]  # each always finds a word as long as their number


def opened(players, games=None, boards=(LETTERS,)):
    return Rehearsal.tournament(*players, games=games, boards=boards)


def draw(play):
    play.do(events.Advanced(HOST, len(play.game.rounds), play.game.mode.breaks_passed(play.game)))
    return play.game.mode.draws[-1]


def play_game(play, silent=(), word=None):
    drawn = draw(play)
    people = [player(each - 100) for each in drawn.matches if each > 0 and player(each - 100) not in silent]
    play.play_round(*((who, word or WORDS[who.id - 100]) for who in people))
    return drawn


def table(play):
    return {
        each.side - 100: (scorecards(play.game)[each.side].half_wins / 2, each.points)
        for each in player_standings(play.game)
    }


def last_post(play):
    return markdown(post_card(play.game, play.posted[-1], play.now))


def test_each_player_is_scored_against_their_opponent_alone_and_the_bye_keeps_their_points():
    play = opened(SEVEN, games=2)
    drawn = play_game(play)
    winners, losers = {max(pair) for pair in drawn.pairs} | {drawn.bye}, {min(pair) for pair in drawn.pairs}
    assert table(play) == {each - 100: (1, each - 100) for each in winners} | {each - 100: (0, 0) for each in losers}
    assert list(table(play))[:4] == sorted((each - 100 for each in winners), reverse=True)
    assert play.posted[-1].topic is Topic.TABLE


def test_a_drawn_game_is_half_a_win_and_leaders_who_are_level_share_a_tournament_with_no_final():
    play = opened(SEVEN[:4], games=1)
    play_game(play, word="abuse")
    assert set(table(play).values()) == {(0.5, 5)}
    assert (play.game.ending, len(leaders(play.game))) == (Ending.FINISHED, 4)
    assert "½ win" in last_post(play)


def test_a_conundrum_runs_on_for_the_other_matches_and_goes_to_the_first_in_each():
    play = opened(SEVEN[:4], games=1, boards=(CONUNDRUM,))
    (first, second), (third, fourth) = ([player(each - 100) for each in pair] for pair in draw(play).pairs)
    scored = play.play_round(*((who, "privately") for who in (first, second, fourth, third)))
    assert [scored[who.name] for who in (first, second, fourth, third)] == [10, 0, 10, 0]


def test_with_six_the_top_two_play_a_final_which_decides_their_order_and_adds_nothing():
    play = opened(SEVEN[1:], games=2)
    play_game(play), play_game(play)
    before, final = table(play), draw(play)
    first, second = (player(each) for each in list(before)[:2])
    assert (final.is_the_final, final.pairs) == (True, ((first.id, second.id),))
    play.wait_for_deadline()
    with pytest.raises(AgainstTheRules, match="the final is just for"):
        play.answer(player(list(before)[2]), "pub")
    play.play_round((first, "pub"), (second, "pubs"))
    assert (play.game.ending, leaders(play.game), table(play)) == (Ending.FINISHED, (second.id,), before)
    assert f"The final: {second.name} **4 – 0** {first.name}" in last_post(play)
    assert [who for who, result in results(play.game).items() if result.counts["wins"]] == [second.id]


def test_a_level_final_goes_to_a_tie_break():
    play = opened(SEVEN[1:], games=1)
    play_game(play)
    second = player(play_game(play, word="abuse").pairs[0][1] - 100)
    play.wait_for_deadline()
    play.play_round((second, play.game.round.board.answer))
    assert leaders(play.game) == (second.id,)
    assert "won on a tie-break" in last_post(play)
    assert sum(counts["wins"] for (who, _), counts in meetings(play.game).items() if who == second.id) == 2


def test_it_needs_three_and_takes_two_hundred():
    with pytest.raises(AgainstTheRules, match="needs 3 players, and it has 2"):
        draw(opened(SEVEN[:2]))
    play = opened(map(player, range(200)))
    with pytest.raises(AgainstTheRules, match="full"):
        play.do(events.ChoseTeam(player(200), 0))
    assert (len(draw(play).pairs), games_planned(play.game)) == (100, 8)
    play.play_round(*((player(number), WORDS[2 + number % 7]) for number in range(0, 200, 9)))
    cards = [post_card(play.game, post, play.now) for post in play.posted]
    assert [len(messages(card, ENGLISH)) for card in (*cards, recap_page(play.game, 100, 0))] == [1] * 6


def test_nobody_has_a_second_bye_though_the_games_must_end_early():
    play = opened(SEVEN[:3], games=5)
    byes = [play_game(play).bye for _ in range(3)]
    assert (sorted(byes), play.game.ending) == ([102, 103, 104], Ending.FINISHED)
    assert "everyone has had a bye" in last_post(play)


def test_a_latecomer_plays_from_the_next_game_and_not_after_the_last_is_drawn():
    play, late = opened(SEVEN[:3], games=2), SEVEN[3]
    draw(play)
    play.do(events.ChoseTeam(late, 0))
    play.wait_for_deadline()
    with pytest.raises(AgainstTheRules, match="you play from the next"):
        play.answer(late, "abuse")
    play.play_round()
    assert late.id in draw(play).matches
    with pytest.raises(AgainstTheRules, match="no more games to join"):
        play.do(events.ChoseTeam(SEVEN[4], 0))
    play.play_round((late, "pastures"))
    assert results(play.game)[late.id].counts["rounds"] == 1


def test_a_leaver_keeps_their_record_is_passed_over_for_the_final_and_may_come_back():
    play = opened(SEVEN[1:], games=2)
    play_game(play)
    play.do(Left(SEVEN[-1]))
    assert SEVEN[-1].id not in play_game(play).matches
    assert table(play)[8] == (1, 8)
    play.do(events.ChoseTeam(SEVEN[-1], 0))
    assert SEVEN[-1].id in present(play.game)
    leader = player(next(iter(table(play))))
    play.do(Left(leader))
    assert leader.id not in draw(play).matches


def test_it_ends_when_there_is_nobody_left_to_pair():
    play = opened(SEVEN[:3], games=3)
    play_game(play)
    play.do(Left(SEVEN[0])), play.do(Left(SEVEN[1]))
    draw(play)
    assert (play.game.ending, len(play.game.mode.draws)) == (Ending.FINISHED, 1)
    assert "too few players are left" in last_post(play)


def test_somebody_who_is_silent_for_two_games_is_not_drawn_again_unless_most_were():
    play = opened(SEVEN[:4], games=5)
    play_game(play, silent=SEVEN[:1]), play_game(play, silent=SEVEN[:1])
    assert "unless they tap Join: player 2" in last_post(play)
    assert SEVEN[0].id not in play_game(play, silent=SEVEN).matches
    play_game(play, silent=SEVEN)
    assert len(present(play.game)) == 3


def test_an_overrule_corrects_the_table_and_the_next_draw_but_no_draw_that_is_made():
    play = opened(SEVEN[:4], games=3)
    (winner, loser), _ = ([player(each - 100) for each in pair] for pair in draw(play).pairs)
    play.play_round((winner, "abuse"), (loser, "subpaster"))
    second = play_game(play, silent=SEVEN)
    play.do(events.Ruled(OFFICIAL, Ruling(OFFICIAL.id, "SUBPASTER", allow=True)))
    assert (table(play)[loser.id - 100], table(play)[winner.id - 100]) == ((1, 18), (0, 0))
    assert play.game.mode.draws[1] == second
    assert [display.post.topic for display in play.game.outbox.corrections].count(Topic.TABLE) == 2
    assert entrants.next_lineup(play.game).entrants[0].player == loser.id


def test_an_adjustment_goes_to_the_latest_match_and_can_turn_it():
    play = opened(SEVEN[:4], games=2)
    loser = min(play_game(play).pairs[0])
    play.do(events.Ruled(OFFICIAL, Ruling(OFFICIAL.id, player=loser, points=20, reason="why not")))
    assert table(play)[loser - 100] == (1, 20)
    play.do(events.ChoseTeam(SEVEN[4], 0))
    with pytest.raises(AgainstTheRules, match="they were not in one"):
        play.do(events.Ruled(HOST, Ruling(HOST.id, player=SEVEN[4].id, points=1, reason="why not")))


def test_a_draw_that_was_overtaken_or_comes_twice_is_not_taken():
    play = opened(SEVEN[:4])
    play.step(events.Advanced(HOST, 0))
    stale = play.game.mode.planning(play.game)()
    play.step(Left(SEVEN[0]))
    play.step(stale)
    assert play.game.phase is Phase.PLANNING
    fresh = play.game.mode.planning(play.game)()
    play.step(fresh), play.step(fresh)
    assert play.game.mode.draws == (fresh.draw,)
    with pytest.raises(AgainstTheRules, match="started already"):
        play.step(events.Advanced(HOST, 0))


def test_an_erased_player_leaves_a_nameless_record_and_is_not_drawn_again():
    play = opened(SEVEN[:4], games=2)
    play_game(play)
    before = sorted(table(play).values())
    play.game = forget(play.game, SEVEN[3].id)
    assert sorted(table(play).values()) == before
    assert str(SEVEN[3].id) not in repr(play.game.mode.draws)
    assert sorted(draw(play).matches) == [102, 103, 104]


def test_the_spreadsheet_adds_up_and_a_rematch_starts_afresh():
    play = opened(SEVEN, games=3)
    for _ in range(4):
        play_game(play)
    rows = list(csv.DictReader(io.StringIO(written(spreadsheet(play.game), ENGLISH).data.decode("utf-8-sig"))))
    for row in rows:
        outcomes = [row[f"game {number} result"] for number in (1, 2, 3)]
        assert int(row["wins"]) == 3 - outcomes.count("lost")
        assert int(row["points"]) == sum(int(row[f"game {number} points"]) for number in (1, 2, 3))
    assert [row["final result"] for row in rows] == ["won", "lost", *[""] * 5]
    again = rematch_setup(play.game, HOST, "again")
    assert (again.plan, again.mode.each_game, again.mode.games) == ((), (LETTERS,), 3)
