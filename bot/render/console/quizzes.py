"""The console's pages for the calendar."""

from collections.abc import Sequence

from bot.game.quiz.changing_plans import ComingNight, Plans
from bot.game.quiz.schedules import Repeat, Schedule
from bot.game.quiz.seasons import Season
from bot.render.actions import Wake
from bot.render.console.actions import CancelQuiz, Fill, QuizPage, RemovePack, SkipNight
from bot.render.console.parts import back, day_and_time, question
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Chooser, Listing, Note, Option, Subheading, Tip
from bot.render.kit.spans import Bold, Channel, Role, Text, joined
from bot.render.quiz.schedules import REPEATS, RESTING, WAKE, counts_for, kept_for_a_new_time, when_and_where
from bot.render.scores.standings import and_more
from solvers.errors import AgainstTheRules
from solvers.phrases import Joined, Phrase, Words, phrase, phrase_as, plural
from solvers.wording import COLON

NIGHTS_SHOWN, MOST_NIGHTS_SHOWN = 3, 8  # beyond the first, only those that an official has done something to
_MISSED = phrase_as("a quiz", "Missed")


def quizzes_page(schedules: Sequence[Schedule], zone: str) -> Card:
    def next_time(schedule: Schedule) -> Phrase:
        if schedule.missed_at:
            return _MISSED
        return RESTING if schedule.is_resting else day_and_time(schedule.starts_at, zone)

    lines = (Text(Bold(each.name), COLON, next_time(each), " ", Channel(each.place.channel)) for each in schedules)
    options = [
        Option.leading_to(QuizPage(each.id), each.name, Joined(" · ", [next_time(each), REPEATS[each.repeat]]))
        for each in schedules
    ]
    return Card(
        colours.CORAL,
        Subheading(phrase("📅 Quizzes")),
        Listing(lines) if schedules else phrase("No quiz is on the calendar."),
        Chooser(phrase("Open a quiz"), options),
        Buttons(Button(phrase_as("a button", "Schedule"), Fill("schedule"), "primary"), back("home")),
        Tip(phrase("Schedule puts a quiz in this channel. Times are in {zone}.", zone=zone)),
    )


def quiz_page(plans: Plans, seasons: Sequence[Season], zone: str) -> Card:
    schedule, nights = plans.schedule, plans.nights
    special = [night for night in nights[NIGHTS_SHOWN:] if night.pack or night.is_moved or night.is_skipped]
    shown = [*nights[:NIGHTS_SHOWN], *special][:MOST_NIGHTS_SHOWN]
    unshown = len(nights[:NIGHTS_SHOWN]) + len(special) - len(shown)
    tonight = phrase("It is on now. Tonight takes a new title or season; other edits are for later nights.")
    packs = [
        Option.leading_to(RemovePack(schedule.id, night.at), day_and_time(night.starts_at, zone), pack_of(night))
        for night in nights
        if night.pack and not night.is_in_its_lobby
    ]
    skips = [_skipping(schedule, night, zone) for night in nights if schedule.repeat is not Repeat.ONCE]
    return Card(
        colours.CORAL,
        Subheading(Joined(" ", ["📅", schedule.name])),
        Note(_details(plans, seasons)),
        Text("💤 ", RESTING) if schedule.is_resting else None,
        Text("⌛ ", _MISSED, ". ", kept_for_a_new_time(schedule)) if schedule.missed_at else None,
        tonight if plans.is_on_now else None,
        Listing(_night_line(night, zone) for night in shown) if shown else None,
        and_more(unshown),
        Buttons(
            Button(phrase("Add a pack"), Fill("pack", schedule.id), "primary", enabled=bool(nights)),
            Button(phrase("Move a night"), Fill("move", schedule.id), enabled=bool(nights)),
        ),
        Chooser(phrase("Skip a night, or put one back"), skips),
        Chooser(phrase("Remove a pack"), packs),
        Buttons(
            Button(phrase_as("a button", "Edit"), Fill("quiz", schedule.id)),
            Button(phrase("Options"), Fill("options", schedule.id)),
            Button(WAKE, Wake(schedule.id), "success") if schedule.is_resting else None,
        ),
        Buttons(back("quizzes"), Button(phrase("Cancel the quiz"), CancelQuiz(schedule.id), "danger")),
    )


def cancelling_question(plans: Plans) -> Card:
    schedule, packs = plans.schedule, sum(night.pack is not None for night in plans.nights)
    warning = Card(
        phrase("Take {quiz} off the calendar for good? Its reminders go with it.", quiz=Bold(schedule.name)),
        plural("So does its pack.", "So do its {n} packs.", n=packs) if packs else None,
    )
    return question(
        warning, phrase("Take it off"), CancelQuiz(schedule.id, is_sure=True), QuizPage(schedule.id), phrase("Keep it")
    )


def pack_question(plans: Plans, at: int, zone: str) -> Card:
    night = plans.night_at(at)
    if night.pack is None:
        raise AgainstTheRules(phrase("that night has no pack now"))
    said = phrase(
        "Delete the pack for {when} ({pack})?", when=Bold(day_and_time(night.starts_at, zone)), pack=pack_of(night)
    )
    removal = RemovePack(plans.schedule.id, at, is_sure=True)
    return question(Card(said), phrase("Delete it"), removal, QuizPage(plans.schedule.id))


def pack_of(night: ComingNight) -> Words:
    if night.pack is None:
        return phrase("dealt rounds")
    pack = night.pack.pack
    whose = phrase("{rounds} from {setter}", rounds=amounts.rounds(len(pack.boards)), setter=night.pack.setter.name)
    return Joined("", [whose, " (", pack.name, ")"]) if pack.name else whose


def _details(plans: Plans, seasons: Sequence[Season]) -> Text:
    schedule = plans.schedule
    return joined(
        " · ",
        (
            when_and_where(schedule),
            phrase("In teams") if schedule.teams else None,
            counts_for(schedule, seasons),
            phrase("Pings {role}", role=Role(schedule.role)) if schedule.role else None,
            plural("{n:,} reminder", "{n:,} reminders", n=plans.reminded) if plans.reminded else None,
        ),
    )


def _night_line(night: ComingNight, zone: str) -> Text:
    when = Bold(day_and_time(night.starts_at, zone))
    if night.is_skipped:
        return Text(when, COLON, phrase_as("a night", "skipped"))
    moved = phrase_as("a night", "moved") if night.is_moved else None
    return Text(when, COLON, Joined(", ", [phrase("in its lobby") if night.is_in_its_lobby else moved, pack_of(night)]))


def _skipping(schedule: Schedule, night: ComingNight, zone: str) -> Option:
    label = phrase("Put back {when}") if night.is_skipped else phrase("Skip {when}")
    action = SkipNight(schedule.id, night.at, not night.is_skipped)
    return Option.leading_to(action, label.of(when=day_and_time(night.starts_at, zone)))
