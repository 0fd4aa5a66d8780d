"""A game as a value. A quiz night, a whole tournament, a practice puzzle and a player's daily are all games.

These classes are stored as JSON, so any change to their fields needs a migration; see `storage/documents.py`.
Each field of `Person` and `Answer` is a column.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Self

from bot.game.names import told_apart
from bot.game.rounds import Board, Interval, Round
from solvers.errors import AgainstTheRules
from solvers.languages import Language
from solvers.phrases import (
    Phrase,
    Words,
    phrase,
    phrase_as,
)
from solvers.variants import Variant

COMPUTER = -1  # its player id; erased players get other negative ids
DELETED_PLAYER = phrase("Deleted player")


class Mode:
    """What makes one sort of game different from the rest. Each is in `game/modes`, with its own fields and rules."""

    name: ClassVar[str]  # it is stored

    @classmethod
    def of(cls, game: "Game") -> Self:
        """For a game that is known to have this mode."""
        assert isinstance(game.mode, cls)
        return game.mode


class Scoring(StrEnum):
    EVERYONE = "everyone"
    SHOW = "show"


class Level(StrEnum):
    BEGINNER = "beginner"
    AMATEUR = "amateur"
    EXPERT = "expert"
    CHAMPION = "champion"

    @property
    def said(self) -> Phrase:
        return {
            Level.BEGINNER: phrase_as("the computer's level", "beginner"),
            Level.AMATEUR: phrase_as("the computer's level", "amateur"),
            Level.EXPERT: phrase_as("the computer's level", "expert"),
            Level.CHAMPION: phrase_as("the computer's level", "champion"),
        }[self]


def stand_in_name(player: int, computer: Level | None) -> Phrase:
    """For the computer, or somebody who has been erased. Their stored name is blank."""
    return phrase("Computer ({level})", level=computer.said) if computer and player == COMPUTER else DELETED_PLAYER


class Phase(StrEnum):
    """`flow.MOVES` has what leads from each to the next."""

    INVITED = "invited"  # a duel waits to be accepted
    LOBBY = "lobby"
    BREAK = "break"  # between rounds, and a pack's intervals
    PLANNING = "planning"  # a worker is working out the mode's next rounds, such as a tournament's draw
    PICKING = "picking"
    DEALING = "dealing"
    POSTING = "posting"  # the board is on its way, and the clock has not started
    OPEN = "open"
    OVER = "over"


class Ending(StrEnum):
    FINISHED = "finished"
    STOPPED = "stopped"
    ABANDONED = "abandoned"  # nobody was answering
    LEFT = "left"  # it waited for somebody, who never came back
    GAVE_WAY = "gave way"  # its channel was needed
    DECLINED = "declined"
    CHANNEL_LOST = "channel lost"
    MISSED = "missed"  # a scheduled quiz, whose time passed while the bot was away


class Topic(StrEnum):
    OPENING = "opening"
    PICK = "pick"
    BOARD = "board"
    REVEAL = "reveal"
    INTERVAL = "interval"
    DISPUTED = "disputed"
    DRAW = "draw"
    TABLE = "table"
    FINAL = "final"
    SEASON = "season"
    CAME_BACK_PAUSED = "came back paused"
    COULD_NOT_POST = "could not post"


class Friendly(StrEnum):
    """Why a game does not count towards the records: what somebody who is not an official did."""

    PACK = "pack"
    CUT_SHORT = "cut short"
    RULING = "ruling"  # in a tournament, where it can change a draw


class Obstacle(StrEnum):
    """Why the bot cannot post in a channel that is still there."""

    MUTED = "muted"
    HIDDEN = "hidden"
    LOCKED = "locked"
    NO_BOT = "no bot"
    FILTERED = "filtered"
    NO_DMS = "no dms"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Post:
    """A message that the channel is owed. It stays in the game, and so on disk, until it has been sent."""

    serial: int
    topic: Topic
    round: int


@dataclass(frozen=True)
class Display:
    """A message that is up, and is edited as the game moves on."""

    post: Post
    message: int
    earlier: tuple[int, ...] = ()  # the messages before it, if it was too long for one
    laid_out: tuple[int, ...] = ()  # those of them all that are in components. Each keeps its form when it is edited


@dataclass(frozen=True)
class Hindrance:
    """Discord is refusing the game's posts."""

    obstacle: Obstacle
    since: float
    refused_at: float  # the latest time
    retry_at: float


