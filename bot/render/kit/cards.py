"""A card is one thing to show, made of blocks. `layout` lays it out for Discord, and `plain` for a terminal."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from bot.render.actions import Action
from bot.render.kit.spans import Link, Text
from solvers.phrases import (
    Phrase,
    Words,
    phrase,
    phrase_as,
)

Cell = Words | float | None
MOST_OPTIONS = 25


@dataclass(frozen=True)
class Heading:
    text: Words


@dataclass(frozen=True)
class Subheading:
    text: Words


@dataclass(frozen=True)
class Note:
    """Small print."""

    text: Words | Text


@dataclass(frozen=True)
class Tip:
    """Small print about buttons or slash commands, so a terminal leaves it out."""

    text: Words | Text


@dataclass(frozen=True)
class LongForm:
    """What is a tap away in Discord. A terminal has no buttons, so it prints this in place of the short form."""

    card: "Card"
    short: "Card"


@dataclass(frozen=True, init=False)
class Listing:
    """A line for each item. They may be set off as a quotation, or numbered from `first`."""

    items: tuple[Text, ...]
    quoted: bool
    first: int | None

    def __init__(self, items: Iterable[Words | Text], *, quoted: bool = False, first: int | None = None) -> None:
        vars(self).update(items=tuple(map(Text, items)), quoted=quoted, first=first)


@dataclass(frozen=True)
class Button:
    label: Words
    action: Action | Link
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    enabled: bool = True


@dataclass(frozen=True, init=False)
class Buttons:
    """They start a new row."""

    buttons: tuple[Button, ...]

    def __init__(self, *buttons: Button | None) -> None:
        object.__setattr__(self, "buttons", tuple(filter(None, buttons)))


@dataclass(frozen=True)
class Beside:
    """A few lines, with their button at the side."""

    lines: "Card"
    button: Button


@dataclass(frozen=True)
class MemberChooser:
    placeholder: Words
    action: Action


@dataclass(frozen=True)
class Option:
    """In a `Chooser` its value is an action's custom id. See `leading_to`."""

    label: Words
    value: str
    detail: Words | None = None

    @classmethod
    def leading_to(cls, action: Action, label: Words, detail: Words | None = None) -> "Option":
        return cls(label, action.custom_id(), detail)


@dataclass(frozen=True)
class Chooser:
    """A list that drops down, in which each option is as good as a button. With none, it is left out."""

    placeholder: Words
    options: Sequence[Option]

    def __bool__(self) -> bool:
        return bool(self.options)


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    description: str | None = None

    @property
    def is_picture(self) -> bool:
        return self.name.endswith(".png")


@dataclass(frozen=True)
class TextFile:
    """It is not yet put into words. `files.py` makes it a file."""

    name: str
    lines: "Card"


@dataclass(frozen=True)
class Spreadsheet:
    """The same."""

    name: str
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Picture:
    """It is not yet painted. A worker turns it into a file. Each kind is in `pictures`."""


@dataclass(frozen=True)
class Colour:
    """A card that has one is framed in it. One that has none is just its lines, as suits a receipt or a ruling."""

    rgb: int


Lines = Heading | Subheading | Text | Listing | Note | Tip | LongForm
Block = Lines | Buttons | Beside | MemberChooser | Chooser | Picture | TextFile | Spreadsheet | File | Colour
B = TypeVar("B", bound=Block)


@dataclass(frozen=True, init=False)
class Card:
    """It takes in the blocks of any other card, takes words for a line, and leaves out what is None or blank."""

    blocks: tuple[Block, ...]

    def __init__(self, *parts: "Block | Card | Words | None") -> None:
        blocks: list[Block] = []
        for part in filter(None, parts):
            if isinstance(part, Card):
                blocks += part.blocks
            else:
                blocks.append(Text(part) if isinstance(part, str | Phrase) else part)
        object.__setattr__(self, "blocks", tuple(blocks))

    def all(self, kind: type[B]) -> list[B]:
        return [block for block in self.blocks if isinstance(block, kind)]

    def without(self, *kinds: type[Block]) -> "Card":
        return Card(*(block for block in self.blocks if not isinstance(block, kinds)))

    def above_its_buttons(self, lines: "Card") -> "Card":
        return Card(self.without(Buttons), lines, *self.all(Buttons))

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.all(Buttons) for button in row.buttons]


@dataclass(frozen=True)
class Field:
    """A box to type in. Each sort of field has a `name` to be read by, and a `value` that it starts with."""

    label: Words
    placeholder: Words
    max_length: int
    description: Words | None = None
    multiline: bool = False
    name: str = "text"
    value: str = ""
    required: bool = True


@dataclass(frozen=True)
class ListField:
    name: str
    label: Words
    options: Sequence[Option]
    value: str = ""
    description: Words | None = None
    required: bool = True


@dataclass(frozen=True)
class PickerField:
    """For what Discord's own pickers give."""

    name: Literal["member", "role", "file"]
    label: Words
    value: str = ""
    description: Words | None = None
    required: bool = False


AnyField = Field | ListField | PickerField


@dataclass(frozen=True, init=False)
class Form:
    """It leaves out the fields that are None."""

    title: Words
    action: Action
    fields: tuple[AnyField, ...]

    def __init__(self, title: Words, action: Action, *fields: AnyField | None) -> None:
        vars(self).update(title=title, action=action, fields=tuple(filter(None, fields)))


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

    def pager(self, go_to: Callable[[int], Action], *, is_open_ended: bool = False) -> Card:
        """It is open-ended if `total` is only as many as are known of."""
        if self.total <= self.size:
            return Card()
        last = (self.total - 1) // self.size
        previous = Button(phrase("Previous"), go_to(self.number - 1), enabled=self.number > 0)
        following = Button(phrase_as("page", "Next"), go_to(self.number + 1), enabled=self.number < last)
        where = phrase("Page {page} of {pages}", page=self.number + 1, pages=last + 1)
        if is_open_ended:
            where = phrase("Page {page}", page=self.number + 1)
        return Card(Buttons(previous, following), Tip(where))
