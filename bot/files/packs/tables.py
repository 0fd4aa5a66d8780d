"""Finds a pack's table among a file's sheets: its headings, if it has any, and the rows under them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import chain, islice
from typing import NamedTuple

from bot.files.packs.cells import quoted
from bot.files.packs.columns import Columns, headings_found
from bot.files.packs.headings import ASIDE, CHOICE, MEDIA, TILE, WRONG, are_alike, column_named, columns_named
from bot.files.packs.other_languages import in_english, name_in
from bot.files.packs.round_names import kind_named
from bot.files.packs.rows import MAX_COLUMNS, Attached, Row, Sheet, in_row
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.phrases import Joined, Phrase, phrase
from solvers.wording import listed

_ROWS_BEFORE_HEADER = 30
_ROWS_LOOKED_AT = 300  # more than any pack has
_NAMING_A_KIND = {"letters", "numbers", "conundrum", "question"}  # alone in a row, one of these may be a round
_PUZZLES = {"tiles", "target", "answer", *_NAMING_A_KIND}


class Certainty(IntEnum):
    """What shows that a sheet is a pack, from the weakest sign to the surest."""

    NAME_OF_A_KIND = auto()
    QUESTIONS = auto()
    HEADINGS = auto()
    TYPE_HEADING = auto()
    ROUND_HEADING = auto()


class Fit(NamedTuple):
    certainty: Certainty
    signs: int  # headings that we know, or without any, rows that ask something


class Table(NamedTuple):
    columns: Columns
    rows: Iterator[Row]
    attached: Attached
    warnings: list[Phrase]


class _Found(NamedTuple):
    sheet: Sheet
    top: list[Row]
    start: int  # of its rows, in `top`
    header: Row | None
    fit: Fit


def find_table(sheets: Sequence[Sheet], language: Language) -> Table:
    tops = [list(islice(sheet.rows, _ROWS_LOOKED_AT)) for sheet in sheets]
    found = list(filter(None, map(_table_in, sheets, tops)))
    if not found:
        raise Unreadable(_why_not(list(chain(*(top[:_ROWS_BEFORE_HEADER] for top in tops))), language))
    best, *others = sorted(found, key=_likelihood, reverse=True)
    others = [] if best.sheet.is_text else [other for other in others if len(other.top) > other.start]
    if others and others[0].fit.certainty == best.fit.certainty:
        one, other = best.sheet.name, others[0].sheet.name
        raise Unreadable(phrase('The sheets "{one}" and "{other}" both have a table. Keep one.', one=one, other=other))

    above, below = best.top[: best.start], best.top[best.start :]
    headings = _headings_over(below, best.header)
    columns = Columns(headings, [row for row in below if not _says_what_goes_where(row, best)], language)
    warnings: list[Phrase] = [phrase("The sheet {name} is not used.", name=quoted(each.sheet.name)) for each in others]
    warnings += [
        phrase("Row {number} is above the headings, so it is not played.", number=row.number)
        for row in above
        if _is_a_question(row)
    ]
    if best.header and not any(map(column_named, columns.meant)):
        warnings.append(phrase("Row {number} is taken for the headings.", number=best.header.number))
    rows = (row for row in chain(below, best.sheet.rows) if not _says_what_goes_where(row, best))
    checked = (_checked(row, columns, best.sheet) for row in rows)
    return Table(columns, checked, best.sheet.attached(), warnings + columns.warnings)


def _likelihood(found: _Found) -> tuple[bool, bool, Fit]:
    """Read with the wrong separator, a title such as "Round 1" passes for the heading of a lone column."""
    is_parted = not found.sheet.is_text or found.header is None or len(found.header.cells) > 1
    return len(found.top) > found.start, is_parted, found.fit


def _headings_over(rows: Sequence[Row], header: Row | None) -> list[str]:
    """A last heading of "incorrect answers" is over as many cells as most rows have."""
    usual = max(Counter(len(row.cells) for row in rows).most_common(1), default=(0, 0))[0]
    if header is None:
        return [""] * usual
    last = header.cells[-1]
    return header.cells + [last] * (
        usual - len(header.cells) if column_named(in_english(last, header.language, "headings")) == WRONG else 0
    )


def _table_in(sheet: Sheet, top: list[Row]) -> _Found | None:
    """One heading that we know may be a word in a title or an answer. So rows that ask questions count for more."""
    headed: _Found | None = None
    for start, row in enumerate(top[: _ROWS_BEFORE_HEADER + 1], 1):
        fit = _fit_of(row)
        if fit and (headed is None or _takes_the_place_of(headed, row, fit)):
            headed = _Found(sheet, top, start, row, fit)
    if headed and headed.fit.signs > 1:
        return headed
    if headed and headed.fit.certainty is Certainty.NAME_OF_A_KIND and _name_kinds(top[headed.start :]):
        headed = None  # it is the first of a list of rounds
    return _of_questions(sheet, top) or headed


def _fit_of(row: Row) -> Fit | None:
    columns = columns_named(row.as_headings)
    if any(row.asks(cell) for cell, column in zip(row.cells, columns, strict=False) if column is None):
        return None
    known = {*filter(None, columns)} - {ASIDE, MEDIA}
    if known & {"round", "type"}:
        return Fit(Certainty.ROUND_HEADING if "round" in known else Certainty.TYPE_HEADING, len(known))
    known.discard(TILE)  # a row of numbers looks like those
    if not known & _PUZZLES:
        return None
    if len(known) > 1 or known - _NAMING_A_KIND:
        return Fit(Certainty.HEADINGS, len(known))
    is_alone = len(row.filled) - columns.count(ASIDE) == 1
    return Fit(Certainty.NAME_OF_A_KIND, 1) if is_alone or _has_the_word_question(row) else None


def _takes_the_place_of(earlier: _Found, row: Row, fit: Fit) -> bool:
    """As headings do of a title. But a row under the headings may happen to have a heading's word in it."""
    is_mostly_headings = 2 * sum(bool(column_named(cell)) for cell in row.as_headings) > len(row.filled)
    if fit.signs > earlier.fit.signs:
        return is_mostly_headings or fit.certainty >= min(earlier.fit.certainty, Certainty.TYPE_HEADING)
    title, following = earlier.top[earlier.start - 1 : earlier.start + 1]
    is_under_a_title = following is row and len(title.filled) == 1
    return is_mostly_headings and is_under_a_title and earlier.fit.certainty < Certainty.HEADINGS <= fit.certainty