@dataclass(frozen=True)
class Outbox:
    """What a game owes its channel, and what it has there that may need an edit."""

    posts: tuple[Post, ...] = ()  # still to be sent
    count: int = 0  # of all the posts that it has ever been owed
    display: Display | None = None  # the latest lobby, pick or board
    hindrance: Hindrance | None = None
    results_shown: tuple[Display, ...] = ()  # the closed lobby, each round's, and the final scores
    corrections: tuple[Display, ...] = ()  # those of them that a ruling has made wrong, and that are owed an edit


@dataclass(frozen=True)
class Person:
    """Anyone that a game names: players, but also hosts and moderators who never answer."""

    name: str
    joined: int | None = None  # their first round as a player
    team: int | None = None


@dataclass(frozen=True)
class Ruling:
    """A host's decision: an answer allowed or rejected, points for a player or a team, or a player taken out."""

    by: int  # 0 if it follows from a bar
    word: str = ""
    allow: bool = False
    remembered: bool = False
    player: int | None = None
    team: int | None = None
    points: int = 0
    reason: str = ""
    undone_by: int | None = None
    official: bool = False  # whether an official made it
    round: int = 0  # how many rounds had closed
    erased: tuple[tuple[int, int], ...] = ()  # the round and player of each answer that was this word until erased
    only_in: int | None = None  # the round, for an answer that means nothing in any other
    value: int | None = None  # what the host takes it to make, for working that the reader refused
    takes_out: bool = False  # the player, so that none of their answers counts and they can give no more


@dataclass(frozen=True)
class Appeal:
    """A player wants their refused answer looked at."""

    round: int
    player: int


@dataclass(frozen=True)
class Proposal:
    """What one player in a duel wants, until the other agrees: a control, more time, a ruling or an undo."""

    by: int
    number: int = 0  # within the game, so that an old button cannot agree to a new proposal
    official: bool = False
    wait: float | None = None  # the game's `moved_at`, if it lapses when the game moves on
    control: str = ""
    seconds: int = 0
    ruling: Ruling | None = None
    undo: int = 0


@dataclass(frozen=True)
class Skip:
    by: int
    at: float


@dataclass(frozen=True)
class Stood:
    """Where the records take a game that was not played out: as it stood."""

    rounds: int  # that had had their time
    last: int | None = None  # the player who cut it short
    answerable: tuple[int, ...] = ()  # who could have arranged that: whoever started it, or left it paused


@dataclass(frozen=True)
class Bar:
    """Keeps somebody who erased their data from having a second go."""

    mark: str  # a keyed hash of their id
    whole_game: bool  # for the pack's setter, or one who was taken out; otherwise it ends with the round
    was_taken_out: bool = False


@dataclass(frozen=True)
class Setup:
    """What is to be played, and how."""

    plan: tuple[Board, ...]
    seed: str = field(repr=False)
    mode: Mode
    seconds: int = 30
    scoring: Scoring = Scoring.EVERYONE
    players_pick: bool = False
    host_paced: bool = False
    seats: tuple[int, ...] = ()  # the only players, or empty when anyone may join
    teams: tuple[str | None, ...] = ()  # their names; see `play/sides.py`
    computer: Level | None = None
    setter: int | None = None  # who supplied the pack
    intervals: tuple[Interval, ...] = ()
    pictures: bool = True
    title: str = ""
    variant: Variant | None = None  # for the rounds that are not in the plan: tie-breaks, and practice's next
    pack_name: str = ""  # for a scheduled quiz, whose pack may go back to wait
    language: Language = Language.EN  # every board's

    @property
    def teams_by_number(self) -> dict[int, Words]:
        named = ((number, name) for number, name in enumerate(self.teams, 1) if name is not None)
        return {number: name or phrase("Team {number}", number=number) for number, name in named}

    @property
    def seated_people(self) -> list[int]:
        return [seat for seat in self.seats if seat != COMPUTER]


