"""The names that hosts give to a pack's rounds: each one's kind, and its variant."""

import re

from bot.files.packs.cells import quoted
from bot.files.packs.columns import Columns
from bot.files.packs.other_languages import in_english, name_in
from bot.files.packs.question_cells import PackCells
from bot.game.kinds import RULES, SHOW_KINDS, VARIED, check_it_has, kind_played, kinds_in, likeliest_kind
from bot.game.kinds.question import holds_a_question
from bot.game.rounds import Kind
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.letters.spelling import plain_letters
from solvers.phrases import phrase
from solvers.variants import Variant, read_variant
from solvers.wording import any_of

BREAK = "break"
_NAMING_COLUMNS = ("round", "type")

_KINDS: dict[str, Kind | str] = {
    **{name: kind for kind, rules in RULES.items() for name in rules.names},
    **dict.fromkeys((BREAK, "adbreak", "interval", "intermission", "halftime"), BREAK),
}
_VARIANT = "|".join(Variant)
_NUMBERED = r"(?i)(?:round|rd?|question|q|#)?\W*(\d{1,3})(?:\.0?|\))?"
_SECTION = r"(?i)(round|section|part) \w+(\W[^?]*)?"
_USUAL = ("usual", "normal", "standard", "none")


def kind_named(text: str, language: Language) -> Kind | str | None:
    """Also reads "Letters round", "2. Numbers", "N1" and "Hyper letters"."""
    return _KINDS.get(_bare(in_english(text, language, "rounds")))


def number_of(cells: PackCells) -> list[int]:
    """The row's, if it has one. Questions may be numbered afresh in each round, so that comes first."""
    numbers = {column: re.fullmatch(_NUMBERED, cells.naming(column)) for column in ("round", "order")}
    for column in filter(numbers.get, numbers):
        cells.use(column)
    return [int(found[1]) for found in numbers.values() if found][:1]


def only_names_a_section(cells: PackCells, columns: Columns) -> bool:
    """Among questions, a row with "Round 2: Music", or one of a template's that was never filled in."""
    if not columns.are_for_questions or cells.has("answer") or cells.has_choices or cells.has("clue"):
        return False
    if cells.has("question"):
        return len(cells.unused) == 1 and bool(re.fullmatch(_SECTION, cells.naming("question")))
    return not any(
        kind_named(cells.peek(column), cells.language) for column in _NAMING_COLUMNS
    ) and not _variant_named_in(cells)


def kind_of(cells: PackCells, columns: Columns) -> Kind | str:
    """From whichever column names it. If the rounds are at most numbered, or it asks something, from what it holds."""
    named = {column: kind for column in _NAMING_COLUMNS if (kind := kind_named(cells.peek(column), cells.language))}
    if named:
        column, kind = next(iter(named.items()))
        if isinstance(kind, Kind):
            kind = kind_played(cells, kind, is_in_full=len(cells.peek(column)) > 1)
        for column in (column for column in named if named[column] == kind):
            cells.use(column)
        return kind
    if _variant_named_in(cells):  # alone, as in "Omelette"
        return likeliest_kind(cells) or SHOW_KINDS[0]
    is_numbered = "round" not in columns.names or re.fullmatch(_NUMBERED, cells.naming("round"))
    names_none = is_numbered and "type" not in columns.names
    if (names_none or holds_a_question(cells)) and (likeliest := likeliest_kind(cells)):
        return likeliest
    text = cells.peek("type") or ("" if is_numbered else cells.peek("round"))
    names = any_of([", ".join(name_in(cells.language, kind) for kind in RULES), name_in(cells.language, BREAK)])
    if text:
        raise Unreadable(phrase("The round must be {names}, not {cell}.", names=names, cell=quoted(text)))
    raise Unreadable(phrase("The round must be {names}, but it is blank.", names=names))


def _variant_named_in(cells: PackCells) -> Variant | None:
    """Beside a kind, or in its place."""
    for column in _NAMING_COLUMNS:
        text = cells.naming(column)
        found = re.search(_VARIANT, _letters_of(text))
        if found and _bare(text) in ("", *_KINDS):
            cells.use(column)
            return Variant(found[0])
    return None


def variant_of(cells: PackCells, kind: Kind, otherwise: Variant | None) -> Variant | None:
    """From the round's name, or a column of its own. None if there is none that changes this kind of round."""
    own, in_its_column = _variant_named_in(cells), _letters_of(cells.naming("variant"))
    if in_its_column == own or (in_its_column in _USUAL and not own):
        cells.use("variant")
        otherwise = None
    elif not own:
        own = cells.read_if_possible("variant", lambda _: read_variant(cells.naming("variant")))
    if own:
        check_it_has(own, kind)

    variant = own or otherwise
    if variant is None or (kind, variant) in VARIED:
        return variant
    if own or (kind in SHOW_KINDS and kind not in kinds_in(variant)):
        as_usual = phrase("{variant:capital} has no {kind} round of its own, so this one is played as usual.")
        cells.warnings.append(as_usual.of(variant=variant.said, kind=kind.said))
    return None


def _bare(text: str) -> str:
    return re.sub(f"{_VARIANT}|round|game", "", _letters_of(text))


def _letters_of(text: str) -> str:
    return re.sub(r"[\W\d]", "", plain_letters(text).lower())
