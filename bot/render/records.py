"""Leaderboards and a player's stats."""

from bot.game.records import Entry, Leaderboard, Stats
from bot.game.rounds import Kind
from bot.render.cards import Button, Card, FormChart, Page, rows
from bot.render.text import count, escape, lines, ordinal, percent, place

ENTRIES_PER_PAGE = 10
PERIOD_NAMES = {"week": "this week", "month": "this month", "all": "all time"}
_CANCEL = Button("Cancel", ("keep",))
_WAYS_ON = {
    "points": "/game start begins a game.",
    "practice": "/practice start posts a puzzle.",
    "rating": "Ratings come from games that two or more people play to the end.",
}


def leaderboard_text(leaderboard: Leaderboard, absent: str = "You are not on it yet.") -> str:
    mine = leaderboard.mine
    you = f"You are **{ordinal(mine.place)}** of {leaderboard.total:,} with {mine.score:,}." if mine else None
    return lines(*map(_entry_line, leaderboard.entries), you or absent)


def leaderboard_card(leaderboard: Leaderboard, period: str, by: str, number: int) -> Card:
    title = {"points": "Points", "practice": "Practice points", "rating": "Ratings"}[by]
    heading = f"## 🏆 {title}" + ("" if by == "rating" else f", {PERIOD_NAMES[period]}")
    if not leaderboard.total:
        return Card(lines(heading, "Nobody is on it yet."), tip=_WAYS_ON[by])
    page = Page.of(number, ENTRIES_PER_PAGE, leaderboard.total)
    return page.card(lines(heading, leaderboard_text(leaderboard)), "league", period, by)


def stats_card(stats: Stats) -> Card:
    counts = stats.counts
    played = (kind for kind in Kind if counts[f"{kind}_best"])
    shares = [f"{kind} **{percent(counts[f'{kind}_got'], counts[f'{kind}_best'])}**" for kind in played]
    text = lines(
        f"## 📈 {escape(stats.name)}",
        _totals(stats) if counts["games"] or counts["points"] or not stats.dailies else None,
        f"Daily: **{stats.dailies:,}** played, for {count(stats.daily_points, 'point')}" if stats.dailies else None,
        f"Rating: **{stats.rating:,}**"
        if stats.rating is not None
        else "No rating yet: that takes a game with others.",
        f"Best word: **{stats.best_word}** ({len(stats.best_word)})" if stats.best_word else None,
        f"Share of the maximum: {', '.join(shares)}" if shares else None,
        f"Practice puzzles won: **{counts['practice']:,}**" if counts["practice"] else None,
        f"Rated games won in a row: **{stats.winning_streak}**" if stats.rating is not None else None,
        f"Daily streak: **{count(stats.daily_streak, 'day')}**",
        f"-# Form, latest last: {', '.join(f'{share:.0%}' for share in stats.form)}" if stats.form else None,
    )
    return Card(text, picture=FormChart(stats.form) if stats.form else None)


def removal_warning(stats: Stats, player: int) -> Card:
    text = lines(
        f"This removes **{escape(stats.name)}** ({_totals(stats)}) from this server's leaderboards, ratings and stats.",
        "What others gained or lost against them stays. It cannot be undone.",
    )
    return Card(text, rows([Button("Remove", ("remove", player), "danger"), _CANCEL]))


def reset_warning() -> Card:
    text = "This clears **everyone's** points, ratings and stats in this server. It cannot be undone."
    return Card(text, rows([Button("Reset", ("reset",), "danger"), _CANCEL]))


def _totals(stats: Stats) -> str:
    return " · ".join(count(stats.counts[f"{noun}s"], noun) for noun in ("game", "win", "point"))


def _entry_line(entry: Entry) -> str:
    rating = f" · rating {entry.rating:,}" if entry.rating is not None else ""
    return f"{place(entry.place)} {escape(entry.name)} **{entry.score:,}**{rating}"