def _has_the_word_question(row: Row) -> bool:
    return any(re.fullmatch(r"(?i)questions?( text)?", cell) for cell in row.as_headings)


def _name_kinds(rows: Sequence[Row]) -> bool:
    return 2 * sum(any(kind_named(cell, row.language) for cell in row.filled[:1]) for row in rows) > len(rows)


def _of_questions(sheet: Sheet, top: list[Row]) -> _Found | None:
    """With headings that we do not know, or with none. Half of its rows must ask something."""
    asking = [row for row in top if _is_a_question(row)]
    start = next((place for place, row in enumerate(top) if len(row.filled) > 1), 0)
    rows = [row for row in top[start + 1 :] if len(row.filled) > 1 or any(map(row.asks, row.filled))]
    if not asking or 2 * len(asking) < len(rows):
        return None
    place = next(place for place, cell in enumerate(asking[0].cells) if asking[0].asks(cell))
    before = [row for row in top[start : top.index(asking[0])] if len(row.filled) > 1]
    named = [row for row in before if any(map(column_named, row.as_headings[place : place + 1]))]
    header = next(iter(named or [row for row in before if len(row.cell(place).split()) < 3]), None)
    fit = Fit(Certainty.QUESTIONS, len(asking) + sum(cell.endswith("?") for row in asking for cell in row.filled))
    if header is None:
        lone = (at for at, row in enumerate(top[:start]) if row.fault or row.asks(row.cell(place)))
        return _Found(sheet, top, next(lone, start), None, fit)
    return _Found(sheet, top, top.index(header) + 1, header, max(fit, _fit_of(header) or fit))


def _is_a_question(row: Row) -> bool:
    return len(row.filled) > 1 and any(map(row.asks, row.cells[:MAX_COLUMNS]))


def _says_what_goes_where(row: Row, table: _Found) -> bool:
    """The headings again, or a template's notes on them. Under a lone heading, ANSWER may be a conundrum."""
    if table.header is None:
        return False
    if row.cells == table.header.cells:
        return True
    if table.fit > Fit(Certainty.HEADINGS, 1):
        is_first = row is table.top[table.start]
        notes = [cell for cell in row.cells if is_first and re.search(r"(?i)\((required|optional)", cell)]
        return len(notes) > 1 or are_alike(row.as_headings, table.header.as_headings)
    return False


def _checked(row: Row, columns: Columns, sheet: Sheet) -> Row:
    if sheet.is_text and any(row.cells[len(columns.headings) :]):
        if any(columns.headings):
            fault = phrase('It has more cells than the header. Put quotes around a cell that holds a "{separator}".')
        else:
            fault = phrase('It has more cells than the others. Put quotes around a cell that holds a "{separator}".')
        return row._replace(fault=fault.of(separator=sheet.name))
    if sheet.is_text and columns.has_spilt(row):
        fault = phrase('Its cells seem to have slid along. Put quotes around one that holds a "{separator}".')
        return row._replace(fault=fault.of(separator=sheet.name))
    if (
        columns.are_for_questions
        and _has_the_word_question(row)
        and {"answer", CHOICE} & {*map(column_named, row.as_headings)}
        and all(map(column_named, filter(None, row.as_headings)))
    ):
        fault = phrase("It starts a second table, with other headings. Put every round under the first.")
        return row._replace(fault=fault)
    return row


def _why_not(rows: Sequence[Row], language: Language) -> Phrase:
    if not rows:
        return phrase("The file has nothing in it.")
    if not any(row.filled for row in rows):
        return in_row(rows[0], rows[0].fault or phrase("It is empty."))
    likeliest = max(rows, key=lambda row: (len(row.filled) > 1, -row.number, len(row.filled)))
    if len(likeliest.filled) == 1 and likeliest.asks(likeliest.filled[0]):
        return phrase("It has questions, but no column of answers beside them.")
    return Joined(
        " ", [phrase("I can't tell what its columns hold."), headings_found(likeliest.cells), _advice(language)]
    )


def _advice(language: Language) -> Phrase:
    question, answer, round_ = (name_in(language, name) for name in ("question", "answer", "round"))
    return phrase(
        'Start with a row of headings. For a quiz, they are "{question}" and "{answer}". For Countdown, there is the '
        'heading "{round}", with any of {others}.',
        question=question,
        answer=answer,
        round=round_,
        others=listed([name_in(language, name) for name in ("tiles", "target", "answer", "seconds", "clue")]),
    )
