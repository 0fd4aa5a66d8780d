"""What the letters solver says."""

from collections.abc import Sequence
from itertools import groupby, islice

from bot.render.actions import SubmitRack, UsePanel, WordsPage
from bot.render.kinds.variants import LETTERS, rack_picture, variant_line
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Field, Form, Heading, Listing, LongForm, Note, Page
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import count, meaning, tiles_line
from solvers.letters.lexicon import Lexicon
from solvers.letters.search import LettersSolution, without_sensitive
from solvers.letters.variants import letter_rules
from solvers.variants import Variant
from solvers.wording import listed

BEST_SHOWN, BEST_IN_THE_HEADING = 12, 2
OBSCURE_SHOWN = 4
LENGTHS_SHOWN = 3
WORDS_PER_LENGTH, WORDS_ON_A_PHONE = 8, 5
WORDS_PER_PAGE, WORDS_PER_PAGE_IN_A_VARIANT = 110, 70  # whose words may be much longer


def letters_card(solution: LettersSolution, lexicon: Lexicon) -> Card:
    merit = letter_rules(solution.variant).merit
    best, total = solution.best, len(solution.words) + len(solution.obscure)
    rarities = without_sensitive(solution.obscure)
    better = [f"{word} ({len(word)})" for word in rarities if not best or merit(len(word)) > merit(len(best[0]))]
    nothing = Heading("No familiar words" if total else "No words")
    lesser = _by_length(list(without_sensitive(solution.words))[len(best) :])
    but_obscure = f"{'Longer' if merit(1) > 0 else 'Shorter'}, but obscure:"
    return Card(
        colours.TEAL,
        rack_picture(solution.rack, solution.variant),
        tiles_line(solution.rack),
        variant_line(solution.variant, LETTERS),
        _best(solution, lexicon) if best else nothing,
        Text(Bold(but_obscure), f" {listed(better, OBSCURE_SHOWN)}") if better else None,
        LongForm(_lesser(lesser, WORDS_PER_LENGTH), short=_lesser(lesser, WORDS_ON_A_PHONE)),
        Note(f"{count(total, 'word')} in all, found in {solution.elapsed_ms:.2f} ms"),
        Buttons(Button("All words", WordsPage(solution.rack, 0, solution.variant))) if total else None,
    )


def all_words(solution: LettersSolution, span: range | None = None) -> Listing:
    """The best first, with each length's obscure words after its familiar ones."""
    merit = letter_rules(solution.variant).merit
    words = sorted([*solution.words, *solution.obscure], key=lambda word: -merit(len(word)))
    if span is not None:
        words = words[span.start : span.stop]
    obscure = set(solution.obscure)

    def label(word: str) -> str:
        return f"{len(word)} letters, obscure:" if word in obscure else f"{len(word)} letters:"

    return Listing(Text(Bold(heading), f" {', '.join(group)}") for heading, group in groupby(words, label))


def words_page(solution: LettersSolution, number: int) -> Card:
    size = WORDS_PER_PAGE_IN_A_VARIANT if solution.variant else WORDS_PER_PAGE
    page = Page.of(number, size, len(solution.words) + len(solution.obscure))
    return Card(
        colours.TEAL,
        Text(tiles_line(solution.rack), f" {count(page.total, 'word')}"),
        all_words(solution, page.span),
        page.pager(lambda wanted: WordsPage(solution.rack, wanted, solution.variant)),
    )


def panel_card(
    owner: int, solved: Card | None = None, *, spoiler: bool = False, variant: Variant | None = None
) -> Card:
    how = variant_line(variant) or "Enter 2 to 12 letters, with ? for a blank, or deal a random rack."
    controls = Buttons(
        Button("Enter letters", UsePanel(owner, "enter", spoiler, variant), "primary"),
        Button("Random", UsePanel(owner, "random", spoiler, variant)),
        Button("Reset", UsePanel(owner, "reset", spoiler, variant)),
        Button("Close", UsePanel(owner, "close"), "danger"),
    )
    return Card(colours.TEAL, solved or Card(Heading("Letters solver"), how), controls)


def rack_form(owner: int, spoiler: bool, variant: Variant | None = None) -> Form:
    field = Field("Letters", "STPBUAERS", 200, variant_line(variant) or "2 to 12 letters; ? is a blank")
    return Form("Letters solver", SubmitRack(owner, spoiler, variant), field)


def _best(solution: LettersSolution, lexicon: Lexicon) -> Card:
    shown, left_out = solution.best[:BEST_SHOWN], len(solution.best[BEST_SHOWN:])
    more = f" (and {left_out} more as long)" if left_out else None
    meanings = (meaning(word, lexicon.define(word)) for word in shown)
    in_brief = Card(Heading(", ".join(shown[:BEST_IN_THE_HEADING])), ", ".join(shown[BEST_IN_THE_HEADING:]))
    return Card(
        LongForm(Card(Heading(", ".join(shown))), short=in_brief),
        Text(f"{len(shown[0])} letters, ", Bold(count(solution.points, "point")), more),
        next(filter(None, meanings), None),
    )


def _by_length(words: Sequence[str]) -> dict[int, list[str]]:
    return {length: list(group) for length, group in islice(groupby(words, len), LENGTHS_SHOWN)}


def _lesser(by_length: dict[int, list[str]], most: int) -> Card:
    return Card(*(Text(Bold(f"{length} letters:"), f" {listed(words, most)}") for length, words in by_length.items()))
