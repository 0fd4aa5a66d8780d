import os
from importlib.util import find_spec
from pathlib import Path

import pytest

from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.lexicon import load_lexicon
from tools.build_words import RECIPES, build
from tools.words.english import offensive_words
from tools.words.labels import LISTS
from tools.words.wordnet import shortened

SHARE = Path("/usr/share")
DEBIAN_12 = {
    Language.EN: ("hunspell/en_GB.aff", b"V 3.1.4"),
    Language.FR: ("hunspell/fr.aff", b" v7.0\n"),
    Language.ES: ("hunspell/es_ES.dic", b"70158\n"),
}


def has_our_packages(language):
    recipe, (file, mark) = RECIPES[language], DEBIAN_12[language]
    are_there = all((SHARE / path).exists() for path in [*recipe.packages.values(), *recipe.licences.values()])
    return are_there and mark in (SHARE / file).read_bytes() and (language is Language.EN or find_spec("wordfreq"))


def test_the_english_data_follows_the_lists_it_is_built_from():
    lexicon = load_lexicon()
    assert set(bundled.listed(Language.EN.rules.data / bundled.OFFENSIVE_WORDS)) == offensive_words()
    additions = bundled.listed(LISTS / "additions.txt")
    assert [word for word in additions if not lexicon.define(word) or lexicon.is_obscure(word)] == []


@pytest.mark.parametrize("language", Language)
def test_no_weeded_word_is_a_conundrum(language):
    dealt = {
        word for name in (bundled.CONUNDRUMS, bundled.TWELVES) for word in bundled.listed(language.rules.data / name)
    }
    assert not dealt.intersection(bundled.listed(RECIPES[language].lists / "weeded.txt"))


@pytest.mark.skipif(not os.environ.get("COUNTDOWN_TEST_REBUILD"), reason="it is slow; COUNTDOWN_TEST_REBUILD=1 runs it")
@pytest.mark.parametrize("language", Language)
def test_the_recipe_gives_the_same_bytes(language, tmp_path):
    if not has_our_packages(language):
        pytest.skip(f"it needs Debian 12's {', '.join(RECIPES[language].packages)}, and the group 'words'")
    build(RECIPES[language], SHARE, tmp_path)
    data = language.rules.data
    same = {file.name: file.read_bytes() == (data / file.name).read_bytes() for file in tmp_path.iterdir()}
    assert {"conundrums.txt", "twelves.txt", "offensive.txt"} <= same.keys()
    assert {file.name for file in data.iterdir() if file.suffix in (".gz", ".zip")} <= same.keys()
    assert all(same.values()), same


@pytest.mark.parametrize(
    ("gloss", "short"),
    [
        ("a small bird (of the wren family) of woods", "a small bird of woods"),
        ("a small brown bird which nests in hedges", "a small brown bird"),
        ("a small brown bird that is usually seen in hedges", "a small brown bird that is…"),
    ],
)
def test_a_long_gloss_loses_its_asides_first(gloss, short):
    assert shortened(gloss, 30) == short
