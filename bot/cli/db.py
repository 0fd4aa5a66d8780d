"""The commands for the database: db backup and db copy."""

from pathlib import Path

import click

from bot.cli.output import progress_bar
from bot.settings import load_settings

db_group = click.Group("db", help="Look after the database.")


@db_group.command()
@click.argument("file", type=click.Path(path_type=Path))
def backup(file: Path) -> None:
    """Make a consistent copy of the SQLite database, even while the bot runs."""
    from bot.storage.database import Database
    from bot.storage.upkeep import copying

    copying.backup(Database(load_settings().database_url), file)
    print(f"Backed up to {file}")


@db_group.command()
@click.argument("url")
def copy(url: str) -> None:
    """Copy everything to an empty database, sqlite:///FILE or postgresql://…, and check the counts."""
    import asyncio

    from bot.storage.database import Database
    from bot.storage.upkeep import copying

    async def copy_all() -> dict[str, int]:
        async with Database(load_settings().database_url) as source, Database(url) as target:
            with progress_bar("Copying") as progress:
                return await copying.copy(source, target, progress)

    counts = asyncio.run(copy_all())
    for table, rows in counts.items():
        print(f"{rows:>12,}  {table}")
    rows = sum(counts.values())
    print(f"Copied {rows:,} {'row' if rows == 1 else 'rows'}, and the counts match.")
