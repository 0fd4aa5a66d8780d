"""Histories, the record between two players, the coach's lessons, and more in each player's stats.

`schema.migrate` then fills them from the stored games.
"""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"

COUNTS = ("rounds", "maximums", "nines", *(f"large{large}_{part}" for large in range(5) for part in ("got", "best")))


def upgrade() -> None:
    for table in ("results", "tallies"):
        for name in COUNTS:
            op.add_column(table, sa.Column(name, sa.Integer, nullable=False, server_default="0"))

    op.create_table(
        "appearances",
        sa.Column("game", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        *_ids("user_id"),
        sa.Column("home", sa.BigInteger, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        *_counts("place", "players", "points", "against"),
        sa.Column("coached_at", sa.Double),
    )
    op.create_index("appearances_by_home", "appearances", ["user_id", "home", "listed", "ended_at"])
    op.create_index("appearances_by_time", "appearances", ["user_id", "ended_at"])

    op.create_table(
        "rivalries", *_ids("home", "user_id", "rival"), *_counts("wins", "draws", "losses", "points", "against")
    )
    op.create_index("rivalries_by_user", "rivalries", ["user_id"])
    op.create_index("rivalries_by_rival", "rivalries", ["rival"])

    op.create_table(
        "lessons",
        *_ids("user_id"),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("state", sa.JSON, nullable=False),
    )


def _ids(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False) for name in names]


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]
