"""The log of what officials have changed. The same entry is what a channel is told."""

from dataclasses import dataclass
from enum import StrEnum

from bot.game.events import Who

KEPT_DAYS = 366


class Deed(StrEnum):
    """The values are stored."""

    QUIZ_SCHEDULED = "quiz scheduled"
    QUIZ_EDITED = "quiz edited"
    QUIZ_RESCHEDULED = "quiz rescheduled"
    QUIZ_CANCELLED = "quiz cancelled"
    QUIZ_LOST_ITS_CHANNEL = "quiz lost its channel"
    QUIZ_WOKEN = "quiz woken"
    NIGHT_MOVED = "night moved"
    NIGHT_SKIPPED = "night skipped"
    NIGHT_UNSKIPPED = "night unskipped"
    PACK_ATTACHED = "pack attached"
    PACK_REMOVED = "pack removed"
    SEASON_STARTED = "season started"
    SEASON_RENAMED = "season renamed"
    SEASON_BEST_CHANGED = "season best changed"
    SEASON_ENDED = "season ended"
    NIGHT_STRUCK_OUT = "night struck out"
    NIGHT_PUT_BACK = "night put back"
    TEAM_ADJUSTED = "team adjusted"
    PLAYER_ADJUSTED = "player adjusted"
    LEAGUE_OPENED = "league opened"
    LEAGUE_BEGUN = "league begun"
    LEAGUE_EDITED = "league edited"
    LEAGUE_MOVED = "league moved"
    LEAGUE_SHORTENED = "league shortened"
    LEAGUE_RESTORED = "league restored"
    LEAGUE_CALLED_OFF = "league called off"
    WEEK_LENGTHENED = "week lengthened"
    FIXTURE_WON = "fixture won"
    FIXTURE_DRAWN = "fixture drawn"
    FIXTURE_LOST = "fixture lost"
    FIXTURE_VOIDED = "fixture voided"
    FIXTURE_RESTORED = "fixture restored"
    ENTRANT_DROPPED = "entrant dropped"
    ENTRANT_PUT_BACK = "entrant put back"
    TEAM_MADE = "team made"
    TEAM_RENAMED = "team renamed"
    TEAM_REMOVED = "team removed"
    TEAMS_CAPPED = "teams capped"
    ROSTERS_LOCKED = "rosters locked"
    ROSTERS_UNLOCKED = "rosters unlocked"
    MEMBER_MOVED = "member moved"
    MEMBER_DROPPED = "member dropped"
    MEMBER_BARRED = "member barred"
    BAR_LIFTED = "bar lifted"
    RECORD_REMOVED = "record removed"
    RECORDS_RESET = "records reset"
    TAKEN_OUT = "taken out"
    RULED = "ruled"
    RULING_UNDONE = "ruling undone"


@dataclass(frozen=True)
class Change:
    """It is stored as JSON. It names nobody: its people have rows of their own."""

    deed: Deed
    of: str = ""  # the name of the quiz, season, league or game
    team: str = ""
    reason: str = ""
    number: int = 0  # of points, members, nights, or the ruling or week
    when: float = 0  # the night, or the end of a bar
    to: float = 0  # the night's new start
    game: str = ""
    league: int = 0  # its number, which names one that has no title


@dataclass(frozen=True)
class Entry:
    change: Change
    made_at: float
    by: Who | None  # None once they have been erased, or if it was nobody's doing
    member: Who | None = None
