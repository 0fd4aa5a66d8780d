"""The commands for files and databases: words import, pack check, db backup and db copy."""

from pathlib import Path

import click

from bot.cli.output import json_option, progress_bar, show_json
from bot.render.text import count
from bot.settings import load_settings
from bot.terminal.printing import show
from solvers import BadInput

words_group = click.Group("words", help="Use your own word list.")
pack_group = click.Group("pack", help="Prepare a quiz night.")
db_group = click.Group("db", help="Look after the database.")
_PATH = click.Path(path_type=Path)


@words_group.command("import")
@click.argument("source")
@click.option("--out", required=True, type=_PATH, help="Where to write the list.")
@click.option("--min-length", type=click.IntRange(min=1), default=2, help="Leave out shorter words.")
def import_words(source: str, out: Path, min_length: int) -> None:
    """Build a word list for COUNTDOWN_WORDS, from a text file, an HTML file or a web address."""
    from bot.files import word_import

    with progress_bar("Reading") as progress:
        written = word_import.import_words(source, out, min_length=min_length, progress=progress)
    print(f"Wrote {count(written, 'word')}. To use them, set COUNTDOWN_WORDS={out}")


@pack_group.command("check")
@click.argument("file", type=_PATH)
@json_option
def check_pack(file: Path, as_json: bool) -> None:
    """Show each round's best answers and warnings, or every bad row."""
    from bot.files.packs import MAX_PACK_BYTES
    from bot.game.house import HouseRules
    from bot.render.hosts import preview_card, round_json
    from bot.services import jobs

    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_PACK_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read {file}: {error.strerror}") from None
    words = load_settings().words
    boards = jobs.pack_boards(data, file.name, words)
    rounds = list(zip(boards, jobs.corners(boards, HouseRules(), words), strict=True))
    if as_json:
        show_json({"rounds": [round_json(*each) for each in rounds]})
    else:
        show(preview_card(rounds).text)


@db_group.command()
@click.argument("file", type=_PATH)
def backup(file: Path) -> None:
    """Make a consistent copy of the SQLite database, even while the bot runs."""
    from bot.storage import copying
    from bot.storage.database import Database

    copying.backup(Database(load_settings().database_url), file)
    print(f"Backed up to {file}")


@db_group.command()
@click.argument("url")
def copy(url: str) -> None:
    """Copy everything to an empty database, sqlite:///FILE or postgresql://…, and check the counts."""
    import asyncio

    from bot.storage import copying
    from bot.storage.database import Database

    async def copy_all() -> dict[str, int]:
        async with Database(load_settings().database_url) as source, Database(url) as target:
            with progress_bar("Copying") as progress:
                return await copying.copy(source, target, progress)

    counts = asyncio.run(copy_all())
    for table, rows in counts.items():
        print(f"{rows:>12,}  {table}")
    print(f"Copied {count(sum(counts.values()), 'row')}, and the counts match.")
