"""The slash commands, with the buttons and forms that belong to each."""

from typing import Any

from discord import app_commands

from bot.discord_app.commands import (
    answering,
    daily,
    disputes,
    drill,
    game,
    history,
    hosting,
    house_rules,
    league,
    menu,
    practice,
    privacy,
    quiz,
    records,
    seasons,
    solver,
    teams,
    tournament,
)

COMMANDS: list[app_commands.Command[Any, ..., None] | app_commands.Group] = [
    menu.countdown,
    solver.letters,
    solver.numbers,
    solver.check,
    solver.define,
    menu.help_,
    game.group,
    answering.answer,
    menu.manage,
    quiz.group,
    tournament.group,
    league.league,
    teams.group,
    seasons.group,
    practice.group,
    daily.daily,
    records.leaderboard,
    records.stats,
    history.history,
    history.versus,
    drill.train,
    privacy.group,
    house_rules.group,
]

__all__ = ["COMMANDS", "disputes", "hosting"]  # those two add their commands to game.group
