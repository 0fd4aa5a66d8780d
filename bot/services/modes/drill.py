"""The coach: it gathers a player's misses when they ask to train, and sets them a sitting of drills."""

import contextlib
from dataclasses import replace

from bot.game import events
from bot.game.coach.lessons import Lesson, progress, with_misses
from bot.game.coach.questions import Question
from bot.game.coach.sittings import Trainee
from bot.game.modes.drill import SECONDS, Drill, drill_setup
from bot.game.play.starting import Place, new_game
from bot.game.state import Game
from bot.game.vocabulary import Vocabulary
from bot.render.coach.lessons import origin_line
from bot.render.coach.sittings import progress_line
from bot.render.kit.cards import Card
from bot.render.modes.drill import DRILL, NOTHING_LEFT
from bot.services.modes.private import PrivatePlay
from bot.services.runtime import jobs
from bot.services.runtime.live_game import LiveGame, new_id
from bot.services.stage import Viewer
from bot.storage.coach import lessons, trainees
from bot.storage.modes import drill
from solvers import AgainstTheRules
from solvers.languages import Language

GAMES_PER_JOB = 5


class DrillPlay(PrivatePlay):
    async def train(self, viewer: Viewer, vocabulary: Vocabulary | None = None) -> None:
        """Their next question. A level that they give is theirs from now on."""
        context, who, place = self._context, viewer.who, viewer.place
        await context.check_may_play(place.guild, who)
        await self._put_away_their_last(who)
        question = await self._question_for(who.id, vocabulary, context.languages.played_in(place.home))
        if question is None:
            await viewer.show(NOTHING_LEFT)
            return
        pictures = place.shows_pictures(await context.house_rules(place.home))
        setup = drill_setup(question, who.id, context.new_seed(), pictures=pictures)
        live = await self._live_games.create(new_game(new_id(), place, setup, who, self._now()))
        assert live  # it takes no slot
        live.wake()
        await self._show_what_is_next(live, viewer)

    def comes_before(self, theirs: Game, channels: Game) -> bool:
        """A question is often left open."""
        return theirs.moved_at > channels.moved_at

    async def take_answer(self, live: LiveGame, round_number: int, who: events.Who, text: str, stamp: float) -> Card:
        """With no clock to run down, an answer that is typed is final."""
        receipt = await super().take_answer(live, round_number, who, text, stamp)
        with contextlib.suppress(AgainstTheRules):
            await live.submit(events.LockedIn(who, round_number, stamp))
        return receipt

    async def _put_away_their_last(self, who: events.Who) -> None:
        """If it is still open. A forgotten board would keep its tiles locked, and could be answered twice."""
        for live in list(self._live_games.private_games(who.id)):
            if isinstance(live.game.mode, Drill) and not live.game.over:
                await self.stop(live)

    async def _question_for(self, user: int, chosen: Vocabulary | None, language: Language) -> Question | None:
        """Whatever has been found is saved before it is asked. At a new level, old games have other lessons."""
        context, now = self._context, self._now()
        async with self._database.read() as connection:
            trainee, before = await trainees.load(connection, user), await lessons.of_player(connection, user)
            vocabulary = chosen or trainee.vocabulary
            games = await lessons.new_games(connection, user, again=vocabulary is not trainee.vocabulary)
        missed = []
        for start in range(0, len(games), GAMES_PER_JOB):
            some = games[start : start + GAMES_PER_JOB]
            missed += await context.pool.run(jobs.missed, some, user, vocabulary, context.words, user=user)
        trainee, known = replace(trainee.seated(now), vocabulary=vocabulary), with_misses(before, missed)
        in_play = [lesson for lesson in known if lesson.is_for(language)]
        question, after = await context.pool.run(
            jobs.question, in_play, trainee, now, context.new_seed(), language, context.words, user=user
        )
        after += (lesson for lesson in known if not lesson.is_for(language))
        async with self._database.write() as connection:
            await lessons.save(connection, user, before, after)
            await lessons.mark_as_seen(connection, user, games, now)
            latest = await trainees.load(connection, user)  # an open drill may have ended meanwhile
            await trainees.save(connection, user, replace(latest.seated(now), vocabulary=vocabulary))
        return question

    async def _recent(self, user: int, place: Place) -> list[Game]:
        async with self._database.read() as connection:
            latest = await drill.latest(connection, user, place.channel, self._now() - 2 * SECONDS)
        return await self._as_stored([latest] if latest else [])

    async def _board(self, live: LiveGame, game: Game, viewer: Viewer) -> Card:
        lesson, all_of_them, trainee = await self._training_of(game)
        origin = origin_line(lesson, trainee.vocabulary) if lesson else None
        return Card(await super()._board(live, game, viewer), origin, progress_line(progress(all_of_them, self._now())))

    async def _summary(self, game: Game, home: int) -> Card:
        lesson, all_of_them, trainee = await self._training_of(game)
        return DRILL.outcome(game, lesson, trainee, progress(all_of_them, self._now()))

    async def _training_of(self, game: Game) -> tuple[Lesson | None, list[Lesson], Trainee]:
        """The lesson that it asks, all its player's in its language, and where they stand."""
        async with self._database.read() as connection:
            all_of_them = [
                each for each in await lessons.of_player(connection, game.hosts[0]) if each.is_for(game.setup.language)
            ]
            trainee = await trainees.load(connection, game.hosts[0])
        return next((each for each in all_of_them if each.key == Drill.of(game).lesson), None), all_of_them, trainee
