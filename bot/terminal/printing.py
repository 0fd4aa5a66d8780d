"""Printing a card's Markdown."""

import os
import sys

from bot.render.plain import plain


def show(markdown: str) -> None:
    print(plain(markdown, styled=sys.stdout.isatty() and not os.environ.get("NO_COLOR")), flush=True)
