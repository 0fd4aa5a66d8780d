"""In French and Spanish too, a wrong answer never scores, and what is only close goes to the hosts."""

import pytest

from bot.game.kinds.question import NEAR_MISS, WRONG
from bot.game.play.judge import judge
from bot.game.rounds import Board, Corner, Kind
from bot.render.kinds import in_a_receipt
from solvers import Language, load_lexicon


def judged(language, typed, **fields):
    board = Board(Kind.QUESTION, language=Language(language), **{"clue": "Alors ?", **fields})
    return judge(board, Corner(), typed, load_lexicon(language=language))


def pairs(text):
    return [pair.strip().split(" = ") for pair in text.split(";")]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "La Seine = seine; Australie = l’Australie; L'Étranger = etranger; un chat = le chat; cœur = coeur"),
        ("fr", "chat = chats; chevaux = le cheval; travail = travaux; bateau = les bateaux; Mercure (métal) = mercure"),
        ("fr", "97 = quatre-vingt-dix-sept; 1000 = mille; 1 000 = 1.000; 1000 = 1\u202f000; 3,14 = 3.14; 2,50 = 2,5"),
        ("fr", "Les Trois Mousquetaires = 3 mousquetaires; 2 000 000 = deux millions; 1 000 000 = un million"),
        ("fr", "1 = un; Louis XIV = louis 14; François Ier = francois 1er; 50 % = cinquante pour cent; -5 = moins 5"),
        ("fr", "Vrai = VRAI; True = vrai; Roméo et Juliette = Romeo & Juliette; 0,5 = 1/2"),
        ("es", "El Ebro = ebro; gato = los gatos; luz = luces; canción = canciones; España = ¡ESPAÑA!"),
        ("es", "11 = once; 1.000 = mil; 1500 = 1.500; 3,14 = 3.14; 1.000.000 = un millón; 35 = treinta y cinco"),
        ("es", "Verdadero = cierto; False = falso; Felipe II = felipe 2; 10 % = diez por ciento"),
    ],
)
def test_these_score(language, text):
    for key, typed in pairs(text):
        assert judged(language, typed, answer=key).fault is None, (key, typed)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "la tour = le tour; cour = cours; fil = fils; Irlande = Islande; Picasso = picaso; Vrai = oui"),
        ("fr", "thé vert = vert; La mineur = mineur; Corée (du Nord) = Corée; colour = color; 1,500 = 1500"),
        ("fr", "1,500 = 1,5; 3,142 = 3.142; Faux = non; an 2000 = 2000"),
        ("fr", "Vrai = V; Faux = F"),
        ("es", "Verdadero = v; Falso = f"),
        ("es", "el cura = la cura; año = ano; a ciegas = ciegas; Verdadero = sí; mouse = mousse"),
    ],
)
def test_these_go_to_the_hosts(language, text):
    for key, typed in pairs(text):
        assert judged(language, typed, answer=key).fault == NEAR_MISS, (key, typed)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "Vrai = faux; 1000 = 1001; 80 = quatre; océan Indien = océan Atlantique; 3,14 = 31,4; 0 = none"),
        ("fr", "Faux = V; Vrai = F; Vrai = 5"),
        ("es", "10 = ten; 1.000 = 1; Verdadero = falso; río Ebro = río Tajo; 10 = once"),
    ],
)
def test_these_are_wrong(language, text):
    for key, typed in pairs(text):
        assert judged(language, typed, answer=key).fault == WRONG, (key, typed)


@pytest.mark.parametrize(
    ("language", "clue", "key", "typed"),
    [
        ("fr", "Quel est le pluriel de cheval ?", "chevaux", "cheval"),
        ("fr", "Écrivez 80 en toutes lettres.", "quatre-vingts", "80"),
        ("fr", "Quel film de Hitchcock date de 1963 ?", "Les Oiseaux", "l'oiseau"),
        ("es", "¿Cómo se escribe 16?", "dieciséis", "16"),
    ],
)
def test_where_the_form_is_the_answer_no_other_scores(language, clue, key, typed):
    assert judged(language, typed, answer=key, clue=clue).fault == NEAR_MISS
    assert judged(language, key, answer=key, clue=clue).fault is None


@pytest.mark.parametrize(
    ("language", "typed"), [("fr", "réponse B"), ("fr", "mille"), ("es", "Opción b"), ("es", "1.000")]
)
def test_a_choice_can_be_typed(language, typed):
    assert judged(language, typed, choices=("1", "1000"), right=(1,)).value == 2


@pytest.mark.parametrize(("key", "typed"), pairs("Paris = un pari; Tours = tour; Cannes = canne; Le Mans = man"))
def test_a_name_is_no_plural(key, typed):
    assert judged("fr", typed, answer=key).fault


def test_a_ruling_on_the_wrong_gender_cannot_reach_the_right_answer():
    said = [judged("fr", typed, answer="Le Tour").read_as for typed in ("le tour", "tour", "la tour")]
    assert said == ["TOUR", "TOUR", "LA TOUR"]


@pytest.mark.parametrize(
    ("language", "typed", "keys"), [("fr", "la tour", "Le Tour|La tour|Zut"), ("en", "a third", "1/3|Zed")]
)
def test_a_receipt_is_the_same_whatever_the_key(language, typed, keys):
    board = Board(Kind.QUESTION, language=Language(language))
    shown = {in_a_receipt(board, judged(language, typed, answer=key)) for key in keys.split("|")}
    assert shown == {typed.split()[1].upper()}
