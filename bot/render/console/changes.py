"""An official's change in a sentence: for the log, for them, and for the channel."""

from collections.abc import Sequence

from bot.game.console.changes import Change, Deed, Entry
from bot.game.console.suspensions import Suspension
from bot.game.league.leagues import league_name
from bot.game.state import DELETED_PLAYER
from bot.render.kit import amounts
from bot.render.kit.cards import Card
from bot.render.kit.spans import Bold, Moment
from solvers.phrases import Joined, Phrase, Template, phrase, phrase_as, sentence

_QUIZ = {
    Deed.QUIZ_SCHEDULED: phrase("{by} scheduled {quiz} for {when}"),
    Deed.QUIZ_EDITED: phrase("{by} edited {quiz}"),
    Deed.QUIZ_RESCHEDULED: phrase("{by} changed when {quiz} is played. It is next on {to}"),
    Deed.QUIZ_CANCELLED: phrase("{by} took {quiz} off the calendar"),
    Deed.QUIZ_LOST_ITS_CHANNEL: phrase("{quiz} has left the calendar with its packs, as its channel was deleted"),
    Deed.QUIZ_WOKEN: phrase("{by} woke {quiz}"),
    Deed.NIGHT_MOVED: phrase("{by} moved {quiz} from {when} to {to}"),
    Deed.NIGHT_SKIPPED: phrase("{by} called off {quiz} on {when}"),
    Deed.NIGHT_UNSKIPPED: phrase("{by} put {quiz} back on, for {to}"),
    Deed.PACK_ATTACHED: phrase("{by} attached a pack to {quiz} on {when}"),
    Deed.PACK_REMOVED: phrase("{by} removed the pack of {quiz} on {when}"),
}
_SEASON = {
    Deed.SEASON_STARTED: phrase("{by} began the season {season}"),
    Deed.SEASON_RENAMED: phrase("{by} renamed a season. It is now {season}"),
    Deed.SEASON_BEST_CHANGED: phrase("{by} made each one's best {nights} count for {season}"),
    Deed.SEASON_ENDED: phrase("{by} ended {season}"),
    Deed.NIGHT_STRUCK_OUT: phrase("{by} struck the night of {when} out of {season}"),
    Deed.NIGHT_PUT_BACK: phrase("{by} put the night of {when} back into {season}"),
    Deed.TEAM_ADJUSTED: phrase("{by} gave {points} to {team} in {season}: {reason}"),
    Deed.PLAYER_ADJUSTED: phrase("{by} gave {points} to {member} in {season}: {reason}"),
}
_LEAGUE = {
    Deed.LEAGUE_OPENED: phrase("{by} opened {league}"),
    Deed.LEAGUE_BEGUN: phrase("{by} began {league}, with {players}"),
    Deed.LEAGUE_EDITED: phrase("{by} edited {league}"),
    Deed.LEAGUE_MOVED: phrase("{by} moved the news of {league} to another channel"),
    Deed.LEAGUE_SHORTENED: phrase("{by} made week {week} the last of {league}"),
    Deed.LEAGUE_RESTORED: phrase("{by} gave {league} back all its weeks"),
    Deed.LEAGUE_CALLED_OFF: phrase("{by} called off {league}"),
    Deed.WEEK_LENGTHENED: phrase("{by} lengthened week {week} of {league}. It ends on {to}"),
    Deed.FIXTURE_WON: phrase("{by} gave {member} a win in week {week} of {league}: {reason}"),
    Deed.FIXTURE_DRAWN: phrase("{by} gave {member} and their rival a draw in week {week} of {league}: {reason}"),
    Deed.FIXTURE_LOST: phrase("{by} gave a win to the rival of {member} in week {week} of {league}: {reason}"),
    Deed.FIXTURE_VOIDED: phrase("{by} gave {member} and their rival no points in week {week} of {league}: {reason}"),
    Deed.FIXTURE_RESTORED: phrase(
        "{by} let the fixture of {member} in week {week} of {league} stand as played: {reason}"
    ),
    Deed.ENTRANT_DROPPED: phrase("{by} took {member} out of {league}"),
    Deed.ENTRANT_PUT_BACK: phrase("{by} put {member} back into {league}"),
}
_PEOPLE = {
    Deed.TEAM_MADE: phrase("{by} made the team {team}"),
    Deed.TEAM_RENAMED: phrase("{by} renamed a team. It is now {team}, and keeps its points"),
    Deed.TEAM_REMOVED: phrase("{by} removed the team {team}"),
    Deed.TEAMS_CAPPED: phrase("{by} capped each team at {players}"),
    Deed.ROSTERS_LOCKED: phrase("{by} locked the rosters"),
    Deed.ROSTERS_UNLOCKED: phrase("{by} unlocked the rosters"),
    Deed.MEMBER_MOVED: phrase("{by} put {member} in {team}"),
    Deed.MEMBER_DROPPED: phrase("{by} dropped {member} from {team}"),
    Deed.MEMBER_BARRED: phrase("{by} barred {member} from playing until {when}"),
    Deed.BAR_LIFTED: phrase("{by} lifted the bar on {member}"),
    Deed.RECORD_REMOVED: phrase("{by} took {member} off the records"),
    Deed.RECORDS_RESET: phrase("{by} reset this server's records, for {players}"),
}
_GAME = {
    Deed.TAKEN_OUT: phrase("{by} took {member} out of {game} of {when}"),
    Deed.RULED: phrase("{by} made a ruling in {game} of {when}"),
    Deed.RULING_UNDONE: phrase("{by} undid a ruling in {game} of {when}"),
}
_BY_ICON = {"📅": _QUIZ, "🏆": _SEASON, "🏟️": _LEAGUE, "👥": _PEOPLE, "⚖️": _GAME}
_WITH_NO_LIMIT = {
    Deed.SEASON_BEST_CHANGED: phrase("{by} made every night count for {season}"),
    Deed.TEAMS_CAPPED: phrase("{by} let teams be of any size"),
    Deed.MEMBER_BARRED: phrase("{by} barred {member} from playing, for good"),
}
_TAKING_POINTS = {
    Deed.TEAM_ADJUSTED: phrase("{by} took {points} from {team} in {season}: {reason}"),
    Deed.PLAYER_ADJUSTED: phrase("{by} took {points} from {member} in {season}: {reason}"),
}


