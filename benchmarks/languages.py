"""What French and Spanish cost a bot that uses them, and with --against, one that does not."""

import argparse
import asyncio
import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.reply_time import milliseconds
from benchmarks.report import Figure, show
from benchmarks.rig import countdown, cpu_seconds, megabytes
from bot.game.vocabulary import Vocabulary
from solvers import Language, deal_rack
from tests.fake_discord import MANAGE_GUILD, USUAL, walk
from tests.harness import Bot

RACKS, STARTS = 300, 7


async def _a_bit_of_everything(bot: Bot, language: Language) -> None:
    """A game, the dictionary, and the coach at each level, in a new server."""
    discord, (_, answer, word) = bot.discord, language.rules.examples
    asker = {"by": discord.add_user("owner", USUAL | MANAGE_GUILD), "at": discord.open_channel()}

    def buttons(tag: str) -> int:
        parts = (part for message in bot.posts(at=asker["at"]) for part in walk(message.data["components"]))
        return sum(part.get("custom_id", "").startswith(tag) for part in parts)

    await bot.say("settings language", language=language.value, **asker)
    for text in (word, answer + "zz"):
        await bot.say("define", word=text, **asker)
    for variant in ("hyper", "touchdown"):
        await bot.say("practice start", kind="conundrum", variant=variant, **asker)
        await discord.until(lambda: buttons("answer:"))
        await bot.answer(answer, **asker)
        await bot.say("practice stop", **asker)
        await discord.until(lambda: not buttons("answer:"))
    for level in Vocabulary:
        await (await discord.slash("train", level=level.value, **asker)).reply(30)
        await bot.answer(answer, **asker)


async def in_use(language: Language) -> list[Figure]:
    """With one worker, which so does every job. The two languages take turns, and every rack is new."""
    rng, times, name = Random(1), defaultdict(list), language.rules.said
    async with countdown() as bot:
        process = await bot.start(COUNTDOWN_WORKERS="1")
        await _a_bit_of_everything(bot, Language.EN)
        before = megabytes(process)
        for _ in range(RACKS):
            for each in (language, Language.EN):
                rack = deal_rack(rng, language=each)
                times[each].append(await milliseconds(bot.discord, "letters", rack=rack, language=each.value))
        await _a_bit_of_everything(bot, language)
        added = [after - first for after, first in zip(megabytes(process), before, strict=True)]
    theirs, english = median(times[language]), median(times[Language.EN])
    return [
        Figure(f"{name}: the first /letters, s", times[language][0] / 1000, 3),
        Figure(f"{name}: later ones against English", theirs / english, 1.5, f"{theirs:.1f} and {english:.1f} ms"),
        Figure(f"{name}: MB added to the bot", added[0], 60),
        Figure(f"{name}: MB added to a worker", added[1], 60),
    ]


async def not_in_use(earlier: Path) -> list[Figure]:
    """The two versions take turns, each on a new database, as far as a first reply."""
    seconds, cpu, memory = defaultdict(list), defaultdict(list), defaultdict(list)
    for checkout in [Path(__file__).parent.parent, earlier] * STARTS:
        async with countdown() as bot:
            began, env = time.monotonic(), bot.discord.env()
            process = await bot.start(PYTHONPATH=f"{env['PYTHONPATH']}:{checkout}")
            await bot.say("letters", rack="stpbuaers")
            seconds[checkout].append(time.monotonic() - began)
            cpu[checkout].append(cpu_seconds(process))
            memory[checkout].append(sum(megabytes(process)))

    def ratio(label: str, measured: dict[Path, list[float]]) -> Figure:
        ours, theirs = map(median, measured.values())
        return Figure(f"English alone: {label}, against before", ours / theirs, 1, f"{ours:.2f} and {theirs:.2f}")

    return [ratio("seconds to start", seconds), ratio("CPU to start", cpu), ratio("MB", memory)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="of a version that has only English")
    earlier = parser.parse_args().against
    figures = [each for language in Language if language is not Language.EN for each in asyncio.run(in_use(language))]
    sys.exit(not show("Languages", figures + (asyncio.run(not_in_use(earlier.absolute())) if earlier else [])))


if __name__ == "__main__":
    main()
