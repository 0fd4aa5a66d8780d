"""Brings the catalogues in `bot/messages` up to date with the source, and compiles them: python -m tools.messages"""

import argparse
import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, pofile
from discord import app_commands

from bot.discord_app.commands import COMMANDS
from bot.discord_app.syncing import LONGEST_DESCRIPTION
from bot.errors import CannotStart
from bot.translation import MESSAGES, compiled, forms_of
from solvers.languages import Language

ROOT = Path(__file__).parent.parent
TEXTS_IN_A_CALL = {"phrase": 1, "plural": 2, "phrase_as": 2}
TRANSLATED = [language for language in Language if language is not Language.EN]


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


def read_po(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write_po(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=120, include_lineno=False, ignore_obsolete=True, include_previous=True)


def still_to_do(catalogue: Catalog) -> list[str]:
    """The English of each message that has no translation, or has one that was written for other words."""
    return [
        forms_of(message.id)[0]
        for message in catalogue
        if message.id and (message.fuzzy or not all(forms_of(message.string)))
    ]


def update(path: Path, messages: Catalog) -> list[str]:
    """Where the English has changed, its old translation is kept and marked as fuzzy. Gives what is still to do."""
    header = f"# The bot's messages in {Language(path.stem).rules.said}. See docs/languages.md."
    catalogue = read_po(path) if path.exists() else Catalog(path.stem, header_comment=header, fuzzy=False)
    catalogue.update(messages, update_creation_date=False)
    write_po(path, catalogue)
    path.with_suffix(".mo").write_bytes(compiled(str(path)))
    return still_to_do(catalogue)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("template", nargs="?", type=Path, help="write a .pot file here, and change nothing else")
    parser.add_argument("--language", choices=TRANSLATED, type=Language, help="update only this one")
    asked, messages = parser.parse_args(), every_message()
    if asked.template:
        write_po(asked.template, messages)
        return
    for language in [asked.language] if asked.language else TRANSLATED:
        try:
            print(f"{language}.po: {len(update(MESSAGES / f'{language}.po', messages))} still to translate")
        except CannotStart as mistakes:
            parser.exit(1, f"{mistakes}\n")


if __name__ == "__main__":
    main()