def entry_line(entry: Entry, icon: str = "") -> Phrase:
    change = entry.change
    icon = icon or next(each for each, deeds in _BY_ICON.items() if change.deed in deeds)
    said = _wording_of(change).of(
        by=entry.by.name if entry.by else phrase("An official"),
        member=Bold(entry.member.name if entry.member else DELETED_PLAYER),
        quiz=Bold(change.of or phrase("Quiz night")),
        season=Bold(change.of),
        league=Bold(league_name(change.of, change.league)),
        week=change.number,
        game=Bold(change.of) if change.of else phrase_as("one with no title", "the game"),
        team=Bold(change.team),
        reason=change.reason,
        points=amounts.points(abs(change.number)),
        players=amounts.players(change.number),
        nights=amounts.nights(change.number),
        when=Moment(change.when, in_full=True),
        to=Moment(change.to, in_full=True),
    )
    return sentence(Joined(" ", [icon, said]))


def done_card(entries: Sequence[Entry]) -> Card:
    return Card(*(entry_line(entry, "✅") for entry in entries)) if entries else Card(phrase("Nothing has changed."))


def news_of(entry: Entry) -> Card:
    """For the channel. It does not repeat a name that may be why they have been removed."""
    if entry.change.deed is Deed.RECORD_REMOVED:
        return Card(phrase("📣 An official has taken a player off the leaderboards and the seasons' tables."))
    return Card(entry_line(entry))


def why_they_cannot_play(suspension: Suspension) -> Phrase:
    if suspension.until is None:
        return phrase("an official has barred you from playing in this server")
    until = Moment(suspension.until, in_full=True)
    return phrase("an official has barred you from playing in this server until {when}", when=until)


def _wording_of(change: Change) -> Template:
    if change.deed in _WITH_NO_LIMIT and not (change.number or change.when):
        return _WITH_NO_LIMIT[change.deed]
    return (
        _TAKING_POINTS[change.deed] if change.number < 0 else (_QUIZ | _SEASON | _LEAGUE | _PEOPLE | _GAME)[change.deed]
    )
