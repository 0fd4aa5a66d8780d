"""Comparing what players were promised with what their channel was shown, and with what was stored."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from sqlalchemy import Row, select

from benchmarks.players import FORMAT, Attempt, GamePlayers, Post, Table, Tap
from bot.storage import tables
from bot.storage.database import Database
from tests.fake_discord import Message
from tests.harness import scores_in, tiles_of

WRONGLY_SHOWN = "Receipts not shown exactly once, with the right points"
WRONGLY_STORED = "Receipts whose answer is not the stored one"
PAD_BROKE_ITS_WORD = "Working that a pad saved, not stored or not scored"
POSTED_TWICE = "Messages posted twice"
NEVER_POSTED = "Results never posted"
WRONG_TOTAL = "Totals that are not the sum of the rounds"
UNFINISHED = "Games that did not end"
CHECKS = (WRONGLY_SHOWN, WRONGLY_STORED, PAD_BROKE_ITS_WORD, POSTED_TWICE, NEVER_POSTED, WRONG_TOTAL, UNFINISHED)

LEAVER, ERASED = "leaver", "Deleted player"  # how the names begin of those who erase their data, before and after

Finding = tuple[str, str]  # one of CHECKS, and the case


@dataclass(frozen=True)
class Stored:
    games: list
    closed_rounds: dict[str, list[int]]
    targets: dict[tuple[str, int], int | None]  # by game and round
    answers: dict[tuple[str, int, str], Row]  # by game, round and user id
    results: dict[tuple[str, str], int]  # points; by game and user id
    tallies: dict[tuple[str, str], int]  # all-time points; by server and user id
    dailies: dict[str, int]  # points; by user id

    def games_of(self, table: Table) -> list[Row]:
        return [game for game in self.games if str(game.channel) == table.channel.place.id]

    def answer(self, board: Post, user: str) -> Row | None:
        return self.answers.get((board.game, board.round, user))


async def read_stored(url: str) -> Stored:
    wanted = (tables.games, tables.rounds, tables.answers, tables.results, tables.tallies, tables.daily_results)
    async with Database(url) as database, database.read() as connection:
        games, rounds, answers, results, tallies, dailies = [
            (await connection.execute(select(table))).all() for table in wanted
        ]
    return Stored(
        games,
        {game.id: [r.number for r in rounds if r.game == game.id and r.state["closed"]] for game in games},
        {(row.game, row.number): row.state["board"].get("target") for row in rounds},
        {(row.game, row.round, str(row.user_id)): row for row in answers},
        {(row.game, str(row.user_id)): row.points for row in results},
        {(str(row.home), str(row.user_id)): row.points for row in tallies if row.period == "all"},
        {str(row.user_id): row.points for row in dailies},
    )


def audit_receipts(table: Table, stored: Stored) -> Iterator[Finding]:
    """What holds at every table."""
    yield from repeats(post for post, _ in table.posts)
    for (board, user), may_stand in promises(table):
        answer = stored.answer(board, user)
        if not any(each.is_stored_as(answer) for each in may_stand):
            check = _blame(may_stand, WRONGLY_STORED)
            yield check, f"{case_of(table, board, user)}, and {answer and answer.typed!r} is stored"


def repeats(posted: Iterable[object]) -> Iterator[Finding]:
    return ((POSTED_TWICE, str(each)) for each, times in Counter(posted).items() if times > 1)


def unfinished(table: Table, stored: Stored) -> Iterator[Finding]:
    return ((UNFINISHED, game.id) for game in stored.games_of(table) if not _has_ended(table, game, stored))


def _has_ended(table: Table, game: Row, stored: Stored) -> bool:
    """A channel game must also have given up its channel, and if it finished, have played every round."""
    ending = game.state["ending"]
    cut_short = ending == "finished" and len(stored.closed_rounds[game.id]) < len(FORMAT)
    return bool(ending) and not (isinstance(table, GamePlayers) and (game.slot or cut_short))


def promises(table: Table) -> Iterator[tuple[tuple[Post, str], list[Attempt]]]:
    """The last attempt with a receipt, and any after it: those may have been saved just before a kill."""
    for key, attempts in table.attempts.items():
        if promised := [index for index, each in enumerate(attempts) if each.has_receipt]:
            yield key, attempts[promised[-1] :]


def audit_games(table: Table, stored: Stored) -> Iterator[Finding]:
    yield from unfinished(table, stored)
    shown, all_time = dict(table.posts), Counter()
    for (board, user), may_stand in promises(table):
        yield from _points_shown(table, board, user, may_stand, shown.get(Post("results", board.game, board.round)))
    for game in stored.games_of(table):
        closed, totals = stored.closed_rounds[game.id], Counter()
        for post in (Post("results", game.id, number) for number in closed):
            if post in shown:
                totals.update(_who_stay({name: sum(each) for name, each in _points_in(shown[post].text).items()}))
            else:
                yield NEVER_POSTED, str(post)
        final = shown.get(Post("final", game.id, len(closed)))
        if final is None and totals:
            yield NEVER_POSTED, f"the final scores of {game.id}"
        elif final and Counter(_who_stay(scores_in(final.text))) != totals:  # whoever only joined has 0
            yield WRONG_TOTAL, f"{game.id} showed {scores_in(final.text)}, not {totals}"
        yield from result_kept(table, stored, game.id, totals)
        all_time.update(totals)
    yield from leaderboard_kept(table, stored, all_time)


def audit_practice(table: Table, stored: Stored) -> Iterator[Finding]:
    """A win is known by its tiles, as its announcement has no button."""
    yield from unfinished(table, stored)
    wins = [
        (tiles_of(message), won[1])
        for message in table.channel.posts
        if (won := re.search(r"\*\*(\w+)\*\* wins the point", message.text))
    ]
    boards = dict(table.posts)
    for (board, user), _ in promises(table):
        winners = [name for tiles, name in wins if tiles == tiles_of(boards[board])]
        if winners != [name_of(table, user)]:
            yield WRONGLY_SHOWN, f"{case_of(table, board, user)}, and the point was given to {winners}"
    if (solved := sum(game.state["ending"] == "finished" for game in stored.games_of(table))) != len(wins):
        yield NEVER_POSTED if solved > len(wins) else POSTED_TWICE, f"{len(wins)} wins for {solved} practice puzzles"
    yield from leaderboard_kept(table, stored, Counter(name for _, name in wins))


def audit_dailies(table: Table, stored: Stored) -> Iterator[Finding]:
    """Here the receipt is the reveal. An answer that had none counts if it was stored."""
    yield from unfinished(table, stored)
    for (board, user), may_stand in promises(table):
        yield from _points_shown(table, board, user, may_stand, may_stand[0].sent.original)
    earned = Counter()
    for (board, user), attempts in table.attempts.items():
        earned[user] += max(attempts[0].worth) * ((board.game, board.round, user) in stored.answers)
    for user, points in earned.items():
        if stored.dailies.get(user) != points:
            yield WRONG_TOTAL, f"the daily of {name_of(table, user)} stored {stored.dailies.get(user)}, not {points}"


def _points_shown(
    table: Table, board: Post, user: str, may_stand: list[Attempt], results: Message | None
) -> Iterator[Finding]:
    points = _points_in(results.text)[name_of(table, user)] if results else []
    if len(points) != 1 or not any(points[0] in each.worth for each in may_stand):
        yield _blame(may_stand, WRONGLY_SHOWN), f"{case_of(table, board, user)}, and was shown {points}"


def _blame(may_stand: list[Attempt], check: str) -> str:
    return PAD_BROKE_ITS_WORD if isinstance(may_stand[0], Tap) else check


def head_to_head(table: Table, stored: Stored, boards: Mapping[str, Post]) -> dict[str, int]:
    """The points that the show's rules give to each of these rivals who has an answer stored for their board."""
    worth, merit = {}, {}
    for user, board in boards.items():
        if answer := stored.answer(board, user):
            sent = [each for each in table.attempts.get((board, user), ()) if each.is_stored_as(answer)]
            worth[user] = max(sent[-1].worth) if sent else 0
            match FORMAT[(board.round - 1) % len(FORMAT)]:
                case "N" if target := stored.targets[board.game, board.round]:  # or else it is a tie-break
                    merit[user] = -abs(int(answer.value) - target)
                case "C":
                    merit[user] = -answer.after, -answer.stamp, -int(user)  # a dead heat goes to the older account
                case _:
                    merit[user] = worth[user]
    return {user: points if merit[user] == max(merit.values()) else 0 for user, points in worth.items()}


