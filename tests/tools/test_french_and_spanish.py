"""What the French and Spanish recipes made."""

from collections import Counter

import pytest

from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.accents import spelt
from solvers.letters.entries import look_up
from solvers.letters.lexicon import load_lexicon
from solvers.letters.offensive import is_delicate, is_offensive, is_sensitive, is_unfit_to_offer
from solvers.letters.word_file import OBSCURE, read_words

FR, ES = BOTH = Language.FR, Language.ES


def tiles(words, language):
    return language.fold(words).split()


@pytest.mark.parametrize(
    ("language", "offered", "obscure", "refused"),
    [
        (
            FR,
            "chevaux heureuse manger mangeant mangées été œufs yeux mètre litres kilomètre messieurs",
            "peutêtre arcenciel décikatal",
            "mangeons mangeait étions finirent km etc xive lyon big anglo yottamètre aujourdhui anticonstitutionnel",
        ),
        (
            ES,
            "año ano niñas canciones comiésemos fueron deshacer acusaciones lápices pingüino ampelídeas parte",
            "comerlo dándoselas mirándote serlo españa",
            "madrid km avda cómpralo comeres añoo rápidamentes desafortunadamente",
        ),
    ],
    ids=BOTH,
)
def test_known_words_are_in_and_out(language, offered, obscure, refused):
    lexicon = load_lexicon(language=language)
    assert [word for word in tiles(offered, language) if word not in lexicon or lexicon.is_obscure(word)] == []
    assert [word for word in tiles(obscure, language) if not lexicon.is_obscure(word)] == []
    assert [word for word in tiles(refused, language) if word in lexicon] == []


@pytest.mark.parametrize(("language", "about"), [(FR, 146_000), (ES, 516_000)])
def test_the_count_is_near_the_recipes_and_the_words_hold_no_levels(language, about):
    shelves = read_words(language.rules.data / bundled.WORDS).shelves
    assert sum(len(shelf.words()) for shelf in shelves if shelf.standing != OBSCURE) == pytest.approx(about, rel=0.03)
    assert {shelf.level for shelf in shelves} == {70, 80}
    assert {shelf.length for shelf in shelves} == set(range(2, 13))


@pytest.mark.parametrize(
    ("language", "word", "level", "printed", "senses"),
    [
        (FR, "ELEVES", 20, "ÉLÈVES", ("élèves (élève)", "élevés (élever)")),
        (FR, "OEUF", 35, "OEUF", ("œuf",)),
        (FR, "PEUTETRE", 80, "PEUTÊTRE", ("peut-être",)),
        (ES, "ACUSACIONES", 20, "ACUSACIONES", ("acusaciones (acusación)",)),
        (ES, "CANCION", 20, "CANCIÓN", ("canción",)),
        (ES, "PERFUMARIAIS", 70, "PERFUMARÍAIS", ("perfumaríais (perfumar)",)),
    ],
)
def test_a_word_has_its_level_its_accents_and_its_base(language, word, level, printed, senses):
    lexicon = load_lexicon(language=language)
    assert (lexicon.level(word), spelt(word, language), lexicon.senses(word)) == (level, printed, senses)


@pytest.mark.parametrize(
    ("language", "word", "cause", "meant"),
    [
        (FR, "MANGEONS", "conjugated", ("MANGER",)),
        (FR, "ETAIENT", "conjugated", ("ETRE",)),
        (FR, "VA", "conjugated", ("ALLER",)),
        (FR, "YOUTUBE", "name", ()),
        (FR, "LYON", "name", ()),
        (FR, "KM", "abbreviation", ()),
        (ES, "MADRID", "name", ()),
        (ES, "AVDA", "abbreviation", ()),
    ],
)
def test_a_refusal_has_its_cause(language, word, cause, meant):
    entry = look_up(word, load_lexicon(language=language))
    assert (entry.accepted, entry.cause, entry.meant) == (False, cause, meant)


@pytest.mark.parametrize(
    ("language", "offensive", "sensitive", "ordinary"),
    [
        (
            FR,
            "conne connards enculées emmerdeuses niquez foutu salopes bougnoules négresse pédés tabarnak",
            "gitanes culs bâtarde pissé",
            "retard faire fous baiser chat pinasse tringle connu concert députés pédale salopette monténégrin chien",
        ),
        (
            ES,
            "coño putas jodiendo follaron mierdas cabrones gilipollas maricones sudacas pendejas chingaste",
            "culos zorras moros gringa",
            "año cono negro drogas con coger concha disputa computadora follaje maqueta fuelle mora pollo vergüenza",
        ),
    ],
    ids=BOTH,
)
def test_each_language_has_its_own_unfit_words(language, offensive, sensitive, ordinary):
    assert [word for word in tiles(offensive, language) if not is_offensive(word, language)] == []
    assert [word for word in tiles(sensitive, language) if not is_sensitive(word, language)] == []
    assert [word for word in tiles(ordinary, language) if is_unfit_to_offer(word, language)] == []


@pytest.mark.parametrize("language", BOTH)
@pytest.mark.parametrize(("name", "length", "fewest"), [(bundled.CONUNDRUMS, 9, 600), (bundled.TWELVES, 12, 400)])
def test_every_conundrum_is_familiar_and_has_one_answer(language, name, length, fewest):
    lexicon, answers = load_lexicon(language=language), bundled.listed(language.rules.data / name)
    sharing_letters = Counter("".join(sorted(word)) for word in lexicon.of_lengths([length]))
    assert len(answers) >= fewest
    for answer in answers:
        assert sharing_letters["".join(sorted(answer))] == 1, answer
        assert lexicon.level(answer) <= 35, answer
        assert not is_unfit_to_offer(answer, language), answer
        assert not is_delicate(answer, language), answer
