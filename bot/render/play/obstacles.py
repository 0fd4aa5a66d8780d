"""Why the bot cannot post, and how to mend it."""

import math

from bot.game.events import Claim
from bot.game.modes.channel import mode_of
from bot.game.play.clock import waits_for_a_person
from bot.game.play.making_way import gives_way_at
from bot.game.state import Game, Obstacle
from bot.render.kit.cards import Card
from bot.render.kit.spans import Link, Text
from bot.render.modes.registry import messages_of
from solvers.phrases import Joined, Phrase, phrase, plural

CAUSES = {
    Obstacle.MUTED: phrase(
        "I am not allowed to send messages here. A moderator can unmute the channel, "
        "or give me Send Messages in it (for a thread, Send Messages in Threads)."
    ),
    Obstacle.HIDDEN: phrase(
        "I can't see this channel. If it is a private thread, mention me in it to add me; "
        "otherwise a moderator can give me View Channel."
    ),
    Obstacle.LOCKED: phrase("This thread is locked or closed, so I can't post in it. A moderator can unlock it."),
    Obstacle.NO_BOT: phrase(
        "This server has my commands, but I am not a member of it, so I can't post. "
        "Somebody with Manage Server needs to invite the bot."
    ),
    Obstacle.FILTERED: phrase(
        "Discord is refusing all my messages here. A moderator can check the server's AutoMod rules."
    ),
    Obstacle.NO_DMS: phrase(
        "Discord will not let me write to you. Allow direct messages in a server that we share, "
        "and unblock me if you have blocked me."
    ),
    Obstacle.UNKNOWN: phrase(
        "Discord is refusing all my messages here. Whoever runs me can find its reason in my log."
    ),
}


def why_it_waits(game: Game) -> Phrase:
    """For a game that has a hindrance."""
    assert game.outbox.hindrance
    cause = CAUSES[game.outbox.hindrance.obstacle]
    if game.over:
        return phrase("The results are waiting. {cause} Meanwhile, /game scores has them.", cause=cause)
    return messages_of(game).waiting(cause)


def obstacle_card(game: Game, invite: str) -> Card:
    needs_inviting = game.outbox.hindrance and game.outbox.hindrance.obstacle is Obstacle.NO_BOT
    return Card(Text("⏸️ ", why_it_waits(game)), Text(Link(invite)) if needs_inviting else None)


def why_the_channel_is_taken(game: Game, now: float) -> Phrase:
    """A refusal. If the game in the way is standing still, it says when that will give way."""
    return Joined(". ", [_what_holds_it(game), _when_it_gives_way(game, now)])


def _what_holds_it(game: Game) -> Phrase:
    if not game.paused:
        return messages_of(game).holds_the_channel
    return phrase(
        "there is already a game in this channel, which is paused; {hosts} or an official can resume or stop it",
        hosts=mode_of(game).who_runs(game),
    )


def _when_it_gives_way(game: Game, now: float) -> Phrase | None:
    moment = gives_way_at(game, Claim.GAME)
    if not waits_for_a_person(game) or math.isinf(moment):
        return None
    return plural(
        "If nobody plays it for {n:,} more minute, you can start yours",
        "If nobody plays it for {n:,} more minutes, you can start yours",
        n=math.ceil((moment - now) / 60),
    )
