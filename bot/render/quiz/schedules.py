"""The calendar: what a host is told of a schedule, and the news that its channel gets."""

from collections.abc import Iterator, Sequence
from itertools import islice, starmap

from bot.game.days import UTC, moment_of
from bot.game.events import Who
from bot.game.modes.channel import mode_of
from bot.game.play.making_way import is_protected
from bot.game.quiz.changing_plans import Plans
from bot.game.quiz.notices import News, Notice
from bot.game.quiz.schedules import OPENS_EARLY_SECONDS, UNPLAYED_NIGHTS, Repeat, Schedule
from bot.game.quiz.seasons import Season, running
from bot.game.quiz.when import in_words
from bot.game.quiz.zones import place_meant_by
from bot.game.rounds import Pack
from bot.game.state import Game
from bot.render.actions import Remind, Wake
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Heading, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Channel, Moment, Ping, Role, Text
from bot.render.kit.text import calling
from bot.render.quiz.preview import pack_warnings
from bot.render.scores.standings import mention
from solvers.phrases import Joined, Phrase, Words, phrase, phrase_as, sentence
from solvers.wording import COLON

CHANGES_SHOWN = 4
REPEATS = {
    Repeat.ONCE: phrase("Just once"),
    Repeat.WEEKLY: phrase("Every week"),
    Repeat.FORTNIGHTLY: phrase("Every other week"),
}
_REPEATS_IN = {
    Repeat.ONCE: phrase("Just once in {channel}, by {zone} time"),
    Repeat.WEEKLY: phrase("Every week in {channel}, by {zone} time"),
    Repeat.FORTNIGHTLY: phrase("Every other week in {channel}, by {zone} time"),
}
WAKE, _REMIND, _STOP = phrase_as("a resting quiz", "Wake"), phrase("Remind me"), phrase("Stop reminders")
RESTING = phrase("Resting, as nobody has been playing")
CANNOT_PING = phrase("⚠️ I can't ping that role. In its settings, turn on “Allow anyone to @mention this role”.")
_EARLY = amounts.duration(OPENS_EARLY_SECONDS)


def scheduled_receipt(schedule: Schedule, pack: Pack | None, seasons: Sequence[Season], *, can_ping: bool) -> Card:
    dealt = phrase("Its rounds will be dealt, unless you attach your own in /manage.")
    start, how_often = _start(schedule.starts_at), REPEATS[schedule.repeat]
    return Card(
        phrase("✅ {quiz} is on the calendar.", quiz=Bold(schedule.name)),
        phrase("I read the time as {when}, {zone}.", when=Bold(in_words(schedule.when)), zone=schedule.zone),
        phrase("On your clock, that is {when}. {how_often}.", when=start, how_often=how_often),
        phrase("Its lobby pings {role}.", role=Role(schedule.role)) if schedule.role else None,
        sentence(counts_for(schedule, seasons)) if running(seasons) else None,
        None if can_ping else CANNOT_PING,
        _pack_lines(pack) if pack else dealt,
        _zone_advice(schedule.zone),
    )


def _zone_advice(zone: str) -> Tip | None:
    if meant := place_meant_by(zone):
        advice = phrase("{zone} has no summer time. For the clocks of {place}, choose that in /settings timezone.")
        return Tip(advice.of(zone=zone, place=meant))
    return Tip(phrase("/settings timezone sets this server's own zone, for later schedules.")) if zone == UTC else None


def attached_receipt(pack: Pack, *, replaced: bool) -> Card:
    return Card(phrase("It takes the place of the pack that was there.") if replaced else None, _pack_lines(pack))


def counts_for(schedule: Schedule, seasons: Sequence[Season]) -> Phrase:
    if season := next((each for each in seasons if each.id == schedule.season), None):
        return phrase("Counts for {season}", season=season.name)
    return phrase("Counts for no season") if schedule.season else phrase("Counts for the next season to begin")


def when_and_where(schedule: Schedule) -> Phrase:
    return _REPEATS_IN[schedule.repeat].of(channel=Channel(schedule.place.channel), zone=schedule.zone)


def calendar_card(quizzes: Sequence[Plans]) -> Card:
    if not quizzes:
        return Card(phrase("No quiz is on the calendar."), Tip(phrase("An official can add one with /manage.")))

    def entry(number: int, plans: Plans) -> Card:
        schedule = plans.schedule
        quiz = Bold(Joined(COLON, [number, schedule.name]))
        return Card(
            phrase("{quiz} is on now", quiz=quiz) if plans.is_on_now else Text(quiz),
            RESTING if schedule.is_resting else _start(schedule.starts_at),
            Note(_details(plans)),
        )

    def button(number: int, plans: Plans) -> Button | None:
        schedule, which = plans.schedule, number if len(quizzes) > 1 else None
        if schedule.is_resting:
            return Button(Joined(COLON, [WAKE, which]), Wake(schedule.id))
        return None if schedule.is_spent else Button(Joined(COLON, [_REMIND, which]), Remind(schedule.id, True))

    numbered = list(enumerate(quizzes, 1))
    heading = Heading(phrase("📅 Quizzes"))
    return Card(colours.CORAL, heading, *starmap(entry, numbered), Buttons(*starmap(button, numbered)))


def _details(plans: Plans) -> Words:
    repeats = when_and_where(plans.schedule)
    night = next((each for each in plans.nights if each.number == plans.schedule.next_night), None)
    if night is None or plans.schedule.is_spent:
        return repeats
    if night.pack is None:
        return phrase("{when_and_where}, with dealt rounds", when_and_where=repeats)
    return phrase("{when_and_where}, with a pack from {setter}", when_and_where=repeats, setter=night.pack.setter.name)


