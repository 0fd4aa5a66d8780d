"""Only a kind's, a variant's or a mode's own files, and the registries, may name it."""

import re
from pathlib import Path

import pytest

import bot
from bot.game.modes import MODES
from bot.game.state import Mode
from bot.render.modes import MESSAGES

BOT = Path(bot.__file__).parent
KIND_HOMES = ("game/kinds/", "render/kinds/")
MODE_HOMES = (
    *("game/modes/", "render/modes/", "services/play/dispatch.py"),
    "game/state.py",  # the default, and telling a duel by its seats
    *("storage/play/games.py", "storage/solver/solver_lock.py"),  # queries for one mode's rows
)


@pytest.mark.parametrize(("enum", "homes"), [("Kind", KIND_HOMES), ("Variant", KIND_HOMES), ("Mode", MODE_HOMES)])
def test_nothing_else_asks_which_it_has(enum, homes):
    sources = {path.relative_to(BOT).as_posix(): path.read_text(encoding="utf-8") for path in BOT.rglob("*.py")}
    naming = [name for name, text in sources.items() if re.search(rf"\b{enum}\.[A-Z]", text)]
    assert naming
    assert [name for name in naming if not name.startswith(homes)] == []


def test_every_mode_has_its_rules_and_its_messages():
    assert MODES.keys() == MESSAGES.keys() == set(Mode)
