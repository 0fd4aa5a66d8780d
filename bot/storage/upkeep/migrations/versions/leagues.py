"""Leagues, the daily's tables and histories, the coach's levels, and the kinds that each player has met."""

from collections import Counter
from datetime import date
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    _create_the_leagues()
    op.create_table("trainees", _key("user_id", sa.BigInteger), sa.Column("state", sa.JSON, nullable=False))
    _note_the_kinds_played()
    op.create_index("daily_results_by_day", "daily_results", ["day", "points"])
    op.execute("UPDATE appearances SET listed = TRUE WHERE game IN (SELECT id FROM games WHERE mode = 'daily')")
    _tally_the_dailies()


def _create_the_leagues() -> None:
    op.create_table(
        "leagues",
        _key("id", sa.Text),
        sa.Column("home", sa.BigInteger, nullable=False),
        sa.Column("channel", sa.BigInteger, nullable=False),
        sa.Column("number", sa.Integer),
        sa.Column("due_at", sa.Double),
        sa.Column("state", sa.JSON, nullable=False),
    )
    op.create_table(
        "league_members",
        sa.Column("league", sa.Text, sa.ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True),
        _key("user_id", sa.BigInteger),
        sa.Column("home", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
    )
    op.create_index("leagues_by_home", "leagues", ["home", "number"])
    op.create_index("leagues_by_due", "leagues", ["due_at"])
    op.create_index("league_members_by_user", "league_members", ["user_id"])


def _note_the_kinds_played() -> None:
    """Nobody who has played is a newcomer."""
    home = sa.Column("home", sa.BigInteger, nullable=False)
    op.create_table("kinds_played", _key("user_id", sa.BigInteger), _key("kind", sa.Text), home)
    players = "FROM people JOIN games ON game = id WHERE user_id > 0 AND joined > 0 GROUP BY user_id"
    for kind in ("letters", "numbers", "conundrum"):
        op.execute(f"INSERT INTO kinds_played SELECT user_id, '{kind}', max(home) {players}")


def _tally_the_dailies() -> None:
    """Those that an official took off the records have no home."""
    connection = op.get_bind()
    points: Counter[tuple[int, str, int]] = Counter()
    for home, user, day, score in connection.execute(
        sa.text("SELECT home, user_id, day, points FROM daily_results WHERE home <> 0")
    ):
        for period in ("%G-W%V", "%Y-%m", "all"):
            points[home, date.fromisoformat(day).strftime(f"daily {period}"), user] += score
    tallies = sa.Table("tallies", sa.MetaData(), autoload_with=connection)
    nothing = dict.fromkeys(tallies.columns.keys(), 0)
    if points:
        rows = [{"home": h, "period": period, "user_id": u, "points": n} for (h, period, u), n in points.items()]
        connection.execute(tallies.insert(), [nothing | row for row in rows])


def _key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)
