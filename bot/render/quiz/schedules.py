"""The calendar: what a host is told of a schedule, and the news that its channel gets."""

from collections.abc import Mapping, Sequence
from itertools import starmap

from bot.game.days import UTC
from bot.game.events import Who
from bot.game.modes.channel import mode_of
from bot.game.play.making_way import is_protected
from bot.game.quiz.notices import News, Notice
from bot.game.quiz.schedules import OPENS_EARLY_SECONDS, UNPLAYED_NIGHTS, Repeat, Schedule
from bot.game.quiz.when import in_words
from bot.game.quiz.zones import place_meant_by
from bot.game.rounds import Pack
from bot.game.state import Game
from bot.render.actions import Remind, Wake
from bot.render.kit import colours
from bot.render.kit.amounts import duration
from bot.render.kit.cards import Button, Buttons, Card, Heading, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Channel, Moment, Ping, Role, Text, joined
from bot.render.kit.text import count
from bot.render.quiz.preview import pack_warnings
from bot.render.scores.standings import mention

PINGS_TO_A_LINE = 20
_REPEATS = {Repeat.ONCE: "Just once", Repeat.WEEKLY: "Every week", Repeat.FORTNIGHTLY: "Every other week"}


def scheduled_receipt(schedule: Schedule, pack: Pack | None, *, can_ping: bool) -> Card:
    unheard = "⚠️ I can't ping that role. In its settings, turn on “Allow anyone to @mention this role”."
    return Card(
        Text("✅ ", Bold(schedule.name), " is on the calendar."),
        Text("I read the time as ", Bold(in_words(schedule.when)), f", {schedule.zone}."),
        Text("On your clock, that is ", _start(schedule.starts_at), f". {_REPEATS[schedule.repeat]}."),
        Text("Its lobby pings ", Role(schedule.role), ".") if schedule.role else None,
        None if can_ping else unheard,
        _pack_lines(pack) if pack else "Its rounds will be dealt, unless you attach your own with /quiz pack.",
        _zone_advice(schedule.zone),
    )


def _zone_advice(zone: str) -> Tip | None:
    if meant := place_meant_by(zone):
        return Tip(f"{zone} has no summer time. For the clocks of {meant}, choose that in /settings timezone.")
    return Tip("/settings timezone sets this server's own zone, for later schedules.") if zone == UTC else None


def attached_receipt(schedule: Schedule, pack: Pack, starts_at: float, *, replaced: bool) -> Card:
    return Card(
        Text("✅ Attached to ", Bold(schedule.name), " on ", _start(starts_at), "."),
        "It takes the place of the pack that was there." if replaced else None,
        _pack_lines(pack),
    )


def calendar_card(schedules: Sequence[Schedule], setters: Mapping[str, str], on_now: Sequence[str]) -> Card:
    if not schedules:
        return Card("No quiz is on the calendar.", Tip("An official can add one with /quiz schedule."))

    def entry(number: int, schedule: Schedule) -> Card:
        rounds = f"a pack from {setters[schedule.id]}" if schedule.id in setters else "dealt rounds"
        details = Text(_REPEATS[schedule.repeat], " in ", Channel(schedule.place.channel), f", by {schedule.zone} time")
        when = Text("Resting, as nobody has been playing") if schedule.is_resting else _start(schedule.starts_at)
        return Card(
            Text(Bold(f"{number}: {schedule.name}"), " is on now" if schedule.id in on_now else None),
            when,
            Note(Text(details, None if schedule.is_spent else f", with {rounds}")),
        )

    def button(number: int, schedule: Schedule) -> Button | None:
        which = f": {number}" if len(schedules) > 1 else ""
        if schedule.is_resting:
            return Button(f"Wake{which}", Wake(schedule.id))
        return None if schedule.is_spent else Button(f"Remind me{which}", Remind(schedule.id, True))

    numbered = list(enumerate(schedules, 1))
    return Card(colours.CORAL, Heading("📅 Quizzes"), *starmap(entry, numbered), Buttons(*starmap(button, numbered)))


