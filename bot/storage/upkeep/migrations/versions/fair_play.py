"""Whom each live game is for, who has played where, who made each team, and erasures that are under way.

`schema.migrate` then saves the unfinished games again, which fills in what the solver lock reads.
"""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.add_column("games", sa.Column("audience", sa.BigInteger))
    op.create_index("games_by_audience", "games", ["audience", "mode"])
    op.create_table("regulars", _id("user_id"), _id("home"))
    op.create_table("erasures", _id("user_id"))
    op.create_table(
        "team_founders",
        _id("home"),
        sa.Column("team", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False),
    )
    op.execute("""
        INSERT INTO regulars (user_id, home)
        SELECT DISTINCT user_id, home FROM people JOIN games ON games.id = people.game
        WHERE user_id > 0 AND joined IS NOT NULL AND EXISTS (SELECT 1 FROM rounds WHERE rounds.game = games.id)
    """)
    op.execute("""
        UPDATE games SET mode = 'duel'
        WHERE id IN (SELECT substr(id, 1, length(id) - 1) FROM games WHERE mode = 'later')
    """)


def _id(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)
