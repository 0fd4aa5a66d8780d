"""A card as Discord messages. Each fits both of Discord's forms: laid out in components, and plain."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from bot.render.kit.cards import (
    Beside,
    Button,
    Buttons,
    Card,
    Chooser,
    Colour,
    File,
    MemberChooser,
    Option,
    Spreadsheet,
    TextFile,
)
from bot.render.kit.files import written
from bot.render.kit.markdown import cut_up, lines_of, markdown, mention
from bot.render.kit.plain import on_one_line
from bot.render.kit.spans import Ping, Text
from solvers.phrases import Catalogue, Words, phrase

MESSAGE_LIMIT = 2000
ROW_LIMIT = 5
LABEL_LIMIT, PLACEHOLDER_LIMIT, OPTION_LIMIT = 80, 150, 100  # what is longer is cut, or Discord would refuse it

Row = tuple[Button, ...]


@dataclass(frozen=True)
class Section:
    text: str
    button: Button


Piece = str | Row | Section | MemberChooser | Chooser | File  # all put into words. A string is Markdown


@dataclass(frozen=True)
class Message:
    pieces: tuple[Piece, ...]
    colour: Colour | None = None
    laid_out: bool = False
    pings: tuple[Ping, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(filter(None, map(_text_of, self.pieces)))

    @property
    def rows(self) -> list[Row | MemberChooser | Chooser]:
        """For the plain form, which has them all under its text."""
        beside = tuple(piece.button for piece in self.pieces if isinstance(piece, Section))
        return [
            *_in_rows(beside),
            *(piece for piece in self.pieces if isinstance(piece, tuple | MemberChooser | Chooser)),
        ]

    @property
    def files(self) -> list[File]:
        return [piece for piece in self.pieces if isinstance(piece, File)]

    def without_files(self, which: Callable[[File], bool] = bool) -> "Message":
        return replace(self, pieces=tuple(p for p in self.pieces if not (isinstance(p, File) and which(p))))

    def saying(self, text: str) -> "Message":
        """With this in place of all its words."""
        return replace(self, pieces=(text, *self.files, *self.rows))


def messages(card: Card, catalogue: Catalogue) -> list[Message]:
    """Cut between lines to fit."""
    parts: list[list[Piece]] = [[]]
    room = MESSAGE_LIMIT
    for piece in _pieces(card, catalogue):
        if text := _text_of(piece):
            if (length := message_length(text)) >= room:
                parts.append([])
                room = MESSAGE_LIMIT
            room -= length + 1
        part = parts[-1]
        if isinstance(piece, str) and part and isinstance(part[-1], str):
            part[-1] += f"\n{piece}"
        else:
            part.append(piece)
    colour = next(iter(card.all(Colour)), None)
    laid_out = colour is not None or bool(card.all(Beside))
    return [_with_its_pings(Message(tuple(part), colour, laid_out), card, catalogue) for part in parts]


def in_at_most(most: int, card: Card, catalogue: Catalogue) -> list[Message]:
    """The same, but if that takes more messages than this, the start of it and a file with the whole."""
    parts = messages(card, catalogue)
    if len(parts) <= most:
        return parts
    last = replace(parts[-1], pieces=(written(TextFile("in-full.txt", card), catalogue), *parts[-1].pieces))
    if most == 1:
        return [last.saying(parts[0].text)]
    return [parts[0], last.saying(markdown(Card(phrase("That is long, so all of it is in this file.")), catalogue))]


def worded_option(option: Option, catalogue: Catalogue) -> Option:
    def worded(said: Words) -> str:
        return on_one_line(catalogue.words(said))[:OPTION_LIMIT]

    return Option(worded(option.label), option.value, option.detail and worded(option.detail))


def _with_its_pings(message: Message, card: Card, catalogue: Catalogue) -> Message:
    """One that pings goes plain, as a phone's notification shows nothing of components."""
    text = message.text
    if "<@" not in text:  # most have none, and are spared being put into words again
        return message
    spans = (span for line in card.all(Text) for span in line.worded(catalogue))
    own = tuple(span for span in spans if isinstance(span, Ping) and mention(span) in text)
    return replace(message, pings=own, laid_out=False) if own else message


def _pieces(card: Card, catalogue: Catalogue) -> Iterator[Piece]:
    def worded(button: Button) -> Button:
        return Button(catalogue.words(button.label)[:LABEL_LIMIT], button.action, button.style, button.enabled)

    for block in card.blocks:
        match block:
            case Buttons():
                yield from _in_rows(tuple(map(worded, block.buttons)))
            case Beside():
                yield Section(markdown(block.lines, catalogue), worded(block.button))
            case MemberChooser():
                yield replace(block, placeholder=catalogue.words(block.placeholder)[:PLACEHOLDER_LIMIT])
            case Chooser():
                options = [worded_option(option, catalogue) for option in block.options]
                yield Chooser(catalogue.words(block.placeholder)[:PLACEHOLDER_LIMIT], options)
            case TextFile() | Spreadsheet():
                yield written(block, catalogue)
            case File():
                yield block
            case _:
                for line in lines_of(block, catalogue):
                    yield from [line] if message_length(line) < MESSAGE_LIMIT else cut_up(line, MESSAGE_LIMIT - 4)


def _text_of(piece: Piece) -> str:
    if isinstance(piece, Section):
        return piece.text
    return piece if isinstance(piece, str) else ""


def _in_rows(buttons: Row) -> list[Row]:
    return [buttons[start : start + ROW_LIMIT] for start in range(0, len(buttons), ROW_LIMIT)]


def message_length(text: str) -> int:
    """In UTF-16 units, the strictest way that Discord might count."""
    return len(text.encode("utf-16-le")) // 2
