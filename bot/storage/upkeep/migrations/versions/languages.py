"""A language for each server, and a daily for each language. All that came before is English."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.add_column("servers", sa.Column("language", sa.Text))
    _key_by_language("daily_puzzles", {"day": sa.Text}, {"boards": sa.JSON})
    counts = {"home": sa.BigInteger, "points": sa.Integer, "streak": sa.Integer}
    _key_by_language("daily_results", {"user_id": sa.BigInteger, "day": sa.Text}, counts)
    op.create_index("daily_results_by_home", "daily_results", ["home", "day"])
    op.create_index("daily_results_by_day", "daily_results", ["day", "points"])


def _key_by_language(table: str, keys: dict[str, Any], others: dict[str, Any]) -> None:
    """SQLite cannot change a table's key, so the table is made again."""
    op.execute(f"CREATE TABLE english_rows AS SELECT * FROM {table}")
    op.drop_table(table)
    op.create_table(
        table,
        *(sa.Column(name, kind, primary_key=True, autoincrement=False) for name, kind in keys.items()),
        sa.Column("language", sa.Text, primary_key=True),
        *(sa.Column(name, kind, nullable=False) for name, kind in others.items()),
    )
    columns = ", ".join(keys | others)
    op.execute(f"INSERT INTO {table} ({columns}, language) SELECT {columns}, 'en' FROM english_rows")
    op.drop_table("english_rows")
