"""Printing a card."""

import os
import sys

from bot.render.kit.cards import Card
from bot.render.kit.plain import ANSI, UNSTYLED, plain


def show(card: Card) -> None:
    is_styled = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    print(plain(card, ANSI if is_styled else UNSTYLED), flush=True)
