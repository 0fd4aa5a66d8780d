"""Printing a card."""

import os
import sys

from bot.render.kit.cards import Card
from bot.render.kit.plain import ANSI, UNSTYLED, plain
from solvers.phrases import ENGLISH, Catalogue


def show(card: Card, catalogue: Catalogue = ENGLISH) -> None:
    is_styled = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    print(plain(card, catalogue, ANSI if is_styled else UNSTYLED), flush=True)
