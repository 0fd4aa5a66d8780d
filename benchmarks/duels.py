"""Later duels in the fault run: two private turns must add up to one result in the channel."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks import audit
from benchmarks.answers import Worth, answers_to
from benchmarks.audit import NEVER_POSTED, Finding, Stored, name_of
from benchmarks.players import FORMAT, Post, PrivatePlayers
from benchmarks.report import Figure
from benchmarks.rig import Channel
from bot.game.modes.later import turn_ids
from tests.fake_discord import Message, walk
from tests.harness import labels, scores_in

WRONG_DUEL = "Later duels whose result is not the two turns"
CHECKS = (WRONG_DUEL,)

SECONDS = 60  # so that a restart seldom costs a round


class Duellists(PrivatePlayers):
    """One pair of newcomers after another, as a challenge whose reply was lost may wait between two for a day."""

    def __init__(self, channel: Channel, people: list[dict], rng: Random) -> None:
        super().__init__(channel, people, rng)
        self.duels: dict[str, list[str]] = {}  # by id; the user ids of the challenger and the opponent

    async def play(self, last_orders: asyncio.Event) -> None:
        for number in itertools.takewhile(lambda _: not last_orders.is_set(), itertools.count()):
            await self._pause(1)
            pair = [self._discord.add_user(f"{part}{number}") for part in ("challenger", "opponent")]
            options = {"opponent": pair[1], "pace": "later", "format": FORMAT, "seconds": SECONDS}
            challenge = await self._command("game start", by=pair[0], **options)
            if challenge and "Play" in labels(challenge):
                button = next(each for each in walk(challenge.data["components"]) if each.get("label") == "Play")
                self.duels[button["custom_id"].split(":")[1]] = [person["id"] for person in pair]
                await asyncio.gather(*(self._play(challenge, person) for person in pair))
        while self.duels.keys() - {post.game for post, _ in self.posts}:  # a mute may be holding a result up
            await self._pause(1)

    async def _play(self, challenge: Message, person: dict) -> None:
        """An answer that ends its round has the reveal for a receipt."""
        ask = partial(self._press, challenge, "Play", person)
        receipt = rf"Saved:|Locked in:|\n{person['username']}: (?!no answer)"
        await self._take_a_turn(person, ask, lambda seen: "That was your turn" in seen.text, self._choose, receipt)

    def _choose(self, board: Message) -> Worth:
        return self._rng.choice(answers_to(board, self._rng))


def audit_duels(table: Duellists, stored: Stored) -> Iterator[Finding]:
    shown, all_time = dict(table.posts), Counter()
    for duel, pair in table.duels.items():
        totals = Counter({name_of(table, user): 0 for user in pair})
        for number in range(1, len(FORMAT) + 1):
            boards = {user: Post("board", turn, number) for user, turn in zip(pair, turn_ids(duel), strict=True)}
            points = audit.head_to_head(table, stored, boards)
            totals.update({name_of(table, user): each for user, each in points.items()})
            for user, board in boards.items():
                given, kept = (stored.answer(each, user) for each in (board, Post("board", duel, number)))
                if (given and given.typed) != (kept and kept.typed):
                    yield WRONG_DUEL, f"{audit.case_of(table, board, user)}, and the duel has {kept and kept.typed!r}"
        if (result := shown.get(Post("final", duel, len(FORMAT)))) is None:
            yield NEVER_POSTED, f"the result of the duel {duel}"
        elif scores_in(result.text) != dict(totals):
            yield WRONG_DUEL, f"{duel} showed {scores_in(result.text)}, not {totals}"
        yield from audit.result_kept(table, stored, duel, totals)
        all_time.update(totals)
    yield from audit.leaderboard_kept(table, stored, all_time)


def played(tables: list[Duellists]) -> Figure:
    return Figure("Later duels", sum(len(table.duels) for table in tables))
