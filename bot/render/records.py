"""Leaderboards and a player's stats."""

from bot.game.records import Entry, League, Stats
from bot.game.rounds import Kind
from bot.render.cards import Card, FormChart, Page
from bot.render.text import count, escape, lines, ordinal, percent, place

ENTRIES_PER_PAGE = 10
PERIOD_NAMES = {"week": "this week", "month": "this month", "all": "all time"}


def league_text(league: League) -> str:
    mine = league.mine
    you = f"You are **{ordinal(mine.place)}** of {league.total:,} with {mine.score:,}." if mine else None
    return lines(*map(_entry_line, league.entries), you or "You are not on it yet.")


def leaderboard_card(league: League, period: str, by: str, number: int) -> Card:
    title = {"points": "Points", "practice": "Practice points", "rating": "Ratings"}[by]
    heading = f"## 🏆 {title}" + ("" if by == "rating" else f", {PERIOD_NAMES[period]}")
    if not league.total:
        return Card(lines(heading, "Nobody is on it yet."), tip="/game start begins a game.")
    page = Page.of(number, ENTRIES_PER_PAGE, league.total)
    return page.card(lines(heading, league_text(league)), "league", period, by)


def stats_card(stats: Stats) -> Card:
    counts = stats.counts
    shares = [f"{kind} **{percent(counts[f'{kind}_got'], counts[f'{kind}_best'])}**" for kind in Kind]
    text = lines(
        f"## 📈 {escape(stats.name)}",
        " · ".join(count(counts[f"{noun}s"], noun) for noun in ("game", "win", "point")),
        f"Rating: **{stats.rating:,}**"
        if stats.rating is not None
        else "No rating yet: that takes a game with others.",
        f"Best word: **{stats.best_word}** ({len(stats.best_word)})" if stats.best_word else None,
        f"Share of the maximum: {', '.join(shares)}" if counts["games"] else None,
        f"Practice puzzles won: **{counts['practice']:,}**" if counts["practice"] else None,
        f"Winning streak: **{stats.winning_streak}** · Daily streak: **{stats.daily_streak}**",
        f"-# Form, latest last: {', '.join(f'{share:.0%}' for share in stats.form)}" if stats.form else None,
    )
    return Card(text, picture=FormChart(stats.form) if stats.form else None)


def _entry_line(entry: Entry) -> str:
    rating = f" · rating {entry.rating:,}" if entry.rating is not None else ""
    return f"{place(entry.place)} {escape(entry.name)} **{entry.score:,}**{rating}"
