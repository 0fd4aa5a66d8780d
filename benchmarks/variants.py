"""How long each variant takes to deal a round, with its Dictionary Corner.

    python -m benchmarks.variants

It is the job that a worker runs, in CPU time, after the worker's own warm-up. Numbers are dealt both as a game deals
them and as practice does, which takes only those that can be solved.
"""

import statistics
import sys
import time
from random import Random

from benchmarks.report import Figure, show
from bot.game.house_rules import HouseRules
from bot.game.kinds import RULES, VARIED
from bot.game.kinds.rules import Order
from bot.game.rounds import Board, Round
from bot.services.runtime import jobs

DEALS = 1000
MOST_MS = 100


def deal_times(board: Board, house: HouseRules) -> list[float]:
    times = []
    for seed in range(DEALS):
        order, started = Order(Round(1, board, 30), Random(seed), house), time.process_time()
        jobs.deal(order, None)
        times.append(1000 * (time.process_time() - started))
    return times


def main() -> int:
    jobs.warm_up(None)
    figures = []
    for kind, variant in VARIED:
        for solvable in (False, True) if RULES[kind].takes_working else (False,):
            times = deal_times(Board(kind, variant=variant), HouseRules(solvable_only=solvable))
            label = f"{variant} {kind}{', solvable' if solvable else ''}"
            detail = f"median {statistics.median(times):.1f}, worst {max(times):.0f}"
            figures.append(Figure(label, statistics.quantiles(times, n=100)[-1], MOST_MS, detail))
    return int(not show("Milliseconds for 99 deals in 100", figures))


if __name__ == "__main__":
    sys.exit(main())
