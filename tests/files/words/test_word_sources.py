"""Word lists as they are published."""

import json
import unicodedata
from itertools import product

import pytest

from bot.files.words import word_sources
from bot.files.words.word_import import UNLISTED_LEVEL, import_words
from solvers import BadInput, load_lexicon, solve_letters
from solvers.languages import Language

DIC = "3\nlamp/SM\njump/DGS\nNorwich/M\n"
AFF = """SET UTF-8
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX M Y 1
SFX M 0 's .
SFX D Y 1
SFX D 0 ed .
SFX G N 1
SFX G 0 ing .
PFX R Y 1
PFX R 0 re [^e]
"""
SCRABBLE = "GLOW to shine softly [v -ED, -ING]\nMURKY dim, as in Leeds [adj -KIER]\n"
EVERYDAY = [word for word in load_lexicon().of_lengths(range(2, 8)) if load_lexicon().level(word) <= 20]


@pytest.fixture
def bring(tmp_path):
    def run(data, name="list.txt", language=Language.EN, **beside):
        for suffix, text in beside.items():
            (tmp_path / name).with_suffix(f".{suffix}").write_text(text, encoding="utf-8")
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        reports = []
        import_words(str(tmp_path / name), tmp_path / "words.gz", language=language, report=reports.append)
        assert sorted(load_lexicon(tmp_path / "words.gz")) == reports[0].words
        return reports[0]

    return run


@pytest.fixture
def lexicon(tmp_path):
    return lambda: load_lexicon(tmp_path / "words.gz")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_hunspell_dictionary_is_expanded_by_the_rules_beside_it(ending, bring):
    imported = bring(DIC.replace("\n", ending), "en.dic", aff=AFF.replace("\n", ending))
    assert (imported.form, imported.words) == ("hunspell", ["JUMP", "JUMPED", "JUMPING", "JUMPS", "LAMP", "LAMPS"])
    assert imported.left_out == {"joined": ["lamp's", "Norwich's"], "name": ["Norwich"]}
    assert not any("stems" in warning for warning in imported.warnings)


@pytest.mark.parametrize("name", ["en.dic", "en.txt"])
def test_without_its_rules_it_gives_the_stems_and_a_warning(name, bring):
    imported = bring(DIC, name)
    assert imported.words == ["JUMP", "LAMP"]
    assert "Only the stems" in imported.warnings[0]
    assert "en.aff" in imported.warnings[0]


@pytest.mark.parametrize(
    ("dic", "aff", "words"),
    [
        ("try/SR", AFF, "RETRIES RETRY TRIES TRY"),
        ("do/GR", AFF, "DO DOING REDO"),
        ("edit/R", AFF, "EDIT"),
        ("foot/S\tNoun: countable\nfeet st:foot\nBill/S\nice cream", AFF, "FEET FOOT FOOTS"),
        ("cat/AaBb", "FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .\nSFX aB Y 1\nSFX aB 0 x .", "CAT CATS"),
        ("cat/1,23", "FLAG num\nSFX 23 Y 1\nSFX 23 0 s .\nSFX 2 Y 1\nSFX 2 0 x .", "CAT CATS"),
        ("try/1\ndo/2", f"AF 2\nAF S\nAF G\n{AFF}", "DO DOING TRIES TRY"),
        (
            "scissor/XS\nfoot/S\nfoots/F\nth/C",
            f"NEEDAFFIX X\nFORBIDDENWORD F\nONLYINCOMPOUND C\n{AFF}",
            "FOOT SCISSORS",
        ),
    ],
    ids=["both ends", "one end", "condition", "notes", "long flags", "numbered flags", "aliases", "not words"],
)
def test_hunspells_rules(dic, aff, words, bring):
    assert bring(f"9\n{dic}\n", "en.dic", aff=aff).words == words.split()


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("SFX E Y 1\nSFX E 0 er/S .", "JUMP JUMPER JUMPERS"),
        ("SFX E Y 1\nSFX E 0 er/SE .", "JUMP JUMPER JUMPERER JUMPERS"),
        ("SFX E Y 1\nSFX E 0 er/SX .\nNEEDAFFIX X", "JUMP JUMPERS"),
        ("SFX E Y 1\nSFX E 0 er/R .", "JUMP JUMPER REJUMPER"),
        ("PFX E Y 1\nPFX E 0 out/S .", "JUMP OUTJUMP OUTJUMPS"),
        ("CIRCUMFIX X\nPFX P Y 1\nPFX P 0 ge/X .\nSFX E Y 1\nSFX E 0 t/PX .", "GEJUMPT JUMP"),
        ("ONLYINCOMPOUND C\nSFX E Y 1\nSFX E 0 o/C .", "JUMP"),
    ],
    ids=["two suffixes", "no third", "needs another", "then a prefix", "then a suffix", "in two halves", "compounds"],
)
def test_one_affix_may_allow_another(rules, words, bring):
    assert bring("1\njump/E\n", "en.dic", aff=AFF + rules).words == words.split()


