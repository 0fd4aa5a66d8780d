"""A season's tables, as text, a picture and a spreadsheet."""

from collections.abc import Sequence

from bot.game.days import day_of
from bot.game.quiz.seasons import POINTS, LeftOut, Line, Season, Tables, champions
from bot.game.state import Game
from bot.render.actions import EndSeason
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Cell, Listing, Note, Spreadsheet, Subheading, Tip
from bot.render.kit.spans import Bold, Channel, Text
from bot.render.kit.text import figure, place
from bot.render.pictures import Ladder, Rung
from solvers.phrases import Phrase, Template, phrase, plural
from solvers.wording import listed

PLAYERS_NAMED = 10
RUNGS = 8
CHAMPIONS_NAMED = 5
_LEFT_OUT = {
    LeftOut.UNOFFICIAL: phrase(
        "This does not count for {season}, as only a quiz that an official starts with /quiz does."
    ),
    LeftOut.FRIENDLY: phrase("This does not count for {season}, as it was a friendly."),
    LeftOut.TOO_SHORT: phrase(
        "This does not count for {season}, as it was cut short before half its rounds were played."
    ),
}
_NIGHT = "night"  # in a column's heading, which programs read


def season_opened(season: Season) -> Card:
    return Card(
        colours.CORAL,
        Subheading(phrase("📣 {season} has begun", season=season.name)),
        phrase(
            "Each quiz that an official runs gives points by place: {first_few} and so on, down to {last}.",
            first_few=", ".join(map(str, POINTS[:5])),
            last=POINTS[-1],
        ),
        _what_counts(season),
        Tip(phrase("/quiz schedule puts a night on the calendar. /season table has the standings.")),
    )


def ending_warning(season: Season, quiz: Game) -> Card:
    title = Bold(quiz.setup.title or phrase("A quiz"))
    return Card(
        phrase("⚠️ {quiz} is on in {channel}.", quiz=title, channel=Channel(quiz.channel)),
        phrase(
            "If {season} ends now, that night will not count for it. To have it count, end the season afterwards.",
            season=season.name,
        ),
        Buttons(Button(phrase("End it now"), EndSeason(season.id), "danger")),
    )


def left_out_card(season: Season, why: LeftOut) -> Card:
    return Card(Note(_LEFT_OUT[why].of(season=season.name)))


def season_card(tables: Tables, zone: str, *, pictures: bool, tonight: str = "", asker: int | None = None) -> Card:
    """`tonight` is the game whose points are shown beside the totals."""
    season, nights = tables.season, amounts.nights(len(tables.nights))
    title = phrase("🏆 {season}: final table") if season.ended_at else phrase("🏆 {season}: the table")
    heading = Subheading(title.of(season=season.name))
    if not tables.nights:
        return Card(colours.CORAL, heading, phrase("No quiz has counted for it."))
    rungs = tuple(Rung(line.place, line.name, line.points) for line in (tables.teams or tables.players)[:RUNGS])
    teams = Card(Text(Bold(phrase("Teams"))), _lines(tables.teams, tonight), Text(Bold(phrase("Players"))))
    unnamed = len(tables.players) - PLAYERS_NAMED
    return Card(
        colours.CORAL,
        Ladder(phrase("{season}, after {nights}", season=season.name, nights=nights), rungs) if pictures else None,
        heading,
        _champions(tables) if season.ended_at else None,
        teams if tables.teams else None,
        _lines(tables.players[:PLAYERS_NAMED], tonight),
        plural("…and {n:,} more", "…and {n:,} more", n=unnamed) if unnamed > 0 else None,
        *(
            phrase("{name} is {place:ordinal}, with {points}.", name=line.name, place=line.place, points=line.points)
            for line in tables.players[PLAYERS_NAMED:]
            if line.entrant == asker
        ),
        Note(Text(phrase("After {nights}.", nights=nights), " ", _what_counts(season))),
        _spreadsheet(tables, zone),
    )


def _what_counts(season: Season) -> Phrase:
    if not season.best:
        return phrase("Every night counts.")
    return plural("Only each one's best night counts.", "Each one's best {n} nights count.", n=season.best)


def _champions(tables: Tables) -> Card:
    def crowned(line: Template, table: Sequence[Line]) -> Phrase | None:
        names = [each.name for each in champions(table)]
        return line.of(n=len(names), names=Bold(listed(names, CHAMPIONS_NAMED))) if names else None

    return Card(
        crowned(plural("👑 Champion team: {names}", "👑 Champion teams: {names}"), tables.teams),
        crowned(plural("👑 Champion: {names}", "👑 Champions: {names}"), tables.players),
    )


def _lines(table: Sequence[Line], tonight: str) -> Listing:
    def entry(line: Line) -> Text:
        gained = f" (+{line.nights[tonight]})" if tonight in line.nights else None
        return Text(place(line.place), " ", line.name, " ", Bold(figure(line.points)), gained)

    return Listing(map(entry, table))


def _spreadsheet(tables: Tables, zone: str) -> Spreadsheet:
    nights = [f"{_NIGHT} {number} ({day_of(at, zone)})" for number, at in enumerate(tables.nights.values(), 1)]
    rows: list[list[Cell]] = [["table", "place", "name", "points", "nights", *nights]]
    for which, table in (("teams", tables.teams), ("players", tables.players)):
        rows += (
            [which, line.place, line.name, line.points, len(line.nights), *map(line.nights.get, tables.nights)]
            for line in table
        )
    return Spreadsheet("season.csv", rows)
