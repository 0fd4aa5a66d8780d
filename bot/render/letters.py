"""What the letters solver and the dictionary say."""

from collections.abc import Iterable
from itertools import groupby, islice

from bot.render.cards import Button, Card, Field, Form, Page, Tiles, rows
from bot.render.text import count, lines, listed, meaning, tiles_line
from solvers.letters.lexicon import Lexicon
from solvers.letters.rack import word_points
from solvers.letters.search import LettersSolution

BEST_SHOWN = 12
LENGTHS_SHOWN = 3
WORDS_PER_LENGTH = 8
WORDS_PER_PAGE = 110


def letters_card(solution: LettersSolution, lexicon: Lexicon) -> Card:
    best, total = solution.best, len(solution.words) + len(solution.obscure)
    longest = len(best[0]) if best else 0
    longer = [word for word in solution.obscure if len(word) > longest]
    shorter = islice(_by_length(solution.words[len(best) :]), LENGTHS_SHOWN)
    text = lines(
        tiles_line(solution.rack),
        f"## {', '.join(best[:BEST_SHOWN])}" if best else f"## No {'familiar ' if longer else ''}words",
        _worth(best) if best else None,
        next(filter(None, (meaning(word, lexicon.define(word)) for word in best[:BEST_SHOWN])), None),
        f"**Longer, but obscure:** {listed([f'{w} ({len(w)})' for w in longer], 4)}" if longer else None,
        *(f"**{length} letters:** {listed(words, WORDS_PER_LENGTH)}" for length, words in shorter),
        f"-# {count(total, 'word')} in all, found in {solution.elapsed_ms:.2f} ms",
    )
    buttons = [Button("All words", ("words", solution.rack, 0))] if total else []
    return Card(text, rows(buttons), Tiles(tuple(solution.rack)))


def all_words(solution: LettersSolution, span: range | None = None) -> str:
    """Longest first, with each length's obscure words after its familiar ones."""
    kinds = [(word, "") for word in solution.words] + [(word, ", obscure") for word in solution.obscure]
    kinds.sort(key=lambda item: -len(item[0]))
    shown = kinds[span.start : span.stop] if span is not None else kinds
    groups = groupby(shown, lambda item: f"**{len(item[0])} letters{item[1]}:** ")
    return lines(*(heading + ", ".join(word for word, _ in group) for heading, group in groups))


def words_page(solution: LettersSolution, number: int) -> Card:
    page = Page.of(number, WORDS_PER_PAGE, len(solution.words) + len(solution.obscure))
    heading = f"{tiles_line(solution.rack)} {count(page.total, 'word')}"
    return page.card(lines(heading, all_words(solution, page.span)), "words", solution.rack)


def definition_card(word: str, lexicon: Lexicon) -> Card:
    if lexicon.is_offensive(word):
        verdict = "accepted, but it is offensive, so I won't repeat it" if word in lexicon else "not accepted"
        return Card(f"That word is {verdict}.")
    if word not in lexicon:
        return Card(f"❌ **{word}** is not accepted: it is not in the dictionary.")
    verdict = f"✅ **{word}** is accepted{', but obscure' if lexicon.is_obscure(word) else ''}."
    return Card(lines(verdict, meaning(word, lexicon.define(word)) or "I have no definition for it."))


def panel_card(owner: int, solved: Card | None = None) -> Card:
    controls = (
        Button("Enter letters", ("panel", owner, "enter"), "primary"),
        Button("Random", ("panel", owner, "random")),
        Button("Reset", ("panel", owner, "reset")),
        Button("Close", ("panel", owner, "close"), "danger"),
    )
    shown = solved or Card("## Letters solver\nEnter 2 to 12 letters, with ? for a blank, or deal a random rack.")
    return Card(shown.text, (*shown.buttons, controls), shown.picture, shown.files)


def rack_form(owner: int) -> Form:
    return Form("Letters solver", ("rack", owner), Field("Letters", "STPBUAERS", 200, "2 to 12 letters; ? is a blank"))


def _worth(best: tuple[str, ...]) -> str:
    more = f" (and {len(best) - BEST_SHOWN} more as long)" if len(best) > BEST_SHOWN else ""
    return f"{len(best[0])} letters, **{count(word_points(best[0]), 'point')}**{more}"


def _by_length(words: Iterable[str]) -> Iterable[tuple[int, list[str]]]:
    return ((length, list(group)) for length, group in groupby(words, len))
