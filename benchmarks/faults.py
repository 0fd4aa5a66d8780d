"""Kill the bot again and again while it is played in every way, and check each promise to a player.

Between the kills come killed workers, dropped gateways, 429s, 500s, muted channels, jumps of the machine's clock and
crashes of PostgreSQL. Some kills are aimed at the middle of an erasure.
"""

import asyncio
import contextlib
import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

import psutil

from benchmarks import audit, duels, leavers, matches, nights
from benchmarks.players import DailyPlayers, GamePlayers, Practisers, Table, Tap
from benchmarks.report import Figure
from benchmarks.rig import BusyDiscord, Channel, countdown, family, parser_for, report_on_each_database
from tests.harness import Bot
from tests.postgres import PrivatePostgres

AUDITS = {
    GamePlayers: audit.audit_games,
    Practisers: audit.audit_practice,
    DailyPlayers: audit.audit_dailies,
    nights.QuizPlayers: nights.audit_nights,
    matches.TournamentPlayers: matches.audit_tournaments,
    duels.Duellists: duels.audit_duels,
}
CHECKS = (*audit.CHECKS, *nights.CHECKS, *matches.CHECKS, *duels.CHECKS, *leavers.CHECKS)
PLAYERS = 5
CHANNEL_RATE = (5, 5.0)  # requests, and seconds; a guess, as Discord does not publish it
LATENCY = 0.05  # of each request, so that kills often fall between a post and the record of it
LONGEST_LIFE = 8
KILLS_TO_A_CRASH = 10
# A restart begins a break afresh and lengthens a round, so a game that nobody skips moves on only in a long life.
KILLS_TO_A_LULL, LULL_SECONDS = 10, 30
SECONDS_TO_FINISH = 400
LONGEST_MUTE = 20
# By kind and not by channel, or the few tables of the slow kinds would seldom be muted.
MUTED = (GamePlayers, GamePlayers, Practisers, nights.QuizPlayers, matches.TournamentPlayers, duels.Duellists)
CLOCK_ERRORS = (-3600, -35, 0, 10, 3600)
REQUESTS = (("POST", "/channels/*"), ("PATCH", "/channels/*"), ("POST", "/interactions/*"))


def seat_everyone(discord: BusyDiscord, guests: Sequence[dict], seed: int) -> list[Table]:
    """Each table has a channel, in a server of its own."""
    crowd = [discord.add_user(f"player{n}") for n in range(PLAYERS + 2)]
    few = crowd[:PLAYERS]
    seatings = [
        *[partial(GamePlayers, people=few, hurried=True, guests=guests)] * 16,
        *[partial(GamePlayers, people=few, hurried=False)] * 4,
        *[partial(Practisers, people=few)] * 3,
        *[partial(DailyPlayers, people=[])] * 3,
        *[partial(nights.QuizPlayers, people=few)] * 8,
        partial(matches.TournamentPlayers, people=crowd[:-1]),  # enough for a final
        partial(matches.TournamentPlayers, people=crowd),  # and for a bye as well
        *[partial(duels.Duellists, people=[])] * 2,
    ]
    return [seat(Channel(discord), rng=Random(f"{seed}/{n}")) for n, seat in enumerate(seatings)]


