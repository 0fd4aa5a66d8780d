"""Everything that can happen to a game of any mode. A mode's own events are in its own files."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from bot.game.rounds import Answer, Board, Corner
from bot.game.state import Display, Game, Obstacle, Post, Ruling


@dataclass(frozen=True)
class Who:
    id: int
    name: str
    moderator: bool = False
    roles: frozenset[int] = frozenset()
    appointed: bool = False  # they hold the officials' role; see `HouseRules.recognise`

    @property
    def is_official(self) -> bool:
        return self.moderator or self.appointed


class Control(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    SKIP = "skip"
    STOP = "stop"


class Claim(Enum):
    """What wants a channel."""

    GAME = auto()  # anybody's, or practice
    QUIZ = auto()  # a scheduled one, whose lobby is due
    LAST_CALL = auto()  # the same, when it is about to be missed


class ModeEvent(ABC):
    """Something that only one mode has, and so that carries its own rule."""

    is_a_players = False  # so it shows that somebody is still at the game

    @abstractmethod
    def happen(self, game: Game, now: float) -> Game: ...


# What people do


@dataclass(frozen=True)
class ChoseTeam:
    who: Who
    team: int  # 0 to join a quiz or a tournament that has none


@dataclass(frozen=True)
class Picked:
    """`choice` is one that the round's kind offers."""

    who: Who
    round: int
    choice: str


@dataclass(frozen=True)
class Answered:
    who: Who
    round: int
    answer: Answer
    only_if_better: bool = False  # as from the pad, which has no Submit


@dataclass(frozen=True)
class LockedIn:
    who: Who
    round: int
    stamp: float


@dataclass(frozen=True)
class Appealed:
    who: Who
    round: int


# What hosts do


@dataclass(frozen=True)
class Controlled:
    who: Who
    control: Control
    stamp: float | None = None  # when they asked, if that may have been a moment ago


@dataclass(frozen=True)
class Extended:
    who: Who
    seconds: int


@dataclass(frozen=True)
class Advanced:
    """The Next button that follows a round, and so many intervals or draws."""

    who: Who
    round: int
    breaks: int = 0


@dataclass(frozen=True)
class HostNamed:
    who: Who
    host: Who
    hand_over: bool


@dataclass(frozen=True)
class Ruled:
    who: Who
    ruling: Ruling
    from_the_queue: bool = False  # so it gives way to whoever settled the dispute first


@dataclass(frozen=True)
class Undone:
    """`number` counts rulings from 1; None is the latest that stands."""

    who: Who
    number: int | None


# What the bot does


@dataclass(frozen=True)
class Ticked:
    """A deadline may have passed."""


@dataclass(frozen=True)
class ChannelWanted:
    claim: Claim


@dataclass(frozen=True)
class Dealt:
    round: int
    board: Board
    corner: Corner
    computer: Answer | None = None


@dataclass(frozen=True)
class Posted:
    post: Post
    message: int | None = None
    earlier: tuple[int, ...] = ()
    rulings: tuple[Ruling, ...] | None = None  # those that the message took account of
    laid_out: tuple[int, ...] = ()


@dataclass(frozen=True)
class DisplayMoved:
    """The live pick or board has been shown again, lower in the channel. `display` has the new message and old post."""

    display: Display


@dataclass(frozen=True)
class Corrected:
    """With the rulings and the edition that the edit took account of."""

    display: Display
    rulings: tuple[Ruling, ...]
    edition: int = 0


@dataclass(frozen=True)
class Refused:
    """Discord would not let the bot write in the channel."""

    obstacle: Obstacle


@dataclass(frozen=True)
class ChannelChanged:
    """Whatever stopped the bot posting may have been put right."""


@dataclass(frozen=True)
class BoardShown:
    """A private board has reached its player."""

    round: int


@dataclass(frozen=True)
class DisplayDeleted:
    display: Display


@dataclass(frozen=True)
class ChannelLost:
    """It was deleted."""


@dataclass(frozen=True)
class Recovered:
    """The bot is back, after a restart, a sleep or a lost connection. It last looked after the game at `alive_at`."""

    alive_at: float
    back_at: float | None = None  # when it came back, if that may have been a while ago


HostEvent = Controlled | Extended | Advanced | HostNamed | Ruled | Undone
PlayerEvent = ChoseTeam | Picked | Answered | LockedIn | Appealed
ChannelEvent = Posted | DisplayMoved | Corrected | Refused | ChannelChanged | DisplayDeleted | ChannelLost
BotEvent = Ticked | ChannelWanted | Dealt | BoardShown | Recovered | ChannelEvent
Event = PlayerEvent | HostEvent | BotEvent | ModeEvent
