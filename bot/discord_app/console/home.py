"""Going from page to page."""

from bot.discord_app.ask import Ask
from bot.discord_app.console.check import check
from bot.discord_app.console.routing import managed
from bot.render.console.actions import Console
from bot.render.kit.cards import Card
from bot.services.console.desks import Desk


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
        case "league":
            page = ask.services.league_keeping.page(desk)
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
