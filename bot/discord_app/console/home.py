"""/manage, and going from page to page."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.console.check import check
from bot.discord_app.console.routing import managed
from bot.discord_app.routing import slash
from bot.render.console.actions import Console
from bot.render.kit.cards import Card
from bot.services.console.desks import Desk


# It cannot be hidden from members, as Discord hides commands by permission and a role can make an official.
@app_commands.command(description="Officials: run the quizzes, seasons and teams, and mend anything")
@app_commands.allowed_contexts(guilds=True)
@slash("private")
async def manage(ask: Ask) -> Card:
    return await ask.services.pages.home(await ask.desk())


@managed(Console)
async def turn_to(ask: Ask, desk: Desk, action: Console) -> Card:
    pages, number = ask.services.pages, max(action.number, 0)
    match action.page:
        case "home":
            page = pages.home(desk)
        case "quizzes":
            page = pages.quizzes(desk)
        case "seasons":
            page = pages.seasons(desk, number)
        case "teams":
            page = pages.teams(desk)
        case "members":
            page = pages.members(desk, number)
        case "disputes":
            page = pages.disputes(desk, number, ask.channel_name)
        case "check":
            page = check(ask, desk)
        case "log":
            page = pages.log(desk, number)
    return await page
