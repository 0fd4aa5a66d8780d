"""What the services need from a face: somewhere for a game's messages to appear, and whom it can hear."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Protocol

from bot.errors import Fault
from bot.game.events import Who
from bot.game.play.starting import Place
from bot.game.state import Display, Obstacle, Post
from bot.render.actions import Action
from bot.render.kit.cards import Card, Form
from solvers.phrases import Catalogue


class ChannelGone(Exception):
    """The channel was deleted."""


class CannotPost(Exception):
    """The channel is there, but the bot may not write in it."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


class MessageGone(Exception):
    """Somebody deleted the message."""


class EditRefused(Fault):
    """The same edit would be refused for ever, though others may not be."""


class Urgency(IntEnum):
    """What goes first, when there is more to send than can go at once."""

    ROUND = auto()
    RESULTS = auto()
    NOTICE = auto()  # and a lobby's list of names, and putting away a finished board
    CLOCK = auto()


@dataclass(frozen=True)
class Shown:
    """The id of each message that a card took, and of those that are laid out in components."""

    messages: tuple[int, ...]
    laid_out: tuple[int, ...] = ()

    def as_display(self, post: Post) -> Display:
        return Display(post, self.messages[-1], self.messages[:-1], self.laid_out)


class Stage(Protocol):
    """Any other exception is taken as passing, and the post is tried again."""

    def cue(self, urgency: Urgency) -> AbstractAsyncContextManager[object]:
        """Wait until a message could go. Make its card inside the block, so that it is still true when it does."""

    async def post(self, channel: int, card: Card, nonce: str, catalogue: Catalogue) -> Shown:
        """Posting again with the same nonce must not show it twice."""

    async def edit(self, channel: int, display: Display, card: Card, catalogue: Catalogue) -> None:
        """Put a card, files and all, in the place of one that was posted."""

    async def remove(self, channel: int, display: Display) -> None: ...

    def has_room(self) -> bool:
        """Whether an edit that nobody needs could go now, without holding up a post or a receipt."""

    def may_retry(self) -> bool:
        """Whether the bot can afford a request that is likely to be refused."""


class Viewer(Protocol):
    """One person who has asked for something, and the reply to them."""

    who: Who
    place: Place
    stamp: float  # when they asked
    private: bool  # whether only they will see the reply

    @property
    def catalogue(self) -> Catalogue:
        """That the reply will be put into."""

    @property
    def member(self) -> Who:
        """`who`, with their roles."""

    @property
    def pressed_message(self) -> int: ...

    @property
    def pressed_actions(self) -> Sequence[Action]:
        """What all the buttons on that message do now, which may be later than the asker has seen."""

    def can_see(self, channel: int) -> bool:
        """One of this server's."""

    async def show(self, card: Card) -> Shown | None:
        """Returns the reply, if that is a new message and its id is known. It paints any pictures."""

    async def open(self, form: Form) -> None: ...

    async def acknowledge(self) -> None:
        """Reply with nothing."""

    async def revise(self, card: Card) -> None:
        """Put this in the place of what was last shown. A failure is let pass."""

    async def whisper(self, card: Card) -> bool:
        """Tell them something later, in private. False if that can no longer be done."""


class Coverage(Protocol):
    """Which servers this process serves. Guild 0 stands for DMs."""

    def owns(self, guild: int) -> bool:
        """Whether it runs that server's games."""

    def hears(self, guild: int) -> bool:
        """Whether that server's players can get an answer to it just now."""

    def is_in(self, guild: int) -> bool:
        """A server can have the commands without the bot."""

    def invite(self) -> str:
        """The link that adds the bot to a server."""
