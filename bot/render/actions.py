"""What each button and form does. The side that draws one and the side that handles it share its class.

An action holds all that a press needs, so it outlives a restart. Its custom id is its tag and then its fields, parted
by colons. Released buttons stay up for ever, so never change a tag or the order of fields; a new field needs a default.
"""

from collections.abc import Iterable
from functools import cache
from typing import Literal

import msgspec

from bot.game.records.leaderboards import Period, Ranking
from bot.game.state import Level
from solvers.languages import Language
from solvers.variants import Variant

HelpTopic = Literal["start", "duels", "computer", "teams", "packs", "quizzes", "club"]


class Action(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    def custom_id(self) -> str:
        parts = list(msgspec.to_builtins(self))
        for default in reversed(self.__struct_defaults__):  # so that a new field leaves the usual id as it was
            if parts[-1] != default:
                break
            parts.pop()
        return ":".join(["" if part is None else str(int(part) if isinstance(part, bool) else part) for part in parts])


def read_action(custom_id: str) -> Action | None:
    """None if it is from another version of the bot."""
    tag, *parts = custom_id.split(":")
    try:
        action = _actions_by_tag()[tag]
        given = [None if not part and place in _optional(action) else part for place, part in enumerate(parts)]
        return msgspec.convert([tag, *given], action, strict=False)
    except (KeyError, msgspec.ValidationError):
        return None


@cache
def _optional(action: type[Action]) -> set[int]:
    """The places of the fields that may be None, which is a blank in an id."""
    return {place for place, field in enumerate(msgspec.structs.fields(action)) if field.default is None}


def in_an_id(tiles: Iterable[int]) -> str:
    return ",".join(map(str, tiles))


def from_an_id(field: str) -> tuple[int, ...]:
    return tuple(map(int, field.split(",")))


@cache
def _actions_by_tag() -> dict[object, type[Action]]:
    return {action.__struct_config__.tag: action for action in Action.__subclasses__()}


# The way in


class OpenMenu(Action, tag="menu"):
    page: Literal["practice", "duel", "host", "quizzes"]


class StartGame(Action, tag="play"):
    format: str  # blank for the server's own
    hosted: bool
    teams: int


class PlayDaily(Action, tag="daily"):
    pass


class StartPractice(Action, tag="practise"):
    kind: str


class DuelMenu(Action, tag="terms"):
    """The page, with what has been chosen on it."""

    is_later: bool
    format: str  # blank for the server's own
    variant: Variant | None = None


class ChooseOpponent(Action, tag="opponent"):
    is_later: bool = False
    format: str = ""
    variant: Variant | None = None


class ChallengeAnyone(Action, tag="anyone"):
    format: str = ""
    variant: Variant | None = None


class PlayComputer(Action, tag="computer"):
    level: Level
    format: str = ""
    variant: Variant | None = None


class HelpPage(Action, tag="help"):
    topic: HelpTopic


class ChooseLanguage(Action, tag="language"):
    language: Language


class TryExample(Action, tag="try"):
    command: Literal["letters", "numbers", "check", "define"]


# Getting a game going


class ReplyToDuel(Action, tag="duel"):
    game: str
    accept: bool


class TakeTurn(Action, tag="turn"):
    duel: str


class CallOff(Action, tag="off"):
    duel: str


class Train(Action, tag="train"):
    pass


class StartTournament(Action, tag="tournament"):
    pass


class ChooseTeam(Action, tag="team"):
    game: str
    team: int  # 0 to join a quiz or a tournament that has none


class Rematch(Action, tag="rematch"):
    game: str


# A round


class Pick(Action, tag="pick"):
    game: str
    round: int
    choice: str


class OpenForm(Action, tag="answer"):
    game: str
    round: int


class SubmitAnswer(Action, tag="submit"):
    game: str
    round: int


class Choose(Action, tag="choose"):
    game: str
    round: int
    place: int


class OpenPad(Action, tag="pad"):
    game: str
    round: int


class TapKey(Action, tag="key"):
    """Its id is the same in every drawing of the pad, so a tap means the same from one that is out of date."""

    game: str
    round: int
    key: str  # or for Mend, several


class ClearPad(Action, tag="clear"):
    """The one key whose id changes: it holds the whole pad, which so outlives a restart without being stored."""

    game: str
    round: int
    tiles: str  # see `in_an_id`
    keys: str


class LockIn(Action, tag="lock"):
    game: str
    round: int


class Assist(Action, tag="assist"):
    game: str
    help: Literal["hint", "shuffle", "reveal"]
    hints: int = 1  # how many to show


class Pass(Action, tag="pass"):
    game: str
    round: int


class MoveOn(Action, tag="next"):
    game: str
    rounds_done: int
    breaks: int = 0  # see `Game.breaks_passed`


# Looking back


class MyResult(Action, tag="mine"):
    game: str
    round: int


class EveryonePage(Action, tag="everyone"):
    game: str
    round: int  # 0 for the standings alone
    page: int


class MyOpponent(Action, tag="match"):
    game: str


class Recap(Action, tag="recap"):
    game: str
    player: int = 0  # whose part in it is wanted, if not the asker's


class RecapPage(Action, tag="rounds"):
    game: str
    player: int
    page: int


class HistoryPage(Action, tag="history"):
    player: int
    page: int


class ShareDaily(Action, tag="share"):
    game: str


class UndoRuling(Action, tag="undo"):
    game: str
    ruling: int


class Agree(Action, tag="agree"):
    game: str
    proposal: int


# Disputes


class Appeal(Action, tag="challenge"):
    game: str
    round: int


class OpenDisputes(Action, tag="disputes"):
    game: str


class DisputesPage(Action, tag="queue"):
    game: str
    page: int


class Settle(Action, tag="settle"):
    """The dispute is the one over this player's answer. Working that is allowed makes the target."""

    game: str
    round: int
    player: int
    allow: bool


class OpenValueForm(Action, tag="value"):
    game: str
    round: int
    player: int


class SubmitValue(Action, tag="valued"):
    game: str
    round: int
    player: int


# Leagues


class LeaguePage(Action, tag="division"):
    league: str = ""  # blank for the latest
    division: int = 0  # counted from 1; 0 for the asker's own


class MyFixtures(Action, tag="fixtures"):
    league: str


class OpenLeague(Action, tag="found"):
    pass


class BeginLeague(Action, tag="begin"):
    league: str


class JoinLeague(Action, tag="enter"):
    league: str


class LeaveLeague(Action, tag="leave"):
    league: str


class PlayFixture(Action, tag="fixture"):
    league: str
    week: int


# The calendar


class Remind(Action, tag="remind"):
    schedule: str
    wanted: bool


class Wake(Action, tag="wake"):
    schedule: str


# Records


class LeaderboardPage(Action, tag="league"):
    period: Period
    ranking: Ranking
    page: int


class Export(Action, tag="export"):
    game: str


class EndSeason(Action, tag="season"):
    season: str


class RemovePlayer(Action, tag="remove"):
    player: int


class ResetRecords(Action, tag="reset"):
    pass


class KeepRecords(Action, tag="keep"):
    pass


class Erase(Action, tag="erase"):
    confirmed: bool


# The solvers


class WordsPage(Action, tag="words"):
    rack: str
    page: int
    variant: Variant | None = None
    language: Language = Language.EN


class UsePanel(Action, tag="panel"):
    owner: int
    control: Literal["enter", "random", "reset", "close"]
    spoiler: bool = False
    variant: Variant | None = None
    language: Language = Language.EN


class SubmitRack(Action, tag="rack"):
    owner: int
    spoiler: bool = False
    variant: Variant | None = None
    language: Language = Language.EN


class MethodsPage(Action, tag="methods"):
    tiles: str  # see `in_an_id`
    target: int
    running_total: bool
    page: int


class OpenPuzzleForm(Action, tag="own"):
    running_total: bool
    spoiler: bool = False


class SubmitPuzzle(Action, tag="puzzle"):
    running_total: bool
    spoiler: bool = False


class EveryTarget(Action, tag="targets"):
    tiles: str  # see `in_an_id`
    running_total: bool


class ShowHints(Action, tag="hints"):
    puzzle: str  # as it could be typed
    running_total: bool
    hints: int
    variant: Variant | None = None
    language: Language = Language.EN


class OpenTryForm(Action, tag="attempt"):
    puzzle: str
    running_total: bool
    variant: Variant | None = None
    language: Language = Language.EN


class SubmitTry(Action, tag="attempted"):
    puzzle: str
    running_total: bool
    variant: Variant | None = None
    language: Language = Language.EN


class ShowSolution(Action, tag="solution"):
    puzzle: str
    running_total: bool
    variant: Variant | None = None
    language: Language = Language.EN
