"""The coach: it gathers a player's misses when they ask to train, and drills whichever is due."""

import contextlib

from bot.game import events
from bot.game.coach.lessons import Lesson, next_lesson, progress, with_misses
from bot.game.modes.drill import SECONDS, Drill, drill_setup
from bot.game.play.starting import new_game
from bot.game.state import Game
from bot.render.kit.cards import Card
from bot.render.modes.drill import DRILL, NOTHING_LEFT, origin_line, progress_line
from bot.services.modes.private import PrivatePlay
from bot.services.runtime import jobs
from bot.services.runtime.live_game import LiveGame, new_id
from bot.services.stage import Viewer
from bot.storage.coach import lessons
from bot.storage.modes import drill
from solvers import AgainstTheRules

GAMES_PER_JOB = 5


class DrillPlay(PrivatePlay):
    async def train(self, viewer: Viewer) -> None:
        context, who, place = self._context, viewer.who, viewer.place
        await context.check_may_play(place.guild, who)
        lesson = await self._lesson_for(who.id)
        if lesson is None:
            await viewer.show(NOTHING_LEFT)
            return
        pictures = place.shows_pictures(await context.house_rules(place.home))
        setup = drill_setup(lesson, who.id, context.new_seed(), pictures=pictures)
        live = await self._live_games.create(new_game(new_id(), place, setup, who, self._now()))
        assert live  # it takes no slot
        live.wake()
        await self._show_what_is_next(live, viewer)

    def comes_before(self, theirs: Game, channels: Game) -> bool:
        """The last lesson of a sitting is usually left open."""
        return theirs.moved_at > channels.moved_at

    async def take_answer(self, live: LiveGame, round_number: int, who: events.Who, text: str, stamp: float) -> Card:
        """With no clock to run down, an answer that is typed is final."""
        receipt = await super().take_answer(live, round_number, who, text, stamp)
        with contextlib.suppress(AgainstTheRules):
            await live.submit(events.LockedIn(who, round_number, stamp))
        return receipt

    async def _lesson_for(self, user: int) -> Lesson | None:
        """Whatever has been found is saved before it is asked."""
        context = self._context
        async with self._database.read() as connection:
            new_games, before = await lessons.new_games(connection, user), await lessons.of_player(connection, user)
        missed = []
        for start in range(0, len(new_games), GAMES_PER_JOB):
            missed += await context.pool.run(
                jobs.missed, new_games[start : start + GAMES_PER_JOB], user, context.words, user=user
            )
        after = with_misses(before, missed)
        due, known = next_lesson(after, self._now()), {each.key for each in after}
        lesson = await context.pool.run(jobs.lesson_to_ask, due, known, context.new_seed(), context.words, user=user)
        async with self._database.write() as connection:
            await lessons.save(connection, user, before, [*after, lesson] if lesson and not due else after)
            await lessons.mark_as_seen(connection, user, new_games, self._now())
        return lesson

    async def _recent(self, user: int, channel: int) -> list[Game]:
        async with self._database.read() as connection:
            latest = await drill.latest(connection, user, channel, self._now() - 2 * SECONDS)
        return await self._as_stored([latest] if latest else [])

    async def _board(self, live: LiveGame, game: Game) -> Card:
        lesson, all_of_them = await self._lessons_of(game)
        notes = Card(origin_line(lesson) if lesson else None, progress_line(progress(all_of_them, self._now())))
        return Card(await super()._board(live, game), notes)

    async def _summary(self, game: Game, home: int) -> Card:
        lesson, all_of_them = await self._lessons_of(game)
        return DRILL.outcome(game, lesson, progress(all_of_them, self._now()))

    async def _lessons_of(self, game: Game) -> tuple[Lesson | None, list[Lesson]]:
        """The one that it asks, and all its player's."""
        async with self._database.read() as connection:
            all_of_them = await lessons.of_player(connection, game.hosts[0])
        return next((each for each in all_of_them if each.key == Drill.of(game).lesson), None), all_of_them
