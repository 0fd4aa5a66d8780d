"""Leaderboards and a player's stats."""

from collections.abc import Mapping

from bot.game.kinds import SHOW_KINDS
from bot.game.kinds.numbers import LARGE_SHARES
from bot.game.records.leaderboards import Entry, Leaderboard, Period, Ranking, Stats
from bot.render.actions import LeaderboardPage
from bot.render.kinds.numbers import large_tiles_in_brief
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Card, Heading, Listing, Note, Page, Tip
from bot.render.kit.spans import Bold, Text, joined
from bot.render.kit.text import figure, ordinal, percent, place
from bot.render.pictures import FormChart
from solvers.phrases import Joined, Phrase, Template, Words, phrase, plural

ENTRIES_PER_PAGE = 10
_TITLES = {
    ("points", "week"): phrase("🏆 Points, this week"),
    ("points", "month"): phrase("🏆 Points, this month"),
    ("points", "all"): phrase("🏆 Points, all time"),
    ("practice", "week"): phrase("🏆 Practice points, this week"),
    ("practice", "month"): phrase("🏆 Practice points, this month"),
    ("practice", "all"): phrase("🏆 Practice points, all time"),
    ("daily", "week"): phrase("🏆 The daily, this week"),
    ("daily", "month"): phrase("🏆 The daily, this month"),
    ("daily", "all"): phrase("🏆 The daily, all time"),
}
_KINDS = {str(kind): kind.said for kind in SHOW_KINDS}
_LARGE = {share: large_tiles_in_brief(large) for large, share in enumerate(LARGE_SHARES)}
_WAYS_ON = {
    "points": phrase("/game start begins a game."),
    "practice": phrase("/practice start posts a puzzle."),
    "daily": phrase("/daily has today's."),
    "rating": phrase("Ratings come from games that two or more people play."),
}
_ABSENT = phrase("You are not on it yet.")


def leaderboard_lines(leaderboard: Leaderboard, absent: Words = _ABSENT) -> Card:
    you = absent
    if mine := leaderboard.mine:
        you = phrase(
            "You are {place} of {players:,} with {score:,}.",
            place=Bold(ordinal(mine.place)),
            players=leaderboard.total,
            score=mine.score,
        )
    return Card(entry_lines(leaderboard), you)


def entry_lines(leaderboard: Leaderboard) -> Listing:
    return Listing(map(_entry_line, leaderboard.entries))


def leaderboard_card(
    leaderboard: Leaderboard, period: Period, by: Ranking, number: int, last_week: Leaderboard | None = None
) -> Card:
    heading = Card(colours.CORAL, Heading(phrase("🏆 Ratings") if by == "rating" else _TITLES[by, period]))
    if not leaderboard.total:
        return Card(heading, phrase("Nobody is on it yet."), last_weeks_line(last_week), Tip(_WAYS_ON[by]))
    page = Page.of(number, ENTRIES_PER_PAGE, leaderboard.total)
    return Card(
        heading,
        leaderboard_lines(leaderboard),
        last_weeks_line(last_week),
        page.pager(lambda wanted: LeaderboardPage(period, by, wanted)),
    )


def last_weeks_line(table: Leaderboard | None) -> Phrase | None:
    if not (table and table.total):
        return None
    return phrase("Last week: {leaders}", leaders=joined(", ", map(_entry_line, table.entries)))


def stats_card(stats: Stats) -> Card:
    """It leaves out whatever is still at nothing."""
    counts, streak = stats.counts, stats.winning_streak
    best_word = phrase("Best word: {word} ({length})", word=Bold(stats.best_word), length=len(stats.best_word))
    practice = phrase("Practice puzzles won: {won}", won=Bold(figure(counts["practice"])))
    has_had_two_sorts = sum(bool(counts[f"{share}_best"]) for share in _LARGE) > 1  # or it is the share for numbers
    return Card(
        colours.CORAL,
        Heading(f"📈 {stats.name}"),
        totals(stats) if counts["games"] else None,
        _dailies(stats) if stats.dailies else None,
        phrase("Daily streak: {days}", days=Bold(amounts.days(stats.daily_streak))) if stats.daily_streak else None,
        phrase("Rating: {rating}", rating=Bold(figure(stats.rating))) if stats.rating is not None else None,
        best_word if stats.best_word else None,
        _maximums(stats),
        _shares(phrase("Share of the maximum: {shares}"), counts, _KINDS),
        _shares(phrase("Numbers, by large tiles: {shares}"), counts, _LARGE) if has_had_two_sorts else None,
        practice if counts["practice"] else None,
        phrase("Rated games won in a row: {won}", won=Bold(str(streak))) if streak > 1 else None,
        _form(stats) if len(stats.form) > 1 else None,
    )


def totals(stats: Stats) -> Phrase:
    games, wins, points = (stats.counts[name] for name in ("games", "wins", "points"))
    return Joined(" · ", (amounts.games(games), amounts.wins(wins) if wins else None, amounts.points(points)))


def _dailies(stats: Stats) -> Phrase:
    played = plural("Daily: {dailies} played, for {points}", "Daily: {dailies} played, for {points}")
    return played.of(n=stats.dailies, dailies=Bold(figure(stats.dailies)), points=amounts.points(stats.daily_points))


def _maximums(stats: Stats) -> Text:
    found, rounds, nines = (stats.counts[name] for name in ("maximums", "rounds", "nines"))
    maximums = phrase("Maximums: {found} in {rounds}", found=Bold(figure(found)), rounds=amounts.rounds(rounds))
    return joined(
        " · ", [maximums if found else None, phrase("Nines: {nines}", nines=Bold(figure(nines))) if nines else None]
    )


def _shares(line: Template, counts: Mapping[str, int], labels: Mapping[str, Phrase], **values: int) -> Phrase | None:
    shares = []
    for share, label in labels.items():
        if best := counts.get(f"{share}_best"):
            shares.append(Text(label, " ", Bold(percent(counts[f"{share}_got"], best))))
    return line.of(shares=joined(", ", shares), **values) if shares else None


def _form(stats: Stats) -> Card:
    games, shares = len(stats.form), Joined(", ", (figure(share, ".0%") for share in stats.form))
    lately = phrase("In the last {games} games: {shares}")
    return Card(
        None if games == stats.counts["games"] else _shares(lately, stats.lately, _KINDS, games=games),
        Note(phrase("Form, latest last: {shares}", shares=shares)),
        FormChart(stats.form),
    )


def _entry_line(entry: Entry) -> Text:
    rating = phrase("rating {rating:,}", rating=entry.rating) if entry.rating is not None else None
    return joined(" · ", (Text(place(entry.place), " ", entry.name, " ", Bold(figure(entry.score))), rating))
