"""How many phone screens a quick game of five players fills, as one of them sees it.

PHONE_VIEW is a Python file with `shoot(messages, path, names)`, which draws the stand-in's messages and returns how
many screens they fill. The pictures are left in FOLDER.
"""

import argparse
import asyncio
import runpy
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random

from benchmarks.report import Figure, show
from solvers import Puzzle, closest, read_puzzle, solve_letters
from tests.fake_discord import Message
from tests.fake_discord.steering import SteeredDiscord
from tests.harness import Bot, solution_to, tiles_of

NAMES = ("alice", "bob", "carol", "dave", "erin")


def _answers(board: Message, rng: Random) -> list[str]:
    """A mixed lot, one of which is refused."""
    tiles = tiles_of(board)
    if "Numbers" in board.text:
        puzzle = read_puzzle(tiles)
        return [closest(Puzzle(puzzle.tiles, puzzle.target + off)).expression for off in (0, 0, 1, 3, 12)]
    if "Conundrum" in board.text:
        return [*[solution_to(board)] * 3, tiles[::-1], tiles[1:] + tiles[0]]
    words = solve_letters(tiles).words
    return [words[0], *rng.sample(words[:40], 3), tiles[:6]]


async def measure(shoot: Callable[..., float], folder: Path, seed: int) -> list[Figure]:
    rng, results = Random(seed), []
    with tempfile.TemporaryDirectory() as home:
        async with SteeredDiscord(think=0) as discord:
            people = [discord.user, *map(discord.add_user, NAMES[1:])]
            bot = Bot(discord, home)
            await bot.start()
            discord.seed(seed)
            await bot.say("game start")
            for number in range(1, 6):
                board = await discord.hurry(bot.board(number))
                for person, text in zip(rng.sample(people, len(people)), _answers(board, rng), strict=True):
                    await bot.answer(text, by=person)
                results.append(await discord.hurry(bot.reveal(number)))
            await discord.hurry(bot.post("🏁", timeout=60))
            await discord.settle()
    tallest = max(shoot([each], folder / f"results-{n}.png") for n, each in enumerate(results, 1))
    return [
        Figure("The tallest results", tallest, 2 / 3),
        Figure("The game, in the channel", shoot(bot.posts(), folder / "channel.png"), 4.5),
        Figure("The game, with one player's receipts", shoot(discord.visible(), folder / "player.png"), 4.5),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("phone_view")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    shoot = runpy.run_path(options.phone_view)["shoot"]
    sys.exit(not show("Phone screens", asyncio.run(measure(shoot, options.folder, options.seed))))


if __name__ == "__main__":
    main()