class Saboteur:
    def __init__(
        self, bot: Bot, tables: list[Table], leaving: leavers.Leavers, postgres: PrivatePostgres | None, rng: Random
    ) -> None:
        self._bot, self._discord, self._postgres, self._rng = bot, bot.discord, postgres, rng
        self._tables, self._leaving, self._mutes = tables, leaving, []
        self.done = Counter()

    async def run(self, kills: int) -> None:
        rng = self._rng
        for kill in range(kills):
            if kill % 5 == 4:  # this one comes while it is starting
                await self._bot.start(wait=False)
                await asyncio.sleep(rng.uniform(0, 3))
            else:
                await self._bot.start()
                await self._leaving.after_a_start()
                if self._postgres and kill % KILLS_TO_A_CRASH == 2:
                    await self._crash_postgres()
                if kill % KILLS_TO_A_LULL == 6:
                    await asyncio.sleep(LULL_SECONDS)
                for _ in range(4):
                    await asyncio.sleep(rng.uniform(0, LONGEST_LIFE / 3))
                    await rng.choice([self._kill_a_worker, self._drop_the_gateway, *[self._fail_requests] * 3])()
                    if rng.random() < 0.5:
                        rng.choice([self._mute_a_channel, self._mute_a_channel, self._move_the_clock])()
                await asyncio.sleep(rng.uniform(0, 1))
            async with self._leaving.moment_to_kill():
                code = await self._discord.stop(kill=True)
            if code == -9:
                self.done["SIGKILLs"] += 1
            else:
                self.done["exits of its own"] += 1
        await asyncio.gather(*self._mutes)

    def _mute_a_channel(self) -> None:
        kind = self._rng.choice(MUTED)
        table = self._rng.choice([each for each in self._tables if type(each) is kind])
        self._mutes.append(asyncio.create_task(table.be_muted_for(self._rng.uniform(2, LONGEST_MUTE))))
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
        leaving = leavers.Leavers(bot)
        tables = seat_everyone(discord, leaving.playing, seed)
        saboteur = Saboteur(bot, tables, leaving, postgres, Random(seed))
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(players.play(last_orders)) for players in tables]
            await saboteur.run(kills)
            await bot.start()
            last_orders.set()
            playing.append(group.create_task(leaving.see_the_last_out()))
            _, stuck = await asyncio.wait(playing, timeout=SECONDS_TO_FINISH)
            for task in stuck:
                task.cancel()
        await asyncio.sleep(10)  # for a last message that is being retried
        await discord.stop()
        stored = await audit.read_stored(bot.settings["COUNTDOWN_DATABASE_URL"])
        findings = await leaving.traces()
        for table in tables:
            findings += [*audit.audit_receipts(table, stored), *AUDITS[type(table)](table, stored)]
        for check, case in _first_of_each(findings):
            print(f"{check}: {case}", file=sys.stderr)
        pauses = discord.output.count("cannot post in channel")
        bugs = discord.output.split("Traceback (most recent")[1:]
        for bug in bugs[:3]:
            print(bug[:3000], file=sys.stderr)

    played = _played(tables, leaving, stored)
    unplayed = [each.label for each in played if not each.measured]
    saboteur.done.update(f"{call.status}s" for call in discord.calls if call.injected)
    nonces = Counter(call.body["nonce"] for call in discord.calls if call.status == 200 and _has_nonce(call.body))
    refused = sum(call.status == 403 for call in discord.calls)
    short = sum(table.rounds_cut_short() for table in tables if isinstance(table, GamePlayers))
    failed, exits = Counter(check for check, _ in findings), saboteur.done.pop("exits of its own", 0)
    return [
        Figure("Faults", saboteur.done.total(), None, ", ".join(f"{n} {what}" for what, n in saboteur.done.items())),
        *played,
        Figure("Parts that were never played", len(unplayed), 0, "; ".join(unplayed)),
        Figure("Posts sent again after a kill", nonces.total() - len(nonces), None, "the nonce must hide these"),
        *(Figure(check, failed[check], 0) for check in CHECKS),
        Figure("Pauses for a mute", pauses, None, f"{refused:,} refused requests"),
        Figure("Rounds that were not given their time", short, 0, "in games that nobody skips"),
        Figure("Times that the bot exited by itself", exits, 0),
        Figure("Tracebacks in its log", len(bugs)),
    ]


def _played(tables: list[Table], leaving: leavers.Leavers, stored: audit.Stored) -> list[Figure]:
    """An audit of nothing proves nothing, so none of these may be 0."""

    def of(kind: type[Table]) -> list[Table]:
        return [table for table in tables if type(table) is kind]

    games, puzzles, dailies = (
        sum(len(stored.games_of(table)) for table in of(kind)) for kind in (GamePlayers, Practisers, DailyPlayers)
    )
    return [
        Figure("Games", games, None, f"and {puzzles} practice puzzles, {dailies} dailies"),
        *nights.played(of(nights.QuizPlayers), stored),
        matches.played(of(matches.TournamentPlayers), stored),
        duels.played(of(duels.Duellists)),
        *leaving.played(tables, stored),
        _receipts("in games", of(GamePlayers)),
        _receipts("in practice", of(Practisers)),
        _receipts("in the daily", of(DailyPlayers)),
        _receipts("in quizzes", of(nights.QuizPlayers)),
        _receipts("in tournaments", of(matches.TournamentPlayers)),
        _receipts("in later duels", of(duels.Duellists)),
        _pads(tables),
    ]


def _receipts(where: str, tables: list[Table]) -> Figure:
    typed = [each for table in tables for sent in table.attempts.values() for each in sent if not isinstance(each, Tap)]
    receipts = sum(attempt.has_receipt for attempt in typed)
    return Figure(f"Answers with a receipt, {where}", receipts, None, f"of {len(typed):,} sent")


def _pads(tables: list[Table]) -> Figure:
    used = sum(isinstance(sent[0], Tap) for table in tables for sent in table.attempts.values())
    saved = sum(isinstance(may_stand[0], Tap) for table in tables for _, may_stand in audit.promises(table))
    return Figure("Pads that said working was saved", saved, None, f"of {used:,} tapped")


def _first_of_each(findings: list[audit.Finding]) -> list[audit.Finding]:
    """So that one fault with many cases does not hide another."""
    return [finding for check in CHECKS for finding in [each for each in findings if each[0] == check][:5]]


def _has_nonce(body: object) -> bool:
    return isinstance(body, dict) and "nonce" in body


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--kills", type=int, default=200, help="default 200; each takes about 12 s")
    parser.add_argument("--seed", type=int, default=1, help="of the faults; the tiles and the timing still vary")
    options = parser.parse_args()
    report_on_each_database("Faults", options.database, partial(measure, kills=options.kills, seed=options.seed))


if __name__ == "__main__":
    main()
