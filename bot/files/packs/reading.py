"""Reads a quiz pack: the rounds that a host has prepared in a spreadsheet."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from bot.files.packs.cells import quoted, read_points, read_seconds
from bot.files.packs.choices import Keying
from bot.files.packs.headings import MEDIA, column_named
from bot.files.packs.other_languages import PACK_WORDS
from bot.files.packs.question_cells import PackCells
from bot.files.packs.round_names import kind_of, number_of, only_names_a_section, variant_of
from bot.files.packs.rows import in_row, one_line
from bot.files.packs.sheets import read_sheets
from bot.files.packs.tables import Table, find_table
from bot.game.kinds import rules_of
from bot.game.play.clock import LONGEST_CLOCK, LONGEST_WAIT
from bot.game.rounds import Board, Interval, Kind, Pack
from solvers.errors import BadInput, Unreadable
from solvers.languages import Language
from solvers.letters.lexicon import Lexicon
from solvers.phrases import Joined, Phrase, phrase, plural
from solvers.variants import Variant

MAX_PACK_BYTES = 1_000_000
MAX_ROUNDS = 200
MAX_ROWS = 5000  # with anything in them, as a template may number far more than are filled in
MAX_CLUE, MAX_MESSAGE = 200, 500
ROWS_NAMED = 5


class BadPack(BadInput):
    """Everything that is wrong with a pack, so that the host can mend it in one go."""


def read_pack(data: bytes, filename: str, lexicon: Lexicon, variant: Variant | None = None) -> Pack:
    """From a CSV, TSV or xlsx file. Boards are blank where they are to be dealt. Raises BadPack if any row is bad.

    `variant` is for the rounds that name none. It may be written in the lexicon's language, or in English.
    """
    try:
        reader = _Reader(_table_in(data, filename, lexicon.language), lexicon, variant)
        reader.read_rows()
    except BadInput as error:
        raise BadPack(*_if_in_another_language(data, filename, lexicon.language) or error.lines) from None
    if reader.problems or not reader.boards:
        problems = reader.problems or [phrase("The pack has no rounds under its headings."), *reader.left_out()]
        raise BadPack(*_if_in_another_language(data, filename, lexicon.language) or problems)
    return Pack(tuple(reader.boards), tuple(reader.intervals), tuple(reader.warnings()))


def _if_in_another_language(data: bytes, filename: str, language: Language) -> list[Phrase]:
    """That would be the cause of all its other faults."""

    def headings_known(language: Language) -> int:
        try:
            return sum(map(bool, map(column_named, _table_in(data, filename, language).columns.meant)))
        except BadInput:
            return 0

    known = {each: headings_known(each) for each in dict.fromkeys([language, *PACK_WORDS])}
    theirs = max(known, key=known.__getitem__)
    if known[theirs] < known[language] + 2:
        return []
    refusal = phrase(
        "Its headings are in {theirs}, but it is being read for a game in {ours}. Choose the language {code}, or write "
        "it in {ours}."
    )
    return [refusal.of(theirs=theirs.rules.said, ours=language.rules.said, code=theirs.value)]


def _table_in(data: bytes, filename: str, language: Language) -> Table:
    if len(data) > MAX_PACK_BYTES:
        too_big = phrase("The file is over the limit of {size:g} MB.", size=MAX_PACK_BYTES / 1e6)
        advice = phrase("If it has pictures, take them out: they are not played.") if data.startswith(b"PK") else None
        raise BadInput(Joined(" ", [too_big, advice]))
    if not data:
        raise BadInput(phrase("The file is empty."))
    return find_table(read_sheets(data, filename, language), language)


class _Reader:
    def __init__(self, table: Table, lexicon: Lexicon, variant: Variant | None) -> None:
        self._table, self._columns, self._lexicon, self._variant = table, table.columns, lexicon, variant
        self.boards: list[Board] = []
        self.intervals: list[Interval] = []
        self.problems: list[Phrase] = []
        self._warnings: list[Phrase] = []
        self._unused: dict[int, list[int]] = {}  # the rows of each column
        self._numbering: list[int] = []
        self._left_out: list[int] = []
        self._with_media = set(table.attached.pictures)

    def read_rows(self) -> None:
        rounds = list(self._rounds())
        keying = Keying([cells.offer for cells in rounds], self._columns)
        if keying.choices_are_all_wrong:
            self._warnings.append(
                phrase("No answer is among its row's choices, so each is shuffled in as the right one.")
            )
        for cells in rounds:
            cells.keying = keying
            self._read(cells)
            self._note_what_is_left(cells)

    def warnings(self) -> Iterator[Phrase]:
        yield from self._table.warnings
        for place, rows in sorted(self._unused.items()):
            column = self._columns.called(place)
            if any(self._columns.names[place : place + 1]):
                yield phrase("{column:capital} is not used in {rows}.", column=column, rows=_rows(rows, ROWS_NAMED))
            else:
                yield phrase("{column:capital} is not used.", column=column)
        yield from self.left_out()
        if self._with_media:
            with_media = _rows(self._with_media, MAX_ROUNDS)
            yield phrase("Pictures and sound are not played, and there are some in {rows}.", rows=with_media)
        if self._numbering != sorted(self._numbering):
            yield phrase("The rounds are not numbered in order. They are played from the top down.")
        yield from self._warnings

    def left_out(self) -> Iterator[Phrase]:
        if self._left_out:
            yield phrase("What is hidden or struck out is not played: {rows}.", rows=_rows(self._left_out, ROWS_NAMED))

    def _rounds(self) -> Iterator[PackCells]:
        """The rows that are meant as rounds or breaks."""
        count = 0
        for filled, row in enumerate(self._table.rows):
            if filled == MAX_ROWS:
                raise BadInput(
                    phrase(
                        "The pack is over the limit of {most:,} rows. Delete those that are not rounds.", most=MAX_ROWS
                    )
                )
            if row.is_struck_out or row.number in self._table.attached.hidden:
                self._left_out.append(row.number)
                continue
            cells = PackCells(row, self._columns)
            if cells.use(MEDIA):
                self._with_media.add(row.number)
            if not row.fault and (cells.is_blank or only_names_a_section(cells, self._columns)):
                cells.use("order")
                self._note_what_is_left(cells)
            elif (count := count + 1) > MAX_ROUNDS:
                raise BadInput(phrase("The pack is over the limit of {most} rounds.", most=MAX_ROUNDS))
            else:
                yield cells

    def _note_what_is_left(self, cells: PackCells) -> None:
        for place in cells.unused:
            self._unused.setdefault(place, []).append(cells.row.number)

    def _read(self, cells: PackCells) -> None:
        row = cells.row
        self._numbering += number_of(cells)
        try:
            if row.fault:
                raise Unreadable(row.fault)
            if cells.has_no_right_answer:
                cells.unused.clear()
                named = quoted(cells.peek("type"))
                cells.warnings.append(
                    phrase("It is of the type {type}, with no right answer, so it is not played.", type=named)
                )
            elif isinstance(kind := kind_of(cells, self._columns), Kind):
                self.boards.append(self._board(cells, kind))
            else:
                self.intervals.append(self._interval(cells))
        except BadInput as error:
            self.problems.append(in_row(row, *error.lines))
        if row.number in self._table.attached.links and not any("://" in cell for cell in row.cells):
            cells.warnings.append(
                phrase("A link behind its text is not shown. To show it, paste the address into the cell.")
            )
        self._warnings += (in_row(row, warning) for warning in cells.warnings)

    def _board(self, cells: PackCells, kind: Kind) -> Board:
        cells.find_tiles(kind.value)
        language = self._lexicon.language
        rules = rules_of(Board(kind, variant=variant_of(cells, kind, self._variant), language=language))
        board = replace(rules.from_pack(cells, kind, self._lexicon), variant=rules.variant, language=language)
        points, times = cells.read_if_possible("points", lambda text: read_points(text, language)) or (0, 1)
        seconds = self._seconds(cells, LONGEST_CLOCK)
        clue = board.clue or one_line(cells.read_lines("clue", MAX_CLUE) or cells.read_lines("question", MAX_CLUE))
        if faults := cells.faults + rules.misplaced(cells):
            raise BadInput(*faults)
        return replace(board, seconds=seconds, clue=clue, points=points, times=times)

    def _interval(self, cells: PackCells) -> Interval:
        message = cells.read_lines("question", MAX_MESSAGE) or cells.read_lines("clue", MAX_MESSAGE)
        seconds = self._seconds(cells, LONGEST_WAIT)
        if cells.faults:
            raise BadInput(*cells.faults)
        return Interval(len(self.boards), message, seconds)

    def _seconds(self, cells: PackCells, most: int) -> int | None:
        if cells.has("seconds") or not cells.has("time"):
            return cells.read("seconds", lambda text: read_seconds(text, most, cells.language))
        (heading,) = self._columns.headings_of("time")
        unit = " min" if re.search(r"(?i)^(?!.*sec).*min", heading) and cells.peek("time")[-1].isdigit() else ""
        return cells.read_if_possible("time", lambda text: read_seconds(text + unit, most, cells.language))


def _rows(numbers: Collection[int], most: int) -> Phrase:
    named, more = Joined(", ", sorted(numbers)[:most]), len(numbers) - most
    if more > 0:
        return plural("rows {numbers} and {n} more", "rows {numbers} and {n} more", numbers=named, n=more)
    return plural("row {numbers}", "rows {numbers}", numbers=named, n=len(numbers))
