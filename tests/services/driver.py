"""The only place where these tests call a service. It calls them as a face would, and games go by their ids."""

import asyncio
import contextlib
import functools
import weakref
from dataclasses import replace
from random import Random
from types import SimpleNamespace

from bot.game import events
from bot.game.modes.later import turn_ids
from bot.game.modes.practice import Help
from bot.game.modes.quiz import quiz_options
from bot.game.play.starting import Options, Place
from bot.game.quiz.schedules import Repeat
from bot.game.state import Ruling
from bot.services.console.desks import Desk
from bot.services.context import Context
from bot.services.play.starting import Request
from bot.services.quiz.schedules import Booking
from bot.services.services import Services, open_services
from bot.settings import Settings
from bot.storage.league import leagues
from bot.storage.modes import later
from bot.storage.records import leaderboards
from solvers.phrases import ENGLISH
from tests.rehearsal import HOST, OFFICIAL
from tests.services.moved_time import STUCK_SECONDS
from tests.services.stage import EmptyRoom

GUILD, CHANNEL = 10, 20
HERE = Place(GUILD, CHANNEL, pictures=False)
DESK = Desk(GUILD, OFFICIAL, CHANNEL)


def settled(method):
    """The call returns, or raises, only when all that follows from it has happened too."""

    @functools.wraps(method)
    async def call(self, *args, **kwargs):
        async with asyncio.timeout(STUCK_SECONDS):
            try:
                return await method(self, *args, **kwargs)
            finally:
                await self._activity.drain()

    return call


