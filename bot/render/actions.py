"""What each button and form does. The side that draws one and the side that handles it share its class.

An action holds all that a press needs, so it outlives a restart. Its custom id is its tag and then its fields, parted
by colons. Released buttons stay up for ever, so never change a tag or the order of fields; a new field needs a default.
"""

from functools import cache, reduce
from operator import or_
from typing import Any, Literal

import msgspec

from bot.game.records import Period, Ranking


class Action(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    def custom_id(self) -> str:
        parts = msgspec.to_builtins(self)
        return ":".join(str(int(part) if isinstance(part, bool) else part) for part in parts)


def read_action(custom_id: str) -> Action | None:
    """None if it is from another version of the bot."""
    try:
        action: Action = msgspec.convert(custom_id.split(":"), _any_action(), strict=False)
    except msgspec.ValidationError:
        return None
    return action


@cache
def _any_action() -> Any:
    return reduce(or_, Action.__subclasses__())


# Getting a game going


class ReplyToDuel(Action, tag="duel"):
    game: str
    accept: bool


class ChooseTeam(Action, tag="team"):
    game: str
    team: int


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


class Assist(Action, tag="assist"):
    game: str
    help: Literal["hint", "shuffle", "reveal"]


class Pass(Action, tag="pass"):
    game: str
    round: int


class MoveOn(Action, tag="next"):
    game: str
    rounds_done: int


# Looking back


class MyResult(Action, tag="mine"):
    game: str
    round: int


class EveryonePage(Action, tag="everyone"):
    game: str
    round: int  # 0 for the standings alone
    page: int


class ShareDaily(Action, tag="share"):
    game: str


class UndoRuling(Action, tag="undo"):
    game: str
    ruling: int


class Agree(Action, tag="agree"):
    game: str
    proposal: int


# Records


class LeaderboardPage(Action, tag="league"):
    period: Period
    ranking: Ranking
    page: int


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


class UsePanel(Action, tag="panel"):
    owner: int
    control: Literal["enter", "random", "reset", "close"]


class SubmitRack(Action, tag="rack"):
    owner: int


class MethodsPage(Action, tag="methods"):
    tiles: str  # parted by commas
    target: int
    running_total: bool
    page: int


class OpenPuzzleForm(Action, tag="own"):
    running_total: bool


class SubmitPuzzle(Action, tag="puzzle"):
    running_total: bool
