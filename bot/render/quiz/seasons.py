"""A season's tables, as text, a picture and a spreadsheet."""

from collections.abc import Sequence

from bot.game.days import day_of
from bot.game.quiz.seasons import POINTS, LeftOut, Line, Season, Tables, champions
from bot.game.state import Game
from bot.render.actions import EndSeason
from bot.render.kit import colours
from bot.render.kit.cards import (
    Button,
    Buttons,
    Card,
    Cell,
    Listing,
    Note,
    Spreadsheet,
    Subheading,
    Tip,
)
from bot.render.kit.spans import Bold, Channel, Text
from bot.render.kit.text import count, ordinal, place
from bot.render.pictures import Ladder, Rung
from solvers.wording import listed

PLAYERS_NAMED = 10
RUNGS = 8
CHAMPIONS_NAMED = 5
_LEFT_OUT = {
    LeftOut.UNOFFICIAL: "only a quiz that an official starts with /quiz does",
    LeftOut.FRIENDLY: "it was a friendly",
    LeftOut.TOO_SHORT: "it was cut short before half its rounds were played",
}


def season_opened(season: Season) -> Card:
    first_few = ", ".join(map(str, POINTS[:5]))
    return Card(
        colours.CORAL,
        Subheading(f"📣 {season.name} has begun"),
        f"Each quiz that an official runs gives points by place: {first_few} and so on, down to {POINTS[-1]}.",
        _what_counts(season),
        Tip("/quiz schedule puts a night on the calendar. /season table has the standings."),
    )


def ending_warning(season: Season, quiz: Game) -> Card:
    return Card(
        Text("⚠️ ", Bold(quiz.setup.title or "A quiz"), " is on in ", Channel(quiz.channel), "."),
        f"If {season.name} ends now, that night will not count for it. To have it count, end the season afterwards.",
        Buttons(Button("End it now", EndSeason(season.id), "danger")),
    )


def left_out_card(season: Season, why: LeftOut) -> Card:
    return Card(Note(f"This does not count for {season.name}, as {_LEFT_OUT[why]}."))


def season_card(tables: Tables, zone: str, *, pictures: bool, tonight: str = "", asker: int | None = None) -> Card:
    """`tonight` is the game whose points are shown beside the totals."""
    season, nights = tables.season, count(len(tables.nights), "night")
    heading = f"{season.name}: {'final table' if season.ended_at else 'the table'}"
    if not tables.nights:
        return Card(colours.CORAL, Subheading(f"🏆 {heading}"), "No quiz has counted for it.")
    rungs = tuple(Rung(line.place, line.name, line.points) for line in (tables.teams or tables.players)[:RUNGS])
    unnamed = len(tables.players) - PLAYERS_NAMED
    return Card(
        colours.CORAL,
        Ladder(f"{season.name}, after {nights}", rungs) if pictures else None,
        Subheading(f"🏆 {heading}"),
        _champions(tables) if season.ended_at else None,
        Card(Text(Bold("Teams")), _lines(tables.teams, tonight), Text(Bold("Players"))) if tables.teams else None,
        _lines(tables.players[:PLAYERS_NAMED], tonight),
        f"…and {unnamed:,} more" if unnamed > 0 else None,
        *(
            f"{line.name} is {ordinal(line.place)}, with {line.points}."
            for line in tables.players[PLAYERS_NAMED:]
            if line.entrant == asker
        ),
        Note(f"After {nights}. {_what_counts(season)}"),
        _spreadsheet(tables, zone),
    )


def _what_counts(season: Season) -> str:
    if season.best == 1:
        return "Only each one's best night counts."
    return f"Each one's best {season.best} nights count." if season.best else "Every night counts."


def _champions(tables: Tables) -> Card:
    def crowned(title: str, table: Sequence[Line]) -> Text | None:
        names = [line.name for line in champions(table)]
        return (
            Text(f"👑 {title}{'s' if len(names) > 1 else ''}: ", Bold(listed(names, CHAMPIONS_NAMED)))
            if names
            else None
        )

    return Card(crowned("Champion team", tables.teams), crowned("Champion", tables.players))


def _lines(table: Sequence[Line], tonight: str) -> Listing:
    def entry(line: Line) -> Text:
        gained = f" (+{line.nights[tonight]})" if tonight in line.nights else None
        return Text(f"{place(line.place)} {line.name} ", Bold(f"{line.points:,}"), gained)

    return Listing(map(entry, table))


def _spreadsheet(tables: Tables, zone: str) -> Spreadsheet:
    nights = [f"night {number} ({day_of(ended_at, zone)})" for number, ended_at in enumerate(tables.nights.values(), 1)]
    rows: list[list[Cell]] = [["table", "place", "name", "points", "nights", *nights]]
    for which, table in (("teams", tables.teams), ("players", tables.players)):
        rows += (
            [which, line.place, line.name, line.points, len(line.nights), *map(line.nights.get, tables.nights)]
            for line in table
        )
    return Spreadsheet("season.csv", rows)
