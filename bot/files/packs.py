"""Reads a quiz pack: the rounds that a host has prepared in a spreadsheet."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.files import headings
from bot.files.cells import quoted, read_points, read_seconds
from bot.files.pack_rows import Cells
from bot.files.round_names import BREAK, NAMING_COLUMNS, kind_named, variant_named_in, variant_of
from bot.files.sheets import Row, Table, read_table
from bot.game.clock import LONGEST_CLOCK, LONGEST_WAIT
from bot.game.kinds import RULES, SHOW_KINDS, likeliest_kind, rules_of
from bot.game.rounds import Board, Interval, Kind, Pack
from solvers.errors import BadInput, Unreadable
from solvers.letters.lexicon import Lexicon
from solvers.variants import Variant

MAX_PACK_BYTES = 1_000_000
MAX_ROUNDS = 200
MAX_CLUE, MAX_MESSAGE = 200, 500
ROWS_NAMED = 5

_NUMBERED = r"(?i)(?:round|rd?|#)?\W*(\d{1,3})(?:\.0?|\))?"


class BadPack(BadInput):
    """Everything that is wrong with a pack, so that the host can mend it in one go."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)


def read_pack(data: bytes, filename: str, lexicon: Lexicon, variant: Variant | None = None) -> Pack:
    """From a CSV, TSV or xlsx file. Boards are blank where they are to be dealt. Raises BadPack if any row is bad.

    `variant` is for the rounds that name none.
    """
    try:
        reader = _Reader(_table_in(data, filename), lexicon, variant)
        reader.read_rows()
    except BadInput as error:
        raise BadPack([str(error)]) from None
    if reader.problems or not reader.boards:
        raise BadPack(reader.problems or ["The pack has no rounds under its headings."])
    return Pack(tuple(reader.boards), tuple(reader.intervals), tuple(reader.warnings()))


def _table_in(data: bytes, filename: str) -> Table:
    if len(data) > MAX_PACK_BYTES:
        raise BadInput(f"The file is over the limit of {MAX_PACK_BYTES / 1e6:g} MB.")
    if not data:
        raise BadInput("The file is empty.")
    if table := read_table(data, filename, headings.fit_of):
        return table
    raise Unreadable(headings.MISSING)


class _Reader:
    def __init__(self, table: Table, lexicon: Lexicon, variant: Variant | None) -> None:
        self._table, self._lexicon, self._variant = table, lexicon, variant
        self._columns = headings.columns_of(table.header.cells)
        self.boards: list[Board] = []
        self.intervals: list[Interval] = []
        self.problems: list[str] = []
        self._row_warnings: list[str] = []
        self._unused: dict[int, list[int]] = {}  # the rows of each column
        self._numbering: list[int] = []

    def read_rows(self) -> None:
        for row in self._table.rows:
            if self._is_the_header_again(row):
                continue
            cells = Cells(row, self._columns)
            if row.fault or not cells.is_blank:
                self._read(row, cells)
            else:
                cells.use("order")
            for place in cells.unused:
                self._unused.setdefault(place, []).append(row.number)

    def warnings(self) -> Iterator[str]:
        for name in self._table.passed_over:
            yield f"The sheet {quoted(name)} is not used."
        yield from _unused_columns(self._unused, self._table.header.cells, self._columns)
        if self._numbering != sorted(self._numbering):
            yield "The rounds are not numbered in order. They are played from the top down."
        yield from self._row_warnings

    def _is_the_header_again(self, row: Row) -> bool:
        """Under a lone heading, "ANSWER" may be a conundrum."""
        header = self._table.header.cells
        return headings.are_alike(row.cells, header) if self._table.fit.certainty else row.cells == header

    def _read(self, row: Row, cells: Cells) -> None:
        if len(self.boards) + len(self.intervals) + len(self.problems) == MAX_ROUNDS:
            raise BadInput(f"The pack is over the limit of {MAX_ROUNDS} rounds.")
        try:
            if row.fault:
                raise Unreadable(row.fault)
            kind = self._kind_of(cells)
            if isinstance(kind, Kind):
                self.boards.append(self._board(cells, kind))
            else:
                self.intervals.append(self._interval(cells))
        except BadInput as error:
            self.problems.append(f"Row {row.number}: {error}")
        self._row_warnings += (f"Row {row.number}: {warning}" for warning in cells.warnings)

    def _kind_of(self, cells: Cells) -> Kind | str:
        """From whichever column names it. If the rounds are at most numbered, from what the row holds."""
        for column in ("order", "round"):
            if numbered := re.fullmatch(_NUMBERED, cells.peek(column)):
                cells.use(column)
                self._numbering.append(int(numbered[1]))
                break
        named = {column: kind for column in NAMING_COLUMNS if (kind := kind_named(cells.peek(column)))}
        if named:
            kind = next(iter(named.values()))
            for column in (column for column in named if named[column] == kind):
                cells.use(column)
            return kind
        if variant_named_in(cells):  # alone, as in "Omelette"
            return likeliest_kind(cells) or SHOW_KINDS[0]
        is_numbered = "round" not in self._columns or re.fullmatch(_NUMBERED, cells.peek("round"))
        if is_numbered and "type" not in self._columns and (likeliest := likeliest_kind(cells)):
            return likeliest
        text = cells.peek("type") or ("" if is_numbered else cells.peek("round"))
        found = f"not {quoted(text)}" if text else "but it is blank"
        raise Unreadable(f"The round must be {', '.join(RULES)} or {BREAK}, {found}.")

    def _board(self, cells: Cells, kind: Kind) -> Board:
        cells.find_tiles(kind.value)
        rules = rules_of(Board(kind, variant=variant_of(cells, kind, self._variant)))
        board = replace(rules.from_pack(cells, kind, self._lexicon), variant=rules.variant)
        points, times = cells.read_if_possible("points", read_points) or (0, 1)
        seconds, clue = self._seconds(cells, LONGEST_CLOCK), board.clue or cells.read_text("clue", MAX_CLUE)
        if faults := cells.faults + rules.misplaced(cells):
            raise BadInput(" ".join(faults))
        return replace(board, seconds=seconds, clue=clue, points=points, times=times)

    def _interval(self, cells: Cells) -> Interval:
        message = cells.read_text("question", MAX_MESSAGE) or cells.read_text("clue", MAX_MESSAGE)
        seconds = self._seconds(cells, LONGEST_WAIT)
        if cells.faults:
            raise BadInput(" ".join(cells.faults))
        return Interval(len(self.boards), message, seconds)

    def _seconds(self, cells: Cells, most: int) -> int | None:
        if cells.has("seconds") or not cells.has("time"):
            return cells.read("seconds", lambda text: read_seconds(text, most))
        heading = self._table.header.cells[self._columns.index("time")]
        unit = " min" if "min" in heading.lower() and cells.peek("time")[-1].isdigit() else ""
        return cells.read_if_possible("time", lambda text: read_seconds(text + unit, most))


def _unused_columns(
    unused: Mapping[int, list[int]], header: Sequence[str], columns: Sequence[str | None]
) -> Iterator[str]:
    for place, rows in sorted(unused.items()):
        name = f"The column {quoted(header[place])}" if header[place] else f"Column {place + 1}, which has no heading,"
        more = f" and {len(rows) - ROWS_NAMED} more" if len(rows) > ROWS_NAMED else ""
        where = f" in row{'s' if len(rows) > 1 else ''} {', '.join(map(str, rows[:ROWS_NAMED]))}{more}"
        yield f"{name} is not used{where if columns[place] else ''}."
