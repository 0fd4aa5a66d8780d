"""The names that hosts give to a pack's rounds: each one's kind, and its variant."""

import re

from bot.files.pack_rows import Cells
from bot.game.kinds import RULES, SHOW_KINDS, VARIED, check_it_has, kinds_in
from bot.game.rounds import Kind
from solvers.letters.spelling import plain_letters
from solvers.variants import Variant, read_variant

BREAK = "break"
NAMING_COLUMNS = ("round", "type")

_KINDS: dict[str, Kind | str] = {
    **{name: kind for kind, rules in RULES.items() for name in rules.names},
    **dict.fromkeys((BREAK, "adbreak", "interval", "intermission", "halftime"), BREAK),
}
_VARIANT = "|".join(Variant)
_USUAL = ("usual", "normal", "standard", "none")


def kind_named(text: str) -> Kind | str | None:
    """Also reads "Letters round", "2. Numbers", "N1" and "Hyper letters"."""
    return _KINDS.get(_bare(text))


def variant_named_in(cells: Cells) -> Variant | None:
    """Beside a kind, or in its place."""
    for column in NAMING_COLUMNS:
        text = cells.peek(column)
        found = re.search(_VARIANT, _letters_of(text))
        if found and _bare(text) in ("", *_KINDS):
            cells.use(column)
            return Variant(found[0])
    return None


def variant_of(cells: Cells, kind: Kind, otherwise: Variant | None) -> Variant | None:
    """From the round's name, or a column of its own. None if there is none that changes this kind of round."""
    own, in_its_column = variant_named_in(cells), _letters_of(cells.peek("variant"))
    if in_its_column == own or (in_its_column in _USUAL and not own):
        cells.use("variant")
        otherwise = None
    elif not own:
        own = cells.read_if_possible("variant", read_variant)
    if own:
        check_it_has(own, kind)

    variant = own or otherwise
    if variant is None or (kind, variant) in VARIED:
        return variant
    if own or (kind in SHOW_KINDS and kind not in kinds_in(variant)):
        cells.warnings.append(f"{variant.title()} has no {kind} round of its own, so this one is played as usual.")
    return None


def _bare(text: str) -> str:
    return re.sub(f"{_VARIANT}|round|game", "", _letters_of(text))


def _letters_of(text: str) -> str:
    return re.sub(r"[\W\d]", "", plain_letters(text).lower())
