"""What a player reads is a phrase. These read the source; `tests/tour` plays the bot in a made-up language."""

import ast
import re

import pytest

from bot.discord_app.commands.options import FORMAT
from solvers.phrases import gaps_in
from tools.messages import TEXTS_IN_A_CALL, calls_in, descriptions, sources

SOURCES = dict(sources())
FOR_THE_OPERATOR = (
    *("bot/cli/", "bot/files/words/", "bot/storage/upkeep/", "bot/discord_app/doctor/", "bot/settings.py"),
    *("bot/render/solver/word_import.py", "bot/render/samples.py", "bot/services/runtime/checkup.py"),
    *("bot/services/runtime/health.py", "bot/services/runtime/housekeeping.py", "bot/services/runtime/tasks.py"),
    *("solvers/letters/word_file.py", "solvers/letters/lexicon.py"),
)
ALL_WORDS = ("bot/render/", "bot/services/", "bot/terminal/", "bot/discord_app/commands/", "bot/game/modes/")
REFUSALS = {"BadInput", "Unreadable", "AgainstTheRules", "TooLate", "Locked", "BadPack", "GameRemoved"}
NOT_FOR_PLAYERS = {
    "log",
    "log_failure",
    "pause_before_retry",
    "start",
    "re",
    "ValueError",
    "TypeError",
    "TypeVarTuple",
}
NEVER_SHOWN = {"channel_slot", "daily_slot", "_for_the_log"}  # functions
DESCRIPTIONS = {text.removesuffix(FORMAT) for _, text in descriptions()} | {FORMAT}  # translated as they are synced
TYPED = {"pace: later"}  # an option, as Discord shows it
ENGLISH = re.compile(r"[A-Za-z]{2} [a-z]{2}|^\W*[A-Z][a-z]+\b|^ [a-z]{2}|[a-z]{2}:? $")


def for_players(*folders):
    return [name for name in SOURCES if name.startswith(folders) and not name.startswith(FOR_THE_OPERATOR)]


def called(call):
    function = call.func
    if isinstance(function, ast.Attribute):
        return {function.attr, getattr(function.value, "id", "")}
    return {getattr(function, "id", "")}


def is_not_for_players(node):
    if isinstance(node, ast.FunctionDef):
        return node.name in NEVER_SHOWN
    return isinstance(node, ast.Assert) or (isinstance(node, ast.Call) and called(node) & NOT_FOR_PLAYERS)


def is_a_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def is_a_modes_name(node):
    return isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "name"


def is_an_example_to_type(node):
    if isinstance(node, ast.Call):
        return called(node) & {"Code", "command"}
    return (
        isinstance(node, ast.keyword)
        and node.arg == "example"
        and str(getattr(node.value, "value", "")).startswith("/")
    )


def loose_strings(node):
    """Those outside a phrase, a docstring, a type, a mode's name, a command to type and a log."""
    if isinstance(node, ast.Call) and called(node) & TEXTS_IN_A_CALL.keys():
        children = node.keywords
    elif is_not_for_players(node) or is_a_docstring(node) or is_a_modes_name(node) or is_an_example_to_type(node):
        children = []
    else:
        types = (getattr(node, "annotation", None), getattr(node, "returns", None))
        children = [child for child in ast.iter_child_nodes(node) if child not in types]
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.lineno, node.value
    for child in children:
        yield from loose_strings(child)


@pytest.mark.parametrize("name", for_players(*ALL_WORDS))
def test_no_english_is_loose(name):
    allowed = DESCRIPTIONS if name.startswith("bot/discord_app/commands/") else TYPED
    english = [(line, text) for line, text in loose_strings(SOURCES[name]) if ENGLISH.search(text)]
    assert [(line, text) for line, text in english if text not in allowed] == []


@pytest.mark.parametrize("name", for_players("bot/", "solvers/"))
def test_refusals_are_phrases_and_each_gap_has_its_value(name):
    for node in ast.walk(SOURCES[name]):
        if isinstance(node, ast.Call) and called(node) & REFUSALS:
            assert [(line, text) for line, text in loose_strings(node) if ENGLISH.search(text)] == []
    for function, texts, call in calls_in(SOURCES[name]):
        wanted = {gap for text in texts[function == "phrase_as" :] for _, gap, _ in gaps_in(text) if gap}
        if given := {keyword.arg for keyword in call.keywords}:  # or else they come later, with `of`
            assert given == wanted | ({"n"} if function == "plural" else set()), f"line {call.lineno}"