class Driver:
    """One process's services."""

    def __init__(self, database, pool, stage, gateway, clock, seed, activity):
        self.database, self.gateway = database, gateway
        self._clock, self._activity = clock, activity
        self._services = Services(Context(database, pool, stage, None, gateway, clock, Random(seed)))

    # The process

    @settled
    async def begin_chores(self):
        """Every ten seconds from now. Only tests that depend on them have them, as each round costs a commit."""
        self._services.live_games.tasks.start(self._services.housekeeping.watch(), "Chores")

    @settled
    async def close(self):
        self.database.write_gate.open()
        await self._services.live_games.close()

    async def in_background(self, call):
        """For a call that is meant to hang. Its task comes back once it has got as far as it can."""
        task = asyncio.create_task(call)
        await self._activity.settle()
        return task

    @settled
    async def health(self):
        return await self._services.health.check()

    # Looking

    async def stored(self, game_id):
        """As it is on disk. It is not read into memory."""
        game, _ = await self._services.context.stored_game(game_id)
        return game

    async def best_answer(self, game_id):
        corner = (await self.stored(game_id)).round.corner
        return corner.expression or corner.words[0]

    def in_memory(self):
        return [live.game.id for live in self._services.live_games.in_memory(lambda game: True)]

    async def weak_reference(self, game_id):
        return weakref.ref(await self._live(game_id))

    @settled
    async def game_in_channel(self):
        live = await self._services.live_games.in_channel(CHANNEL)
        return live and live.game.id

    @settled
    async def scores(self):
        card, _ = await self._services.scores.scores(CHANNEL, HOST)
        return card

    # Games and practice

    @settled
    async def start(self, rounds="LL", host=HOST, players_pick=False, **options):
        """Unless it says otherwise, the first board is up when this returns, with 30 seconds on its clock."""
        options = Options(format=rounds, players_pick=players_pick, **options)
        return (await self._services.starting.game(_request(host), options)).game.id

    @settled
    async def practise(self, kind=None):
        return (await self._services.practice.start(_request(HOST), kind)).game.id

    @settled
    async def pick(self, game_id, who, choice):
        return await self._services.channel.pick(game_id, events.Picked(who, 1, str(choice)))

    @settled
    async def answer(self, game_id, who, text, sent_ago=0):
        live, stamp = await self._live(game_id), self._clock.now() - sent_ago
        return await self._services.channel.take_answer(live, len(live.game.rounds), who, text, stamp)

    @settled
    async def tap(self, game_id, who, keys, phone):
        """On one pad, which starts clear."""
        for key in keys:
            service, live = await self._services.dispatch.find(game_id)
            await service.tap(live, 1, key, self._viewer(who, phone))

    @settled
    async def give_up_practice(self, game_id):
        return await self._services.practice.assist(game_id, HOST, Help.REVEAL)

    @settled
    async def control(self, game_id, control, who=HOST):
        event = events.Controlled(who, events.Control(control))
        return await self._services.controls.act(await self._live(game_id), event)

    @settled
    async def act(self, game_id, event):
        return await self._services.controls.act(await self._live(game_id), event)

    @settled
    async def submit(self, game_id, event):
        return await self._services.live_games.submit(game_id, event)

    @settled
    async def tournament(self, host, games):
        return (await self._services.tournament.start(_request(host), Options("L"), games)).game.id

    @settled
    async def challenge(self, challenger, opponent, rounds):
        """To a later duel. Returns the ids of their turns."""
        before = set(await self._turns_of(opponent))
        await self._services.starting.later_duel(
            _request(challenger), Options(rounds, opponent=opponent, is_later=True)
        )
        (theirs,) = set(await self._turns_of(opponent)) - before
        return turn_ids((await self.stored(theirs)).mode.duel)

    @settled
    async def take_turn(self, game_id, who, phone):
        service, live = await self._services.dispatch.find(game_id)
        await service.move_on(live, 0, 0, self._viewer(who, phone))

    @settled
    async def train(self, who, phone):
        await self._services.drill.train(self._viewer(who, phone))

    @settled
    async def watch_deadlines(self):
        await self._services.live_games.watch_deadlines()

    async def leaderboard(self, by):
        async with self.database.read() as connection:
            found = await leaderboards.leaderboard(connection, GUILD, "all", by, 0, range(100))
        return {entry.name: entry.score for entry in found.entries}

    async def _turns_of(self, who):
        async with self.database.read() as connection:
            return await later.turns_to_play(connection, who.id)

    @settled
    async def extend(self, game_id, seconds, who=HOST):
        return await self._services.controls.act(await self._live(game_id), events.Extended(who, seconds))

    @settled
    async def reject(self, game_id, word):
        event = events.Ruled(HOST, Ruling(HOST.id, word=word, allow=False))
        return await self._services.controls.act(await self._live(game_id), event)

    @settled
    async def heard_from(self, who, phone):
        """They have used a command or a button in the channel."""
        self._services.live_games.note_reply(CHANNEL, who, phone)

    @settled
    async def permissions_changed(self):
        await self._services.housekeeping.permissions_changed(GUILD)

    @settled
    async def erase(self, who):
        return await self._services.privacy.erase(who.id)

    # The calendar

    @settled
    async def schedule(self, when, repeat="weekly", pack=None, **options):
        dealt = None if pack and repeat == "once" else "LL"
        booking, options = Booking(when, Repeat(repeat), **options), quiz_options(None, pack, dealt, None, teams=False)
        return await self._services.schedules.schedule(_request(OFFICIAL), booking, options)

    async def schedules(self):
        return await self._services.schedules.of_home(GUILD)

    @settled
    async def keep_up(self):
        """What the chores do for the calendar."""
        await self._services.scheduled.keep_up()

    @settled
    async def attach(self, pack, starts_at):
        (schedule,) = await self.schedules()
        return await self._services.plans.attach(DESK, schedule.id, round(starts_at), pack, may_replace=False)

    @settled
    async def move(self, schedule_id, starts_at, when):
        return await self._services.plans.move(DESK, schedule_id, round(starts_at), when)

    @settled
    async def cancel(self):
        (schedule,) = await self.schedules()
        return await self._services.plans.cancel(DESK, schedule.id)

    @settled
    async def wake(self, schedule_id):
        return await self._services.plans.wake(DESK, schedule_id)

    @settled
    async def channel_gone(self):
        await self._services.housekeeping.channel_gone(CHANNEL)

    @settled
    async def change_settings(self, **changes):
        await self._services.house_rules.change(GUILD, lambda house: replace(house, **changes))

    # Leagues

    @settled
    async def begin_a_league(self, members):
        await self._services.league_keeping.open(DESK)
        league = await self.league()
        for who in members:
            await self._services.leagues.join(GUILD, who, league.id)
        await self._services.league_keeping.begin(DESK, league.id)

    async def league(self):
        async with self.database.read() as connection:
            return await leagues.latest(connection, GUILD)

    @settled
    async def play_fixture(self, who, phone):
        league = await self.league()
        await self._services.leagues.play(league.id, league.week, self._viewer(who, phone))
        (turn,) = await self._turns_of(who)
        return turn

    @settled
    async def keep_up_with_leagues(self):
        await self._services.league_weeks.keep_up()
        await self._services.scheduled.keep_up()

    # The solver

    @settled
    async def solve(self, command, who, *options, **more):
        return await getattr(self._services.solving, command)(
            SimpleNamespace(user=who.id, home=GUILD, catalogue=ENGLISH), *options, **more
        )

    async def solve_letters(self, who, rack):
        return await self.solve("letters", who, rack)

    # The daily

    @settled
    async def daily(self, who, phone):
        await self._services.daily.play(self._viewer(who, phone))

    @settled
    async def daily_in_play(self, who):
        """The daily that their /answer would go to."""
        live = await self._services.daily.in_play(who.id, HERE)
        return live and live.game.id

    @settled
    async def answer_daily(self, who, text, phone):
        await self._services.dispatch.answer_here(text, self._viewer(who, phone))

    @settled
    async def pass_daily(self, game_id, who, round_number, phone):
        service, live = await self._services.dispatch.find(game_id)
        await service.pass_round(live, round_number, self._viewer(who, phone))

    @settled
    async def next_daily(self, game_id, who, rounds_done, phone):
        service, live = await self._services.dispatch.find(game_id)
        await service.move_on(live, rounds_done, 0, self._viewer(who, phone))

    def _viewer(self, who, phone):
        """Any face that has these can play the daily."""
        pressing = {"pressed_message": id(phone), "pressed_actions": ()}
        return SimpleNamespace(
            catalogue=ENGLISH,
            who=who,
            place=HERE,
            stamp=self._clock.now(),
            show=phone.show,
            revise=phone.revise,
            **pressing,
        )

    async def _live(self, game_id):
        return await self._services.live_games.get(game_id)


@contextlib.asynccontextmanager
async def opened_context(database_url, clock, chance):
    """What the bot's own start-up builds: a warm pool and a migrated database, among the rest."""
    room, settings = EmptyRoom(), Settings(database_url=database_url, workers=1)
    async with open_services(settings, room, room, clock, chance) as services:
        yield services.context


def _request(host):
    async def announce(card):
        """The opening is a reply to the host, so it is not among the stage's posts."""

    return Request(host, HERE, announce)
