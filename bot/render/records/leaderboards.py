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
}
_KINDS = {str(kind): kind.said for kind in SHOW_KINDS}
_LARGE = {share: large_tiles_in_brief(large) for large, share in enumerate(LARGE_SHARES)}
_WAYS_ON = {
    "points": phrase("/game start begins a game."),
    "practice": phrase("/practice start posts a puzzle."),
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


def leaderboard_card(leaderboard: Leaderboard, period: Period, by: Ranking, number: int) -> Card:
    heading = Card(colours.CORAL, Heading(phrase("🏆 Ratings") if by == "rating" else _TITLES[by, period]))
    if not leaderboard.total:
        return Card(heading, phrase("Nobody is on it yet."), Tip(_WAYS_ON[by]))
    page = Page.of(number, ENTRIES_PER_PAGE, leaderboard.total)
    return Card(heading, leaderboard_lines(leaderboard), page.pager(lambda wanted: LeaderboardPage(period, by, wanted)))


def stats_card(stats: Stats) -> Card:
    counts, is_rated = stats.counts, stats.rating is not None
    has_only_dailies = stats.dailies and not (counts["games"] or counts["points"])
    best_word = phrase("Best word: {word} ({length})", word=Bold(stats.best_word), length=len(stats.best_word))
    practice = phrase("Practice puzzles won: {won}", won=Bold(figure(counts["practice"])))
    return Card(
        colours.CORAL,
        Heading(f"📈 {stats.name}"),
        None if has_only_dailies else totals(stats),
        _dailies(stats) if stats.dailies else None,
        _rating(stats),
        best_word if stats.best_word else None,
        _maximums(stats) if counts["rounds"] else None,
        _shares(phrase("Share of the maximum: {shares}"), counts, _KINDS),
        _shares(phrase("Numbers, by large tiles: {shares}"), counts, _LARGE),
        practice if counts["practice"] else None,
        phrase("Rated games won in a row: {won}", won=Bold(str(stats.winning_streak))) if is_rated else None,
        phrase("Daily streak: {days}", days=Bold(amounts.days(stats.daily_streak))),
        _form(stats) if stats.form else None,
    )


def totals(stats: Stats) -> Phrase:
    counts = stats.counts
    return Joined(
        " · ", (amounts.games(counts["games"]), amounts.wins(counts["wins"]), amounts.points(counts["points"]))
    )


def _dailies(stats: Stats) -> Phrase:
    played = plural("Daily: {dailies} played, for {points}", "Daily: {dailies} played, for {points}")
    return played.of(n=stats.dailies, dailies=Bold(figure(stats.dailies)), points=amounts.points(stats.daily_points))


def _rating(stats: Stats) -> Phrase:
    if stats.rating is None:
        return phrase("No rating yet: that takes a game with others.")
    return phrase("Rating: {rating}", rating=Bold(figure(stats.rating)))


def _maximums(stats: Stats) -> Phrase:
    return phrase(
        "Maximums: {found} in {rounds} · Nines: {nines}",
        found=Bold(figure(stats.counts["maximums"])),
        rounds=amounts.rounds(stats.counts["rounds"]),
        nines=Bold(figure(stats.counts["nines"])),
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
