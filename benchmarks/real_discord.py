"""The bot against a Discord that takes 100 to 400 ms a request, has its limits, and drops quick taps."""

import asyncio
import math
import re
from functools import partial
from itertools import cycle
from random import Random

from benchmarks.answers import answers_to
from benchmarks.pad import keys_of
from benchmarks.report import Figure
from benchmarks.rig import Channel, as_posted, countdown, cpu_seconds, parser_for, posted_at, report_on_each_database
from benchmarks.rush import no_collector, paced
from benchmarks.schedules import book
from bot.game.days import DAY_SECONDS
from bot.game.house_rules import HouseRules
from bot.game.quiz.notices import next_daily_post
from bot.game.quiz.schedules import OPENS_EARLY_SECONDS
from bot.storage import servers
from bot.storage.database import Database
from bot.storage.quiz import notices
from solvers import read_puzzle, solve_numbers
from tests.fake_discord import REAL, FakeDiscord, Interaction, Message, walk
from tests.harness import tiles_of
from tests.postgres import PrivatePostgres
from tests.stored import set_up

QUIZZES, WITHIN_SECONDS, ROUNDS, PLAYERS = 400, 60, 2, 3
CLOCKS = 30, 45  # for letters, and for numbers
ROUNDING_SECONDS = 1  # a countdown is in whole seconds, and takes up to 0.4 to arrive
DAILIES, STARTS = 500, 10
TAPPERS, TAPPING_SECONDS = 200, 20
LEAD_SECONDS = 15


def _share_refused(discord: FakeDiscord) -> Figure:
    counted = [call for call in discord.calls if call.path.startswith("/channels/")]
    refused = sum(call.status == 429 for call in counted)
    return Figure("Requests that got 429, %", 100 * refused / len(counted), 1, f"{refused} of {len(counted):,}")


def _time_shown(discord: FakeDiscord, board: Message) -> float:
    """What its countdown read as it landed."""
    ends_at = int(re.search(r"<t:(\d+):R>", as_posted(board))[1])
    return ends_at - (discord.now() - discord.clock() + posted_at(board))


async def quizzes(postgres: PrivatePostgres | None, within: float) -> list[Figure]:
    """Scheduled ones, which cost the most requests: a lobby, a ping, and then a board at a set time."""

    async def play(channel: Channel, rng: Random) -> None:
        for number in range(1, ROUNDS + 1):
            board = await channel.next_post(f"Round {number} of", 180)
            text, allowed = answers_to(board, rng)[-1][0], CLOCKS["Numbers" in board.text]
            await asyncio.gather(*(answer(channel, player, text, rng.uniform(1, allowed - 1)) for player in players))
            results = await channel.next_post(" results\n", 180)
            lasted = posted_at(results) - posted_at(board)
            rounds.append((allowed - _time_shown(discord, board), lasted - allowed, board.uploads))
            if number == 1:
                lateness.append(posted_at(board) - starts[channel] + discord.now() - discord.clock())

    async def answer(channel: Channel, player: dict, text: str, after: float) -> None:
        await asyncio.sleep(after)
        receipts.append(await discord.slash("answer", text=text, by=player, at=channel.place))

    async with no_collector(), countdown(postgres, **REAL) as bot:
        discord, rounds, receipts, lateness = bot.discord, [], [], []
        players, first = [discord.add_user(f"player{n}") for n in range(PLAYERS)], round(discord.now() + DAY_SECONDS)
        starts = {channel: first + int(within * n / QUIZZES) for n, channel in enumerate(discord.channels(QUIZZES))}
        await set_up(bot.settings["COUNTDOWN_DATABASE_URL"])
        for channel, start in starts.items():
            await book(bot, [channel], [start])
        await bot.restart_at(first - OPENS_EARLY_SECONDS - LEAD_SECONDS)
        for channel in starts:
            await channel.next_post("is open", 180)
        await bot.restart_at(first - LEAD_SECONDS)
        await asyncio.gather(*(play(channel, Random(n)) for n, channel in enumerate(starts)))
        await asyncio.sleep(3)
        slowest = max((each.shown_at or math.inf) - each.sent_at for each in receipts)
        unsaved = sum(not each.shown or "Saved" not in each.shown[0].text for each in receipts)
        lacking, overrun, uploads = zip(*rounds, strict=True)
        short = sum(one > ROUNDING_SECONDS or other < 0 for one, other in zip(lacking, overrun, strict=True))
        return [
            _share_refused(discord)._replace(label=f"{QUIZZES} quizzes within {within:g} s: requests that got 429, %"),
            Figure("Boards without their full time", short, 0, f"no countdown lacked over {max(lacking):.1f} s"),
            Figure("Slowest receipt, s", slowest, 3, f"of {len(receipts):,}"),
            Figure("Answers that were not saved", unsaved, 0),
            Figure("Most uploads for one board", max(uploads), 1),
            Figure("Latest first board, s after its time", max(lateness)),
            Figure("Latest results, s after the buzzer", max(overrun)),
        ]


