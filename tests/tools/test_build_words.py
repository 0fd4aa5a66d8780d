from pathlib import Path

import pytest

from solvers.letters import bundled
from solvers.letters.lexicon import load_lexicon
from tools.build_words import LISTS, offensive_words, word_levels

SCOWL = Path("/usr/share/dict/scowl")


def test_the_bundled_data_follows_the_lists_it_is_built_from():
    assert set(bundled.listed(bundled.OFFENSIVE_WORDS)) == offensive_words()
    assert not set(bundled.listed(LISTS / "weeded.txt")) & set(bundled.listed(bundled.CONUNDRUMS))
    assert all(word in load_lexicon() for word in bundled.listed(LISTS / "additions.txt"))


@pytest.mark.skipif(not SCOWL.is_dir(), reason="Debian's scowl package is not installed")
def test_the_recipe_gives_the_bundled_words():
    assert set(word_levels(SCOWL)) == set(load_lexicon())
