"""What an official does to the server's teams."""

from dataclasses import replace
from typing import Any

from bot.game.console.changes import Change, Deed
from bot.game.events import Who
from bot.game.hosting.rulings import open_until
from bot.game.modes.channel import mode_of
from bot.game.names import name_key
from bot.game.play import posting, sides
from bot.game.quiz.lobby import Disbanded, Founded, RostersChanged
from bot.game.quiz.teams import Team, check_it_can_be_founded, read_team_name, tag_of, team_of
from bot.game.state import Game, Topic
from bot.render.kit.cards import Card
from bot.services.console.desks import Desk, Desks
from bot.services.quiz.teams import Teams
from bot.storage import servers
from bot.storage.console import changes
from bot.storage.database import Transaction
from bot.storage.play import games
from bot.storage.play.revisions import revise
from bot.storage.quiz import seasons, teams
from solvers import AgainstTheRules
from solvers.phrases import phrase


class TeamKeeping:
    def __init__(self, desks: Desks, standing: Teams) -> None:
        self._desks, self._standing = desks, standing

    async def make(self, desk: Desk, name: str) -> Card:
        """Nobody is in it."""
        name = read_team_name(name, desk.language)
        async with self._desks.changing(desk) as changing:
            check_it_can_be_founded(await teams.of_home(changing.connection, desk.home), name, desk.who)
            await teams.found(changing.connection, desk.home, name, None, changing.now)
            await changing.record(Change(Deed.TEAM_MADE, team=name))
        await self._standing.submit_to_all(desk.home, Founded(name))
        return changing.done

    async def rename(self, desk: Desk, tag: str, name: str) -> Card:
        """Wherever it is stored or has been posted with a result. It may be one that has been removed."""
        new = read_team_name(name, desk.language)
        async with self._desks.changing(desk) as changing:
            connection, old = changing.connection, await name_of(changing.connection, desk.home, tag)
            if new == old:
                return changing.done
            played = [game for game in await games.quizzes_in(connection, desk.home) if sides.number_of(game, old)]
            taken = [*await all_names(connection, desk.home), *(each for game in played for each in game.setup.teams)]
            if name_key(new) != name_key(old) and name_key(new) in map(name_key, filter(None, taken)):
                raise AgainstTheRules(phrase("another team is or was called {team}, so choose another name", team=new))
            await teams.rename(connection, desk.home, old, new)
            await changes.rename_team(connection, desk.home, old, new)
            ids = [game.id for game in played]
            await revise(connection, ids, lambda game: _renamed(game, old, new, changing.now), changing.now)
            for season in await seasons.of_home(connection, desk.home):
                if name_key(new) in (line.entrant for line in (await seasons.tables(connection, season)).teams):
                    await seasons.correct(connection, season, changing.now)
            channel = played[0].channel if played else await changing.quiz_channel()
            await changing.record(Change(Deed.TEAM_RENAMED, team=new), tell=channel)
        return changing.done

    async def remove(self, desk: Desk, tag: str) -> Card:
        async with self._desks.changing(desk) as changing:
            name = (await team_tagged(changing.connection, desk.home, tag)).name
            await teams.disband(changing.connection, desk.home, name)
            await changing.record(Change(Deed.TEAM_REMOVED, team=name))
        await self._standing.submit_to_all(desk.home, Disbanded(name))
        return changing.done

    async def move(self, desk: Desk, member: Who, tag: str) -> Card:
        """With no tag, they are dropped from their team."""
        async with self._desks.changing(desk) as changing:
            name = (await team_tagged(changing.connection, desk.home, tag)).name if tag else ""
            theirs = team_of(await teams.of_home(changing.connection, desk.home), member.id)
            if name and not (theirs and theirs.name == name):
                await teams.enrol(changing.connection, desk.home, member, name)
                await changing.record(Change(Deed.MEMBER_MOVED, team=name), member)
            elif theirs and not name:
                await teams.withdraw(changing.connection, desk.home, member.id)
                await changing.record(Change(Deed.MEMBER_DROPPED, team=theirs.name), member)
        return Card(changing.done, await self._standing.tell(desk.home, member, name, is_an_officials_doing=True))

    async def cap(self, desk: Desk, most: int | None) -> Card:
        """A team that is over it keeps its members."""
        return await self._set_rosters(desk, Change(Deed.TEAMS_CAPPED, number=most or 0), most=most)

    async def lock(self, desk: Desk, *, locked: bool) -> Card:
        change = Change(Deed.ROSTERS_LOCKED if locked else Deed.ROSTERS_UNLOCKED)
        return await self._set_rosters(desk, change, are_locked=locked)

    async def _set_rosters(self, desk: Desk, change: Change, **fields: Any) -> Card:
        async with self._desks.changing(desk) as changing:
            house = await servers.house_rules(changing.connection, desk.home)
            if (rosters := replace(house.rosters, **fields)) != house.rosters:
                changed = replace(house, rosters=rosters)
                await servers.save_house_rules(changing.connection, desk.home, changed, changing.now)
                await changing.record(change)
        await self._standing.submit_to_all(desk.home, RostersChanged(rosters))
        return changing.done


async def all_names(connection: Transaction, home: int) -> list[str]:
    """The server's teams, and then those that are only in a season's table."""
    standing = [team.name for team in await teams.of_home(connection, home, with_members=False)]
    keys = set(map(name_key, standing))
    return standing + [name for name in await teams.names_with_points(connection, home) if name_key(name) not in keys]


async def name_of(connection: Transaction, home: int, tag: str) -> str:
    if name := next((name for name in await all_names(connection, home) if tag_of(name) == tag), None):
        return name
    raise _gone()


async def team_tagged(connection: Transaction, home: int, tag: str) -> Team:
    if team := next((team for team in await teams.of_home(connection, home) if tag_of(team.name) == tag), None):
        return team
    raise _gone()


def _gone() -> AgainstTheRules:
    return AgainstTheRules(phrase("that team has been renamed or removed; open Teams again"))


def _renamed(game: Game, old: str, new: str, now: float) -> Game:
    """Once it is too late for a ruling, its rounds' results are left, as a year's would take hours to edit."""
    if not mode_of(game).standing_teams:
        return game
    game = sides.with_team_renamed(game, old, new)
    is_recent = now <= (open_until(game) or now)
    if is_recent:
        return posting.owe_corrections(game, 0)
    return posting.owe_correction_of(game, Topic.OPENING, *posting.LAST_WORDS)
