"""/league, and the buttons on it and on a league's posts."""

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.game import check_can_post
from bot.discord_app.routing import pressed, slash
from bot.render import actions
from bot.render.kit.cards import Card
from solvers.phrases import phrase

_ONLY_OFFICIALS = phrase("only an official can open or begin a league")


@app_commands.command(description="The league: one duel a week in your own time. Join, play, or see the table")
@app_commands.allowed_contexts(guilds=True)
@slash("private")
async def league(ask: Ask) -> Card:
    return await ask.services.leagues.page(ask.home, ask.member)


@pressed(actions.LeaguePage, "update")
async def league_page(ask: Ask, action: actions.LeaguePage) -> Card:
    ask.keep_private()
    division = action.division - 1 if action.division else None
    return await ask.services.leagues.page(ask.home, ask.member, action.league, division)


@pressed(actions.MyFixtures, "update")
async def my_fixtures(ask: Ask, action: actions.MyFixtures) -> Card:
    return await ask.services.leagues.fixtures(ask.home, ask.who, action.league)


@pressed(actions.OpenLeague, "update")
async def open_league(ask: Ask, _: actions.OpenLeague) -> Card:
    desk = await ask.desk(_ONLY_OFFICIALS)
    check_can_post(ask)
    return Card(await ask.services.league_keeping.open(desk), await ask.services.leagues.page(ask.home, ask.member))


@pressed(actions.BeginLeague, "update")
async def begin_league(ask: Ask, action: actions.BeginLeague) -> Card:
    done = await ask.services.league_keeping.begin(await ask.desk(_ONLY_OFFICIALS), action.league)
    return Card(done, await ask.services.leagues.page(ask.home, ask.member))


@pressed(actions.JoinLeague, "update")
async def join_league(ask: Ask, action: actions.JoinLeague) -> Card:
    ask.keep_private()
    return await ask.services.leagues.join(ask.home, ask.member, action.league)


@pressed(actions.LeaveLeague, "update")
async def leave_league(ask: Ask, action: actions.LeaveLeague) -> Card:
    return await ask.services.leagues.leave(ask.home, ask.member, action.league)


@pressed(actions.PlayFixture, "private")
async def play_fixture(ask: Ask, action: actions.PlayFixture) -> None:
    await ask.services.leagues.play(action.league, action.week, ask)