@dataclass(frozen=True)
class Game:
    id: str
    guild: int  # 0 in a DM
    channel: int
    setup: Setup
    hosts: tuple[int, ...]
    started_at: float
    since: float  # when this phase's wait began
    phase: Phase = Phase.BREAK
    paused_at: float | None = None
    ending: Ending | None = None
    ended_at: float | None = None
    outbox: Outbox = Outbox()
    rulings: tuple[Ruling, ...] = ()
    people: dict[int, Person] = field(default_factory=dict)
    rounds: tuple[Round, ...] = ()
    edition: int = 0  # goes up when its rows are changed from outside, which makes copies in memory stale
    moved_at: float = 0  # when this pick, round or break began. Unlike `since`, nothing puts it back
    skipped: Skip | None = None  # the latest
    friendly: Friendly | None = None
    resigned: int | None = None  # the player who stopped it, or never took their turn, and so came last
    proposal: Proposal | None = None
    proposal_count: int = 0
    bars: tuple[Bar, ...] = ()
    intervals_taken: int = 0
    appeals: tuple[Appeal, ...] = ()
    stood: Stood | None = None
    paused_by: int | None = None  # in a duel, whoever asked. Nobody, if the bot paused it
    attended_at: float = 0  # when somebody last did anything that no answer's stamp shows
    has_an_official_host: bool = False

    @property
    def home(self) -> int:
        """What scores and settings belong to: the server, or the DM itself."""
        return self.guild or self.channel

    @property
    def starter(self) -> int:
        """Whoever began it, who is the first of its people. Its work counts towards their share of the workers."""
        return next(iter(self.people))

    @property
    def mode(self) -> Mode:
        return self.setup.mode

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def taking_answers(self) -> bool:
        return self.phase in (Phase.POSTING, Phase.OPEN)

    @property
    def board_is_held_back(self) -> bool:
        """It has been dealt, but a pause or a refusal keeps it from the channel."""
        return self.phase is Phase.POSTING and (self.paused or self.outbox.hindrance is not None)

    @property
    def in_lobby(self) -> bool:
        return self.phase is Phase.LOBBY

    @property
    def needs_a_worker(self) -> bool:
        return self.phase in (Phase.DEALING, Phase.PLANNING) and not self.paused

    @property
    def intervals_here(self) -> int:
        """How many of the pack's have begun since the latest round."""
        return sum(each.after == len(self.rounds) for each in self.setup.intervals[: self.intervals_taken])

    @property
    def interval(self) -> Interval | None:
        """The one that is under way."""
        is_in_one = self.phase is Phase.BREAK and self.intervals_here
        return self.setup.intervals[self.intervals_taken - 1] if is_in_one else None

    @property
    def next_post(self) -> Post | None:
        """A new board waits out a pause, or there would be time to think with the clock stopped."""
        boards_wait = self.paused and self.phase is Phase.POSTING
        return next((post for post in self.outbox.posts if not (boards_wait and post.topic is Topic.BOARD)), None)

    @property
    def players(self) -> list[int]:
        return [player for player, person in self.people.items() if person.joined is not None]

    @property
    def taken_out(self) -> set[int]:
        """They are still among its players, as the records have them last."""
        return {each.player for each in self.rulings if each.takes_out and each.player and each.undone_by is None}

    @property
    def closed_rounds(self) -> list[Round]:
        return [each for each in self.rounds if each.closed]

    def name(self, player: int) -> Words:
        """To be shown. What is stored is the person's own."""
        return self._names[player] if player > 0 else stand_in_name(player, self.setup.computer)

    @cached_property
    def _names(self) -> dict[int, str]:
        return told_apart({player: person.name for player, person in self.people.items()})

    def team_name(self, team: int) -> Words:
        return self.setup.teams_by_number[team]

    def side(self, player: int) -> int | None:
        """Who a player wins for: their team, or themselves."""
        if not self.setup.teams:
            return player
        return self.people[player].team if player in self.people else None

    def ruling_to_undo(self, number: int | None) -> int:
        """Rulings count from 1. None is the latest that stands."""
        standing = [n for n, ruling in enumerate(self.rulings, 1) if ruling.undone_by is None]
        if not standing:
            raise AgainstTheRules(phrase("there is no ruling to undo"))
        if number is not None and number not in standing:
            raise AgainstTheRules(phrase("that ruling has been undone already"))
        return number or standing[-1]

    def random(self, purpose: object) -> Random:
        return Random(f"{self.setup.seed}/{len(self.rounds)}/{purpose}")

    def with_round(self, current: Round) -> "Game":
        return replace(self, rounds=(*self.rounds[:-1], current))

    def without_posts(self, topic: Topic) -> "Game":
        return self.with_outbox(posts=tuple(post for post in self.outbox.posts if post.topic is not topic))

    def with_outbox(self, **changes: Any) -> "Game":
        return replace(self, outbox=replace(self.outbox, **changes))

    def with_setup(self, **changes: Any) -> "Game":
        return replace(self, setup=replace(self.setup, **changes))

    def with_mode(self, mode: Mode) -> "Game":
        return self if mode is self.mode else self.with_setup(mode=mode)
