"""The slash commands, with the buttons and forms that belong to each."""

from typing import Any

from discord import app_commands

from bot.discord_app.commands import (
    answering,
    daily,
    disputes,
    game,
    history,
    hosting,
    menu,
    practice,
    privacy,
    quiz,
    records,
    seasons,
    settings,
    solvers,
    teams,
    tournament,
    training,
)

COMMANDS: list[app_commands.Command[Any, ..., None] | app_commands.Group] = [
    menu.countdown,
    solvers.letters,
    solvers.numbers,
    solvers.check,
    solvers.define,
    menu.help_,
    game.group,
    answering.answer,
    quiz.group,
    tournament.group,
    teams.group,
    seasons.group,
    practice.group,
    daily.daily,
    records.leaderboard,
    records.stats,
    history.history,
    history.versus,
    training.train,
    records.group,
    privacy.group,
    settings.group,
]

__all__ = ["COMMANDS", "disputes", "hosting"]  # those two add their commands to game.group
