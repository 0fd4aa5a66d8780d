"""The console's first page, and its log."""

from collections.abc import Sequence

from bot.game.console.changes import Entry
from bot.game.quiz.schedules import Schedule
from bot.game.quiz.seasons import Season, running
from bot.render.console.actions import Console
from bot.render.console.changes import entry_line
from bot.render.console.parts import back
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Note, Page, Subheading, Tip
from bot.render.kit.spans import Bold, Moment, Text
from solvers.phrases import phrase, phrase_as, plural
from solvers.wording import listed

ENTRIES_PER_PAGE = 5


def home_page(schedules: Sequence[Schedule], seasons: Sequence[Season], disputes: int) -> Card:
    coming = next((each for each in schedules if not (each.is_resting or each.is_spent)), None)
    names = [Bold(season.name) for season in running(seasons)]
    return Card(
        colours.CORAL,
        Subheading(phrase("🛠️ Manage")),
        phrase("Next: {quiz}, {when}", quiz=Bold(coming.name), when=Moment(coming.starts_at)) if coming else None,
        plural("Season: {names}", "Seasons: {names}", names=listed(names), n=len(names)) if names else None,
        plural("⚖️ {n:,} dispute is waiting.", "⚖️ {n:,} disputes are waiting.", n=disputes) if disputes else None,
        Buttons(
            Button(phrase("Quizzes"), Console("quizzes")),
            Button(phrase("Seasons"), Console("seasons")),
            Button(phrase("Teams"), Console("teams")),
        ),
        Buttons(
            Button(phrase("League"), Console("league")),
            Button(phrase("Members"), Console("members")),
            Button(phrase("Disputes"), Console("disputes"), "primary" if disputes else "secondary"),
        ),
        Buttons(
            Button(phrase_as("a page of the console", "Check"), Console("check")),
            Button(phrase_as("a page of the console", "Log"), Console("log")),
        ),
        Tip(phrase("Each change is logged. A channel is told when its results change.")),
    )


def log_page(entries: Sequence[Entry], number: int) -> Card:
    """It is given one more than it shows, if there is another page."""
    page = Page(number, ENTRIES_PER_PAGE, number * ENTRIES_PER_PAGE + len(entries))
    return Card(
        colours.CORAL,
        Subheading(phrase("📜 Log")),
        *(
            Card(entry_line(each), Note(Text(Moment(each.made_at, in_full=True))))
            for each in entries[:ENTRIES_PER_PAGE]
        ),
        None if entries else phrase("No official has changed anything."),
        page.pager(lambda wanted: Console("log", wanted), is_open_ended=True),
        Buttons(back("home")),
    )
