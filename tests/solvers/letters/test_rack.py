import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import AgainstTheRules, Unreadable
from solvers.letters.rack import check_fits, fits, read_rack, read_word, word_points


def emoji(letters, first=0x1F1E6):
    return "".join(chr(first + ord(letter) - ord("A")) for letter in letters)


@pytest.mark.parametrize(
    "typed",
    [
        "stpbuaers",
        " Stpbuaers.\n",
        "`S T P B U A E R S`",
        "```\nS T P B U A E R S\n```",
        "s, t, p, b, u, a, e, r, s",
        "['S', 'T', 'P', 'B', 'U', 'A', 'E', 'R', 'S']",
        "“stp bua ers”",
        "S-T-P-B-U-A-E-R-S",
        "| S | T | P | B | U | A | E | R | S |",
        "**STPBUAERS**",
        "**S** **T** **P** **B** **U** **A** **E** **R** **S**",
        "**Letters:** `S T P B U A E R S`",
        "stpbüáèrs",
        "stpbuae\u0301rs",
        "ＳＴＰＢＵＡＥＲＳ",
        "\ufeffSTP\u200bBUA\u00a0ERS",
        "ST🅿️🅱️U🅰️ERS",
        emoji("STPBUAERS"),
        "\u200c".join(emoji("STPBUAERS")),
        emoji("STPBUAERS", 0x1F130),
        emoji("STPBUAERS", 0x1F150),
        "".join(f":regional_indicator_{letter}:" for letter in "stpbuaers"),
        ":flag_st: p :b: u :a: ers",
    ],
)
def test_a_rack_reads_the_same_however_it_is_typed(typed):
    assert read_rack(typed) == "STPBUAERS"


@pytest.mark.parametrize(
    ("typed", "rack"),
    [("🇬🇧", "GB"), ("ab??", "AB??"), ("a❓b :question:", "A?B?"), ("ℹ️Ⓜ️⭕", "IMO"), ("œæ", "OEAE")],
)
def test_flags_blanks_and_ligatures(typed, rack):
    assert read_rack(typed) == rack


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "has none"),
        ("a", "has 1"),
        ("abcdefghijklm", "has 13"),
        ("abc???", "at most 2 blanks"),
        ("100 8 1 8 2 10", "not numbers"),
        ("stpbuaer*", r'\? for a blank, not "\*"'),
        ("stp_uaers", 'not "_"'),
        ("привет", 'not "П"'),
        ("a " * 100_000, "far too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_rack_is_told_the_cause(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        read_rack(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("Related", "RELATED", "related ", "r e l a t e d", "R-E-L-A-T-E-D", '"related"', "‘related’"),
        *("||related||", "**related**", "`related`", "related.", "related?", "rélated", emoji("RELATED")),
        *("7 related", "7: related", "(7) related", "related (7)", "related 7", "related - 7 letters"),
        *("7 ||related||", "||7 related||", "7 letters: related", "7 r e l a t e d"),
    ],
)
def test_a_word_reads_the_same_however_it_is_typed(typed):
    assert read_word(typed) == "RELATED"


@pytest.mark.parametrize("typed", ["print", "hint", "skip", "stop", "letters", "7 letters", "letter (6)"])
def test_no_word_is_swallowed_as_a_command_or_a_declaration(typed):
    assert read_word(typed) == typed.strip("67 ()").upper()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no word"),
        ("7", "no word"),
        ("nice one", "one word"),
        ("x-ray", "hyphens"),
        ("won’t", "apostrophes"),
        ("re1ated", "not numbers"),
        ("rel?ted", r'not "\?"'),
        ("a" * 46, "too long"),
    ],
)
def test_a_bad_word_is_told_the_cause(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        read_word(typed)


@pytest.mark.parametrize("read", [read_rack, read_word])
@given(st.text(max_size=14))
def test_any_text_is_refused_or_reads_as_clean_letters(read, text):
    try:
        letters = read(text)
    except Unreadable:
        return
    assert set(letters) <= set("ABCDEFGHIJKLMNOPQRSTUVWXYZ?")
    assert read(letters) == letters


@pytest.mark.parametrize(
    ("word", "rack", "reason"),
    [
        ("TREES", "TRESABCDO", "there is only one E"),
        ("ZEST", "TRESABCDO", "there is no Z"),
        ("ASSETS", "STPBUAERS", "there are only two Ss"),
        ("ZEES", "TRESABCDO", "there is no Z and there is only one E"),
        ("JAZZ", "JAB?", "there is no Z and there is only one blank"),
    ],
)
def test_a_word_that_does_not_fit_is_told_which_letters_are_short(word, rack, reason):
    assert not fits(word, rack)
    with pytest.raises(AgainstTheRules) as refusal:
        check_fits(word, rack)
    assert str(refusal.value) == reason


@pytest.mark.parametrize(("word", "rack"), [("TREES", "TRES?"), ("JAZZ", "?AJ?"), ("REST", "TRESABCDO")])
def test_words_that_fit(word, rack):
    assert fits(word, rack)
    check_fits(word, rack)


def test_a_nine_is_doubled_and_a_longer_word_never_scores_less():
    assert [word_points("A" * length) for length in (2, 8, 9, 10)] == [2, 8, 18, 20]
