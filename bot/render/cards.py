"""A card is one thing to show: Markdown, perhaps with a picture, files and buttons."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.render.plain import plain

MESSAGE_LIMIT = 2000
ROW_LIMIT = 5


@dataclass(frozen=True)
class Button:
    label: str
    action: tuple[object, ...]  # a verb and its arguments: all that a press needs, so it outlives a restart
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    enabled: bool = True


@dataclass(frozen=True)
class Field:
    label: str
    placeholder: str
    max_length: int
    description: str | None = None
    multiline: bool = False


@dataclass(frozen=True)
class Form:
    title: str
    action: tuple[object, ...]
    field: Field


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    description: str | None = None


@dataclass(frozen=True)
class Tiles:
    tiles: tuple[str, ...]
    target: int = 0


@dataclass(frozen=True)
class Podium:
    steps: tuple[tuple[int, str, int], ...]  # place, name, points


@dataclass(frozen=True)
class FormChart:
    shares: tuple[float, ...]  # of the maximum, oldest first


Picture = Tiles | Podium | FormChart


@dataclass(frozen=True)
class Card:
    text: str
    buttons: tuple[tuple[Button, ...], ...] = ()
    picture: Picture | None = None  # not yet drawn; drawing turns it into a file
    files: tuple[File, ...] = ()
    tip: str = ""  # about buttons or slash commands, so a terminal leaves it out

    def messages(self) -> list["Card"]:
        """Cut between lines to fit Discord. Buttons and files go with the last part."""
        parts = [""]
        for whole in (self.text + (f"\n-# {self.tip}" if self.tip else "")).split("\n"):
            for line in textwrap.wrap(whole, MESSAGE_LIMIT // 2 - 1) if _size(whole) >= MESSAGE_LIMIT else [whole]:
                if _size(parts[-1] + line) >= MESSAGE_LIMIT:
                    parts.append("")
                parts[-1] += line + "\n"
        *first, last = (part.strip() for part in parts)
        return [*map(Card, first), replace(self, text=last, tip="")]

    def in_at_most(self, most: int) -> list["Card"]:
        """The same, but if that takes more messages than this, the start of it and a file with the whole."""
        parts = self.messages()
        if len(parts) <= most:
            return parts
        files = (File("in-full.txt", plain(self.text).encode()), *self.files)
        if most == 1:
            return [Card(parts[0].text, self.buttons, files=files)]
        return [parts[0], Card("That is long, so all of it is in this file.", self.buttons, files=files)]


def rows(buttons: Sequence[Button]) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(buttons[start : start + ROW_LIMIT]) for start in range(0, len(buttons), ROW_LIMIT))


@dataclass(frozen=True)
class Page:
    """One page of a list, counted from 0."""

    number: int
    size: int
    total: int

    @classmethod
    def of(cls, wanted: int, size: int, total: int) -> "Page":
        return cls(max(0, min(wanted, (total - 1) // size)), size, total)

    @property
    def span(self) -> range:
        return range(self.number * self.size, min((self.number + 1) * self.size, self.total))

    def card(self, text: str, *action: object) -> Card:
        """The page's text, with buttons that add a page number to `action`."""
        if self.total <= self.size:
            return Card(text)
        last = (self.total - 1) // self.size
        previous = Button("Previous", (*action, self.number - 1), enabled=self.number > 0)
        following = Button("Next", (*action, self.number + 1), enabled=self.number < last)
        return Card(text, rows([previous, following]), tip=f"Page {self.number + 1} of {last + 1}")


def _size(text: str) -> int:
    """In UTF-16 units, the strictest way that Discord might count."""
    return len(text.encode("utf-16-le")) // 2
