"""What the console's buttons, lists and forms do. The rules of `render/actions.py` hold for these too."""

from typing import Literal

from bot.game.events import Who
from bot.render.actions import Action

PageName = Literal["home", "quizzes", "seasons", "league", "teams", "members", "disputes", "check", "log"]
FormName = Literal[
    "schedule",
    "quiz",
    "options",
    "move",
    "pack",
    "start",
    "season",
    "points",
    "league",
    "week",
    "result",
    "team",
    "rename",
    "cap",
    "find",
    "bar",
    "rule",
    "adjust",
    "trial",
]
MARK_LENGTH = 16  # of the start of a bar's hash, which is enough to tell it by
NAME_LENGTH = 32


def carried(member: Who) -> tuple[int, str]:
    """The bot may have no record of a member who has just been picked, so their name goes along with their id."""
    return member.id, member.name.replace(":", "꞉")[:NAME_LENGTH]


def as_carried(member: int, name: str) -> Who:
    return Who(member, name.replace("꞉", ":"))


class Console(Action, tag="manage"):
    page: PageName
    number: int = 0


class Fill(Action, tag="fill"):
    """It opens a form. `subject` is the id or tag of what that is about."""

    form: FormName
    subject: str = ""
    name: str = ""  # see `carried`


class Submit(Action, tag="filled"):
    form: FormName
    subject: str = ""
    name: str = ""
    shown: str = ""  # for a form that edits something, a digest of what each field began with


class QuizPage(Action, tag="quiz"):
    schedule: str


class SkipNight(Action, tag="skip"):
    schedule: str
    at: int  # the start that was shown. A night's number may have come to mean another since
    skip: bool  # or put it back


class RemovePack(Action, tag="unpack"):
    schedule: str
    at: int
    is_sure: bool = False


class CancelQuiz(Action, tag="cancel"):
    schedule: str
    is_sure: bool = False


class SeasonPage(Action, tag="term"):
    season: str
    page: int = 0


class StrikeNight(Action, tag="strike"):
    season: str
    game: str
    out: bool  # or put it back


class OfferToEnd(Action, tag="ending"):
    season: str


class KeepLeague(Action, tag="keeping"):
    league: str
    page: int = 0


class MendLeague(Action, tag="mend"):
    league: str
    how: Literal["move", "shorten", "restore", "cancel"]
    is_sure: bool = False


class EntrantPage(Action, tag="entrant"):
    league: str
    member: int


class DropEntrant(Action, tag="drop"):
    league: str
    member: int
    out: bool  # or put them back


class TeamPage(Action, tag="roster"):
    team: str  # see `tag_of`


class AddToTeam(Action, tag="enrol"):
    team: str


class RemoveTeam(Action, tag="disband"):
    team: str
    is_sure: bool = False


class LockRosters(Action, tag="rosters"):
    locked: bool


class ChooseMember(Action, tag="whom"):
    pass


class MemberPage(Action, tag="member"):
    member: int
    name: str


class MoveMember(Action, tag="move"):
    member: int
    name: str
    team: str  # blank to drop them


class TakeOut(Action, tag="out"):
    game: str
    member: int
    is_sure: bool = False


class LiftBar(Action, tag="lift"):
    mark: str
    is_sure: bool = False


class OfferRemoval(Action, tag="removal"):
    member: int
    name: str


class OfferReset(Action, tag="clearing"):
    pass


class GamePage(Action, tag="game"):
    game: str


class TakeBack(Action, tag="unrule"):
    game: str
    ruling: int


class Trial(Action, tag="trial"):
    of: Literal["tap", "ping"]
