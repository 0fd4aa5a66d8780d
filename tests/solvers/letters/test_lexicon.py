import gzip
import re
import zipfile
from random import Random

import pytest

from solvers.errors import BadInput
from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.lexicon import load_lexicon
from solvers.letters.search import solve_letters
from solvers.letters.word_file import pack_words, read_words


def pages(path):
    with zipfile.ZipFile(path) as book:
        return [book.read(name).decode() for name in book.namelist()]


def test_the_list_is_british_with_everyday_clipped_words(lexicon):
    words = "COLOUR REALISE REALIZE CAFE NTH SHH CWM MATHS APP TECH INTRO ADMIN WHISKEY INTERNATIONALLY"
    assert [word for word in words.split() if word not in lexicon] == []


@pytest.mark.parametrize("word", ["COLOR", "LONDON", "BS", "KB", "CSC", "KW", "DONT", "A", ""])
def test_names_abbreviations_and_american_spellings_are_not_accepted(word, lexicon):
    assert word not in lexicon
    assert lexicon.level(word) is None
    assert lexicon.define(word) is None
    assert not lexicon.is_obscure(word)


def test_modern_words_are_offered_and_defined(lexicon):
    words = "CHAV PANEER SATNAV UPCYCLE UPCYCLED BIRYANI HALLOUMI LOCKDOWN PODCAST SELFIE"
    assert [word for word in words.split() if not lexicon.define(word) or lexicon.is_obscure(word)] == []


def test_every_everyday_word_has_a_definition(lexicon):
    everyday = (
        word
        for shelf in read_words(Language.EN.rules.data / bundled.WORDS)[0]
        if shelf.level <= 35
        for word in shelf.words()
    )
    defined = re.findall(r"(?m)^\w+", "".join(pages(Language.EN.rules.data / bundled.DEFINITIONS)))
    assert [word for word in set(everyday) - set(defined) if not lexicon.is_offensive(word)] == []


def test_commonness(lexicon):
    standing = [(lexicon.level(word), lexicon.is_obscure(word)) for word in ("THE", "PETASUS", "SURBATES")]
    assert standing == [(10, False), (65, False), (80, True)]


@pytest.mark.parametrize(
    "text", ["SHIT", "CRAPPED", "WHORES", "FUCKWITTERY", "oh shït!", "PAKIS", "faggots", "TARBRUSH", "SHITEHAWK"]
)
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
        ("COLLISIONS", "plural of COLLISION: an accident"),
        ("NAUTILUS", "noun: a sea creature"),
        ("ONLINE", "adjective: connected to the internet"),
        ("EMOJI", "noun: a small picture"),
        ("SELFIES", "plural of SELFIE: a photograph"),
        ("DAYS", "plural of DAY: "),
        ("LIED", "form of LIE: "),
        ("LESIONS", "plural of LESION: "),
        ("COLOUR", "noun: a visual attribute"),
        ("RELEASER", "noun: a person or thing that will RELEASE ("),
        ("PARANOID", "adjective: suffering from paranoia (a psychological"),
        ("FAIRY", "noun: a small being"),
    ],
)
def test_definitions(word, start, lexicon):
    assert lexicon.define(word).startswith(start)


def test_a_chance_ending_is_not_an_inflection(lexicon):
    assert lexicon.senses("HIS") == ("determiner: belonging to that man or boy",)
    assert not any(
        sense.startswith(("form of", "comparative")) for sense in lexicon.senses("SEED") + lexicon.senses("NUMBER")
    )


def test_definitions_are_one_short_inoffensive_line(lexicon):
    lines = [sense for word in Random(1).sample(list(lexicon), 1000) for sense in lexicon.senses(word)]
    assert len(lines) > 300
    assert [line for line in lines if len(line) > 160 or "\n" in line or lexicon.is_offensive(line)] == []


def test_a_sensitive_word_is_neither_masked_nor_obscure(lexicon):
    assert lexicon.is_sensitive("GYPSY")
    assert not lexicon.is_offensive("GYPSY")
    assert not lexicon.is_obscure("GYPSY")
    assert "Roma" in lexicon.define("GYPSY")


def test_a_list_that_was_imported_before_a_word_was_known_to_offend(tmp_path):
    lines = "countdown word list 1\noffered 80 TARBRUSH\noffered 20 BRUSH\noffered 90 BRUTS\noffensive 35 ARSE\n"
    (tmp_path / "words").write_bytes(gzip.compress(lines.encode()))
    lexicon = load_lexicon(tmp_path / "words")
    assert {word: lexicon.level(word) for word in lexicon} == {"TARBRUSH": 80, "BRUSH": 20, "BRUTS": 90, "ARSE": 35}
    assert solve_letters("TARBRUSHE", lexicon).words == ("BRUSH", "BRUTS")


def test_a_list_is_read_once():
    path = Language.EN.rules.data / bundled.WORDS
    assert load_lexicon() is load_lexicon(language="en")
    assert load_lexicon(path) is load_lexicon(str(path))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"cat\ndog\n",
        gzip.compress(b"cat\ndog\n"),
        gzip.compress(b"countdown word list 1\noffered 10 cat\n"),
        gzip.compress(b"countdown word list 1\noffered 10 CAT HORSE\n"),
        (Language.EN.rules.data / bundled.WORDS).read_bytes()[:5000],
        gzip.compress(gzip.decompress(pack_words({"CAT": 10}, senses={"CAT": ["a pet"]}))[:-30]),
    ],
    ids=["empty", "plain", "gzip", "lower case", "mixed lengths", "cut short", "definitions cut short"],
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