def called_off_card(schedule: Schedule) -> Card:
    """In the place of its announcement."""
    return Card(colours.CORAL, Subheading(Joined(" ", ["📅", schedule.name])), phrase("It has been cancelled."))


def reminder_receipt(schedule: Schedule, *, wanted: bool) -> Card:
    quiz = Bold(schedule.name)
    if not wanted:
        return Card(phrase("🔕 I won't remind you of {quiz}.", quiz=quiz))
    if schedule.repeat is Repeat.ONCE:
        promise = phrase("🔔 I'll ping you {duration} before {quiz}.", duration=_EARLY, quiz=quiz)
    else:
        promise = phrase("🔔 I'll ping you {duration} before {quiz}, each time.", duration=_EARLY, quiz=quiz)
    return Card(promise, Buttons(Button(_STOP, Remind(schedule.id, False))))


def news_card(notice: Notice, reminded: Sequence[Who], host: Who) -> Card:
    """Whoever scheduled it is pinged when it needs them."""
    schedule = notice.schedule
    assert schedule
    called = Text(Ping(host.id, host.name), COLON) if host.id > 0 else None
    if notice.news is News.LOBBY_OPEN:
        return _call(schedule, reminded)
    if notice.missed is None:
        return _what_is_next(schedule, called)
    if notice.news is News.MISSED_BUSY:
        missed = phrase("{quiz} was missed on {when}, as this channel was busy.")
    else:
        missed = phrase("{quiz} was missed on {when}, as I was away.")
    return Card(
        Text("⌛ ", called, missed.of(quiz=Bold(schedule.name), when=Moment(notice.missed, in_full=True))),
        _what_is_next(schedule, None),
    )


def held_up_card(notice: Notice, in_the_way: Game) -> Card:
    """It warns the host of the game that has the channel."""
    schedule = notice.schedule
    assert schedule
    host, idle = mention(in_the_way, in_the_way.hosts[0]), amounts.duration(mode_of(in_the_way).idle_seconds)
    at_last = phrase("At the latest, it does so {when}.", when=Moment(schedule.last_call))
    if is_protected(in_the_way):
        at_last = phrase("/game stop makes way. Otherwise the quiz is missed {when}.", when=Moment(schedule.start_by))
    return Card(
        phrase("⏳ {host}: {quiz} is waiting for this channel.", host=host, quiz=Bold(schedule.name)),
        Text(phrase("Your game ends as it stands if nobody plays it for {duration}.", duration=idle), " ", at_last),
    )


def kept_for_a_new_time(schedule: Schedule) -> Phrase:
    kept = phrase("An official can move {quiz} to a new time in /manage until {when}. It keeps any pack and reminders.")
    return kept.of(quiz=Bold(schedule.name), when=Moment(schedule.kept_until, in_full=True))


def _what_is_next(schedule: Schedule, host: Text | None) -> Card:
    if schedule.missed_at:
        return Card(kept_for_a_new_time(schedule))
    if schedule.is_resting:
        resting = phrase("{quiz} is resting, as nobody has played it {nights} times running.")
        return Card(
            Text("💤 ", host, resting.of(quiz=Bold(schedule.name), nights=UNPLAYED_NIGHTS)),
            phrase("An official can wake it."),
            Buttons(Button(WAKE, Wake(schedule.id))),
        )
    here = phrase("{how_often}, here.", how_often=REPEATS[schedule.repeat])
    opens = phrase("The lobby opens {duration} before.", duration=_EARLY)
    teams = phrase("Bring a team: /team create or /team join.") if schedule.teams else None
    return Card(
        colours.CORAL,
        Subheading(Joined(" ", ["📅", schedule.name])),
        _start(schedule.starts_at),
        Note(Joined(" ", [here, opens, teams])),
        *map(Note, islice(_changed_nights(schedule), CHANGES_SHOWN)),
        Buttons(Button(_REMIND, Remind(schedule.id, True), "primary")),
    )


def _changed_nights(schedule: Schedule) -> Iterator[Words]:
    for night in schedule.nights():
        usual = Moment(moment_of(schedule.usual_time_of(night), schedule.zone), in_full=True)
        if night in schedule.skipped:
            yield phrase("There is no quiz on {when}.", when=usual)
        elif night in schedule.moved:
            yield phrase(
                "One night is on {to}, and not the usual {when}.",
                when=usual,
                to=Moment(schedule.start_of(night), in_full=True),
            )


def _call(schedule: Schedule, reminded: Sequence[Who]) -> Card:
    pings = [Ping(schedule.role, phrase("everyone with the role"), is_a_role=True)] if schedule.role else []
    pings += (Ping(who.id, who.name) for who in reminded)
    return Card(
        phrase("🔔 The lobby for {quiz} is open.", quiz=Bold(schedule.name)),
        calling(pings),
        Buttons(Button(_STOP, Remind(schedule.id, False))) if reminded and schedule.repeat is not Repeat.ONCE else None,
    )


def _start(moment: float) -> Text:
    return Text(Moment(moment, in_full=True), " (", Moment(moment), ")")


def _pack_lines(pack: Pack) -> Card:
    hidden = phrase("Your pack has {rounds}. It stays hidden until that night, and you cannot score.")
    return Card(hidden.of(rounds=amounts.rounds(len(pack.boards))), pack_warnings(pack))
