"""The commands for the files that people bring: words import, pack check and pack template."""

from pathlib import Path

import click

from bot.cli.options import json_option, language_option, plain_language_option, variant_option
from bot.cli.output import progress_bar, show_json
from bot.settings import load_settings
from bot.terminal.printing import show
from solvers import BadInput, Variant
from solvers.languages import Language

words_group = click.Group("words", help="Use your own word list.")
pack_group = click.Group("pack", help="Prepare a quiz night.")
_PATH = click.Path(path_type=Path)


@words_group.command("import")
@click.argument("source")
@click.option("--out", required=True, type=_PATH, help="Where to write the list.")
@click.option("--min-length", type=click.IntRange(min=1), default=2, help="Leave out shorter words.")
@plain_language_option
@json_option
def import_words(source: str, out: Path, min_length: int, language: Language, as_json: bool) -> None:
    """Build a word list for COUNTDOWN_WORDS from a file or a web address.

    SOURCE is a list, with or without definitions; a Hunspell .dic, with its .aff beside it; or any text or page.
    """
    from bot.files.words import word_import
    from bot.render.solver.word_import import import_card, import_json

    reports: list[word_import.Imported] = []
    with progress_bar("Reading") as progress:
        word_import.import_words(
            source, out, language=language, min_length=min_length, progress=progress, report=reports.append
        )
    if as_json:
        show_json(import_json(reports[0], out))
    else:
        show(import_card(reports[0], out))


@pack_group.command("check")
@click.argument("file", type=_PATH)
@variant_option
@language_option
@json_option
def check_pack(file: Path, variant: Variant | None, language: Language, as_json: bool) -> None:
    """Show each round's best answers and warnings, or every bad row."""
    from bot.files.packs.reading import MAX_PACK_BYTES
    from bot.game.house_rules import HouseRules
    from bot.render.quiz.preview import pack_json, preview_card
    from bot.services.runtime import jobs
    from bot.translation import load_catalogue

    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_PACK_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read {file}: {error.strerror}") from None
    settings = load_settings()
    pack = jobs.pack(data, file.name, settings.words, variant, language)
    corners = jobs.corners(pack.boards, HouseRules(), settings.words)
    if as_json:
        show_json(pack_json(pack, corners))
    else:
        show(preview_card(pack, corners), load_catalogue(language, settings.messages))


@pack_group.command("template")
@click.argument("file", type=_PATH)
@plain_language_option
def write_template(file: Path, language: Language) -> None:
    """Write a workbook to start from, with examples and notes."""
    from bot.files.packs.template import template
    from bot.translation import load_catalogue

    if file.suffix.lower() != ".xlsx":
        raise BadInput("the template is a workbook, so give it a name that ends in .xlsx")
    workbook = template(load_catalogue(language, load_settings().messages), language)
    try:
        with file.open("xb") as opened:
            opened.write(workbook)
    except FileExistsError:
        raise BadInput(f"{file} exists already, and the template never overwrites") from None
    except OSError as error:
        raise BadInput(f"cannot write {file}: {error.strerror}") from None
    click.echo(f"Wrote {file}. Put your own rounds in it, and check them with countdown pack check.")
