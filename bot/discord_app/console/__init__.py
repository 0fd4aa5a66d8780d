"""The handlers of the console's pages. Importing a file is what puts them on their routes."""

from bot.discord_app.console import check, disputes, home, leagues, members, quizzes, seasons, teams

__all__ = ["check", "disputes", "home", "leagues", "members", "quizzes", "seasons", "teams"]
