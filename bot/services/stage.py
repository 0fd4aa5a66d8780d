"""Where a game's messages appear: a Discord channel, or a terminal."""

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
