"""What the services need from a face: somewhere for a game's messages to appear, and whom it can hear."""

from typing import Protocol

from bot.render.cards import Card


class ChannelGone(Exception):
    """The channel was deleted, or the bot may no longer write there."""


class MessageGone(Exception):
    """Somebody deleted the message."""


class Stage(Protocol):
    """Any other exception is taken as passing, and the post is tried again."""

    async def post(self, channel: int, card: Card, nonce: str) -> int:
        """Returns the message's id. Posting again with the same nonce must not show it twice."""

    async def edit(self, channel: int, message: int, card: Card) -> None:
        """Change the text and buttons, and keep the picture."""

    def has_room(self) -> bool:
        """Whether an edit that nobody needs could go now, without holding up a post or a receipt."""


class Reach(Protocol):
    """Which servers this process serves. Guild 0 stands for DMs."""

    def owns(self, guild: int) -> bool:
        """Whether it runs that server's games."""

    def hears(self, guild: int) -> bool:
        """Whether that server's players can get an answer to it just now."""
