import gzip
from random import Random

import pytest

from solvers.errors import BadInput
from solvers.letters import bundled
from solvers.letters.lexicon import load_lexicon


def test_the_list_is_british_with_everyday_clipped_words(lexicon):
    words = "COLOUR REALISE REALIZE CAFE NTH SHH CWM MATHS APP TECH INTRO ADMIN WHISKEY INTERNATIONALLY"
    assert [word for word in words.split() if word not in lexicon] == []


@pytest.mark.parametrize("word", ["COLOR", "LONDON", "BS", "KB", "CSC", "KW", "DONT", "A", ""])
def test_names_abbreviations_and_american_spellings_are_not_accepted(word, lexicon):
    assert word not in lexicon
    assert lexicon.level(word) is None
    assert lexicon.define(word) is None
    assert not lexicon.is_obscure(word)


def test_commonness(lexicon):
    standing = [(lexicon.level(word), lexicon.is_obscure(word)) for word in ("THE", "PETASUS", "SURBATES")]
    assert standing == [(10, False), (70, False), (80, True)]


@pytest.mark.parametrize("text", ["SHIT", "CRAPPED", "WHORES", "FUCKWITTERY", "oh shït!", "PAKIS", "faggots"])
def test_offensive_text_is_known_to_any_list(text, lexicon, lexicon_of):
    assert lexicon.is_offensive(text)
    assert lexicon_of(["CAT"]).is_offensive(text)
    assert lexicon.define(text) is None


def test_innocent_words_are_not_offensive(lexicon):
    words = "BOY TOOL SPADE SNIGGER SPICES JAPES CRAPE COCKED MISHIT SWANK ARSENAL SCUNTHORPE TITTER FARTHER"
    assert [word for word in words.split() if lexicon.is_offensive(word)] == []


def test_an_offensive_word_still_scores(lexicon):
    assert "BASTARD" in lexicon


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("ABSTRUSE", "adjective: difficult"),
        ("PASTURES", "plural of PASTURE: a field"),
        ("MICE", "plural of MOUSE: "),
        ("ARE", "form of BE: "),
        ("BED", "noun: a piece of furniture"),
        ("SINGED", "form of SINGE: "),
        ("SHOWED", "form of SHOW: "),
        ("HOTTER", "comparative of HOT: "),
        ("COLLISIONS", "plural of COLLISION: (physics) "),
        ("FAIRY", "noun: a small being"),
    ],
)
def test_definitions(word, start, lexicon):
    assert lexicon.define(word).startswith(start)


def test_a_chance_ending_is_not_an_inflection(lexicon):
    assert lexicon.define("HIS") is None


def test_definitions_are_one_short_inoffensive_line(lexicon):
    lines = list(filter(None, map(lexicon.define, Random(1).sample(list(lexicon), 1000))))
    assert len(lines) > 300
    assert [line for line in lines if len(line) > 160 or "\n" in line or lexicon.is_offensive(line)] == []


def test_a_list_is_read_once():
    assert load_lexicon() is load_lexicon(str(bundled.WORDS))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"cat\ndog\n",
        gzip.compress(b"cat\ndog\n"),
        gzip.compress(b"countdown word list 1\noffered 10 cat\n"),
        gzip.compress(b"countdown word list 1\noffered 10 CAT HORSE\n"),
        bundled.WORDS.read_bytes()[:5000],
    ],
    ids=["empty", "plain", "gzip", "lower case", "mixed lengths", "cut short"],
)
def test_a_foreign_file_is_refused(data, tmp_path):
    (tmp_path / "words").write_bytes(data)
    with pytest.raises(BadInput, match="countdown words import"):
        load_lexicon(tmp_path / "words")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"no word list at .*nothing"):
        load_lexicon(tmp_path / "nothing")
    with pytest.raises(BadInput, match="cannot be read"):
        load_lexicon(tmp_path)
