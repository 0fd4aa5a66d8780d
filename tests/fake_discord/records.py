"""What a test sees: requests, channels, messages and interactions."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from tests.fake_discord.protocol import EPHEMERAL, LOADING, TEXT_CHANNEL, V2, Json, text_of

if TYPE_CHECKING:
    from tests.fake_discord.world import World


class Impossible(AssertionError):
    """The test asked for something a person could not do in the Discord client."""


@dataclass
class Call:
    """One REST request from the bot and the answer it got."""

    method: str
    path: str
    at: float
    body: Any = None
    files: dict[str, tuple[str, bytes]] = field(default_factory=dict, repr=False)  # index -> (name, data)
    schema: str | None = None
    status: int = 0
    code: int = 0
    injected: bool = False
    delay: float = 0  # the network's part of its time


@dataclass
class Place:
    """A channel. `installed=False` means that the bot is not there: only the user has the app, or with
    `commands_only`, the server added it by a link without the bot scope.

    Setting `bot_permissions` takes effect at once, in its threads too, and the bot is told.
    """

    id: str
    guild_id: str | None
    bot_permissions: int
    installed: bool
    parent: Place | None = None
    deleted: bool = False
    on_permissions: Callable[[Place], None] | None = field(default=None, repr=False, compare=False)
    kind: int = TEXT_CHANNEL
    commands_only: bool = False
    locked: bool = False  # of a thread
    has_bot: bool = False  # of a private thread: the bot is a member
    staff_only: bool = False  # @everyone is denied View Channel
    takes_dms: bool = True  # of a DM

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        if name == "bot_permissions" and self.on_permissions:
            self.on_permissions(self)

    @property
    def has_app(self) -> bool:
        return self.installed or self.commands_only

    @property
    def context(self) -> int:
        return 0 if self.guild_id else 1 if self.installed else 2


@dataclass
class Message:
    """A message as it stands now; `history` has every earlier version too."""

    data: Json
    place: Place = field(repr=False)
    viewer: str | None = None
    files: dict[str, bytes] = field(default_factory=dict, repr=False)  # filename -> data
    history: list[tuple[float, Json]] = field(default_factory=list, repr=False)
    deleted: bool = False
    pinged: set[str] = field(default_factory=set)  # the ids of users and roles, and "everyone". An edit pings nobody
    uploads: int = 0  # how many files have been sent for it
    presses: dict[str, Interaction] = field(default_factory=dict, repr=False)  # each user's latest
    chosen: dict[str, str] = field(default_factory=dict, repr=False)  # by each user in its select, until an edit

    @property
    def as_the_bot_sees_it(self) -> Json:
        """In components, the id of an upload is only in the component that shows it."""
        return self.data | {"attachments": []} if self.laid_out else self.data

    @property
    def notification(self) -> str:
        """What the phone of somebody whom it pinged shows."""
        return self.history[0][1]["content"]

    @property
    def laid_out(self) -> bool:
        return bool(self.data["flags"] & V2)

    @property
    def ephemeral(self) -> bool:
        return bool(self.data["flags"] & EPHEMERAL)

    @property
    def loading(self) -> bool:
        return bool(self.data["flags"] & LOADING)

    @property
    def text(self) -> str:
        return text_of(self.data)


@dataclass
class Interaction:
    world: World = field(repr=False)
    id: str
    token: str = field(repr=False)
    type: int
    name: str
    user: Json = field(repr=False)
    place: Place = field(repr=False)
    source: Message | None = field(repr=False)
    sent_at: float
    opened_by: Interaction | None = field(default=None, repr=False)  # for a modal submit
    callback: Json | None = None
    original: Message | None = None
    followups: list[Message] = field(default_factory=list)
    shown: list[Message] = field(default_factory=list)  # each write made in answer; a deferral makes none
    shown_at: float | None = None  # of the first
    has_upload: bool = False
    dropped: bool = False  # the client sent nothing
    delay: float = 0  # of the request that acknowledged it
    too_late: bool = False  # the bot answered, but after the 3 s
    changed: asyncio.Event = field(default_factory=asyncio.Event, repr=False, compare=False)

    @property
    def choices(self) -> list[Json]:
        return self.callback["data"]["choices"]

    def note_shown(self, message: Message) -> None:
        self.shown.append(message)
        self.shown_at = self.shown_at or self.world.clock()

    async def reply(self, timeout: float = 10) -> Message:
        """The first message written or edited in answer, whether at once or after a deferral."""
        if self.dropped:
            raise Impossible(f"the client sent nothing for {self.name}")
        await self.world.until(lambda: self.shown, timeout, f"a reply to {self.name}", wake=self.changed)
        return self.shown[0]
