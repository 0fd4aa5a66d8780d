"""The commands for files and databases: words import, pack check, db backup and db copy."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import Json, progress_bar, show_json
from bot.render.text import count
from bot.settings import load_settings
from bot.terminal.printing import show
from solvers import BadInput


def import_words(
    source: Annotated[str, typer.Argument(help="A text file, an HTML file or a web address.")],
    out: Annotated[Path, typer.Option(help="Where to write the list.")],
    min_length: Annotated[int, typer.Option(min=1, help="Leave out shorter words.")] = 2,
) -> None:
    """Build a word list for COUNTDOWN_WORDS."""
    from bot.files import word_import

    with progress_bar("Reading") as progress:
        written = word_import.import_words(source, out, min_length=min_length, progress=progress)
    print(f"Wrote {count(written, 'word')}. To use them, set COUNTDOWN_WORDS={out}")


def check_pack(file: Annotated[Path, typer.Argument(help="A CSV, TSV or xlsx file.")], as_json: Json = False) -> None:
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


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Make a consistent copy of the SQLite database, even while the bot runs."""
    from bot.storage import copying
    from bot.storage.database import Database

    copying.backup(Database(load_settings().database_url), file)
    print(f"Backed up to {file}")


def copy(url: Annotated[str, typer.Argument(help="An empty database: sqlite:///FILE or postgresql://…")]) -> None:
    """Copy everything to another database of either kind, and check the counts."""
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
