"""Writes every phrase of the bot's as a gettext template, for a translator: `python -m tools.messages OUT.pot`."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, pofile
from discord import app_commands

from bot.discord_app.commands import COMMANDS
from bot.discord_app.syncing import LONGEST_DESCRIPTION

ROOT = Path(__file__).parent.parent
TEXTS_IN_A_CALL = {"phrase": 1, "plural": 2, "phrase_as": 2}


def sources() -> Iterator[tuple[str, ast.Module]]:
    for path in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("solvers/**/*.py")]):
        yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_text(encoding="utf-8"))


def calls_in(source: ast.AST) -> Iterator[tuple[str, list[str], ast.Call]]:
    """Each that makes a phrase: its function, and its texts. Raises ValueError unless they are written out."""
    for node in ast.walk(source):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in TEXTS_IN_A_CALL:
            yield node.func.id, [ast.literal_eval(text) for text in node.args], node


def descriptions() -> Iterator[tuple[str, str]]:
    """Of each slash command and option: how it is typed, and its text."""
    for top in COMMANDS:
        for command in (top, *(top.walk_commands() if isinstance(top, app_commands.Group) else ())):
            yield f"/{command.qualified_name}", command.description
            for option in command.parameters if isinstance(command, app_commands.Command) else ():
                yield f"/{command.qualified_name} {option.display_name}:", option.description


def every_message() -> Catalog:
    found = Catalog(project="Countdown bot", charset="utf-8", fuzzy=False)
    for name, source in sources():
        for function, texts, call in calls_in(source):
            context = texts.pop(0) if function == "phrase_as" else None
            found.add(
                tuple(texts) if function == "plural" else texts[0], locations=[(name, call.lineno)], context=context
            )
    for typed, text in descriptions():
        found.add(text, auto_comments=[f"Describes {typed} in {LONGEST_DESCRIPTION} characters at most"])
    return found


if __name__ == "__main__":
    with Path(sys.argv[1]).open("wb") as out:
        pofile.write_po(out, every_message(), width=120)
