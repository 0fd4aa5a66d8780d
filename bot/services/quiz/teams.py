"""A server's standing teams. Each change reaches the quizzes that are being played in them."""

import contextlib

from bot.game import events
from bot.game.events import Who
from bot.game.modes.channel import mode_of
from bot.game.names import name_key
from bot.game.play.sides import own_name
from bot.game.quiz.lobby import Enrolled
from bot.game.quiz.teams import Team, check_it_can_be_founded, find_team, read_team_name, team_called, team_of
from bot.game.state import Game
from bot.render.kit.cards import Card
from bot.render.modes.registry import messages_of
from bot.render.quiz.teams import joined_card, staying_line, teams_card
from bot.services.context import GameRemoved
from bot.services.runtime.live_games import LiveGames
from bot.storage.database import hold_mutex
from bot.storage.quiz import teams
from solvers import AgainstTheRules
from solvers.phrases import Words, phrase


class Teams:
    def __init__(self, live_games: LiveGames) -> None:
        self._live_games, self._context, self._database = live_games, live_games.context, live_games.context.database

    async def create(self, home: int, who: Who, name: str) -> Card:
        """Its founder joins it."""
        name = read_team_name(name, self._context.languages.played_in(home))
        who = await self._context.recognise(home, who)
        await self._context.check_may_play(home, who)
        (await self._context.house_rules(home)).rosters.check_they_are_open()
        async with self._database.write() as connection:
            await hold_mutex(connection, home)
            standing = await teams.of_home(connection, home)
            check_it_can_be_founded(standing, name, who)
            await teams.found(connection, home, name, who.id, self._context.now())
            await teams.enrol(connection, home, who, name)
        return Card(
            joined_card(who.name, name, team_of(standing, who.id), is_new=True), await self.tell(home, who, name)
        )

    async def join(self, home: int, who: Who, name: str) -> Card:
        await self._context.check_may_play(home, who)
        rosters = (await self._context.house_rules(home)).rosters
        async with self._database.write() as connection:
            await hold_mutex(connection, home)
            standing = await teams.of_home(connection, home)
            team = find_team(standing, name)
            name = team.name
            if who.id not in team.members:
                rosters.check_it_takes_another(name, len(team.members))
            await teams.enrol(connection, home, who, name)
        return Card(joined_card(who.name, name, team_of(standing, who.id)), await self.tell(home, who, name))

    async def leave(self, home: int, who: Who) -> Card:
        team = team_of(await self.of_home(home), who.id)
        if team is None:
            raise AgainstTheRules(phrase("you are in no team; /team list has them"))
        (await self._context.house_rules(home)).rosters.check_they_are_open()
        async with self._database.write() as connection:
            await teams.withdraw(connection, home, who.id)
        return Card(
            phrase("👥 {player} has left {team}.", player=who.name, team=team.name), await self.tell(home, who, "")
        )

    async def show(self, home: int, asker: int) -> Card:
        return teams_card(await self.of_home(home), asker, (await self._context.house_rules(home)).rosters)

    async def of_home(self, home: int) -> list[Team]:
        async with self._database.read() as connection:
            return await teams.of_home(connection, home)

    async def choose(self, game_id: str, chose: events.ChoseTeam) -> Card:
        """A tap in a lobby. Where the teams are the server's own, it lasts beyond the night."""
        game = await self._live_games.submit(game_id, chose)
        if mode_of(game).standing_teams and chose.team:
            async with self._database.write() as connection:
                await hold_mutex(connection, game.home)
                rosters = mode_of(game).rosters
                standing = await teams.of_home(connection, game.home, with_members=rosters.most is not None)
                team = team_called(standing, own_name(game, chose.team))
                if team and rosters.take_another(len(team.members)):
                    await teams.enrol(connection, game.home, chose.who, team.name)
        return messages_of(game).joined(game, chose.who.id, chose.team)

    async def tell(self, home: int, who: Who, name: str, *, is_an_officials_doing: bool = False) -> Words | None:
        """The quizzes, of a member's new team. Returns a line to say so, if one keeps them in another for the night."""
        for game in await self.submit_to_all(home, Enrolled(who, name, is_an_officials_doing)):
            if game.setup.teams and (team := own_name(game, game.side(who.id))) and name_key(team) != name_key(name):
                return staying_line(team)
        return None

    async def submit_to_all(self, home: int, event: events.ModeEvent) -> list[Game]:
        changed = []
        for live in await self._live_games.held_in(home):
            with contextlib.suppress(GameRemoved):
                if mode_of(live.game).standing_teams:
                    changed.append(await live.submit(event))
        return changed
