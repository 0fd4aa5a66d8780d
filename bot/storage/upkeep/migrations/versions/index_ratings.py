"""An index for the leaderboard by rating, which otherwise reads and sorts every member of a server."""

from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_index("members_by_rating", "members", ["home", "rating", "user_id"])
