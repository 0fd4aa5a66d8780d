import pytest

from solvers.letters.lexicon import load_lexicon
from solvers.letters.word_file import pack_words


@pytest.fixture(scope="session")
def lexicon():
    return load_lexicon()


@pytest.fixture(scope="session")
def lexicon_of(tmp_path_factory):
    def make(words):
        path = tmp_path_factory.mktemp("words") / "words.gz"
        path.write_bytes(pack_words(dict.fromkeys(words, 10)))
        return load_lexicon(path)

    return make
