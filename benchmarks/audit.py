"""Comparing what players were promised with what their channel was shown, and with what was stored."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Row, select

from benchmarks.players import FORMAT, Attempt, DailyPlayers, GamePlayers, Post, Practisers, Table
from bot.storage import tables
from bot.storage.database import Database
from tests.fake_discord import Message
from tests.harness import scores_in, tiles_of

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
    dailies: dict[str, int]  # points; by user id


async def read_stored(url: str) -> Stored:
    wanted = (tables.games, tables.rounds, tables.answers, tables.results, tables.tallies, tables.daily_results)
    async with Database(url) as database, database.read() as connection:
        games, rounds, answers, results, tallies, dailies = [
            (await connection.execute(select(table))).all() for table in wanted
        ]
    return Stored(
        games,
        {game.id: [r.number for r in rounds if r.game == game.id and r.state["closed"]] for game in games},
        {(row.game, row.round, str(row.user_id)): row.typed for row in answers},
        {(row.game, str(row.user_id)): row.points for row in results},
        {(str(row.home), str(row.user_id)): row.points for row in tallies if row.period == "all"},
        {str(row.user_id): row.points for row in dailies},
    )


def audit(table: Table, stored: Stored) -> Iterator[Finding]:
    for post, times in Counter(post for post, _ in table.posts).items():
        if times > 1:
            yield POSTED_TWICE, str(post)
    for (board, user), may_stand in _promises(table):
        if (typed := stored.answers.get((board.game, board.round, user))) not in [each.text for each in may_stand]:
            yield WRONGLY_STORED, f"{_case(table, board, user)}, and {typed!r} is stored"
    games = [game for game in stored.games if str(game.channel) == table.channel.place.id]
    yield from ((UNFINISHED, game.id) for game in games if not _has_ended(table, game, stored))
    yield from {GamePlayers: _games, Practisers: _practice, DailyPlayers: _dailies}[type(table)](table, games, stored)


def _has_ended(table: Table, game: Row, stored: Stored) -> bool:
    """A channel game must also have given up its channel, and if it finished, have played every round."""
    ending = game.state["ending"]
    cut_short = ending == "finished" and len(stored.closed_rounds[game.id]) < len(FORMAT)
    return bool(ending) and not (isinstance(table, GamePlayers) and (game.slot or cut_short))


def _promises(table: Table) -> Iterator[tuple[tuple[Post, str], list[Attempt]]]:
    """The last attempt with a receipt, and any after it: those may have been saved just before a kill."""
    for key, attempts in table.attempts.items():
        if promised := [index for index, each in enumerate(attempts) if each.has_receipt]:
            yield key, attempts[promised[-1] :]


def _games(table: Table, games: list, stored: Stored) -> Iterator[Finding]:
    shown, all_time = dict(table.posts), Counter()
    for (board, user), may_stand in _promises(table):
        yield from _points_shown(table, board, user, may_stand, shown.get(Post("results", board.game, board.round)))
    for game in games:
        closed, totals = stored.closed_rounds[game.id], Counter()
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
        if (kept := _by_name(table, stored.results, game.id)) != dict(totals):
            yield WRONG_TOTAL, f"{game.id} stored {kept}, not {totals}"
        all_time.update(totals)
    yield from _leaderboard(table, stored, all_time)


def _practice(table: Table, games: list, stored: Stored) -> Iterator[Finding]:
    """A win is known by its tiles, as its announcement has no button."""
    wins = [
        (tiles_of(message), won[1])
        for message in table.channel.posts
        if (won := re.search(r"\*\*(\w+)\*\* wins the point", message.text))
    ]
    boards = dict(table.posts)
    for (board, user), _ in _promises(table):
        winners = [name for tiles, name in wins if tiles == tiles_of(boards[board])]
        if winners != [_name(table, user)]:
            yield WRONGLY_SHOWN, f"{_case(table, board, user)}, and the point was given to {winners}"
    if (solved := sum(game.state["ending"] == "finished" for game in games)) != len(wins):
        yield NEVER_POSTED if solved > len(wins) else POSTED_TWICE, f"{len(wins)} wins for {solved} practice puzzles"
    yield from _leaderboard(table, stored, Counter(name for _, name in wins))


def _dailies(table: Table, _: list, stored: Stored) -> Iterator[Finding]:
    """Here the receipt is the reveal. An answer that had none counts if it was stored."""
    for (board, user), may_stand in _promises(table):
        yield from _points_shown(table, board, user, may_stand, may_stand[0].sent.original)
    earned = Counter()
    for (board, user), attempts in table.attempts.items():
        earned[user] += max(attempts[0].worth) * ((board.game, board.round, user) in stored.answers)
    for user, points in earned.items():
        if stored.dailies.get(user) != points:
            yield WRONG_TOTAL, f"the daily of {_name(table, user)} stored {stored.dailies.get(user)}, not {points}"


def _points_shown(
    table: Table, board: Post, user: str, may_stand: list[Attempt], results: Message | None
) -> Iterator[Finding]:
    points = _points_in(results.text)[_name(table, user)] if results else []
    if len(points) != 1 or not any(points[0] in each.worth for each in may_stand):
        yield WRONGLY_SHOWN, f"{_case(table, board, user)}, and was shown {points}"


def _leaderboard(table: Table, stored: Stored, shown: Counter) -> Iterator[Finding]:
    server = table.channel.place.guild_id
    if (kept := _by_name(table, stored.tallies, server)) != dict(shown):
        yield WRONG_TOTAL, f"the leaderboard of server {server} has {kept}, not {shown}"


def _by_name(table: Table, points: dict[tuple[str, str], int], within: str) -> dict[str, int]:
    return {_name(table, user): total for (key, user), total in points.items() if key == within}


def _name(table: Table, user: str) -> str:
    return table.channel.discord.users[user]["username"]


def _case(table: Table, board: Post, user: str) -> str:
    return f"{_name(table, user)} sent {[each.text for each in table.attempts[board, user]]} to {board}"


def _points_in(results: str) -> dict[str, list[int]]:
    """Each time that a player is named with an answer, the points beside it."""
    found = defaultdict(list)
    in_a_game = re.findall(r"^\S+ (\w+) \*\*-?\d+\*\*(?: [▲▼]\d+)? · (.+)", results, re.MULTILINE)
    for name, answer in in_a_game or re.findall(r"^(\w+): (.+)", results, re.MULTILINE):  # or else in a daily
        if answer != "no answer":
            points = re.search(r"\(\+(\d+)\)$", answer)
            found[name].append(int(points[1]) if points else 0)
    return found
