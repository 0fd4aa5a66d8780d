"""Leaderboards and a player's stats."""

from collections.abc import Mapping

from bot.game.kinds import SHOW_KINDS
from bot.game.kinds.numbers import LARGE_SHARES
from bot.game.records.leaderboards import Entry, Leaderboard, Period, Ranking, Stats
from bot.render.actions import KeepRecords, LeaderboardPage, RemovePlayer, ResetRecords
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Heading, Listing, Note, Page, Tip
from bot.render.kit.spans import Bold, Text, joined
from bot.render.kit.text import count, ordinal, percent, place
from bot.render.pictures import FormChart

ENTRIES_PER_PAGE = 10
PERIOD_NAMES = {"week": "this week", "month": "this month", "all": "all time"}
_CANCEL = Button("Cancel", KeepRecords())
_TITLES = {"points": "Points, {period}", "practice": "Practice points, {period}", "rating": "Ratings"}
_KINDS = {str(kind): str(kind) for kind in SHOW_KINDS}
_LARGE = {share: f"{large} large" for large, share in enumerate(LARGE_SHARES)}
_WAYS_ON = {
    "points": "/game start begins a game.",
    "practice": "/practice start posts a puzzle.",
    "rating": "Ratings come from games that two or more people play.",
}


def leaderboard_lines(leaderboard: Leaderboard, absent: str = "You are not on it yet.") -> Card:
    you = Text(absent)
    if mine := leaderboard.mine:
        you = Text("You are ", Bold(ordinal(mine.place)), f" of {leaderboard.total:,} with {mine.score:,}.")
    return Card(entry_lines(leaderboard), you)


def entry_lines(leaderboard: Leaderboard) -> Listing:
    return Listing(map(_entry_line, leaderboard.entries))


def leaderboard_card(leaderboard: Leaderboard, period: Period, by: Ranking, number: int) -> Card:
    heading = Card(colours.CORAL, Heading(f"🏆 {_TITLES[by].format(period=PERIOD_NAMES[period])}"))
    if not leaderboard.total:
        return Card(heading, "Nobody is on it yet.", Tip(_WAYS_ON[by]))
    page = Page.of(number, ENTRIES_PER_PAGE, leaderboard.total)
    return Card(heading, leaderboard_lines(leaderboard), page.pager(lambda wanted: LeaderboardPage(period, by, wanted)))


def stats_card(stats: Stats) -> Card:
    counts, is_rated = stats.counts, stats.rating is not None
    has_only_dailies = stats.dailies and not (counts["games"] or counts["points"])
    dailies = Text("Daily: ", Bold(f"{stats.dailies:,}"), f" played, for {count(stats.daily_points, 'point')}")
    best_word = Text("Best word: ", Bold(stats.best_word), f" ({len(stats.best_word)})")
    return Card(
        colours.CORAL,
        Heading(f"📈 {stats.name}"),
        None if has_only_dailies else _totals(stats),
        dailies if stats.dailies else None,
        Text("Rating: ", Bold(f"{stats.rating:,}")) if is_rated else "No rating yet: that takes a game with others.",
        best_word if stats.best_word else None,
        _maximums(stats) if counts["rounds"] else None,
        _shares("Share of the maximum: ", counts, _KINDS),
        _shares("Numbers, by large tiles: ", counts, _LARGE),
        Text("Practice puzzles won: ", Bold(f"{counts['practice']:,}")) if counts["practice"] else None,
        Text("Rated games won in a row: ", Bold(str(stats.winning_streak))) if is_rated else None,
        Text("Daily streak: ", Bold(count(stats.daily_streak, "day"))),
        _form(stats) if stats.form else None,
    )


def removal_warning(stats: Stats, player: int) -> Card:
    from_where = f" ({_totals(stats)}) from this server's leaderboards, ratings, stats and running season."
    return Card(
        Text("This removes ", Bold(stats.name), from_where),
        "What others gained or lost against them stays. It cannot be undone.",
        Buttons(Button("Remove", RemovePlayer(player), "danger"), _CANCEL),
    )


def reset_warning() -> Card:
    return Card(
        Text("This clears ", Bold("everyone's"), " points, ratings and stats in this server. It cannot be undone."),
        Buttons(Button("Reset", ResetRecords(), "danger"), _CANCEL),
    )


def _totals(stats: Stats) -> str:
    return " · ".join(count(stats.counts[f"{noun}s"], noun) for noun in ("game", "win", "point"))


def _maximums(stats: Stats) -> Text:
    found, rounds, nines = (stats.counts[name] for name in ("maximums", "rounds", "nines"))
    return Text("Maximums: ", Bold(f"{found:,}"), f" in {count(rounds, 'round')} · Nines: ", Bold(f"{nines:,}"))


def _shares(lead: str, counts: Mapping[str, int], labels: Mapping[str, str]) -> Text | None:
    shares = []
    for share, label in labels.items():
        if best := counts.get(f"{share}_best"):
            shares.append(Text(f"{label} ", Bold(percent(counts[f"{share}_got"], best))))
    return Text(lead, joined(", ", shares)) if shares else None


def _form(stats: Stats) -> Card:
    shares = ", ".join(f"{share:.0%}" for share in stats.form)
    is_all_of_them = len(stats.form) == stats.counts["games"]
    lately = None if is_all_of_them else _shares(f"In the last {len(stats.form)} games: ", stats.lately, _KINDS)
    return Card(lately, Note(f"Form, latest last: {shares}"), FormChart(stats.form))


def _entry_line(entry: Entry) -> Text:
    rating = f" · rating {entry.rating:,}" if entry.rating is not None else None
    return Text(f"{place(entry.place)} {entry.name} ", Bold(f"{entry.score:,}"), rating)
