"""Fifty dealt puzzles, each with its easiest method and its idea, to be judged by reading.

    python -m benchmarks.ideas SEED

An idea is helpful if it is true of the method, names the step that brings the target within reach, and leaves a player
only routine work to finish.
"""

import sys
from random import Random

from solvers import deal_puzzle, solve_numbers

PUZZLES = 50


def main(seed: int) -> None:
    rng = Random(seed)
    for number in range(1, PUZZLES + 1):
        solution = solve_numbers(deal_puzzle(rng, solvable=True))
        print(f"{number}. {solution.value} = {solution.methods[0].expression}\n    {solution.idea}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
