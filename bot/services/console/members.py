"""What an official does about one member: taking them out of a game, barring them, and taking them off the records."""

import contextlib

from bot.game import events
from bot.game.console.changes import Change, Deed
from bot.game.days import DAY_SECONDS
from bot.game.events import Who
from bot.game.modes.channel import mode_of
from bot.game.state import Ruling
from bot.render.kit.cards import Card
from bot.services.console.desks import Desk, Desks
from bot.services.hosting.controls import Controls
from bot.services.runtime.live_games import LiveGames
from bot.storage.console import members, suspensions
from bot.storage.league import leagues
from bot.storage.quiz import seasons
from bot.storage.records import mending
from solvers import AgainstTheRules
from solvers.phrases import phrase


class Members:
    def __init__(self, live_games: LiveGames, desks: Desks, controls: Controls) -> None:
        self._live_games, self._context, self._desks, self._controls = live_games, live_games.context, desks, controls

    async def take_out(self, desk: Desk, game_id: str, member: int) -> Card:
        ruling = Ruling(desk.who.id, player=member, takes_out=True)
        return await self._controls.from_the_console(desk, game_id, events.Ruled(desk.who, ruling))

    async def bar(self, desk: Desk, member: Who, days: int | None) -> Card:
        """With no days, it is for good. They are taken out of the games that they are playing."""
        async with self._desks.changing(desk) as changing:
            until = changing.now + days * DAY_SECONDS if days else None
            await suspensions.suspend(changing.connection, desk.home, member, until)
            await changing.record(Change(Deed.MEMBER_BARRED, when=until or 0), member)
            barred = await suspensions.without_names(changing.connection, desk.home)
        self._context.barred[desk.home] = barred
        taken_out = []
        for live in await self._live_games.held_in(desk.home):
            if mode_of(live.game).is_a_contest and member.id in (*live.game.players, *live.game.hosts):
                with contextlib.suppress(AgainstTheRules):
                    taken_out.append(await self.take_out(desk, live.game.id, member.id))
        return Card(changing.done, *taken_out)

    async def lift(self, desk: Desk, mark: str) -> Card:
        """`mark` is how that begins, which is all that is known of somebody who has been erased."""
        async with self._desks.changing(desk) as changing:
            for each in await suspensions.of_home(changing.connection, desk.home):
                if each.mark.startswith(mark):
                    await suspensions.lift(changing.connection, desk.home, each.mark)
                    await changing.record(Change(Deed.BAR_LIFTED), each.member)
            barred = await suspensions.without_names(changing.connection, desk.home)
        self._context.barred[desk.home] = barred
        return changing.done

    async def take_off_the_records(self, desk: Desk, member: int) -> Card:
        async with self._desks.changing(desk) as changing:
            connection = changing.connection
            name = (await members.names(connection, desk.home)).get(member, "")
            were_in = await mending.remove_from_seasons(connection, desk.home, member)
            was_in_a_league = await leagues.remove_player(connection, desk.home, member, changing.now)
            if not (await mending.remove_player(connection, desk.home, member) or were_in or was_in_a_league):
                return Card(phrase("They have no record in this server now, so nothing was removed."))
            for season in await seasons.of_home(connection, desk.home):
                if season.id in were_in:
                    await seasons.correct(connection, season, changing.now)
            await changing.record(Change(Deed.RECORD_REMOVED), Who(member, name), tell=await changing.quiz_channel())
        return changing.done

    async def reset_the_records(self, desk: Desk) -> Card:
        check_may_reset(desk)
        async with self._desks.changing(desk) as changing:
            players = await mending.reset(changing.connection, desk.home)
            await changing.record(Change(Deed.RECORDS_RESET, number=players), tell=await changing.quiz_channel())
        return changing.done


def check_may_reset(desk: Desk) -> None:
    if not desk.who.moderator:
        raise AgainstTheRules(phrase("only a moderator, with Manage Messages or Manage Server, can reset the records"))
