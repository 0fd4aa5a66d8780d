"""Each kind of round has one file here, and one in `render/kinds`. Nothing else asks which kind a board is."""

from dataclasses import replace
from random import Random

from bot.game.kinds import choice, conundrum, letters, numbers, question
from bot.game.kinds.rules import PackRow, Rules
from bot.game.rounds import Board, Kind
from solvers.errors import AgainstTheRules
from solvers.languages import Language
from solvers.letters.variants import check_it_is_played_in, letter_rules
from solvers.numbers.reading import read_puzzle
from solvers.phrases import phrase
from solvers.variants import Variant

RULES: dict[Kind, Rules] = {
    Kind.LETTERS: letters.Letters(),
    Kind.NUMBERS: numbers.Numbers(),
    Kind.CONUNDRUM: conundrum.Conundrum(),
    Kind.QUESTION: question.Question(),
}
DEALT_KINDS = tuple(kind for kind, rules in RULES.items() if rules.letter)  # the rest come only from a pack

# These make up the daily and mixed practice, and each has columns in the records. So adding to them takes a migration.
SHOW_KINDS = (Kind.LETTERS, Kind.NUMBERS, Kind.CONUNDRUM)


# A variant that leaves a kind as usual has no entry for it.
_VARIANTS: list[Rules] = [
    *map(letters.Letters, (Variant.GOATDOWN, Variant.TOUCHDOWN, Variant.LOCKDOWN, Variant.HYPER)),
    letters.Omelette(),
    *map(numbers.Numbers, (Variant.TOUCHDOWN, Variant.LOCKDOWN, Variant.HYPER, Variant.NASTY)),
    *map(conundrum.Conundrum, (Variant.GOATDOWN, Variant.TOUCHDOWN, Variant.LOCKDOWN, Variant.HYPER)),
]
VARIED = {(rules.counts_as, rules.variant): rules for rules in _VARIANTS}
MULTIPLE_CHOICE = choice.MultipleChoice()


def rules_of(board: Board) -> Rules:
    if board.choices:
        return MULTIPLE_CHOICE
    return (VARIED[board.kind, board.variant] if board.variant else RULES[board.kind]).in_language(board.language)


def kinds_in(variant: Variant | None) -> tuple[Kind, ...]:
    """Those of the show's that it has."""
    return (Kind.LETTERS,) if variant is Variant.OMELETTE else SHOW_KINDS


def check_it_has(variant: Variant | None, kind: Kind) -> None:
    if variant and kind in SHOW_KINDS and kind not in kinds_in(variant):
        raise AgainstTheRules(
            phrase("{variant} has only letters, and no {kind} round", variant=variant.said, kind=kind.said)
        )


def varied(board: Board, variant: Variant | None) -> Board:
    """In that variant, if it changes this kind of round."""
    return replace(board, variant=variant) if (board.kind, variant) in VARIED else board


def planned(kind: Kind, variant: Variant | None, language: Language) -> Board:
    """To be dealt. A kind that the variant does not have gives way to one that it does."""
    check_it_is_played_in(language, variant)
    is_missing = kind in SHOW_KINDS and kind not in kinds_in(variant)
    return varied(Board(kinds_in(variant)[0] if is_missing else kind, language=language), variant)


def tie_break(variant: Variant | None, language: Language) -> Board:
    return varied(Board(Kind.CONUNDRUM, language=language), variant)


def in_a_new_order(board: Board, rng: Random) -> Board:
    """A tile that is locked stays where it is."""
    fixed = rules_of(board).fixed_places(board)
    loose = [place for place in range(len(board.tiles)) if place not in fixed]
    moves = dict(zip(loose, rng.sample(loose, len(loose)), strict=True))
    tiles = [board.tiles[moves.get(place, place)] for place in range(len(board.tiles))]
    return replace(board, letters="".join(tiles)) if board.letters else replace(board, numbers=tuple(map(int, tiles)))


def likeliest_kind(row: PackRow) -> Kind | None:
    """For a row of a pack that does not name one. An answer beside other letters is only the host's note of a word."""
    tiles, answer = row.peek("tiles"), row.peek("answer")
    if question.holds_a_question(row) and not (tiles and _are_anagrams(row.language, tiles, answer)):
        return Kind.QUESTION
    if row.has("target") or row.has("numbers") or numbers.is_for_numbers(tiles, row.language):
        return Kind.NUMBERS
    if row.has("conundrum") or (
        answer and not row.has("letters") and (not tiles or _are_anagrams(row.language, tiles, answer))
    ):
        return Kind.CONUNDRUM
    return Kind.LETTERS if tiles else None


def kind_played(row: PackRow, named: Kind, *, is_in_full: bool) -> Kind:
    """A quiz may have a round called Numbers, or C. Only a teaser has a question and its answer, and no tiles."""
    is_a_teaser = named is Kind.CONUNDRUM and not row.has_choices and (is_in_full or not row.has("question"))
    is_a_question = question.holds_a_question(row) and row.has("answer") and not (row.has("tiles") or row.has("target"))
    return Kind.QUESTION if is_a_question and not is_a_teaser else named


def _are_anagrams(language: Language, *texts: str) -> bool:
    return len({tuple(sorted(filter(str.isalpha, language.fold(text)))) for text in texts}) == 1


def read_board(text: str, variant: Variant | None = None, language: Language = Language.EN) -> Board:
    """What somebody asks `check` about: a numbers puzzle if it has digits, else a rack."""
    if any(character.isdigit() for character in text):
        check_it_has(variant, Kind.NUMBERS)
        return varied(numbers.puzzle_board(read_puzzle(text, language=language), language=language), variant)
    return read_rack_board(text, variant, language)


def read_rack_board(text: str, variant: Variant | None = None, language: Language = Language.EN) -> Board:
    return varied(letters.rack_board(letter_rules(variant, language).read_rack(text), language), variant)
