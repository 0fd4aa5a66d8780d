"""What the console's pages and forms have in common."""

import re

from bot.game.days import local
from bot.game.hosting.rulings import LONGEST_REASON, MOST_POINTS
from bot.render.actions import Action
from bot.render.console.actions import Console, PageName
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Field
from solvers.errors import AgainstTheRules, Unreadable
from solvers.phrases import Phrase, Words, phrase, phrase_as

LONGEST_NAME = 100  # in a box. The rules have their own limits, and name them

_CANCEL = phrase("Cancel")
POINTS_FIELD = Field(phrase("Points"), "5", 8, phrase("Put a minus in front to take points away"), name="points")
REASON_FIELD = Field(phrase("Reason"), "", LONGEST_REASON, phrase("The channel is told it"), name="reason")


def back(to: PageName) -> Button:
    return Button(phrase_as("a button", "Back"), Console(to))


def question(warning: Card, yes: Words, action: Action, otherwise: Action, no: Words = _CANCEL) -> Card:
    """Before what cannot be undone."""
    return Card(colours.CORAL, warning, Buttons(Button(yes, action, "danger"), Button(no, otherwise)))


def day_and_time(moment: float, zone: str) -> Phrase:
    """For a list, where Discord will not show the reader's own time."""
    when = local(moment, zone)
    return phrase("{when:%a} {day} {when:%b} {when:%H:%M}", when=when, day=when.day)


def read_number(typed: str, what: Words, least: int, most: int) -> int | None:
    """None if it was left blank."""
    text = re.sub(r"\s", "", re.sub("[−–—]", "-", typed))
    if not text:
        return None
    if not re.fullmatch(r"[+-]?(\d+|\d{1,3}(,\d{3})+)", text):
        raise Unreadable(phrase("give {what} as a whole number, in digits", what=what))
    if not least <= (number := int(text.replace(",", ""))) <= most:
        raise AgainstTheRules(phrase("{what} can be from {least:,} to {most:,}", what=what, least=least, most=most))
    return number


def read_points(typed: str) -> int:
    if points := read_number(typed, phrase("the points"), -MOST_POINTS, MOST_POINTS):
        return points
    raise AgainstTheRules(phrase("give the points to add, or a negative number to take some away"))
