import pytest

from bot.game import events
from bot.game.days import DAY_SECONDS
from bot.game.hosting.rulings import MOST_RULINGS
from bot.game.modes.duel import Replied
from bot.game.records.erasure import forget
from bot.game.scores.awards import awards
from bot.game.scores.standings import leaders, team_standings
from bot.game.state import Ruling
from solvers import AgainstTheRules
from tests.rehearsal import ALICE, BOB, CAROL, HOST, LETTERS, OFFICIAL, Rehearsal, player


def take_out(play, who):
    play.do(events.Ruled(OFFICIAL, Ruling(OFFICIAL.id, player=who.id, takes_out=True)))


def test_their_answers_count_for_nobody_until_it_is_undone():
    play = Rehearsal(LETTERS, LETTERS, teams=2)
    for who, team in ((ALICE, 1), (BOB, 1), (CAROL, 2)):
        play.do(events.ChoseTeam(who, team))
    play.play_round((ALICE, "pastures"), (BOB, "pub"), (CAROL, "abuse"))
    take_out(play, ALICE)
    assert play.totals == {"carol": 5, "bob": 3}
    assert [(each.side, each.points) for each in team_standings(play.game)] == [(2, 5), (1, 3)]
    assert [list(award.winners) for award in awards(play.game)] == [[CAROL.id]]
    with pytest.raises(AgainstTheRules, match="taken you out"):
        play.play_round((ALICE, "pastures"))
    with pytest.raises(AgainstTheRules, match="only an official can undo"):
        play.do(events.Undone(HOST, None))
    play.do(events.Undone(OFFICIAL, None))
    play.answer(ALICE, "pub")
    assert play.totals["alice"] == 8


def test_erasing_themselves_does_not_bring_them_back_and_a_host_can_run_it_no_more():
    play = Rehearsal(LETTERS, LETTERS)
    play.answer(ALICE, "pub")
    take_out(play, ALICE)
    take_out(play, HOST)
    play.game = forget(play.game, ALICE.id)
    play.play_round((BOB, "abuse"))
    for deed in (lambda: play.play_round((ALICE, "pastures")), lambda: play.control("stop")):
        with pytest.raises(AgainstTheRules, match="taken you out"):
            deed()


def test_a_duel_does_not_wait_for_them():
    play = Rehearsal(LETTERS, opponent=BOB)
    play.do(Replied(BOB, accept=True))
    play.answer(BOB, "pastures")
    take_out(play, BOB)
    play.answer(HOST, "pub")
    play.lock_in(HOST)
    play.wait(3)
    assert (play.game.over, leaders(play.game), play.totals) == (True, (HOST.id,), {"host": 3})


def test_in_a_tournament_their_opponent_wins_and_they_get_no_draw_bye_or_final():
    cheat, *others = entrants = [player(number) for number in range(8)]
    play = Rehearsal.tournament(*entrants, games=3, boards=(LETTERS,))

    def play_game():
        play.do(events.Advanced(HOST, len(play.game.rounds), play.game.mode.breaks_passed(play.game)))
        draw = play.game.mode.draws[-1]
        play.play_round(*((who, "pastures" if who == cheat else "abuse") for who in entrants if who.id in draw.matches))
        return draw

    robbed = play_game().opponent(cheat.id)
    assert leaders(play.game) == (cheat.id,)
    take_out(play, cheat)
    assert leaders(play.game) == (robbed,)
    with pytest.raises(AgainstTheRules, match="taken you out"):
        play.do(events.ChoseTeam(cheat, 0))
    assert [set(play_game().matches) for _ in range(2)] == [{who.id for who in others}] * 2
    final = play_game()
    assert final.is_the_final
    assert cheat.id not in final.matches
    assert cheat.name not in play.totals


@pytest.mark.parametrize(
    ("who", "later", "refusal"),
    [
        (HOST, 3500, None),
        (HOST, 3700, "only an official can change"),
        (OFFICIAL, 30 * DAY_SECONDS - 1, None),
        (OFFICIAL, 30 * DAY_SECONDS + 1, "more than 30 days ago"),
    ],
)
def test_a_host_can_rule_for_an_hour_and_an_official_for_30_days(who, later, refusal):
    play = Rehearsal(LETTERS)
    play.play_round((ALICE, "subpaster"))
    play.now += later
    ruled = events.Ruled(who, Ruling(who.id, "SUBPASTER", allow=True))
    if refusal:
        with pytest.raises(AgainstTheRules, match=refusal):
            play.do(ruled)
    else:
        play.do(ruled)
    assert play.totals == {"alice": 0 if refusal else 18}


def test_a_host_cannot_use_up_the_rulings_that_would_take_them_out():
    play = Rehearsal(LETTERS, LETTERS)
    play.play_round((HOST, "pub"), (ALICE, "abuse"))
    bonus = events.Ruled(HOST, Ruling(HOST.id, player=HOST.id, points=1, reason="why not"))
    for _ in range(MOST_RULINGS):
        play.step(bonus)
    with pytest.raises(AgainstTheRules, match="can have 300 rulings"):
        play.step(bonus)
    take_out(play, HOST)
    assert play.totals == {"alice": 5}
