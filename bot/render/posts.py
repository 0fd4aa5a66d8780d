"""The card for each message that a game owes its channel."""

from bot.game.state import Game, Post, Topic
from bot.render.boards import board_card, opening_card, pick_card
from bot.render.cards import Card
from bot.render.finals import final_card
from bot.render.obstacles import BACK_AGAIN
from bot.render.reveals import reveal_card


def post_card(game: Game, post: Post, now: float) -> Card:
    match post.topic:
        case Topic.OPENING:
            return opening_card(game)
        case Topic.PICK:
            return pick_card(game, game.rounds[post.round - 1])
        case Topic.BOARD:
            return board_card(game, game.rounds[post.round - 1], now)
        case Topic.REVEAL:
            return reveal_card(game, game.rounds[post.round - 1])
        case Topic.FINAL:
            return final_card(game)
        case Topic.COULD_NOT_POST:
            return BACK_AGAIN
        case Topic.CAME_BACK_PAUSED:
            return Card("⏸️ I was away for a while, so this game is paused. Nothing is lost: `/game resume` carries on.")
