"""Looking back at a game: the standings, one player's result, everyone's, the recap and the export."""

import asyncio
import pickle
from dataclasses import replace
from functools import partial

from bot.game.events import Who
from bot.game.hosting.authority import is_host
from bot.game.kinds import rules_of
from bot.game.scores.marks import marks, remembered
from bot.game.solver.solver_lock import Enquiry
from bot.game.state import Game
from bot.render.kinds.wording import NearestMiss
from bot.render.kit.cards import Card
from bot.render.play.my_result import my_result
from bot.render.play.reveals import everyone_page
from bot.render.scores.scores import scores_card
from bot.render.scores.standings import is_crowd
from bot.services.records.upshots import upshot_of
from bot.services.runtime import jobs
from bot.services.runtime.live_games import LiveGames
from bot.services.solver.solver_lock import SolverLock
from bot.services.stage import Viewer
from solvers import AgainstTheRules
from solvers.phrases import ENGLISH, Catalogue, phrase, plural


class Scores:
    def __init__(self, live_games: LiveGames) -> None:
        self._live_games, self._context = live_games, live_games.context
        self._lock = SolverLock(live_games.context)

    async def scores(self, channel: int, who: Who) -> tuple[Card, bool]:
        return await self.scores_of(await self._live_games.latest_in(channel), who)

    async def scores_of(self, game_id: str, who: Who) -> tuple[Card, bool]:
        """The standings, and whether they are for the asker alone."""
        game = await self._live_games.read(game_id)
        is_private = not is_host(game, await self._context.recognise(game.home, who))
        return scores_card(game, who.id if is_private else None), is_private

    async def my_result(self, game_id: str, round_number: int, user: int) -> Card:
        game = await self._live_games.read(game_id)
        round_, nearest = game.closed_rounds[round_number - 1], NearestMiss()
        if rules_of(round_.board).has_coaching:
            mark = marks(game, round_).get(user)
            given = round_.answers[user].read_as if mark and mark.valid else ""
            bare = replace(round_, answers={})
            nearest = await self._context.pool.run(jobs.nearest_miss, bare, given, self._context.words, user=user)
        ends_a_crowds_game = game.over and round_number == len(game.closed_rounds) and is_crowd(game)
        upshot = await upshot_of(self._context, game, [user]) if ends_a_crowds_game else None
        return Card(my_result(game, round_, user, nearest), upshot)

    async def everyone(self, game_id: str, round_number: int, page: int) -> Card:
        """Round 0 lists the standings alone."""
        game = await self._live_games.read(game_id)
        return everyone_page(game, game.closed_rounds[round_number - 1] if round_number else None, page)

    async def recap(self, game_id: str, viewer: Viewer, player: int = 0, page: int = 0) -> Card:
        """A history may lead to a game in a channel that is not for them, or to a pack that is being played again."""
        game, user = await self._live_games.read(game_id), viewer.who.id
        if user not in game.people and not viewer.can_see(game.channel):
            raise AgainstTheRules(phrase("that game was played in a channel that you cannot see"))
        if not game.closed_rounds:
            raise AgainstTheRules(phrase("no round has finished yet, so there is nothing to recap"))
        played = [round_.board for round_ in game.closed_rounds]
        await self._lock.check_in_private(user, game.home, Enquiry(played=played))
        return await self._context.pool.run(
            jobs.recap, await _packed(game), player or user, page, viewer.catalogue, user=user
        )

    async def export(self, game_id: str, who: Who, catalogue: Catalogue = ENGLISH) -> Card:
        game = await self._live_games.read(game_id)
        if not game.closed_rounds:
            raise AgainstTheRules(
                phrase(
                    "no round has finished yet, so there is nothing to export. "
                    "For an earlier game, tap Export in its Recap"
                )
            )
        sees_all = is_host(game, await self._context.recognise(game.home, who))
        file = await self._context.pool.run(jobs.export, await _packed(game), who.id, sees_all, catalogue, user=who.id)
        said = plural(
            "Every answer from {n:,} finished round.",
            "Every answer from {n:,} finished rounds.",
            n=len(game.closed_rounds),
        )
        return Card(said, file)


async def _packed(game: Game) -> jobs.Packed:
    """A round at a time, and each closed one only once, as a crowd's would hold up the event loop."""
    rounds = []
    for round_ in game.rounds:
        rounds.append(remembered(round_, "packed", None, partial(pickle.dumps, replace(round_))))
        await asyncio.sleep(0)
    return jobs.Packed(replace(game, rounds=()), rounds)
