"""What is stored must open in every later version. `shapes.txt` has today's, so that no change goes unnoticed."""

import dataclasses
import re
import typing
from enum import Enum
from pathlib import Path

import pytest

from bot.game.coach.lessons import Lesson
from bot.game.coach.sittings import Trainee
from bot.game.console.changes import Change
from bot.game.house_rules import HouseRules
from bot.game.league.leagues import League
from bot.game.modes.registry import MODES
from bot.game.quiz.notices import Notice
from bot.game.quiz.schedules import Schedule
from bot.game.rounds import Pack
from bot.game.solver.solver_lock import Guarded
from bot.game.state import Game
from bot.storage.documents import VERSION, document, phrase_in, read
from solvers.phrases import CODED, gaps_in
from tests.rehearsal import Rehearsal

SHAPES = Path(__file__).with_name("shapes.txt")


def lines_for(kind):
    if dataclasses.is_dataclass(kind):
        for field in dataclasses.fields(kind):
            name = field.type.__name__ if type(field.type) is type else str(field.type)
            yield f"{kind.__name__}.{field.name}: " + re.sub(r"\w+\.|<\w+ '|'>", "", name)
            yield from lines_for(field.type)
    elif isinstance(kind, type) and issubclass(kind, Enum):
        yield from (f"{kind.__name__}: {member.value}" for member in kind)
    for inner in typing.get_args(kind):
        yield from lines_for(inner)


def todays_shapes():
    lines = {f"version {VERSION}", *(f"mode: {name}" for name in MODES)}
    for kind in (Game, Lesson, Trainee, HouseRules, Notice, Schedule, Pack, Guarded, Change, League, *MODES.values()):
        lines.update(lines_for(kind))
    for code, template in CODED.items():
        gaps = {name for text in (template.text, template.many) for _, name, _ in gaps_in(text) if name}
        lines.add(" ".join([f"phrase: {code}", *sorted(gaps)]))
    return sorted(lines)


def test_what_is_stored_has_not_changed_its_shape():
    """A line that goes or changes needs a migration. A new one needs only to be added to the file."""
    assert todays_shapes() == SHAPES.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "damage",
    [
        lambda game: game.pop("version"),
        lambda game: game.update(version=VERSION + 1),
        lambda game: game["setup"].update(mode="game"),
        lambda game: game["setup"].update(mode={"name": "snakes"}),
        lambda game: game["setup"].update(mode={"name": ["game"]}),
        lambda game: game["setup"].update(mode={"name": "daily"}),
    ],
)
def test_a_document_of_another_version_or_mode_is_not_read(damage):
    game = Rehearsal().game
    stored = document(game)
    assert read(stored, Game) == game
    damage(stored)
    with pytest.raises(ValueError, match=r"version|mode|missing"):
        read(stored, Game)


@pytest.mark.parametrize("column", ["@wrong:", "[]", '{"code": "snakes"}', '{"code": "no-such-tile"}'])
def test_a_damaged_phrase_is_found_as_it_is_read_and_not_as_it_is_shown(column):
    with pytest.raises(ValueError, match=r"phrase|Expecting"):
        phrase_in(column)
