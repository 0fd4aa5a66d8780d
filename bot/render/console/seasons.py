"""The console's pages and forms for seasons."""

from collections.abc import Sequence

from bot.game.names import LONGEST_TITLE
from bot.game.quiz.schedules import Schedule
from bot.game.quiz.seasons import Night, Season, Tables, running
from bot.game.quiz.teams import tag_of
from bot.game.state import Game
from bot.render.actions import EndSeason
from bot.render.console.actions import Console, Fill, OfferToEnd, SeasonPage, StrikeNight, Submit
from bot.render.console.parts import POINTS_FIELD, REASON_FIELD, back, day_and_time, question
from bot.render.kit import amounts, colours
from bot.render.kit.cards import (
    MOST_OPTIONS,
    Button,
    Buttons,
    Card,
    Chooser,
    Field,
    Form,
    ListField,
    Note,
    Option,
    Page,
    PickerField,
    Subheading,
)
from bot.render.kit.spans import Bold, Channel
from bot.render.quiz.seasons import champion_lines, fed_by, leading_lines, what_counts
from solvers.phrases import Joined, phrase, phrase_as, plural
from solvers.wording import listed

LEADERS_SHOWN = 3
_IS_RUNNING, _HAS_ENDED = phrase_as("a season", "Running"), phrase_as("a season", "Ended")


def seasons_page(seasons: Sequence[Season], number: int) -> Card:
    page, names = Page.of(number, MOST_OPTIONS, len(seasons)), [Bold(each.name) for each in running(seasons)]
    options = [
        Option.leading_to(SeasonPage(each.id), each.name, _HAS_ENDED if each.ended_at else _IS_RUNNING)
        for each in (seasons[index] for index in page.span)
    ]
    return Card(
        colours.CORAL,
        Subheading(phrase("🏆 Seasons")),
        phrase("Running: {seasons}", seasons=listed(names)) if names else phrase("No season is running."),
        Chooser(phrase("Open a season"), options),
        page.pager(lambda wanted: Console("seasons", wanted)),
        Buttons(Button(phrase("Start a season"), Fill("start"), "primary"), back("home")),
    )


def season_page(tables: Tables, nights: Sequence[Night], quizzes: Sequence[Schedule], zone: str, number: int) -> Card:
    season, latest_first = tables.season, nights[::-1]
    page, struck = Page.of(number, MOST_OPTIONS, len(nights)), sum(night.is_struck_out for night in nights)

    def striking(night: Night) -> Option:
        label = phrase("Put back {when}") if night.is_struck_out else phrase("Strike out {when}")
        action = StrikeNight(season.id, night.game, not night.is_struck_out)
        return Option.leading_to(action, label.of(when=day_and_time(night.began_at, zone)), night.title or None)

    struck_out = plural("{n:,} struck out", "{n:,} struck out", n=struck) if struck else None
    so_far = [_HAS_ENDED if season.ended_at else _IS_RUNNING, amounts.nights(len(tables.nights)), struck_out]
    return Card(
        colours.CORAL,
        Subheading(Joined(" ", ["🏆", season.name])),
        Note(Joined(" · ", [*so_far, what_counts(season)])),
        None if season.ended_at else fed_by(quizzes),
        leading_lines(tables, LEADERS_SHOWN),
        Chooser(phrase("Strike out a night, or put one back"), [striking(latest_first[index]) for index in page.span]),
        page.pager(lambda wanted: SeasonPage(season.id, wanted)),
        Buttons(
            Button(phrase("Adjust points"), Fill("points", season.id)),
            Button(phrase("Rename"), Fill("season", season.id)),
        ),
        Buttons(
            back("seasons"),
            None if season.ended_at else Button(phrase("End the season"), OfferToEnd(season.id), "danger"),
        ),
    )


def ending_warning(tables: Tables, quiz: Game | None) -> Card:
    season, on_now = tables.season, None
    if quiz:
        on_now = phrase(
            "⚠️ {quiz} is on in {channel}. To have it count, end the season afterwards.",
            quiz=Bold(quiz.setup.title or phrase("A quiz")),
            channel=Channel(quiz.channel),
        )
    asking = phrase("End {season}, and hold its ceremony? It cannot be started again.", season=Bold(season.name))
    warning = Card(asking, champion_lines(tables), on_now)
    return question(warning, phrase("End it now"), EndSeason(season.id), SeasonPage(season.id))


def season_form(season: Season | None = None) -> Form:
    """To start one, or to rename it."""
    name, best = (season.name, str(season.best or "")) if season else ("", "")
    only_the_best = phrase("Only each one's best so many nights count. Blank for all")
    return Form(
        phrase("Rename the season") if season else phrase("Start a season"),
        Submit("season", season.id) if season else Submit("start"),
        Field(phrase("Name"), "", LONGEST_TITLE, name="name", value=name),
        Field(phrase("Nights that count"), "", 8, only_the_best, name="best", value=best, required=False),
    )


def points_form(season: Season, teams: Sequence[str]) -> Form:
    options = [Option(name, tag_of(name)) for name in teams[:MOST_OPTIONS]]
    return Form(
        phrase("Adjust points in {season}", season=season.name),
        Submit("points", season.id),
        ListField("team", phrase_as("in a form", "Team"), options, required=False) if options else None,
        PickerField(
            "member", phrase("Or a player") if options else phrase_as("in a form", "Player"), required=not options
        ),
        POINTS_FIELD,
        REASON_FIELD,
    )
