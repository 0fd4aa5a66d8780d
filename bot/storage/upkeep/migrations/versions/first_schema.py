"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "daily_puzzles",
        sa.Column("day", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("boards", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("day"),
    )
    op.create_table(
        "daily_results",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("day", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("home", sa.BigInteger(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "day"),
    )
    op.create_index("daily_results_by_home", "daily_results", ["home", "day"])
    op.create_table(
        "games",
        sa.Column("id", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("home", sa.BigInteger(), nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("channel", sa.BigInteger(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("slot", sa.Text(), nullable=True),
        sa.Column("due_at", sa.Double(), nullable=True),
        sa.Column("alive_at", sa.Double(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("edition", sa.Integer(), nullable=False),
        sa.Column("live_tiles", sa.Text(), nullable=True),
        sa.Column("live_board", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("slot"),
    )
    op.create_index("games_by_channel", "games", ["channel", "mode", "started_at"])
    op.create_index("games_by_due", "games", ["due_at"])
    op.create_index("games_by_home", "games", ["home"])
    op.create_index("games_by_live_tiles", "games", ["live_tiles"])
    op.create_table(
        "members",
        sa.Column("home", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=True),
        sa.Column("sigma", sa.Double(), nullable=True),
        sa.Column("rating", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("home", "user_id"),
    )
    op.create_index("members_by_user", "members", ["user_id"])
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("left_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "tallies",
        sa.Column("home", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("period", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("practice", sa.Integer(), nullable=False),
        sa.Column("letters_got", sa.Integer(), nullable=False),
        sa.Column("letters_best", sa.Integer(), nullable=False),
        sa.Column("numbers_got", sa.Integer(), nullable=False),
        sa.Column("numbers_best", sa.Integer(), nullable=False),
        sa.Column("conundrum_got", sa.Integer(), nullable=False),
        sa.Column("conundrum_best", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("home", "period", "user_id"),
    )
    op.create_index("tallies_by_points", "tallies", ["home", "period", "points", "user_id"])
    op.create_index("tallies_by_user", "tallies", ["user_id"])
    op.create_table(
        "answers",
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("typed", sa.Text(), nullable=False),
        sa.Column("read_as", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.Column("fits", sa.Boolean(), nullable=False),
        sa.Column("fault", sa.Text(), nullable=False),
        sa.Column("offensive", sa.Boolean(), nullable=False),
        sa.Column("hint", sa.Text(), nullable=False),
        sa.Column("stamp", sa.Double(), nullable=False),
        sa.Column("after", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["game"], ["games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game", "round", "user_id"),
    )
    op.create_table(
        "people",
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("joined", sa.Integer(), nullable=True),
        sa.Column("team", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["game"], ["games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game", "user_id"),
    )
    op.create_index("people_by_user", "people", ["user_id"])
    op.create_table(
        "results",
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("home", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.Column("best_word", sa.Text(), nullable=False),
        sa.Column("word_length", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("practice", sa.Integer(), nullable=False),
        sa.Column("letters_got", sa.Integer(), nullable=False),
        sa.Column("letters_best", sa.Integer(), nullable=False),
        sa.Column("numbers_got", sa.Integer(), nullable=False),
        sa.Column("numbers_best", sa.Integer(), nullable=False),
        sa.Column("conundrum_got", sa.Integer(), nullable=False),
        sa.Column("conundrum_best", sa.Integer(), nullable=False),
        sa.Column("mu_before", sa.Double(), nullable=True),
        sa.Column("sigma_before", sa.Double(), nullable=True),
        sa.Column("mu_change", sa.Double(), nullable=False),
        sa.Column("sigma_change", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["game"], ["games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game", "user_id"),
    )
    op.create_index("results_by_time", "results", ["user_id", "home", "games", "ended_at"])
    op.create_index("results_by_word", "results", ["user_id", "home", "word_length", "ended_at"])
    op.create_table(
        "rounds",
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("home", sa.BigInteger(), nullable=False),
        sa.Column("conundrum_at", sa.Double(), nullable=True),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["game"], ["games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game", "number"),
    )
    op.create_index("rounds_by_conundrum", "rounds", ["home", "conundrum_at"])
