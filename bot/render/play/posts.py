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
                return Card("▶️ I could not post here for a while. Nothing is lost, and the quiz carries on now.")
            return _paused(game, "I could not post here for a while")
        case Topic.CAME_BACK_PAUSED:
            return _paused(game, "I was away for a while")


def display_card(game: Game, display: Display, now: float) -> Card:
    """For one that is up. A board that has been shown again lower down is folded, though its round goes on."""
    if display.post.topic is Topic.BOARD and not is_live(game, display):
        return messages_of(game).folded_board(game, game.rounds[display.post.round - 1])
    if display.post.topic is Topic.OPENING and game.in_lobby and not is_live(game, display):
        return Card(Note("The lobby is further down."))
    return post_card(game, display.post, now)


def _paused(game: Game, cause: str) -> Card:
    """Whoever scheduled a quiz may not be there, so they are called."""
    host = Text(mention(game, game.hosts[0]), ": ") if mode_of(game).runs_itself else None
    paused = f"{cause}, so this game is paused. Nothing is lost: "
    return Card(Text("⏸️ ", host, paused, Code("/game resume"), " carries on."))
