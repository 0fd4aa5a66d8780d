import os
from pathlib import Path

import pytest

from solvers.letters import bundled
from solvers.letters.lexicon import load_lexicon
from tools.build_words import LICENCES, LISTS, PACKAGES, build, offensive_words
from tools.words.wordnet import shortened

SHARE = Path("/usr/share")
HAS_THE_PACKAGES = all((SHARE / path).exists() for path in [*PACKAGES.values(), *LICENCES.values()])
IS_OUR_VERSION = HAS_THE_PACKAGES and b"V 3.1.4" in (SHARE / "hunspell/en_GB.aff").read_bytes()


def test_the_bundled_data_follows_the_lists_it_is_built_from():
    lexicon = load_lexicon()
    assert set(bundled.listed(bundled.OFFENSIVE_WORDS)) == offensive_words()
    assert not set(bundled.listed(LISTS / "weeded.txt")) & {
        *bundled.listed(bundled.CONUNDRUMS),
        *bundled.listed(bundled.TWELVES),
    }
    additions = bundled.listed(LISTS / "additions.txt")
    assert [word for word in additions if not lexicon.define(word) or lexicon.is_obscure(word)] == []


@pytest.mark.skipif(not os.environ.get("COUNTDOWN_TEST_REBUILD"), reason="it is slow; COUNTDOWN_TEST_REBUILD=1 runs it")
@pytest.mark.skipif(not IS_OUR_VERSION, reason=f"it needs Debian 12's {', '.join(PACKAGES)}")
def test_the_recipe_gives_the_same_bytes(tmp_path):
    build(SHARE, tmp_path)
    same = {file.name: file.read_bytes() == (bundled.DATA / file.name).read_bytes() for file in tmp_path.iterdir()}
    assert {"words.gz", "definitions.zip", "refusals.zip", "conundrums.txt", "twelves.txt"} <= same.keys()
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
