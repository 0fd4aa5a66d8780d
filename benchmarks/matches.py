"""Tournaments in the fault run. Each match and table is worked out here from the answers, apart from the bot."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterator
from random import Random

from sqlalchemy import Row

from benchmarks import audit
from benchmarks.audit import NEVER_POSTED, POSTED_TWICE, UNFINISHED, WRONGLY_SHOWN, Finding, Stored, name_of
from benchmarks.players import FORMAT, SECONDS, GamePlayers, Post, read_post
from benchmarks.report import Figure
from benchmarks.rig import Channel

WRONG_TABLE = "Match scores and tables that are not the sum of their parts"
WRONG_DRAW = "Draws with a needless rematch, or not as posted"
CHECKS = (WRONG_TABLE, WRONG_DRAW)

GAMES = 3

Match = tuple[str, ...]  # user ids; one alone has the bye


class TournamentPlayers(GamePlayers):
    """Tournament after tournament, with a host who skips each wait once everyone has joined."""

    def __init__(self, channel: Channel, people: list[dict], rng: Random) -> None:
        super().__init__(channel, people, rng, hurried=True)

    async def _between_games(self, last_orders: asyncio.Event) -> bool:
        if (lobby := self._lobby()) is None:
            return await super()._between_games(last_orders)
        if await self._join(lobby):
            await self._skip()
        return True

    async def _start(self) -> None:
        await self._command("tournament start", games=GAMES, format=FORMAT, seconds=SECONDS)


def audit_tournaments(table: TournamentPlayers, stored: Stored) -> Iterator[Finding]:
    yield from audit.unfinished(table, stored)
    all_time = Counter()
    for game in stored.games_of(table):
        tournament = _Tournament(table, stored, game)
        yield from tournament.audit()
        all_time.update(tournament.points)
    yield from audit.leaderboard_kept(table, stored, all_time)


def played(tables: list[TournamentPlayers], stored: Stored) -> Figure:
    games = [game for table in tables for game in stored.games_of(table)]
    draws = [draw for game in games for draw in game.state["setup"]["mode"]["draws"]]
    pairs, byes = sum(len(draw["pairs"]) for draw in draws), sum(draw["bye"] is not None for draw in draws)
    return Figure("Tournaments", len(games), None, f"{len(draws)} draws, {pairs} matches, {byes} byes")


class _Tournament:
    """It goes through one from its first draw, and keeps its own table."""

    def __init__(self, table: TournamentPlayers, stored: Stored, game: Row) -> None:
        self._table, self._stored, self._game, self._shown = table, stored, game, dict(table.posts)
        self._closed, self._met = stored.closed_rounds[game.id], set()
        self._half_wins, self.points = Counter(), Counter()  # by name

    def audit(self) -> Iterator[Finding]:
        game, draws = self._game, self._game.state["setup"]["mode"]["draws"]
        for number, draw in enumerate(draws, 1):
            matches = [tuple(map(str, each)) for each in (*draw["pairs"], [draw["bye"]]) if each[0] is not None]
            last = len(self._closed) if draw["is_the_final"] else number * len(FORMAT)  # a final may have tie-breaks
            rounds = range((number - 1) * len(FORMAT) + 1, last + 1)
            yield from self._draw(0 if draw["is_the_final"] else number, matches)
            for match in matches:
                yield from self._match(match, rounds, counts=not draw["is_the_final"])
            if not draw["is_the_final"]:
                yield from self._table_shown(f"after game {number}", self._tables_after(last))
        if game.state["ending"] != "finished" or len(self._closed) < (GAMES + 1) * len(FORMAT):
            yield UNFINISHED, f"{game.id} played {len(self._closed)} rounds of {len(draws)} draws"
        final = self._shown.get(Post("final", game.id, len(self._closed)))
        yield from self._table_shown("at the end", [final.text] if final else [])
        yield from audit.result_kept(self._table, self._stored, game.id, self.points)

    def _draw(self, number: int, matches: list[Match]) -> Iterator[Finding]:
        post = Post("draw", self._game.id, number)
        if post not in self._shown:
            yield NEVER_POSTED, str(post)
        else:
            shown = re.findall(r"\*\*(\w+)\*\* (?:v \*\*(\w+)\*\*|has a bye)", self._shown[post].text)
            if [tuple(filter(None, each)) for each in shown] != [self._names(match) for match in matches]:
                yield WRONG_DRAW, f"{post} showed {shown}, and {matches} is stored"
        drawn = set(map(frozenset, matches))
        if number and drawn & self._met and _can_be_drawn(frozenset().union(*drawn), self._met):
            yield WRONG_DRAW, f"{post} has {[self._names(each) for each in drawn & self._met]} again"
        self._met |= drawn

    def _match(self, match: Match, rounds: range, *, counts: bool) -> Iterator[Finding]:
        score = Counter()
        for number in rounds:
            board, post = (Post(topic, self._game.id, number) for topic in ("board", "results"))
            points = audit.head_to_head(self._table, self._stored, dict.fromkeys(match, board))
            score.update(points)
            if post in self._shown:
                yield from self._results(board, self._shown[post].text, match, points, score)
            else:
                yield NEVER_POSTED, str(post)
        for user, name in zip(match, self._names(match), strict=True) if counts else ():
            against = max((score[other] for other in score if other != user), default=-1)
            if user in score:  # nothing is won without an answer, and any answer beats none
                self._half_wins[name] += (score[user] > against) + (score[user] >= against)
                self.points[name] += score[user]

    def _results(
        self, board: Post, text: str, match: Match, points: dict[str, int], score: Counter
    ) -> Iterator[Finding]:
        shown, names = audit.points_beside(re.findall(r"^-# (\w+): (.+)", text, re.MULTILINE)), self._names(match)
        for user, name in zip(match, names, strict=True):
            if shown[name] != (due := [points[user]] if user in points else []):
                yield WRONGLY_SHOWN, f"{audit.case_of(self._table, board, user)}, and had {shown[name]}, not {due}"
        line = f"{names[0]} **{' – '.join(str(score[user]) for user in match)}** {names[1] if names[1:] else '(bye'}"
        if line not in text:
            yield WRONG_TABLE, f"the results of {board} lack {line!r}"

    def _tables_after(self, number: int) -> list[str]:
        """A table may have no button to say whose it is, so it is known by the results that it follows."""
        results, latest, found = Post("results", self._game.id, number), None, []
        for message in self._table.channel.posts:
            if "Table after" in message.text and latest == results:
                found.append(message.text)
            elif (post := read_post(message)) and post.topic == "results":
                latest = post
        return found

    def _table_shown(self, when: str, texts: list[str]) -> Iterator[Finding]:
        which = f"the table of {self._game.id} {when}"
        if len(texts) != 1:
            yield POSTED_TWICE if texts else NEVER_POSTED, which
        for text in texts:
            rows = re.findall(r" (\w+): \*\*(\d*)(½?) wins?\*\*, (\d+) point", text)
            half_wins = Counter({name: 2 * int(whole or 0) + len(half) for name, whole, half, _ in rows})
            if (half_wins, Counter({name: int(points) for name, *_, points in rows})) != (self._half_wins, self.points):
                yield WRONG_TABLE, f"{which} has {rows}, not half wins {self._half_wins} and points {self.points}"

    def _names(self, users: Match) -> tuple[str, ...]:
        return tuple(name_of(self._table, user) for user in users)


def _can_be_drawn(players: frozenset[str], met: set[frozenset[str]]) -> bool:
    """With no rematch and no second bye, by trying every way."""
    if not players:
        return True
    first = min(players)
    matches = {frozenset((first, other)) for other in players if other != first or len(players) % 2}
    return any(_can_be_drawn(players - match, met) for match in matches - met)