def result_kept(table: Table, stored: Stored, game: str, shown: Mapping[str, int]) -> Iterator[Finding]:
    if (kept := _by_name(table, stored.results, game)) != dict(shown):
        yield WRONG_TOTAL, f"{game} stored {kept}, not {shown}"


def leaderboard_kept(table: Table, stored: Stored, shown: Counter) -> Iterator[Finding]:
    server = table.channel.place.guild_id
    if (kept := _by_name(table, stored.tallies, server)) != dict(shown):
        yield WRONG_TOTAL, f"the leaderboard of server {server} has {kept}, not {shown}"


def _by_name(table: Table, points: dict[tuple[str, str], int], within: str) -> dict[str, int]:
    return _who_stay({name_of(table, user): total for (key, user), total in points.items() if key == within})


def _who_stay(points: Mapping[str, int]) -> dict[str, int]:
    return {name: total for name, total in points.items() if not name.startswith((LEAVER, ERASED))}


def name_of(table: Table, user: str) -> str:
    return table.channel.discord.users[user]["username"] if int(user) > 0 else ERASED


def case_of(table: Table, board: Post, user: str) -> str:
    sent = [f"{each.text} in interaction {each.sent.id}" for each in table.attempts.get((board, user), ())]
    return f"{name_of(table, user)} sent {sent} to {board}"


def _points_in(results: str) -> dict[str, list[int]]:
    in_a_game = re.findall(r"^\S+ (\w+) \*\*-?\d+\*\* pts? · (.+)", results, re.MULTILINE)
    return points_beside(in_a_game or re.findall(r"^(\w+): (.+)", results, re.MULTILINE))  # or else in a daily


def points_beside(lines: Iterable[tuple[str, str]]) -> dict[str, list[int]]:
    """Each time that a player is named with an answer, the points beside it."""
    found = defaultdict(list)
    for name, answer in lines:
        if answer != "no answer":
            points = re.search(r"\(\+(\d+)\)", answer)
            found[name].append(int(points[1]) if points else 0)
    return found
