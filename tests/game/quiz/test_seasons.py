from dataclasses import replace

import pytest

from bot.game import events
from bot.game.modes.quiz import Quiz
from bot.game.names import name_key, read_name
from bot.game.quiz import seasons
from bot.game.quiz.seasons import LeftOut, Placing, Season
from bot.game.state import Ruling
from bot.render.kit.cards import File
from bot.render.kit.markdown import markdown
from bot.render.pictures.painting import with_files_made
from bot.render.quiz.seasons import season_card
from solvers import BadInput
from solvers.languages import Language
from solvers.phrases import (
    ENGLISH,
)
from tests.rehearsal import ALICE, BOB, CAROL, HOST, LETTERS, OFFICIAL, Rehearsal

SEASON = Season("id", 10, "Spring", None, 0)


def quiz(rounds=1, host=OFFICIAL):
    play = Rehearsal(*[LETTERS] * rounds, host=host, mode=Quiz())
    play.do(events.ChoseTeam(HOST, 0))  # and never answers
    play.play_round((ALICE, "pastures"), (BOB, "abuse"), (CAROL, "abuse"))
    return play


def nights(**points):
    players = enumerate(points.items(), 1)
    return [Placing(str(n), n, user, name, each) for user, (name, some) in players for n, each in enumerate(some)]


def test_a_better_place_never_earns_less_and_any_place_earns_something():
    points = [seasons.points_for(place) for place in range(1, 300)]
    assert points == sorted(points, reverse=True)
    assert (points[:3], points[-1]) == ([25, 20, 16], 1)


def test_places_are_shared_and_only_an_officials_ruling_moves_them():
    play = quiz()
    assert seasons.player_places(play.game) == {ALICE.id: 1, BOB.id: 2, CAROL.id: 2}
    play.do(events.Ruled(OFFICIAL, Ruling(OFFICIAL.id, player=CAROL.id, points=-9)))
    play.game = replace(play.game, hosts=(BOB.id,))
    play.do(events.Ruled(BOB, Ruling(BOB.id, player=BOB.id, points=50)))
    assert seasons.player_places(play.game) == {ALICE.id: 1, BOB.id: 2, CAROL.id: 3}


@pytest.mark.parametrize(
    ("rounds", "host", "why"), [(2, OFFICIAL, None), (3, OFFICIAL, LeftOut.TOO_SHORT), (2, HOST, LeftOut.UNOFFICIAL)]
)
def test_what_a_quiz_needs_to_count(rounds, host, why):
    play = quiz(rounds, host)
    play.control("stop", host)
    assert seasons.why_left_out(play.game) is why


@pytest.mark.parametrize(
    ("best", "table"),
    [(None, [(1, "a", 48), (2, "b", 45), (3, "c", 25)]), (1, [(1, "b", 25), (1, "c", 25), (3, "a", 16)])],
)
def test_only_the_best_nights_count(best, table):
    tables = seasons.tables(replace(SEASON, best=best), nights(a=[16, 16, 16], b=[20, 25], c=[25]))
    assert [(line.place, line.name, line.points) for line in tables.players] == table


def test_champions_who_tie_are_all_named_and_their_names_stay_text():
    tables = seasons.tables(replace(SEASON, ended_at=1), nights(**{"=1+1": [25], "b": [25], "c": [16]}))
    card = season_card(tables, "UTC", pictures=False)
    assert "Champions: **=1+1 and b**" in markdown(card)
    assert b"players,1,'=1+1,25" in with_files_made(card, ENGLISH).all(File)[-1].data


def test_names_that_look_alike_are_one_name():
    assert len({name_key(name) for name in ("The Owls", "the-owls!", "ＴＨＥ ＯＷＬＳ", "The\u200b Owls")}) == 1
    assert len({name_key(name) for name in ("🦉", "🦊", "???", "!!!", "C", "C++")}) == 6


@pytest.mark.parametrize(("text", "cause"), [(" \u200b\0", "blank"), ("\u3164", "blank"), ("x" * 61, "can have 60")])
def test_a_name_that_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_name(text, "a title", Language.EN)
