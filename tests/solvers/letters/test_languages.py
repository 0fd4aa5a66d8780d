"""The letters game in French and Spanish."""

from collections import Counter
from functools import cache
from random import Random

import pytest

import solvers
from solvers import AgainstTheRules, BadInput, Language, Variant, load_lexicon, score_word, solve_letters
from solvers.letters import index
from solvers.letters.accents import spelt, wiktionary_page
from solvers.letters.conundrums import twist_of
from solvers.letters.word_file import pack_words

OTHERS = [Language.FR, Language.ES]


@cache
def every_word(language):
    return list(load_lexicon(language=language))


def obvious_search(rack, lexicon, words):
    tiles, blanks = Counter(rack), rack.count("?")
    likely = (word for word in words if len(word) <= len(rack) and len(set(word).difference(rack)) <= blanks)
    found = [word for word in likely if (Counter(word) - tiles).total() <= blanks and not lexicon.is_offensive(word)]
    found.sort(key=lambda word: (-len(word), lexicon.level(word), word))
    return tuple(word for word in found if not lexicon.is_obscure(word)), tuple(filter(lexicon.is_obscure, found))


@pytest.mark.parametrize(
    ("language", "rack"),
    [
        *((language, solvers.deal_rack(Random(1), language=language)) for language in OTHERS),
        *(("fr", rack) for rack in ("COEURSYWK", "EEEESST?", "CONSTITUTION")),
        *(("es", rack) for rack in ("ÑAEIRTOSAM", "ÑOÑERIAS", "NINOSA?", "ZÑ??A")),
    ],
)
def test_the_search_agrees_with_an_obvious_one(language, rack):
    solution, lexicon = solve_letters(rack, language=language), load_lexicon(language=language)
    assert solution.words
    assert (solution.words, solution.obscure) == obvious_search(rack, lexicon, every_word(language))


@pytest.mark.parametrize("long_list", [0, index.LONG_LIST], ids=["as a long list", "as a short list"])
def test_so_does_that_of_any_list(long_list, monkeypatch, tmp_path):
    monkeypatch.setattr(index, "LONG_LIST", long_list)
    rng = Random(1)
    for number in range(30):
        words = {"".join(rng.choices("ANÑZ", k=rng.randint(2, 13))) for _ in range(rng.randrange(200))}
        (path := tmp_path / f"{number}.gz").write_bytes(pack_words(dict.fromkeys(words, 10), Language.ES))
        lexicon = load_lexicon(path)
        for blanks in range(3):
            rack = "?" * blanks + "".join(rng.choices("ANÑZ", k=rng.randint(2, 10)))
            assert solve_letters(rack, lexicon).words == obvious_search(rack, lexicon, words)[0], rack


@pytest.mark.parametrize(
    ("language", "word", "rack", "points"),
    [
        ("fr", "Élèves", "eeelvsabcd", 6),
        ("fr", "cœur", "COEURABCDF", 5),
        ("fr", "garçon 6 lettres", "GARCONEEEE", 6),
        ("fr", "orientales", "tirage : eeratlnois", 10),
        ("fr", "retard", "RETARDZZZZ", 6),
        ("es", "¡señorita!", "ñaeirtosam", 8),
        ("es", "sen\u0303orita", "n\u0303aeirtosam", 8),
        ("es", "pingüino", "PINGUINOZZ", 8),
        ("es", "año", "ñaeirtosam", 0),
        ("es", "negro", "NEGROZZZZZ", 5),
    ],
)
def test_accents_are_optional_and_a_letter_is_a_point(language, word, rack, points):
    assert score_word(word, rack, language=language) == points


@pytest.mark.parametrize(
    ("language", "word", "rack"),
    [
        ("es", "señorita", "NAEIRTOSAM"),
        ("es", "senorita", "ÑAEIRTOSAM"),
        ("es", "senorita", "NAEIRTOSAM"),
        ("fr", "mangeait", "MANGEAITZZ"),
        ("fr", "weather", "WEATHERZZZ"),
    ],
)
def test_what_does_not_score(language, word, rack):
    with pytest.raises(AgainstTheRules):
        score_word(word, rack, language=language)


@pytest.mark.parametrize(
    ("language", "vowels", "counts"), [("fr", "AEIOUY", {3, 4, 5, 6, 7}), ("es", "AEIOU", {3, 4, 5, 6})]
)
def test_racks_are_ten_tiles_from_the_languages_piles(language, vowels, counts):
    rng, rules = Random(1), Language(language).rules
    racks = [solvers.deal_rack(rng, language=language) for _ in range(500)]
    assert {len(rack) for rack in racks} == {10}
    assert {sum(letter in vowels for letter in rack) for rack in racks} == counts
    assert all(Counter(rack) <= Counter(rules.vowel_pile + rules.consonant_pile) for rack in racks)
    assert ("Ñ" in "".join(racks)) == (language == "es")


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("variant", [None, *(each for each in Variant if each is not Variant.OMELETTE)])
def test_each_variant_deals_what_can_be_solved_and_scored(language, variant):
    rng, lexicon, options = Random(1), load_lexicon(language=language), {"language": language, "variant": variant}
    for _ in range(5):
        rack, conundrum = solvers.deal_rack(rng, **options), solvers.deal_conundrum(rng, **options)
        solution = solve_letters(rack, **options)
        assert {score_word(word, rack, **options) for word in solution.best} == {solution.points}
        assert list(twist_of(variant).answers(conundrum.tiles, lexicon)) == [conundrum.answer]


@pytest.mark.parametrize(("language", "name"), [("fr", "French"), ("Español", "Spanish")])
def test_a_variant_that_the_list_cannot_support_is_refused_by_name(language, name):
    with pytest.raises(AgainstTheRules, match=f"Omelette cannot be played in {name}"):
        solve_letters("abc", variant="omelette", language=language)


def test_a_language_that_we_lack_or_that_is_not_the_lists_is_refused():
    with pytest.raises(BadInput, match='one of en, fr, es, not "de"'):
        solve_letters("abc", language="de")
    with pytest.raises(BadInput, match="is in English, not French"):
        solve_letters("abc", load_lexicon(), language="fr")


def test_a_word_is_printed_with_its_accents_and_links_to_its_base_form():
    assert [spelt(word, Language.FR) for word in ("GARCON", "MAISON", "ZZZ")] == ["GARÇON", "MAISON", "ZZZ"]
    assert spelt("TAÑERIAMOS", Language.ES) == "TAÑERÍAMOS"
    assert wiktionary_page("GARCONS", Language.FR) == "https://fr.wiktionary.org/wiki/gar%C3%A7on"
    assert wiktionary_page("PAIN", Language.EN) == wiktionary_page("ZZZ", Language.FR) == ""
