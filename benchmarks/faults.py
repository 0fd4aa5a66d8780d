"""Kill the bot again and again while games, practice and dailies are played, and check each promise to a player.

Between the kills come killed workers, dropped gateways, 429s, 500s, muted channels, jumps of the machine's clock and
crashes of PostgreSQL.
"""

import asyncio
import contextlib
import sys
from collections import Counter
from functools import partial
from random import Random

import psutil

from benchmarks.audit import CHECKS, audit, read_stored
from benchmarks.players import DailyPlayers, GamePlayers, Practisers, Table
from benchmarks.report import Figure
from benchmarks.rig import Channel, countdown, family, parser_for, report_on_each_database
from tests.fake_discord import Place
from tests.harness import Bot
from tests.postgres import PrivatePostgres

TABLES = {  # how many channels there are of each
    partial(GamePlayers, hurried=True): 16,
    partial(GamePlayers, hurried=False): 4,
    Practisers: 3,
    DailyPlayers: 3,
}
PLAYERS = 5
CHANNEL_RATE = (5, 5.0)  # requests, and seconds; a guess, as Discord does not publish it
LATENCY = 0.05  # of each request, so that kills often fall between a post and the record of it
LONGEST_LIFE = 8
KILLS_TO_A_CRASH = 10
SECONDS_TO_FINISH = 400
LONGEST_MUTE = 20
CLOCK_ERRORS = (-3600, -35, 0, 10, 3600)
REQUESTS = (("POST", "/channels/*"), ("PATCH", "/channels/*"), ("POST", "/interactions/*"))


class Saboteur:
    def __init__(self, bot: Bot, tables: list[Table], postgres: PrivatePostgres | None, rng: Random) -> None:
        self._bot, self._discord, self._postgres, self._rng = bot, bot.discord, postgres, rng
        self._channels, self._mutes = [table.channel.place for table in tables], []
        self.done = Counter()

    async def run(self, kills: int) -> None:
        rng = self._rng
        for kill in range(kills):
            if kill % 5 == 4:  # this one comes while it is starting
                await self._bot.start(wait=False)
                await asyncio.sleep(rng.uniform(0, 3))
            else:
                await self._bot.start()
                if self._postgres and kill % KILLS_TO_A_CRASH == 2:
                    await self._crash_postgres()
                for _ in range(4):
                    await asyncio.sleep(rng.uniform(0, LONGEST_LIFE / 3))
                    await rng.choice([self._kill_a_worker, self._drop_the_gateway, *[self._fail_requests] * 3])()
                    if rng.random() < 0.5:
                        rng.choice([self._mute_a_channel, self._mute_a_channel, self._move_the_clock])()
                await asyncio.sleep(rng.uniform(0, 1))
            if await self._discord.stop(kill=True) == -9:
                self.done["SIGKILLs"] += 1
            else:
                self.done["exits of its own"] += 1
        await asyncio.gather(*self._mutes)

    def _mute_a_channel(self) -> None:
        async def mute_for(seconds: float, place: Place) -> None:
            await self._discord.mute(place)
            await asyncio.sleep(seconds)
            await self._discord.mute(place, False)

        muting = mute_for(self._rng.uniform(2, LONGEST_MUTE), self._rng.choice(self._channels))
        self._mutes.append(asyncio.create_task(muting))
        self.done["mutes"] += 1

    def _move_the_clock(self) -> None:
        """It stays wrong through restarts."""
        self._discord.set_machine_clock(self._rng.choice(CLOCK_ERRORS))
        self.done["clock jumps"] += 1

    async def _kill_a_worker(self) -> None:
        with contextlib.suppress(psutil.NoSuchProcess, IndexError):
            self._rng.choice(family(self._discord.process)[1:]).kill()
            self.done["killed workers"] += 1

    async def _drop_the_gateway(self) -> None:
        await self._discord.drop(**self._rng.choice([{}, {"code": 4000}, {"op": 7}, {"op": 9, "resumable": False}]))
        self.done["dropped gateways"] += 1

    async def _fail_requests(self) -> None:
        """Half of the 500s come after the work was done."""
        status, applied = self._rng.choice([(429, False), (429, False), (500, False), (500, True)])
        self._discord.inject(*self._rng.choice(REQUESTS), status, times=self._rng.randint(1, 6), applied=applied)

    async def _crash_postgres(self) -> None:
        """The bot lives on for a while, so it has to recover by itself."""
        await asyncio.sleep(self._rng.uniform(1, 3))
        await asyncio.to_thread(self._postgres.stop)
        await asyncio.sleep(self._rng.uniform(0, 3))
        await asyncio.to_thread(self._postgres.start)
        await asyncio.sleep(5)
        self.done["PostgreSQL crashes"] += 1


