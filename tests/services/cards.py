"""The only place where these tests look inside a card."""

from bot.render.kit.cards import Tip
from bot.render.kit.markdown import markdown


def text_of(card):
    return markdown(card.without(Tip))


def labels_of(card):
    return [str(button.label) for button in card.buttons]
