"""How long each draw of a tournament of 200 takes, and how long its table holds up the event loop.

    python -m benchmarks.tournament

Everyone answers every round of ten quick games. A draw is timed through a real worker, which is warm but has never
paired, so the first includes loading the matching library.
"""

import asyncio
import sys
import time
from dataclasses import replace
from functools import partial
from random import Random

from benchmarks.report import Figure, show
from bot.game import events
from bot.game.play.judge import judge
from bot.game.state import Phase
from bot.game.tournament.entrants import MOST_GAMES, MOST_PLAYERS
from bot.render.kit.layout import messages
from bot.render.tournament.tables import table_between_games
from bot.services.runtime import jobs
from bot.workers import Pool
from solvers import load_lexicon, solve_letters
from solvers.phrases import ENGLISH
from tests.rehearsal import HOST, Rehearsal, player


def everyone_answers(play: Rehearsal, rng: Random) -> None:
    round_ = play.game.round
    texts = [round_.corner.expression, *map(str, round_.board.numbers)]
    if round_.board.letters:
        texts = [*solve_letters(round_.board.letters).words[:60], *round_.corner.words]
    options = [judge(round_.board, round_.corner, text, load_lexicon()) for text in texts]
    answers = {
        each: replace(rng.choice(options), after=rng.uniform(0, 30)) for each in play.game.mode.draws[-1].matches
    }
    play.game = play.game.with_round(replace(round_, answers=answers))


async def main() -> int:
    play, rng = Rehearsal.tournament(*map(player, range(MOST_PLAYERS)), games=MOST_GAMES), Random(1)
    draws, tables = [], []
    async with Pool(1, partial(jobs.warm_up, None)) as pool:
        await pool.warm()
        for _ in range(MOST_GAMES):
            play.step(events.Advanced(HOST, len(play.game.rounds), play.game.mode.breaks_passed(play.game)))
            began = time.perf_counter()
            paired = await pool.run(play.game.mode.planning(play.game))
            draws.append(time.perf_counter() - began)
            play.do(paired)
            while not play.game.mode.needs_planning(play.game):
                if play.game.phase is Phase.OPEN:
                    everyone_answers(play, rng)
                began = time.perf_counter()
                play.wait_for_deadline()
            messages(table_between_games(play.game, play.game.round), ENGLISH)
            tables.append(1000 * (time.perf_counter() - began))
    pairs = [frozenset(pair) for draw in play.game.mode.draws for pair in draw.pairs]
    figures = [
        Figure("Seconds for the slowest draw", max(draws), 2),
        Figure("Pairs that met twice", len(pairs) - len(set(pairs)), 0),
        Figure("Milliseconds to close a game and word its table, at worst", max(tables)),
    ]
    return int(not show(f"A tournament of {MOST_PLAYERS}", figures))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
