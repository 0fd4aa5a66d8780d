"""`/manage`, and the handlers of its pages. Importing a file is what puts its handlers on their routes."""

from bot.discord_app.console import check, disputes, members, quizzes, seasons, teams
from bot.discord_app.console.home import manage

__all__ = ["check", "disputes", "manage", "members", "quizzes", "seasons", "teams"]
