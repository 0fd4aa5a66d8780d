"""A pack for each night, several seasons at once, the officials' log, bars, and late rulings.

Each quiz comes to name the season that was running. `schema.migrate` then fills the new columns of recent games.
"""

import contextlib
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.add_column("games", sa.Column("open_until", sa.Double))
    op.add_column("games", sa.Column("disputes", sa.Integer))
    op.drop_index("games_by_home")
    op.create_index("games_by_home", "games", ["home", "open_until"])
    _give_each_pack_its_night()
    _create_tables()
    _name_the_running_seasons()


def _give_each_pack_its_night() -> None:
    """Each was for the next, which is now night 1."""
    op.execute("CREATE TABLE packs_before AS SELECT * FROM waiting_packs")
    op.drop_table("waiting_packs")
    op.create_table(
        "waiting_packs",
        _part_of("schedule"),
        *_keys(night=sa.Integer),
        *_needed(user_id=sa.BigInteger, name=sa.Text, pack=sa.JSON),
    )
    op.execute("INSERT INTO waiting_packs SELECT schedule, 1, user_id, name, pack FROM packs_before")
    op.drop_table("packs_before")
    op.create_index("waiting_packs_by_user", "waiting_packs", ["user_id"])


def _create_tables() -> None:
    op.create_table("struck_nights", _part_of("game"))
    op.create_table(
        "season_adjustments",
        *_keys(id=sa.Text),
        *_needed(home=sa.BigInteger, season=sa.Text, made_at=sa.Double),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("team", sa.Text),
        *_needed(name=sa.Text, points=sa.Integer),
    )
    op.create_table(
        "announcements", *_keys(about=sa.Text), *_needed(home=sa.BigInteger, channel=sa.BigInteger, display=sa.JSON)
    )
    op.create_table("changes", *_keys(id=sa.Text), *_needed(home=sa.BigInteger, made_at=sa.Double, state=sa.JSON))
    op.create_table(
        "change_people", _part_of("change"), *_keys(part=sa.Text), *_needed(user_id=sa.BigInteger, name=sa.Text)
    )
    op.create_table(
        "suspensions", *_keys(home=sa.BigInteger, mark=sa.Text), *_needed(key=sa.Text), sa.Column("until", sa.Double)
    )
    op.create_table(
        "suspended", *_keys(home=sa.BigInteger, mark=sa.Text), *_needed(user_id=sa.BigInteger, name=sa.Text)
    )
    op.create_index("season_adjustments_by_home", "season_adjustments", ["home", "season"])
    op.create_index("changes_by_home", "changes", ["home", "made_at"])
    op.create_index("change_people_by_user", "change_people", ["user_id"])


def _name_the_running_seasons() -> None:
    """A row that cannot be understood is left as it is."""
    connection = op.get_bind()
    schedules, games = (
        sa.Table(name, sa.MetaData(), autoload_with=connection, resolve_fks=False) for name in ("schedules", "games")
    )
    live_quizzes = games.c.slot.is_not(None) & games.c.mode.in_(["quiz", "scheduled"])
    for season, home in connection.execute(sa.text("SELECT id, home FROM seasons WHERE ended_at IS NULL")).all():
        for table, which in ((schedules, sa.true()), (games, live_quizzes)):
            rows = sa.select(table.c.id, table.c.state).where(table.c.home == home, which)
            for key, state in connection.execute(rows).all():
                with contextlib.suppress(LookupError, TypeError):
                    (state["setup"]["mode"] if table is games else state)["season"] = season
                    connection.execute(table.update().where(table.c.id == key).values(state=state))


def _keys(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, primary_key=True, autoincrement=False) for name, kind in kinds.items()]


def _needed(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _part_of(owner: str) -> sa.Column[str]:
    return sa.Column(owner, sa.Text, sa.ForeignKey(f"{owner}s.id", ondelete="CASCADE"), primary_key=True)