def test_bad_hunspell_files_are_told_the_cause(bring, monkeypatch):
    with pytest.raises(BadInput, match=r"Give the \.dic"):
        bring(AFF, "en.aff")
    with pytest.raises(BadInput, match=r"Line 2 of the \.aff"):
        bring(DIC, "en.dic", aff="SFX S Y 1\nSFX S 0 s [^y")
    monkeypatch.setattr(word_sources, "MAX_FORMS", 5)
    with pytest.raises(BadInput, match="limit of 5 words"):
        bring(DIC, "en.dic", aff=AFF)


def test_a_list_with_definitions_keeps_them(bring, lexicon):
    imported = bring(SCRABBLE)
    assert (imported.form, imported.words, imported.defined) == ("definitions", ["GLOW", "MURKY"], 2)
    assert [lexicon().define(word) for word in imported.words] == [
        "verb: to shine softly",
        "adjective: dim, as in Leeds",
    ]
    assert solve_letters("MURKYGLOW", lexicon()).best == ("MURKY",)


@pytest.mark.parametrize(
    "text",
    [
        "glow\tto shine softly\nmurky\tdim, as in Leeds",
        "glow: to shine softly\nmurky: dim, as in Leeds",
        "Glow - to shine softly\nMurky – dim, as in Leeds",
        'glow,to shine softly\nmurky,"dim, as in Leeds"',
        'sep=,\nRank,Word,Definition\n1,glow,"to shine\nsoftly"\n2,murky,"dim, as in Leeds"\n,,',
        "My Own Words (2019). 2 words.\n\nGLOW\tto shine softly\nMURKY\tdim, as in Leeds",
        '{"glow": "to shine softly", "murky": "dim, as in Leeds"}',
        '[{"word": "glow", "definition": "to shine softly"}, {"word": "murky", "definition": "dim, as in Leeds"}]',
    ],
)
def test_definitions_however_they_are_set_out(text, bring, lexicon):
    assert bring(text).words == ["GLOW", "MURKY"]
    assert [lexicon().define(word) for word in ("GLOW", "MURKY")] == ["to shine softly", "dim, as in Leeds"]


def test_a_dictionary_with_no_marks_is_known_by_its_order(bring, lexicon):
    words = ["ant", "bee", "cow", "doe", "eel", "fox", "gnu", "hen", "imp", "jay"]
    assert bring("\n".join(f"{word} the {word[::-1]} spelt backwards" for word in words)).defined == len(words)
    assert lexicon().define("GNU") == "the ung spelt backwards"


def test_a_list_with_many_phrases_has_no_definitions(bring):
    words = ["ant", "bee", "cow", "doe", "eel", "fox", "gnu", "hen", "imp", "jay"]
    imported = bring("\n".join(line for word in words for line in (word, f"{word} in a hat", f"{word}s", f"{word}y")))
    assert (len(imported.words), imported.defined, len(imported.left_out["phrase"])) == (30, 0, 10)


def test_a_list_in_which_few_words_have_definitions(bring):
    imported = bring("\n".join(f"{word}: a word" + " or so" * n if n < 9 else word for n, word in enumerate(EVERYDAY)))
    assert (len(imported.words), imported.defined) == (len(EVERYDAY), 9)


def test_a_lists_own_senses_are_short_clean_and_few(bring, lexicon):
    bring(f"AA lava [n -S] / two / three / four\nAAS <aa=n> [n]\nBIG {'very ' * 99}\nPOO shit [n]\nCAT\nARSE a bottom")
    assert lexicon().senses("AA") == ("noun: lava", "two", "three")
    assert len(lexicon().define("BIG")) <= 160
    for word in ("AAS", "POO", "CAT", "ARSE"):
        assert lexicon().senses(word) == load_lexicon().senses(word)


@pytest.mark.parametrize(
    "text",
    [
        "# animals\ncat\ndog\n\neel\n",
        "Three Animals, 2019\n\nCAT\nDOG#\nEEL+\n",
        "cat 120\ndog 7\neel 1",
        "1. cat\n2. dog\n3. eel",
        "11\tcat\n12\tdog\n13\teel",
        "- cat\n- dog\n- eel",
        "word;pos;count\ncat;noun;3\ndog;verb;2\neel;noun;1",
        "".join(f"{word} noun {count}\n" for word in ("cat", "dog", "eel") for count in range(4)),
        "cat\ncat's\nChevrolet\nDog\neel\nice cream\nNASA\nun-\netc.\nwon't\nx-ray",
        "cat, dog, eel\neel, dog, cat",
        "CAT DOG\nEEL CAT",
        '["cat", "dog", "eel"]',
        '{"cat": 1, "dog": 1, "eel": 1}',
        '{"words": ["cat", "dog", "eel"]}',
    ],
)
def test_a_plain_list_however_it_is_set_out(text, bring):
    imported = bring(text)
    assert (imported.words, imported.defined) == (["CAT", "DOG", "EEL"], 0)


def test_running_text_gives_every_word(bring):
    imported = bring("Rain, said Carol, is wet.\nNASA had no view on it;\nnor did Lego™.\nIt’s a pity.")
    assert imported.form == "prose"
    assert " ".join(imported.words) == "CAROL DID HAD IS IT LEGO NASA NO NOR ON PITY RAIN SAID VIEW WET"