async def dailies(postgres: PrivatePostgres | None) -> list[Figure]:
    """A game is started each second, in a channel whose daily post is still to come."""

    async def start() -> float:
        channel = next(each for each in reversed(channels) if not each.posts)
        began = discord.clock()
        await channel.say("game start", format="L", picks="auto")
        return posted_at(await channel.next_post("Round 1 of")) - began

    async with no_collector(), countdown(postgres, **REAL) as bot:
        discord, url = bot.discord, bot.settings["COUNTDOWN_DATABASE_URL"]
        channels = discord.channels(DAILIES)
        await set_up(url)
        async with Database(url) as database, database.write() as connection:
            for channel in channels:
                home, house = int(channel.place.guild_id), HouseRules(daily_channel=int(channel.place.id))
                await servers.save_house_rules(connection, home, house, discord.now())
                await notices.owe(connection, post := next_daily_post(home, house, discord.now() + 60))
        await bot.restart_at(post.due_at - LEAD_SECONDS)
        await discord.until(lambda: discord.messages, 60)
        began = discord.clock()
        waits = await paced([start] * STARTS, 1)
        await discord.until(lambda: all(any("daily" in m.text.lower() for m in each.posts) for each in channels), 120)
        return [
            Figure(f"{DAILIES} daily posts: slowest board of {STARTS} games, s", max(waits), 2),
            Figure("Until the last daily post, s", discord.clock() - began),
            _share_refused(discord),
        ]


async def pads(postgres: PrivatePostgres | None, *, taps_take_time: bool) -> list[Figure]:
    """A tap is a request to Discord too. If it took no time, everyone could tap twice as often."""

    async def keep_tapping(player: dict, pad: Message, keys: str) -> None:
        ids = {each["custom_id"].rpartition(":")[2]: each["custom_id"] for each in _keys_on(pad)}
        for key in cycle(keys + "c"):
            on_its_way = discord.delay() if taps_take_time else 0
            due = discord.clock() + on_its_way
            await asyncio.sleep(on_its_way)
            which = {"label": "Clear"} if key == "c" else {"custom_id": ids[key]}
            taps.append((due, await discord.click(pad, **which, by=player)))
            if discord.clock() > ends_at:
                return

    async with no_collector(), countdown(postgres, **REAL) as bot:
        discord, (channel,) = bot.discord, bot.discord.channels(1)
        players = [discord.add_user(f"player{n}") for n in range(TAPPERS)]
        taps: list[tuple[float, Interaction]] = []
        process = await bot.start()
        await channel.say("game start", format="N", seconds=600, picks="auto")
        board = await channel.next_post("Round 1 of")
        opened = await paced([partial(discord.click, board, label="Tap tiles", by=each) for each in players], 100)
        own_pads, solution = [await each.reply() for each in opened], solve_numbers(read_puzzle(tiles_of(board)))
        plans = cycle(keys_of(solution.puzzle.tiles, method) for method in solution.methods[:20])
        ends_at, cpu = discord.clock() + TAPPING_SECONDS, cpu_seconds(process)
        await paced([partial(keep_tapping, *each) for each in zip(players, own_pads, plans, strict=False)], TAPPERS)
        cpu_ms = 1000 * (cpu_seconds(process) - cpu) / len(taps)
        extra = sorted(1000 * ((tap.shown_at or math.inf) - due - tap.delay) for due, tap in taps)
        unsaved = sum(f"Saved: **{solution.value}**" not in pad.text for pad in own_pads)
    how = "a tap and its answer each take" if taps_take_time else "only the answer takes"
    detail = (
        f"{len(taps) / TAPPING_SECONDS:.0f} a second, {cpu_ms:.2f} ms of CPU each; median {extra[len(extra) // 2]:.0f}"
    )
    return [
        Figure(f"The pad, if {how} time: 99% within, extra ms", extra[math.ceil(0.99 * len(extra)) - 1], 100, detail),
        Figure("Players whose method was not saved", unsaved, 0),
    ]


def _keys_on(pad: Message) -> list[dict]:
    return [part for part in walk(pad.data["components"]) if part["type"] == 2]


PARTS = {
    "quizzes": partial(quizzes, within=WITHIN_SECONDS),
    "quizzes-at-once": partial(quizzes, within=1),
    "dailies": dailies,
    "pad": partial(pads, taps_take_time=True),
    "quick-pad": partial(pads, taps_take_time=False),
}

if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="this part (default: each in turn)")
    chosen = parser.parse_args()

    async def measure(postgres: PrivatePostgres | None) -> list[Figure]:
        return [figure for name in chosen.only or PARTS for figure in await PARTS[name](postgres)]

    report_on_each_database("Real Discord", chosen.database, measure)
