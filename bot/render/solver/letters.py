"""What the letters solver says."""

from collections.abc import Iterable
from itertools import groupby, islice, starmap, takewhile

from bot.render.actions import SubmitRack, UsePanel, WordsPage
from bot.render.kinds.variants import for_letters, rack_picture, variant_line
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Field, Form, Heading, Listing, Note, Page
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import meaning, tiles_line
from bot.render.languages import wiktionary_button
from solvers.languages import Language
from solvers.letters.accents import spelt
from solvers.letters.lexicon import Lexicon
from solvers.letters.offensive import without_sensitive
from solvers.letters.search import LettersSolution
from solvers.letters.variants import letter_rules
from solvers.phrases import phrase, phrase_as, plural
from solvers.variants import Variant
from solvers.wording import listed

BEST_SHOWN, BEST_IN_THE_HEADING = 12, 2
OBSCURE_SHOWN = 4
LENGTHS_SHOWN = 3
WORDS_PER_LENGTH, WORDS_ON_A_PHONE = 8, 5
WORDS_PER_PAGE, WORDS_PER_PAGE_IN_A_VARIANT = 110, 70  # whose words may be much longer

_NO_WORDS, _NO_FAMILIAR_WORDS = Heading(phrase("No words")), Heading(phrase("No familiar words"))
_LONGER, _SHORTER = Bold(phrase("Longer, but obscure:")), Bold(phrase("Shorter, but obscure:"))
_OF_A_LENGTH, _OBSCURE_OF_A_LENGTH = phrase("{length} letters:"), phrase("{length} letters, obscure:")
_IN_ALL = plural("{n:,} word in all, found in {ms:.2f} ms", "{n:,} words in all, found in {ms:.2f} ms")
_ALL_WORDS, _SOLVER = phrase("All words"), phrase("Letters solver")


def letters_card(solution: LettersSolution, lexicon: Lexicon, *, is_wide: bool = False) -> Card:
    """A terminal is wide, and has room for more words than a phone."""
    merit = letter_rules(solution.variant, solution.language).merit
    language, best, total = solution.language, solution.best, len(solution.words) + len(solution.obscure)
    rarities = takewhile(lambda word: not best or merit(len(word)) > merit(len(best[0])), solution.obscure)
    better = [f"{spelt(word, language)} ({len(word)})" for word in without_sensitive(rarities, language)]
    nothing = _NO_FAMILIAR_WORDS if total else _NO_WORDS
    lesser = _by_length(islice(without_sensitive(solution.words, language), len(best), None))
    but_obscure = _LONGER if merit(1) > 0 else _SHORTER
    return Card(
        colours.TEAL,
        rack_picture(solution.rack, solution.variant, language),
        tiles_line(solution.rack),
        variant_line(solution.variant, for_letters(language)),
        _best(solution, lexicon, BEST_SHOWN if is_wide else BEST_IN_THE_HEADING) if best else nothing,
        Text(but_obscure, " ", listed(better, OBSCURE_SHOWN)) if better else None,
        _lesser(lesser, WORDS_PER_LENGTH if is_wide else WORDS_ON_A_PHONE, language),
        Note(_IN_ALL.of(n=total, ms=solution.elapsed_ms)),
        Buttons(
            Button(_ALL_WORDS, WordsPage(solution.rack, 0, solution.variant, language)),
            wiktionary_button(best[0], language) if best else None,
        )
        if total
        else None,
    )


def all_words(solution: LettersSolution, span: range | None = None) -> Listing:
    """The best first, with each length's obscure words after its familiar ones."""
    merit = letter_rules(solution.variant, solution.language).merit
    words = sorted([*solution.words, *solution.obscure], key=lambda word: -merit(len(word)))
    if span is not None:
        words = words[span.start : span.stop]
    obscure = set(solution.obscure)

    def line(length: int, is_obscure: bool, group: Iterable[str]) -> Text:
        label = _OBSCURE_OF_A_LENGTH if is_obscure else _OF_A_LENGTH
        return Text(Bold(label.of(length=length)), " " + ", ".join(spelt(word, solution.language) for word in group))

    return Listing(line(*sort, group) for sort, group in groupby(words, lambda word: (len(word), word in obscure)))


def words_page(solution: LettersSolution, number: int) -> Card:
    size = WORDS_PER_PAGE_IN_A_VARIANT if solution.variant else WORDS_PER_PAGE
    page = Page.of(number, size, len(solution.words) + len(solution.obscure))
    return Card(
        colours.TEAL,
        Text(tiles_line(solution.rack), " ", amounts.words(page.total)),
        all_words(solution, page.span),
        page.pager(lambda wanted: WordsPage(solution.rack, wanted, solution.variant, solution.language)),
    )


def panel_card(
    owner: int,
    solved: Card | None = None,
    *,
    spoiler: bool = False,
    variant: Variant | None = None,
    language: Language = Language.EN,
) -> Card:
    how = variant_line(variant) or phrase("Enter 2 to 12 letters, with ? for a blank, or deal a random rack.")
    controls = Buttons(
        Button(phrase("Enter letters"), UsePanel(owner, "enter", spoiler, variant, language), "primary"),
        Button(phrase_as("a rack", "Random"), UsePanel(owner, "random", spoiler, variant, language)),
        Button(phrase_as("the solver's panel", "Reset"), UsePanel(owner, "reset", spoiler, variant, language)),
        Button(phrase_as("the solver's panel", "Close"), UsePanel(owner, "close"), "danger"),
    )
    return Card(colours.TEAL, solved or Card(Heading(_SOLVER), how), controls)


def rack_form(owner: int, spoiler: bool, variant: Variant | None = None, language: Language = Language.EN) -> Form:
    how = variant_line(variant) or phrase("2 to 12 letters; ? is a blank")
    field = Field(phrase_as("those on a rack", "Letters"), language.rules.examples[0].upper(), 200, how)
    return Form(_SOLVER, SubmitRack(owner, spoiler, variant, language), field)


def _best(solution: LettersSolution, lexicon: Lexicon, in_the_heading: int) -> Card:
    shown, left_out = solution.best[:BEST_SHOWN], len(solution.best[BEST_SHOWN:])
    worth = phrase("{length} letters, {points}", length=len(shown[0]), points=Bold(amounts.points(solution.points)))
    more = plural("(and {n} more as long)", "(and {n} more as long)", n=left_out) if left_out else None
    printed = [spelt(word, solution.language) for word in shown]
    meanings = (meaning([each, *shown[1:]], lexicon.define(word)) for word, each in zip(shown, printed, strict=True))
    return Card(
        Heading(", ".join(printed[:in_the_heading])),
        ", ".join(printed[in_the_heading:]),
        Text(worth, " ", more) if more else worth,
        next(filter(None, meanings), None),
    )


def _by_length(words: Iterable[str]) -> dict[int, list[str]]:
    return {length: list(group) for length, group in islice(groupby(words, len), LENGTHS_SHOWN)}


def _lesser(by_length: dict[int, list[str]], most: int, language: Language) -> Card:
    def line(length: int, words: list[str]) -> Text:
        words[:most] = (spelt(word, language) for word in words[:most])
        return Text(Bold(_OF_A_LENGTH.of(length=length)), " ", listed(words, most))

    return Card(*starmap(line, by_length.items()))
