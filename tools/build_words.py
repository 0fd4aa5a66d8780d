"""Builds solvers/letters/data from Debian's packages: python -m tools.build_words"""

import argparse
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.book import pack_book
from solvers.letters.conundrums import FAMILIAR
from solvers.letters.offensive import is_unfit_to_offer
from solvers.letters.rack import MAX_TILES, SHOW_TILES
from tools.words.english import ENGLISH
from tools.words.french import FRENCH
from tools.words.recipe import Made, Recipe, write_list
from tools.words.spanish import SPANISH

RECIPES = {recipe.language: recipe for recipe in (ENGLISH, FRENCH, SPANISH)}


def conundrum_answers(length: int, made: Made, recipe: Recipe) -> list[str]:
    """Familiar words with no other anagram."""
    words = [word for word in made.levels if len(word) == length]
    sharing_letters = Counter(tuple(sorted(word)) for word in words)
    weeded = set(bundled.listed(recipe.lists / "weeded.txt"))
    return [
        word
        for word in words
        if made.levels[word] <= FAMILIAR
        and sharing_letters[tuple(sorted(word))] == 1
        and word in made.fit_for_a_conundrum
        and word not in weeded
        and not is_unfit_to_offer(word, recipe.language)
    ]


def build(recipe: Recipe, share: Path, data: Path) -> str:
    """Write a language's data files to `data`, and say what is in them."""
    made = recipe.make(share, data)
    nines, twelves = (conundrum_answers(length, made, recipe) for length in (SHOW_TILES, MAX_TILES))
    (data / bundled.DEFINITIONS).write_bytes(pack_book(made.senses))
    (data / bundled.REFUSALS).write_bytes(pack_book(made.refusals))
    write_list(data / bundled.CONUNDRUMS, nines)
    write_list(data / bundled.TWELVES, twelves)
    for name, source in recipe.licences.items():
        (data / name).write_bytes((share / source).read_bytes())
    return (
        f"{len(made.levels):,} words, {len(made.senses):,} with senses, {len(made.refusals):,} refusals, "
        f"{len(nines):,} and {len(twelves):,} conundrums"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where the packages put their files")
    parser.add_argument("--language", type=Language, choices=list(RECIPES), help="build only this one")
    asked = parser.parse_args()
    recipes = [recipe for language, recipe in RECIPES.items() if asked.language in (None, language)]
    packages = {package: asked.share / path for recipe in recipes for package, path in recipe.packages.items()}
    if missing := [package for package, path in packages.items() if not path.exists()]:
        parser.error(f"Not everything is under {asked.share}. Run: apt install {' '.join(missing)}")
    if recipes != [ENGLISH] and not find_spec("wordfreq"):
        parser.error("French and Spanish need wordfreq. Run: uv run --group words python -m tools.build_words")
    for recipe in recipes:
        print(f"{recipe.language}: {build(recipe, asked.share, recipe.language.rules.data)}")


if __name__ == "__main__":
    main()