async def measure(postgres: PrivatePostgres | None, kills: int, seed: int) -> list[Figure]:
    async with countdown(postgres, latency=LATENCY, channel_rate=CHANNEL_RATE) as bot:
        discord, last_orders = bot.discord, asyncio.Event()
        people = [discord.add_user(f"player{n}") for n in range(PLAYERS)]
        seatings = enumerate(Counter(TABLES).elements())
        tables = [seat(Channel(discord), people, Random(f"{seed}/{n}")) for n, seat in seatings]
        saboteur = Saboteur(bot, tables, postgres, Random(seed))
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(players.play(last_orders)) for players in tables]
            await saboteur.run(kills)
            await bot.start()
            last_orders.set()
            _, stuck = await asyncio.wait(playing, timeout=SECONDS_TO_FINISH)
            for task in stuck:
                task.cancel()
        await asyncio.sleep(10)  # for a last message that is being retried
        await discord.stop()
        stored = await read_stored(bot.settings["COUNTDOWN_DATABASE_URL"])
        findings = [finding for players in tables for finding in audit(players, stored)]
        for check, case in findings[:20]:
            print(f"{check}: {case}", file=sys.stderr)
        pauses = discord.output.count("cannot post in channel")
        bugs = discord.output.split("Traceback (most recent")[1:]
        for bug in bugs[:3]:
            print(bug[:3000], file=sys.stderr)

    modes = Counter(game.mode for game in stored.games)
    saboteur.done.update(f"{call.status}s" for call in discord.calls if call.injected)
    nonces = Counter(call.body["nonce"] for call in discord.calls if call.status == 200 and _has_nonce(call.body))
    refused = sum(call.status == 403 for call in discord.calls)
    short = sum(table.rounds_cut_short() for table in tables if isinstance(table, GamePlayers))
    failed, exits = Counter(check for check, _ in findings), saboteur.done.pop("exits of its own", 0)
    return [
        Figure("Faults", saboteur.done.total(), None, ", ".join(f"{n} {what}" for what, n in saboteur.done.items())),
        Figure("Games", modes["game"], None, f"and {modes['practice']} practice puzzles, {modes['daily']} dailies"),
        _receipts("in games", GamePlayers, tables),
        _receipts("in practice", Practisers, tables),
        _receipts("in the daily", DailyPlayers, tables),
        Figure("Posts sent again after a kill", nonces.total() - len(nonces), None, "the nonce must hide these"),
        *(Figure(check, failed[check], 0) for check in CHECKS),
        Figure("Pauses for a mute", pauses, None, f"{refused:,} refused requests"),
        Figure("Rounds that were not given their time", short, 0, "in games that nobody skips"),
        Figure("Times that the bot exited by itself", exits, 0),
        Figure("Tracebacks in its log", len(bugs)),
    ]


def _receipts(where: str, kind: type[Table], tables: list[Table]) -> Figure:
    theirs = (table.attempts for table in tables if isinstance(table, kind))
    attempts = [attempt for by_board in theirs for sent in by_board.values() for attempt in sent]
    if not (receipts := sum(attempt.has_receipt for attempt in attempts)):
        raise SystemExit(f"No answer {where} got a receipt, so there is nothing to check. Try more kills.")
    return Figure(f"Answers with a receipt, {where}", receipts, None, f"of {len(attempts):,} sent")


def _has_nonce(body: object) -> bool:
    return isinstance(body, dict) and "nonce" in body


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--kills", type=int, default=200, help="default 200; each takes about 10 s")
    parser.add_argument("--seed", type=int, default=1, help="of the faults; the tiles and the timing still vary")
    options = parser.parse_args()
    report_on_each_database("Faults", options.database, partial(measure, kills=options.kills, seed=options.seed))


if __name__ == "__main__":
    main()
