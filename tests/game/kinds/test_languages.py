"""Where a language's rules meet the rest of the game."""

from random import Random

import pytest

from bot.files.packs import other_languages
from bot.files.packs.reading import read_pack
from bot.game.events import Who
from bot.game.house_rules import HouseRules
from bot.game.kinds import rules_of
from bot.game.modes.practice import Practice
from bot.game.names import is_decent
from bot.game.play.judge import judge
from bot.game.quiz.teams import Team, check_it_can_be_founded, find_team
from bot.game.rounds import Board, Corner, Kind, Round
from bot.game.state import Level
from bot.game.trivia.wordings import WORDINGS
from solvers import AgainstTheRules, Language, deal_rack, load_lexicon, read_puzzle, read_working, solve_letters
from solvers.letters.entries import look_up
from solvers.letters.spelling import plain_letters
from solvers.numbers.vocabulary import VOCABULARIES

SPANISH = Language.ES


def spanish_round(rack):
    board = Board(Kind.LETTERS, rack, language=SPANISH)
    return Round(1, board, None, corner=rules_of(board).corner(board, HouseRules(), load_lexicon(language=SPANISH)))


@pytest.mark.parametrize("rack", ["ÑAEIRTOSAM", "ZZXJQKÑSOA"])
def test_a_word_that_is_too_short_to_score_wins_nothing_and_is_never_put_forward(rack):
    round_, lexicon = spanish_round(rack), load_lexicon(language=SPANISH)
    rules, answer = rules_of(round_.board), judge(round_.board, round_.corner, "años", lexicon)
    assert (answer.fault, rules.distinction(round_, answer), rules.word_for_the_record(round_.board, answer)) == (
        None,
        None,
        "",
    )
    assert not Practice().wins_outright(round_, answer)
    played = [rules.computer_types(Level.BEGINNER, round_, Random(seed), lexicon) for seed in range(30)]
    offered = [*round_.corner.words, rules.nearest_miss(round_, "AÑO", lexicon), *played]
    assert [word for word in offered if 0 < len(word) < 5] == []


def test_a_spanish_lockdown_has_a_word_that_scores():
    rng, options = Random(1), {"language": SPANISH, "variant": "lockdown"}
    assert all(solve_letters(deal_rack(rng, **options), **options).points for _ in range(300))


@pytest.mark.parametrize(
    ("word", "languages"), [("niggers", "fr es"), ("cunts", "fr es"), ("enculé", "en es"), ("gilipollas", "en fr")]
)
def test_another_language_is_no_way_to_have_an_insult_repeated(word, languages):
    for language in map(Language, languages.split()):
        lexicon, tiles = load_lexicon(language=language), language.fold(word)
        assert look_up(tiles, lexicon).offensive
        for board in (
            Board(Kind.LETTERS, tiles, language=language),
            Board(Kind.QUESTION, answer="x", language=language),
        ):
            assert judge(board, Corner(), word, lexicon).offensive
        assert not is_decent(f"The {word}", language)


@pytest.mark.parametrize(("language", "text"), [("fr", "En retard"), ("es", "Gato negro"), ("en", "A bite of Con Air")])
def test_but_its_own_ordinary_words_stay_ordinary(language, text):
    assert is_decent(text, Language(language))


def test_the_link_does_not_name_a_base_form_that_is_locked():
    entry = look_up("CANTABAMOS", load_lexicon(language=SPANISH))
    assert (entry.page.endswith("/cantar"), entry.without({"CANTAR"}).page) == (True, "")


def test_a_team_is_found_without_its_accents_and_can_have_no_such_twin():
    teams = [Team("Les Zèbres", {}), Team("Les Œufs brouillés", {})]
    assert [find_team(teams, typed) for typed in ("les zebres", "les oeufs brouilles")] == teams
    with pytest.raises(AgainstTheRules, match="Les Zèbres already"):
        check_it_can_be_founded(teams, "Les Zebres", Who(1, "alice"))


@pytest.mark.parametrize("missing", [[VOCABULARIES], [VOCABULARIES, WORDINGS, other_languages.PACK_WORDS]])
def test_a_new_language_plays_before_it_has_words_for_reading(missing, monkeypatch):
    for table in missing:
        monkeypatch.delitem(table, SPANISH)
    assert read_working("(100-10)x8-1", read_puzzle("100 8 1 8 2 10 719", language="es"), language="es").value == 719
    lexicon = load_lexicon(language=SPANISH)
    (_, question) = read_pack(
        b"round,tiles,clue,answer\nletters,4 vowels\nquestion,,Who?,Zed 4", "a.csv", lexicon
    ).boards
    assert judge(question, Corner(), "zed 4", lexicon).fault is None


def test_any_letter_can_be_a_tile_of_its_own():
    assert (plain_letters("søster æ é", keeping="Ø"), plain_letters("søster")) == ("SØSTER AE E", "SOSTER")
