"""Elo ratings, one solo game a day, locks that lapse, damaged games, and dailies that outlast an erasure.

`schema.migrate` then fills the new columns from the stored games.
"""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("games", sa.Column("lock_lapses_at", sa.Double))
    op.add_column("games", sa.Column("setter", sa.BigInteger))
    op.add_column("games", sa.Column("set_aside_at", sa.Double))
    with op.batch_alter_table("results") as results:
        for name in ("mu_before", "sigma_before", "mu_change", "sigma_change"):
            results.drop_column(name)
        results.add_column(sa.Column("elo_before", sa.Double))
        results.add_column(sa.Column("elo_change", sa.Double))
        results.add_column(sa.Column("solo_day", sa.Text))
    with op.batch_alter_table("members") as members:
        members.drop_column("mu")
        members.drop_column("sigma")
        members.add_column(sa.Column("elo", sa.Double))
    op.execute("UPDATE members SET rating = NULL")
    op.create_table(
        "spent_dailies",
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("mark", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, nullable=False),
    )
