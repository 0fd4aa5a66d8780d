"""How many phone screens a quick game of five players fills, as one of them sees it; and a team round's results.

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
from tests.fake_discord import MANAGE_MESSAGES, Message
from tests.fake_discord.steering import SteeredDiscord
from tests.harness import CONUNDRUM_ROUND, LETTERS_ROUND, NUMBERS_ROUND, Bot, pack, solution_to, tiles_of

NAMES = ("alice", "bob", "carol", "dave", "erin")
TEAM_SIZES, TEAM_NAMES = (10, 5, 4, 2), ("Quiz Team Aguilera", "Owls", "The Know-It-Alls", "Les Quizerables")
CHOICE = {"round": "question", "clue": "Which is Australia's capital?", "choices": "Sydney|Canberra|Perth|Darwin"}
TEAM_ROUNDS = (
    (LETTERS_ROUND, ["pastures", "abuse", "subpaster", "abrupt", "tape", "abstruse"]),
    (NUMBERS_ROUND, ["(100-10)x8", "(100-10)x8-1", "100x8"]),
    (CHOICE | {"answer": "B"}, ["A", "B", "C"]),
    (CONUNDRUM_ROUND, ["privately", "partyevil", "vitalprey"]),
)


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


async def measure_teams(shoot: Callable[..., float], folder: Path) -> list[Figure]:
    """The tallest results of each kind of round, for 40 players in teams of each size."""
    heights = []
    with tempfile.TemporaryDirectory() as home:
        async with SteeredDiscord(think=0) as discord:
            people, host = (
                [discord.add_user(f"player{n}") for n in range(40)],
                discord.add_user("host", MANAGE_MESSAGES),
            )
            bot = Bot(discord, home)
            await bot.start()
            for size in TEAM_SIZES:
                at = discord.open_channel()
                for n, person in enumerate(people):
                    name = f"{TEAM_NAMES[n // size % len(TEAM_NAMES)]} {n // size}"
                    await bot.say("team join" if n % size else "team create", name=name, by=person, at=at)
                rounds = pack(*(round_ for round_, _ in TEAM_ROUNDS), LETTERS_ROUND)
                latest = await bot.say("quiz start", pack=rounds, teams=True, by=host, at=at)
                for number, (_, answers) in enumerate(TEAM_ROUNDS, 1):
                    await discord.click(latest, label="Next", by=host)
                    await bot.board(number, at)
                    for n, person in enumerate(people):
                        await bot.answer(answers[(n // size + n % 2) % len(answers)], by=person, at=at)
                    latest = await bot.skip(number, by=host, at=at)
                    heights.append(shoot([latest], folder / f"teams-of-{size}-{number}.png"))
                await bot.say("game stop", by=host, at=at)
    return [Figure("The tallest results for 40 players in teams", max(heights), 0.75)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("phone_view")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    shoot = runpy.run_path(options.phone_view)["shoot"]
    figures = asyncio.run(measure(shoot, options.folder, options.seed))
    sys.exit(not show("Phone screens", figures + asyncio.run(measure_teams(shoot, options.folder))))


if __name__ == "__main__":
    main()
