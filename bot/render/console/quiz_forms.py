"""The console's forms for the calendar."""

from collections.abc import Sequence

from bot.game.names import LONGEST_TITLE
from bot.game.quiz.changing_plans import ComingNight, Plans, usual_time_as_typed
from bot.game.quiz.schedules import Repeat, Schedule
from bot.game.quiz.seasons import NO_SEASON, Season, running
from bot.game.quiz.when import LONGEST_TIME
from bot.render.console.actions import Submit
from bot.render.console.parts import day_and_time
from bot.render.console.quizzes import pack_of
from bot.render.kit.cards import Field, Form, ListField, Option, PickerField
from bot.render.quiz.schedules import REPEATS
from solvers.errors import AgainstTheRules
from solvers.phrases import Words, phrase

_TEAMS, _REPLACING, _NEXT_SEASON = "+teams", "+replacing", "next"


def schedule_form(seasons: Sequence[Season], zone: str) -> Form:
    """It has room for five fields. Whichever is left out is under Options afterwards."""
    only = running(seasons)[0].id if len(running(seasons)) == 1 else ""
    return Form(
        phrase("Schedule a quiz"),
        Submit("schedule"),
        _when_field(phrase("When"), zone),
        _title_field(""),
        _how_field(Repeat.WEEKLY, teams=False),
        PickerField("file", phrase("Pack"), description=phrase("A spreadsheet of rounds. With none, they are dealt")),
        _season_field(seasons, only) or _role_field(None),
    )


def edit_form(schedule: Schedule, seasons: Sequence[Season], zone: str) -> Form:
    return Form(
        phrase("Edit the quiz"),
        Submit("quiz", schedule.id),
        _when_field(phrase("When, from its next night on"), zone, usual_time_as_typed(schedule, zone)),
        _title_field(schedule.title),
        _how_field(schedule.repeat, teams=schedule.teams),
        _season_field(seasons, schedule.season or _NEXT_SEASON, is_an_edit=True),
    )


def options_form(schedule: Schedule) -> Form:
    usual, seconds = phrase("Blank for the server's own"), str(schedule.seconds or "")
    orders = phrase("Such as {name}, or {order}", name="quick", order="LLNC")
    return Form(
        phrase("Options"),
        Submit("options", schedule.id),
        _role_field(schedule.role),
        Field(phrase("Dealt rounds"), usual, 200, orders, name="format", value=schedule.format or "", required=False),
        Field(phrase("Seconds for a round"), usual, 8, name="seconds", value=seconds, required=False),
    )


def move_form(plans: Plans, zone: str) -> Form:
    options = [Option(day_and_time(night.starts_at, zone), str(night.at)) for night in _some(plans.nights)]
    first = next((night for night in plans.nights if not night.is_skipped), plans.nights[0])
    return Form(
        phrase("Move a night"),
        Submit("move", plans.schedule.id),
        ListField("night", phrase("Night"), options, str(first.at)),
        _when_field(phrase("Its new day and time"), zone),
    )


def pack_form(plans: Plans, zone: str) -> Form:
    """It starts at the first night that has none."""

    def option(night: ComingNight) -> Option:
        when = day_and_time(night.starts_at, zone)
        if night.pack is None:
            return Option(when, str(night.at))
        replacing = phrase("{when}, in place of its pack", when=when)
        return Option(replacing, f"{night.at}{_REPLACING}", pack_of(night))

    played = _some([night for night in plans.nights if not night.is_skipped])
    free = next((str(night.at) for night in played if night.pack is None), "")
    cannot_score = phrase("It stays hidden until that night, and you cannot score")
    return Form(
        phrase("Add a pack"),
        Submit("pack", plans.schedule.id),
        ListField("night", phrase("Night"), list(map(option, played)), free),
        PickerField("file", phrase("Pack"), description=cannot_score, required=True),
    )


def read_how(value: str) -> tuple[Repeat, bool]:
    """How often, and whether it is in teams."""
    return Repeat(value.removesuffix(_TEAMS)), value.endswith(_TEAMS)


def read_night(value: str) -> tuple[int, bool]:
    """Its start, and whether they were told that it has a pack."""
    return int(value.removesuffix(_REPLACING)), value.endswith(_REPLACING)


def read_season(value: str) -> str:
    return "" if value == _NEXT_SEASON else value


def _some(nights: list[ComingNight]) -> list[ComingNight]:
    if not nights:
        raise AgainstTheRules(phrase("that quiz has started, and it has no later night"))
    return nights


def _when_field(label: Words, zone: str, value: str = "") -> Field:
    zoned = phrase("In {zone} time", zone=zone)
    return Field(label, phrase("friday 8pm, or 8 jan 19:30"), LONGEST_TIME, zoned, name="when", value=value)


def _title_field(title: str) -> Field:
    return Field(phrase("Title"), phrase("Quiz night"), LONGEST_TITLE, name="title", value=title, required=False)


def _role_field(role: int | None) -> PickerField:
    return PickerField("role", phrase("Role to ping"), str(role or ""), phrase("When its lobby opens"))


def _how_field(repeat: Repeat, *, teams: bool) -> ListField:
    options = []
    for each, how_often in REPEATS.items():
        options.append(Option(phrase("{how_often}, each alone", how_often=how_often), each))
        options.append(Option(phrase("{how_often}, in teams", how_often=how_often), each + _TEAMS))
    return ListField("how", phrase("How it is played"), options, repeat + _TEAMS * teams)


def _season_field(seasons: Sequence[Season], value: str, *, is_an_edit: bool = False) -> ListField | None:
    options = [Option(season.name, season.id) for season in running(seasons)]
    if is_an_edit:
        options.append(Option(phrase("The next season to begin"), _NEXT_SEASON))
    if not options:
        return None
    return ListField("season", phrase("It counts for"), [*options, Option(phrase("No season"), NO_SEASON)], value)
