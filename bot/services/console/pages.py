"""Reading what each page of the console shows, and what its forms start with."""

from collections.abc import Callable

from bot.game.console.suspensions import suspension_of
from bot.game.days import day_of
from bot.game.events import Who
from bot.game.names import loosely, name_key
from bot.game.quiz.seasons import Season
from bot.game.quiz.teams import tag_of, team_of
from bot.game.state import Game
from bot.render.console import disputes, home, members, quizzes, seasons, teams
from bot.render.kit.cards import MOST_OPTIONS, Card, Form, Page
from bot.services.console.desks import Desk
from bot.services.console.teams import all_names, name_of
from bot.services.hosting.controls import Controls
from bot.services.quiz.schedules import Schedules
from bot.services.quiz.seasons import find_season
from bot.services.records.leaderboards import Leaderboards
from bot.services.runtime.live_games import LiveGames
from bot.storage.console import changes, suspensions
from bot.storage.console import members as stored_members
from bot.storage.hosting import rulings
from bot.storage.quiz import seasons as stored_seasons
from bot.storage.quiz import teams as stored_teams
from bot.storage.records import leaderboards

ChannelName = Callable[[int], str]


class Pages:
    def __init__(self, live_games: LiveGames, calendar: Schedules, controls: Controls, records: Leaderboards) -> None:
        self._live_games, self._context, self._read = live_games, live_games.context, live_games.context.database.read
        self._calendar, self._controls, self._records = calendar, controls, records

    async def home(self, desk: Desk) -> Card:
        async with self._read() as connection:
            _, waiting = await rulings.count_open(connection, desk.home, self._context.now())
        return home.home_page(await self._calendar.of_home(desk.home), await self.all_seasons(desk), waiting)

    async def log(self, desk: Desk, page: int) -> Card:
        first = page * home.ENTRIES_PER_PAGE
        async with self._read() as connection:
            entries = await changes.of_home(connection, desk.home, range(first, first + home.ENTRIES_PER_PAGE + 1))
        return home.log_page(entries, page)

    async def quizzes(self, desk: Desk) -> Card:
        schedules = await self._calendar.of_home(desk.home, with_missed=True)
        return quizzes.quizzes_page(schedules[:MOST_OPTIONS], await self.zone(desk))

    async def quiz(self, desk: Desk, schedule_id: str) -> Card:
        plans = await self._calendar.plans(desk.home, schedule_id)
        return quizzes.quiz_page(plans, await self.all_seasons(desk), await self.zone(desk))

    async def seasons(self, desk: Desk, page: int = 0) -> Card:
        return seasons.seasons_page(await self.all_seasons(desk), page)

    async def season(self, desk: Desk, season_id: str, page: int = 0) -> Card:
        async with self._read() as connection:
            season = await find_season(connection, desk.home, season_id)
            tables = await stored_seasons.tables(connection, season)
            nights = await stored_seasons.nights(connection, season)
        feeding = [each for each in await self._calendar.of_home(desk.home) if each.season == season_id]
        return seasons.season_page(tables, nights, feeding, await self.zone(desk), page)

    async def season_edit_form(self, desk: Desk, season_id: str) -> Form:
        async with self._read() as connection:
            return seasons.season_form(await find_season(connection, desk.home, season_id))

    async def season_points_form(self, desk: Desk, season_id: str) -> Form:
        async with self._read() as connection:
            season = await find_season(connection, desk.home, season_id)
            in_it = [line.name for line in (await stored_seasons.tables(connection, season)).teams]
            standing = [team.name for team in await stored_teams.of_home(connection, desk.home, with_members=False)]
        return seasons.points_form(season, list({name_key(name): name for name in (*in_it, *standing)}.values()))

    async def teams(self, desk: Desk) -> Card:
        async with self._read() as connection:
            standing, names = await stored_teams.of_home(connection, desk.home), await all_names(connection, desk.home)
        return teams.teams_page(standing, names[len(standing) :], (await self._context.house_rules(desk.home)).rosters)

    async def team(self, desk: Desk, tag: str) -> Card:
        await self._records.save_names(desk.home)
        async with self._read() as connection:
            name = await name_of(connection, desk.home, tag)
            standing = await stored_teams.of_home(connection, desk.home)
        team = next((team for team in standing if tag_of(team.name) == tag), None)
        return teams.team_page(team) if team else teams.former_team_page(name)

    async def team_name(self, desk: Desk, tag: str) -> str:
        async with self._read() as connection:
            return await name_of(connection, desk.home, tag)

    async def members(self, desk: Desk, page: int = 0) -> Card:
        async with self._read() as connection:
            barred = [
                each for each in await suspensions.of_home(connection, desk.home) if each.holds(self._context.now())
            ]
        return members.members_page(barred, await self.zone(desk), page, may_reset=desk.who.moderator)

    async def members_called(self, desk: Desk, typed: str, channel_name: ChannelName) -> Card:
        await self._records.save_names(desk.home)
        async with self._read() as connection:
            names = await stored_members.names(connection, desk.home)
        found = {
            user: name for user, name in names.items() if typed.strip() == str(user) or loosely(typed) in loosely(name)
        }
        if len(found) == 1:
            return await self.member(desk, Who(*found.popitem()), channel_name)
        return members.found_page(found)

    async def member(self, desk: Desk, member: Who, channel_name: ChannelName) -> Card:
        now = self._context.now()
        async with self._read() as connection:
            standing = await stored_teams.of_home(connection, desk.home)
            about = members.About(
                member,
                team_of(standing, member.id),
                await leaderboards.stats(connection, desk.home, member.id, day_of(now)),
                suspension_of(await suspensions.of_home(connection, desk.home), member.id, now),
                await rulings.played_by(connection, desk.home, member.id, now, range(MOST_OPTIONS)),
            )
        return members.member_page(about, standing, disputes.Whereabouts(await self.zone(desk), channel_name))

    async def disputes(self, desk: Desk, page: int, channel_name: ChannelName) -> Card:
        now = self._context.now()
        async with self._read() as connection:
            games, waiting = await rulings.count_open(connection, desk.home, now)
            shown = Page.of(page, MOST_OPTIONS, games)
            disputed = await rulings.disputed(connection, desk.home, now, range(disputes.QUEUES_SHOWN))
            listed = await rulings.open_games(connection, desk.home, now, shown.span)
        where = disputes.Whereabouts(await self.zone(desk), channel_name)
        return disputes.disputes_page(waiting, disputed, listed, shown, where)

    async def game(self, desk: Desk, game_id: str) -> Game:
        await self._controls.in_the_server(desk, game_id)
        return await self._live_games.read(game_id)

    async def all_seasons(self, desk: Desk) -> list[Season]:
        async with self._read() as connection:
            return await stored_seasons.of_home(connection, desk.home)

    async def zone(self, desk: Desk) -> str:
        return (await self._context.house_rules(desk.home)).zone