def cancelled_card(schedule: Schedule, by: str, *, had_a_pack: bool) -> Card:
    gone = "Its reminders, and the pack that was waiting, go" if had_a_pack else "Its reminders go"
    return Card(Text(f"🗑️ {by} has taken ", Bold(schedule.name), " off the calendar."), Note(f"{gone} with it."))


def reminder_receipt(schedule: Schedule, *, wanted: bool) -> Card:
    if not wanted:
        return Card(Text("🔕 I won't remind you of ", Bold(schedule.name), "."))
    each_time = "" if schedule.repeat is Repeat.ONCE else ", each time"
    return Card(
        Text(f"🔔 I'll ping you {duration(OPENS_EARLY_SECONDS)} before ", Bold(schedule.name), f"{each_time}."),
        Buttons(Button("Stop reminders", Remind(schedule.id, False))),
    )


def news_card(notice: Notice, reminded: Sequence[Who], host: Who) -> Card:
    """Whoever scheduled it is pinged when it needs them."""
    schedule = notice.schedule
    assert schedule
    called = Text(Ping(host.id, host.name), ": ") if host.id > 0 else None
    if notice.news is News.LOBBY_OPEN:
        return _call(schedule, reminded)
    if notice.missed is None:
        return _what_is_next(schedule, called)
    cause = "this channel was busy" if notice.news is News.MISSED_BUSY else "I was away"
    missed = Moment(notice.missed, in_full=True)
    return Card(
        Text("⌛ ", called, Bold(schedule.name), " was missed on ", missed, f", as {cause}."),
        None if schedule.repeat is Repeat.ONCE else _what_is_next(schedule, None),
    )


def held_up_card(notice: Notice, in_the_way: Game) -> Card:
    """It warns the host of the game that has the channel."""
    schedule = notice.schedule
    assert schedule
    host, idle = mention(in_the_way, in_the_way.hosts[0]), duration(mode_of(in_the_way).idle_seconds)
    at_last = Text("At the latest, it does so ", Moment(schedule.last_call), ".")
    if is_protected(in_the_way):
        at_last = Text("/game stop makes way. Otherwise the quiz is missed ", Moment(schedule.start_by), ".")
    return Card(
        Text("⏳ ", host, ": ", Bold(schedule.name), " is waiting for this channel."),
        Text(f"Your game ends as it stands if nobody plays it for {idle}. ", at_last),
    )


def _what_is_next(schedule: Schedule, host: Text | None) -> Card:
    if schedule.is_resting:
        return Card(
            Text(
                "💤 ",
                host,
                Bold(schedule.name),
                f" is resting, as nobody has played it {UNPLAYED_NIGHTS} times running.",
            ),
            "An official can wake it.",
            Buttons(Button("Wake", Wake(schedule.id))),
        )
    teams = " Bring a team: /team create or /team join." if schedule.teams else ""
    return Card(
        colours.CORAL,
        Subheading(f"📅 {schedule.name}"),
        _start(schedule.starts_at),
        Note(f"{_REPEATS[schedule.repeat]}, here. The lobby opens {duration(OPENS_EARLY_SECONDS)} before.{teams}"),
        Buttons(Button("Remind me", Remind(schedule.id, True), "primary")),
    )


def _call(schedule: Schedule, reminded: Sequence[Who]) -> Card:
    pings = [Ping(schedule.role, "everyone with the role", is_a_role=True)] if schedule.role else []
    pings += (Ping(who.id, who.name) for who in reminded)
    return Card(
        Text("🔔 The lobby for ", Bold(schedule.name), " is open."),
        *(joined(" ", pings[first : first + PINGS_TO_A_LINE]) for first in range(0, len(pings), PINGS_TO_A_LINE)),
        Buttons(Button("Stop reminders", Remind(schedule.id, False)))
        if reminded and schedule.repeat is not Repeat.ONCE
        else None,
    )


def _start(moment: float) -> Text:
    return Text(Moment(moment, in_full=True), " (", Moment(moment), ")")


def _pack_lines(pack: Pack) -> Card:
    rounds = count(len(pack.boards), "round")
    return Card(f"Your pack has {rounds}. It stays hidden until that night, and you cannot score.", pack_warnings(pack))
