"""A season's tables, as text, a picture and a spreadsheet."""

from collections.abc import Sequence

from bot.game.days import day_of
from bot.game.quiz.honours import Feat, Honour
from bot.game.quiz.schedules import Schedule
from bot.game.quiz.seasons import POINTS, LeftOut, Line, Season, Tables, champions
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Card, Cell, Listing, Note, Spreadsheet, Subheading, Tip
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import figure, place
from bot.render.pictures import Ladder, Podium, Rung
from bot.render.scores.standings import and_more
from solvers.phrases import Joined, Phrase, Template, phrase, plural
from solvers.wording import listed

PLAYERS_NAMED = 10
RUNGS = 8
CHAMPIONS_NAMED, HONOURED_NAMED = 5, 3
_LEFT_OUT = {
    LeftOut.UNOFFICIAL: phrase(
        "This does not count for {season}, as only a quiz that an official starts with /quiz does."
    ),
    LeftOut.FRIENDLY: phrase("This does not count for {season}, as it was a friendly."),
    LeftOut.TOO_SHORT: phrase(
        "This does not count for {season}, as it was cut short before half its rounds were played."
    ),
    LeftOut.NAMES_NONE: phrase("This counts for no season."),
    LeftOut.STRUCK_OUT: phrase("An official has struck this night out of {season}."),
}
_HONOURS = {
    Feat.NIGHTS_WON: phrase("🏅 Most nights won: {names} ({number})"),
    Feat.NIGHTS_PLAYED: phrase("📆 Most nights played: {names} ({number})"),
    Feat.MAXIMUMS: phrase("⭐ Most maximums: {names} ({number})"),
    Feat.LONGEST_WORD: phrase("🔤 Longest word: {words}, from {names}"),
}
_NIGHT = "night"  # in a column's heading, which programs read


def season_opened(season: Season, quizzes: Sequence[Schedule], others: Sequence[Season]) -> Card:
    return Card(
        colours.CORAL,
        Subheading(phrase("📣 {season} has begun", season=season.name)),
        phrase(
            "Each of its quizzes gives points by place: {first_few} and so on, down to {last}.",
            first_few=", ".join(map(str, POINTS[:5])),
            last=POINTS[-1],
        ),
        what_counts(season),
        fed_by(quizzes) if quizzes or others else None,
        Tip(phrase("/manage puts its nights on the calendar. /season table has the standings.")),
    )


def fed_by(quizzes: Sequence[Schedule]) -> Phrase:
    if not quizzes:
        return phrase("No scheduled quiz counts for it. Edit one in /manage to choose its season.")
    names = listed([Bold(quiz.name) for quiz in quizzes], CHAMPIONS_NAMED)
    return plural("{quizzes} counts for it.", "{quizzes} count for it.", quizzes=names, n=len(quizzes))


def others_running(seasons: Sequence[Season]) -> Tip | None:
    names = listed([season.name for season in seasons])
    return Tip(phrase("Also running: {seasons}. Give a name to see one.", seasons=names)) if seasons else None


def left_out_card(season: Season, why: LeftOut) -> Card:
    return Card(Note(_LEFT_OUT[why].of(season=season.name)))


def season_card(
    tables: Tables,
    zone: str,
    honours: Sequence[Honour] = (),
    *,
    pictures: bool,
    tonight: str = "",
    asker: int | None = None,
) -> Card:
    """`tonight` is the game whose points are shown beside the totals. Once a season ends, this is its ceremony."""
    season, nights = tables.season, amounts.nights(len(tables.nights))
    title = phrase("🏆 {season}: final table") if season.ended_at else phrase("🏆 {season}: the table")
    heading = Subheading(title.of(season=season.name))
    if not (tables.teams or tables.players):
        return Card(colours.CORAL, heading, phrase("No quiz has counted for it."))
    teams = Card(Text(Bold(phrase("Teams"))), _lines(tables.teams, tonight))
    unnamed = len(tables.players) - PLAYERS_NAMED
    is_adjusted = any(line.adjusted for line in (*tables.teams, *tables.players))
    adjusted = phrase("It has points that an official gave or took away.") if is_adjusted else None
    return Card(
        colours.CORAL,
        _picture(tables) if pictures else None,
        heading,
        champion_lines(tables) if season.ended_at else None,
        *(Note(_honour_line(each)) for each in honours),
        teams if tables.teams else None,
        Text(Bold(phrase("Players"))) if tables.teams and tables.players else None,
        _lines(tables.players[:PLAYERS_NAMED], tonight),
        and_more(unnamed),
        *(
            phrase("{name} is {place:ordinal}, with {points}.", name=line.name, place=line.place, points=line.points)
            for line in tables.players[PLAYERS_NAMED:]
            if line.entrant == asker
        ),
        Note(Joined(" ", [phrase("After {nights}.", nights=nights), what_counts(season), adjusted])),
        _spreadsheet(tables, zone),
    )


def leading_lines(tables: Tables, most: int) -> Listing:
    return _lines((tables.teams or tables.players)[:most], "")


def what_counts(season: Season) -> Phrase:
    if not season.best:
        return phrase("Every night counts.")
    return plural("Only each one's best night counts.", "Each one's best {n} nights count.", n=season.best)


def champion_lines(tables: Tables) -> Card:
    def crowned(line: Template, table: Sequence[Line]) -> Phrase | None:
        names = [each.name for each in champions(table)]
        return line.of(n=len(names), names=Bold(listed(names, CHAMPIONS_NAMED))) if names else None

    return Card(
        crowned(plural("👑 Champion team: {names}", "👑 Champion teams: {names}"), tables.teams),
        crowned(plural("👑 Champion: {names}", "👑 Champions: {names}"), tables.players),
    )


def _picture(tables: Tables) -> Ladder | Podium:
    season, table = tables.season, tables.teams or tables.players
    if not season.ended_at:
        headline = phrase("{season}, after {nights}", season=season.name, nights=amounts.nights(len(tables.nights)))
        return Ladder(headline, tuple(Rung(line.place, line.name, line.points) for line in table[:RUNGS]))
    steps = ([line for line in table if line.place == place] for place in (1, 2, 3))
    rungs = (
        Rung(on_it[0].place, listed([line.name for line in on_it], 2), on_it[0].points) for on_it in steps if on_it
    )
    return Podium(season.name, tuple(rungs))


def _honour_line(honour: Honour) -> Phrase:
    names, words = listed(honour.winners, HONOURED_NAMED), listed(honour.words, HONOURED_NAMED)
    return _HONOURS[honour.feat].of(names=names, number=honour.measure, words=words)


def _lines(table: Sequence[Line], tonight: str) -> Listing:
    def entry(line: Line) -> Text:
        gained = f" (+{line.nights[tonight]})" if tonight in line.nights else None
        return Text(place(line.place), " ", line.name, " ", Bold(figure(line.points)), gained)

    return Listing(map(entry, table))


def _spreadsheet(tables: Tables, zone: str) -> Spreadsheet:
    nights = [f"{_NIGHT} {number} ({day_of(at, zone)})" for number, at in enumerate(tables.nights.values(), 1)]
    rows: list[list[Cell]] = [["table", "place", "name", "points", "nights", *nights, "adjusted"]]
    for which, table in (("teams", tables.teams), ("players", tables.players)):
        rows += (
            [
                which,
                line.place,
                line.name,
                line.points,
                len(line.nights),
                *map(line.nights.get, tables.nights),
                line.adjusted,
            ]
            for line in table
        )
    return Spreadsheet("season.csv", rows)