@pytest.mark.parametrize("between", ["\n", " "])
def test_a_file_in_two_encodings_keeps_the_words_of_both(between, bring):
    words = ["tea", "café", "and", "naïve", "crêpe", "toast", "won’t", "œuvre", "with", "jam"]
    imported = bring(between.join(words).encode() + f"{between}purée".encode("cp1252"))
    assert " ".join(imported.words) == "AND CAFE CREPE JAM NAIVE OEUVRE PUREE TEA TOAST WITH"


def test_a_garbled_comment_costs_no_words(bring):
    assert bring("# Made by RenÃ© Example\ncafé\nnaïve\nhouse\n").words == ["CAFE", "HOUSE", "NAIVE"]


@pytest.mark.parametrize("between", ["\n", " "])
@pytest.mark.parametrize("stray", [b"\xff", b"\xe9", b"\xa3", b"\x92", b"\x81"])
def test_a_stray_byte_makes_up_no_words(stray, between, bring):
    imported = bring(between.join(["tea", "café", "jam", "bu"]).encode() + stray + b"ns")
    assert imported.words == ["CAFE", "JAM", "TEA"]
    assert len(imported.left_out["damaged"]) == 1
    assert "damaged" in imported.warnings[0]


def test_a_programs_source_is_warned_of(bring):
    assert "So few words will not make a game" in bring("import os\n\nprint(os.name)\n", "main.py").warnings[0]


def test_a_real_list_has_no_warning(bring):
    assert bring("\n".join(EVERYDAY)).warnings == []


def test_a_long_list_of_junk_is_warned_of(bring):
    lacking, strange = bring(json.dumps([f"{word}QX" for word in EVERYDAY])).warnings
    assert "of the commonest English words" in lacking
    assert "100% of its words are not in the bundled list" in strange


SAVED_AS = {
    "UTF-8": str.encode,
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "garbled": lambda text: text.encode().decode("latin-1").encode(),
}


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("between", ["\n", " "])
@pytest.mark.parametrize(
    ("language", "written", "words"),
    [
        (Language.ES, "año ano canción pingüino ñu", "ANO AÑO CANCION PINGUINO ÑU"),
        (Language.FR, "élève élevé œuf garçon cañon", "CANON ELEVE GARCON OEUF"),
    ],
)
def test_a_list_keeps_its_languages_letters(language, written, words, between, saved, bring, lexicon):
    assert bring(saved(written.replace(" ", between)), language=language).words == words.split()
    assert lexicon().language is language


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_french_dictionary_gives_its_endings_and_no_elisions(form, bring):
    aff = """FLAG long
        NEEDAFFIX ()
        PFX L' Y 1
        PFX L' 0 l' [é]
        SFX p+ Y 2
        SFX p+ er é/L' er po:ppas
        SFX p+ er ées er po:ppas
        SFX S. Y 1
        SFX S. é és é"""
    dic, aff = (unicodedata.normalize(form, text) for text in ("2\nélever/p+() po:v1\nété/S.L'\n", aff))
    imported = bring(dic, "fr.dic", Language.FR, aff=aff)
    assert (imported.words, imported.left_out) == (["ELEVE", "ELEVEES", "ETE", "ETES"], {})


def test_a_list_in_another_language_borrows_nothing_from_english(bring, lexicon):
    bring("retard\npain\nsnowdrop\nconnard\n", language=Language.FR)
    french, mine = load_lexicon(language="fr"), lexicon()
    assert [mine.level(word) for word in ("RETARD", "PAIN")] == [french.level("RETARD"), french.level("PAIN")]
    assert (mine.level("SNOWDROP"), mine.senses("SNOWDROP")) == (UNLISTED_LEVEL, ())
    assert (mine.senses("PAIN"), mine.is_offensive("RETARD"), mine.is_offensive("CONNARD")) == (("pain",), False, True)


@pytest.mark.parametrize(
    ("language", "text"),
    [(Language.FR, "Rang;Mot;Définition\n1;été;la saison"), (Language.ES, "palabra,significado\nete,la saison")],
)
def test_a_tables_headings_may_be_in_its_language(language, text, bring, lexicon):
    assert bring(text, language=language).words == ["ETE"]
    assert lexicon().define("ETE") == "la saison"


@pytest.mark.parametrize(("its_own", "named"), list(product(Language, Language)))
def test_a_list_in_another_language_is_told_the_option(its_own, named, bring):
    familiar = load_lexicon(language=its_own).of_lengths(range(2, 8), up_to_level=35)
    warnings = bring("\n".join(familiar).lower(), language=named).warnings
    assert [f"--language {its_own}" in warning for warning in warnings] == ([] if named is its_own else [True])


def test_a_french_list_with_conjugations_is_told_that_they_will_count(bring):
    familiar = list(load_lexicon(language="fr").of_lengths(range(2, 8), up_to_level=35))
    conjugated = [word + ending for word in familiar if word.endswith("ER") for ending in ("AIT", "ONT", "IEZ")]
    (warning,) = bring("\n".join(familiar + conjugated), language=Language.FR).warnings
    assert "It has conjugated verbs" in warning
