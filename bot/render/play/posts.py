"""The card for each message that a game owes its channel."""

from bot.game.modes.channel import mode_of
from bot.game.play.posting import carries_on_by_itself, is_live
from bot.game.state import Display, Game, Post, Topic
from bot.render.hosting.disputes import disputed_card
from bot.render.kit.cards import Card, Note
from bot.render.kit.spans import Code, Text
from bot.render.modes.registry import messages_of
from bot.render.play.boards import interval_card
from bot.render.scores.standings import mention
from solvers.phrases import Phrase, phrase
from solvers.wording import COLON

_COULD_NOT_POST = phrase("I could not post here for a while, so this game is paused.")
_WAS_AWAY = phrase("I was away for a while, so this game is paused.")


def post_card(game: Game, post: Post, now: float) -> Card:
    messages = messages_of(game)
    match post.topic:
        case Topic.OPENING:
            return messages.opening(game)
        case Topic.PICK:
            return messages.pick(game, game.rounds[post.round - 1])
        case Topic.BOARD:
            return messages.board(game, game.rounds[post.round - 1], now)
        case Topic.REVEAL:
            return messages.reveal(game, game.rounds[post.round - 1])
        case Topic.INTERVAL:
            return interval_card(game, now)
        case Topic.DISPUTED:
            return disputed_card(game)
        case Topic.DRAW | Topic.TABLE:
            return messages.between_rounds(game, post, now)
        case Topic.FINAL:
            return messages.final(game)
        case Topic.SEASON:
            raise ValueError("a season's table is read from the database")
        case Topic.COULD_NOT_POST:
            if carries_on_by_itself(game, now):
                return Card(
                    phrase("▶️ I could not post here for a while. Nothing is lost, and the quiz carries on now.")
                )
            return _paused(game, _COULD_NOT_POST)
        case Topic.CAME_BACK_PAUSED:
            return _paused(game, _WAS_AWAY)


def display_card(game: Game, display: Display, now: float) -> Card:
    """For one that is up. A board that has been shown again lower down is folded, though its round goes on."""
    if display.post.topic is Topic.BOARD and not is_live(game, display):
        return messages_of(game).folded_board(game, game.rounds[display.post.round - 1])
    if display.post.topic is Topic.OPENING and game.in_lobby and not is_live(game, display):
        return Card(Note(phrase("The lobby is further down.")))
    return post_card(game, display.post, now)


def _paused(game: Game, why: Phrase) -> Card:
    """Whoever scheduled a quiz may not be there, so they are called."""
    host = Text(mention(game, game.hosts[0]), COLON) if mode_of(game).runs_itself else None
    way_on = phrase("Nothing is lost: {command} carries on.", command=Code("/game resume"))
    return Card(Text("⏸️ ", host, why, " ", way_on))
