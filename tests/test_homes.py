"""Where things live: small rooms, no import circle, and each kind, variant and mode in its own files."""

import graphlib
import re
from collections import Counter
from pathlib import Path

import grimp
import pytest

import bot
from bot.game.modes.channel import ChannelGame
from bot.game.modes.registry import MODES
from bot.render.modes.registry import MESSAGES

BOT = Path(bot.__file__).parent
SOURCES = {path.relative_to(BOT).as_posix(): path.read_text(encoding="utf-8") for path in BOT.rglob("*.py")}
LAYERS = ("game", "render", "services", "storage")
ROOMS = {
    "modes",
    "kinds",
    "play",
    "hosting",
    "scores",
    "records",
    "quiz",
    "tournament",
    "league",
    "coach",
    "solver",
    "console",
}
OWN_ROOMS = {"game/trivia", "render/kit", "render/pictures", "services/runtime", "storage/upkeep"}
MOST_FILES = 20
MODE_HOMES = (
    *(f"{layer}/{room}/" for layer in LAYERS for room in ("modes", "tournament")),
    *(f"discord_app/commands/{mode.__module__.rpartition('.')[2]}.py" for mode in MODES.values()),
    *("services/services.py", "game/play/starting.py", "services/play/starting.py"),  # which make each
    "services/quiz/schedules.py",  # it hands a pack to a night whose lobby is open
    *("storage/play/games.py", "storage/solver/solver_lock.py"),  # queries for one mode's rows
)


@pytest.mark.parametrize("enum", ["Kind", "Variant"])
def test_only_its_own_files_ask_which_kind_or_variant_a_round_is(enum):
    naming = [name for name, text in SOURCES.items() if re.search(rf"\b{enum}\.[A-Z]", text)]
    assert naming
    assert [name for name in naming if not name.startswith(("game/kinds/", "render/kinds/", "game/rounds.py"))] == []


def test_only_its_own_files_name_a_mode_and_so_can_read_its_fields():
    classes = {each.__name__ for mode in MODES.values() for each in mode.__mro__ if issubclass(each, ChannelGame)}
    in_code = rf"\b({'|'.join(classes - {'ChannelGame'})})(\.of\(|\.name\b|[():])"
    naming = [name for name, text in SOURCES.items() if re.search(in_code, re.sub(r'".*"|#.*', "", text))]
    assert naming
    assert [name for name in naming if not name.startswith(MODE_HOMES)] == []


def test_every_mode_has_its_messages():
    assert MESSAGES.keys() == set(MODES.values())


def test_the_layers_have_the_same_rooms():
    folders = {"/".join(name.split("/")[:2]) for name in SOURCES if name.count("/") > 1 and name.startswith(LAYERS)}
    assert {folder for folder in folders if folder.split("/")[1] not in ROOMS} == OWN_ROOMS


def test_no_room_is_crowded():
    files = Counter(Path(name).parent for name in SOURCES if not name.endswith("__init__.py"))
    assert {room: count for room, count in files.items() if count > MOST_FILES} == {}


def test_there_is_no_import_circle_even_for_types():
    imports = grimp.build_graph("bot", "solvers", cache_dir=None)
    imported = {module: imports.find_modules_directly_imported_by(module) for module in imports.modules}
    assert len(list(graphlib.TopologicalSorter(imported).static_order())) == len(imports.modules)
