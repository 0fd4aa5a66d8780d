"""What the services need from a face: somewhere for a game's messages to appear, and whom it can hear."""

from collections.abc import Sequence
from typing import Protocol

from bot.game.events import Who
from bot.game.starting import Place
from bot.game.state import Obstacle
from bot.render.cards import Card, Form


class ChannelGone(Exception):
    """The channel was deleted."""


class CannotPost(Exception):
    """The channel is there, but the bot may not write in it."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


class MessageGone(Exception):
    """Somebody deleted the message."""


class Stage(Protocol):
    """Any other exception is taken as passing, and the post is tried again."""

    async def post(self, channel: int, card: Card, nonce: str) -> Sequence[int]:
        """Returns the id of each message that it took. Posting again with the same nonce must not show it twice."""

    async def edit(self, channel: int, message: int, card: Card) -> None:
        """Change the text and buttons, and keep the picture."""

    async def replace(self, channel: int, posted: Sequence[int], card: Card) -> None:
        """Put a card, files and all, in the place of one that was posted."""

    def has_room(self) -> bool:
        """Whether an edit that nobody needs could go now, without holding up a post or a receipt."""

    def may_retry(self) -> bool:
        """Whether the bot can afford a request that is likely to be refused."""


class Viewer(Protocol):
    """One person who has asked for something, and the reply to them."""

    who: Who
    place: Place
    stamp: float  # when they asked

    @property
    def member(self) -> Who:
        """`who`, with their roles."""

    async def show(self, card: Card) -> None: ...

    async def open(self, form: Form) -> None: ...

    async def acknowledge(self) -> None:
        """Reply with nothing."""

    async def revise(self, card: Card) -> None:
        """Change the text of what was last shown, and its buttons if the card has any. A failure is let pass."""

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
