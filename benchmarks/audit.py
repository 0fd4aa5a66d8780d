"""Comparing what players were promised with what their channel was shown, and with what was stored."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import select

from benchmarks.players import FORMAT, Attempt, Players, Post
from bot.storage import tables
from bot.storage.database import Database
from tests.fake_discord import Message
from tests.harness import scores_in

WRONGLY_SHOWN = "Receipts not shown exactly once, with the right points"
WRONGLY_STORED = "Receipts whose answer is not the stored one"
POSTED_TWICE = "Messages posted twice"
NEVER_POSTED = "Results never posted"
WRONG_TOTAL = "Totals that are not the sum of the rounds"
UNFINISHED = "Games that did not end"
CHECKS = (WRONGLY_SHOWN, WRONGLY_STORED, POSTED_TWICE, NEVER_POSTED, WRONG_TOTAL, UNFINISHED)

Finding = tuple[str, str]  # one of CHECKS, and the case


@dataclass(frozen=True)
class Stored:
    games: list
    closed_rounds: dict[str, list[int]]
    answers: dict[tuple[str, int, str], str]  # as typed; by game, round and user id
    results: dict[tuple[str, str], int]  # points; by game and user id
    tallies: dict[tuple[str, str], int]  # all-time points; by server and user id


async def read_stored(url: str) -> Stored:
    async with Database(url) as database, database.read() as connection:
        games, rounds, answers, results, tallies = [
            (await connection.execute(select(table))).all()
            for table in (tables.games, tables.rounds, tables.answers, tables.results, tables.tallies)
        ]
    return Stored(
        games,
        {game.id: [r.number for r in rounds if r.game == game.id and r.state["closed"]] for game in games},
        {(row.game, row.round, str(row.user_id)): row.typed for row in answers},
        {(row.game, str(row.user_id)): row.points for row in results},
        {(str(row.home), str(row.user_id)): row.points for row in tallies if row.period == "all"},
    )


def audit(players: Players, stored: Stored) -> Iterator[Finding]:
    shown = dict(players.posts)
    for post, times in Counter(post for post, _ in players.posts).items():
        if times > 1:
            yield POSTED_TWICE, str(post)
    yield from _receipts(players, shown, stored)
    yield from _games(players, shown, stored)


def _receipts(players: Players, shown: dict[Post, Message], stored: Stored) -> Iterator[Finding]:
    for (board, user), attempts in players.attempts.items():
        if not (may_stand := _may_stand(attempts)):
            continue
        name = players.channel.discord.users[user]["username"]
        case = f"{name} sent {[each.text for each in may_stand]} to {board}"
        results = shown.get(Post("results", board.game, board.round))
        points = _points_in(results.text)[name] if results else []
        if len(points) != 1 or not any(points[0] in each.worth for each in may_stand):
            yield WRONGLY_SHOWN, f"{case}, and was shown {points}"
        if (typed := stored.answers.get((board.game, board.round, user))) not in [each.text for each in may_stand]:
            yield WRONGLY_STORED, f"{case}, and {typed!r} is stored"


def _may_stand(attempts: list[Attempt]) -> list[Attempt]:
    """The last with a receipt, and any after it: those may have been saved just before a kill."""
    promised = [index for index, each in enumerate(attempts) if each.has_receipt]
    return attempts[promised[-1] :] if promised else []


def _games(players: Players, shown: dict[Post, Message], stored: Stored) -> Iterator[Finding]:
    place = players.channel.place
    ids = {user["username"]: user["id"] for user in players.channel.discord.users.values()}
    all_time = Counter()
    for game in (game for game in stored.games if str(game.channel) == place.id):
        closed, totals = stored.closed_rounds[game.id], Counter()
        if game.slot or (game.state["ending"] == "finished" and len(closed) < len(FORMAT)):
            yield UNFINISHED, game.id
        for post in (Post("results", game.id, number) for number in closed):
            if post in shown:
                totals.update({name: sum(points) for name, points in _points_in(shown[post].text).items()})
            else:
                yield NEVER_POSTED, str(post)
        final = shown.get(Post("final", game.id, len(closed)))
        if final is None and totals:
            yield NEVER_POSTED, f"the final scores of {game.id}"
        elif final and scores_in(final.text) != dict(totals):
            yield WRONG_TOTAL, f"{game.id} showed {scores_in(final.text)}, not {totals}"
        if (kept := {name: stored.results.get((game.id, ids[name])) for name in totals}) != dict(totals):
            yield WRONG_TOTAL, f"{game.id} stored {kept}, not {totals}"
        all_time.update(totals)
    if (kept := {name: stored.tallies.get((place.guild_id, ids[name])) for name in all_time}) != dict(all_time):
        yield WRONG_TOTAL, f"the leaderboard of server {place.guild_id} has {kept}, not {all_time}"


def _points_in(results: str) -> dict[str, list[int]]:
    """Each time that a player is named among a round's answers, the points beside them."""
    found = defaultdict(list)
    for points, names in re.findall(r"^\S+ \*\*(\d+)\*\* · ([^:\n]+)", results, re.MULTILINE):
        for name in re.split(", | and ", names):
            found[name].append(int(points))
    return found
