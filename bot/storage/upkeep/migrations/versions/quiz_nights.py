"""Teams, seasons, schedules, the messages that those owe, and each server's time zone."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("servers", sa.Column("zone", sa.Text))
    op.add_column("servers", sa.Column("behind_utc", sa.Integer))
    op.create_table("teams", *_keys(home=sa.BigInteger, team=sa.Text), *_needed(name=sa.Text, founded_at=sa.Double))
    op.create_table(
        "team_members", *_keys(home=sa.BigInteger, user_id=sa.BigInteger), *_needed(team=sa.Text, name=sa.Text)
    )
    op.create_table(
        "seasons",
        *_keys(id=sa.Text),
        *_needed(home=sa.BigInteger, name=sa.Text),
        sa.Column("best", sa.Integer),
        *_needed(started_at=sa.Double),
        sa.Column("ended_at", sa.Double),
    )
    for table, entrant in (("season_players", {"user_id": sa.BigInteger}), ("season_teams", {"team": sa.Text})):
        placing = _needed(season=sa.Text, ended_at=sa.Double, name=sa.Text, place=sa.Integer, points=sa.Integer)
        op.create_table(table, _part_of("game"), *_keys(**entrant), *placing)
    op.create_table(
        "schedules",
        *_keys(id=sa.Text),
        *_needed(home=sa.BigInteger, channel=sa.BigInteger),
        sa.Column("due_at", sa.Double),
        *_needed(state=sa.JSON),
    )
    op.create_table(
        "schedule_people", _part_of("schedule"), *_keys(part=sa.Text, user_id=sa.BigInteger), *_needed(name=sa.Text)
    )
    op.create_table("waiting_packs", _part_of("schedule"), *_needed(user_id=sa.BigInteger, name=sa.Text, pack=sa.JSON))
    op.create_table(
        "notices",
        *_keys(id=sa.Text),
        *_needed(home=sa.BigInteger),
        sa.Column("schedule", sa.Text),
        *_needed(due_at=sa.Double, state=sa.JSON),
    )
    indexes = {
        "servers_by_lag": "behind_utc",
        "team_members_by_user": "user_id",
        "seasons_by_home": "home",
        "season_players_by_season": "season",
        "season_players_by_user": "user_id",
        "season_teams_by_season": "season",
        "schedules_by_home": "home",
        "schedules_by_channel": "channel",
        "schedules_by_due": "due_at",
        "schedule_people_by_user": "user_id",
        "waiting_packs_by_user": "user_id",
        "notices_by_home": "home",
        "notices_by_due": "due_at",
    }
    for name, column in indexes.items():
        op.create_index(name, name.partition("_by_")[0], [column])


def _keys(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, primary_key=True, autoincrement=False) for name, kind in kinds.items()]


def _needed(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _part_of(owner: str) -> sa.Column[str]:
    return sa.Column(owner, sa.Text, sa.ForeignKey(f"{owner}s.id", ondelete="CASCADE"), primary_key=True)
