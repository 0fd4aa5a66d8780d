"""Packs as French and Spanish hosts write them."""

import io
from datetime import date

import openpyxl
import pytest

from bot.files.packs.reading import BadPack, read_pack
from bot.files.packs.template import template
from bot.game.kinds import VARIED
from bot.game.rounds import Kind
from bot.translation import load_catalogue
from solvers import Language, Variant, load_lexicon

FRENCH = """N°;Manche;Tirage;Cible;Réponse;Durée;Points;Indice
1;Le mot le plus long;éératlnois;;;30 secondes;;
2;Le compte est bon;100 8 1 8 2 10;1 234;;1,5 minute;compte double;
3;Lettres;sept voyelles;;;une minute;5 points;
4;CHIFFRES;2 grands et 4 petits;;;1 min 30;;
;Pause;;;;2 mn;;À table !
5;Énigme;;;cœurs;;;Ils battent
6;Question;;;3,14;;;Que vaut π, à peu près ?
"""
SPANISH = """Nº;Ronda;Fichas;Objetivo;Respuesta;Tiempo;Puntos;Pista
1;La palabra más larga;ñaeirtosam;;;30 segundos;;
2;Cifras;100 8 1 8 2 10;1.234;;1,5 minutos;doble;
3;Letras;seis vocales;;;un minuto;5 puntos;
4;CIFRAS;2 grandes y 4 pequeños;;;1 minuto y 30 segundos;;
;Descanso;;;;2 min;;¡A comer!
5;Enigma;;;añejó;;;Lo hizo viejo
6;Pregunta;;;3,14;;;¿Cuánto vale pi, más o menos?
"""


def read(pack, language):
    return read_pack(pack.encode() if isinstance(pack, str) else pack, "pack", load_lexicon(language=language))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("language", "text", "rack", "vowels", "answer", "message"),
    [("fr", FRENCH, "EERATLNOIS", 7, "COEURS", "À table !"), ("es", SPANISH, "ÑAEIRTOSAM", 6, "AÑEJO", "¡A comer!")],
    ids=["fr", "es"],
)
def test_a_csv_from_their_excel(language, text, rack, vowels, answer, message, encoding):
    pack = read(text.replace("π", "pi").replace("\n", "\r\n").encode(encoding), language)
    letters, numbers, dealt_letters, dealt_numbers, teaser, question = pack.boards
    assert (letters.letters, letters.seconds) == (rack, 30)
    assert (numbers.numbers, numbers.target, numbers.seconds, numbers.times) == ((100, 8, 1, 8, 2, 10), 1234, 90, 2)
    assert (dealt_letters.vowels, dealt_letters.seconds, dealt_letters.points) == (vowels, 60, 5)
    assert (dealt_numbers.large, dealt_numbers.seconds) == (2, 90)
    assert (teaser.answer, sorted(teaser.letters)) == (answer, sorted(answer))
    assert (question.kind, question.answer) == (Kind.QUESTION, "3,14")
    assert [(each.message, each.seconds) for each in pack.intervals] == [(message, 120)]
    assert ({board.language for board in pack.boards}, pack.warnings) == ({language}, ())


def test_one_accent_in_windows_1252():
    assert read("ronda;fichas\r\nletras;ÑAEIRTOSAM\r\n".encode("cp1252"), "es").boards[0].letters == "ÑAEIRTOSAM"
    assert read("Question;Réponse\r\nQui est-ce ?;Moi\r\n".encode("cp1252"), "fr").boards[0].answer == "Moi"


@pytest.mark.parametrize("language", ["fr", "es"])
def test_english_is_read_too(language):
    pack = read("round no,type,tiles,seconds,points\n1,letters,4 vowels,1 min,double\n2,N,2 large,45s,x3", language)
    assert [(each.vowels, each.large, each.seconds, each.times) for each in pack.boards] == [
        (4, None, 60, 2),
        (None, 2, 45, 3),
    ]
    assert not pack.warnings


@pytest.mark.parametrize("language", [Language.FR, Language.ES])
def test_what_the_bot_calls_a_round_is_read(language):
    words = load_catalogue(language, None).words
    for kind, variant in VARIED:
        if variant not in language.rules.lacks:
            (board,) = read(f"round\n{words(kind.said)} {words(variant.said)}", language).boards
            assert (board.kind, board.variant) == (kind, variant)


@pytest.mark.parametrize(
    ("language", "text", "choices", "right"),
    [
        ("fr", "Question;Choix A;Choix B;Bonne réponse\nLequel ?;1,5;2,5;choix B", ("1,5", "2,5"), (1,)),
        ("fr", "Question;Réponse 1;Réponse 2;Réponse 3;Réponse correcte\nQui ?;x;y;z;1 et 3", ("x", "y", "z"), (0, 2)),
        ("fr", "Type;Question;Réponse\nVrai/Faux;La Terre est plate.;FAUX", ("Vrai", "Faux"), (1,)),
        ("fr", "Question;Réponse;Mauvaise réponse\nEst-elle plate ?;Faux;Vrai", ("Vrai", "Faux"), (1,)),
        ("es", "Pregunta;Opción 1;Opción 2;Correcta\n¿Cuál?;Lima;Quito;opción 2", ("Lima", "Quito"), (1,)),
        ("es", "Tipo;Pregunta;Respuesta\nVerdadero o falso;Es redonda.;VERDADERO", ("Verdadero", "Falso"), (0,)),
        (
            "es",
            "Pregunta;Respuesta;Respuesta incorrecta\n¿Cuál?;Ninguna de las anteriores;Z",
            ("Z", "Ninguna de las anteriores"),
            (1,),
        ),
    ],
)
def test_choices(language, text, choices, right):
    pack = read(text, language)
    assert (pack.boards[0].choices, pack.boards[0].right, pack.warnings) == (choices, right, ())


@pytest.mark.parametrize(
    ("language", "text", "kinds"),
    [
        ("fr", "Tirage;Compte\n3 grosses plaques;\n5 voyelles;", [Kind.NUMBERS, Kind.LETTERS]),
        ("fr", "Citez un fleuve de Paris;La Seine\nQui a peint Guernica;Picasso", [Kind.QUESTION] * 2),
        ("es", "Pista;Respuesta\n¿Capital de Australia?;Canberra", [Kind.QUESTION]),
        ("es", "Fichas;Solución\nMONOSTARO;astrónomo", [Kind.CONUNDRUM]),
        ("es", "Pregunta;Respuesta\nRonda 1: Arte;\n¿Quién pintó el Guernica?;Picasso", [Kind.QUESTION]),
    ],
)
def test_with_no_round_named(language, text, kinds):
    assert [board.kind for board in read(text, language).boards] == kinds


@pytest.mark.parametrize(
    ("language", "text", "cause"),
    [
        ("fr", "manche\nomelette", "Omelette cannot be played in French"),
        ("es", "ronda;variante\nletras;omelette", "Omelette cannot be played in Spanish"),
        ("fr", "manche\nbelote", "must be lettres, chiffres, énigme, question or pause"),
        ("fr", "manche;tirage\nlettres;4 voyelles, 5 consonnes", '"4 voyelles, 5 consonnes" does not add up to 10'),
        ("fr", "manche;tirage\nchiffres;25,5", "into one number"),
        ("fr", "manche;tirage\nchiffres;100 7,5 3 2", "7,5 is not a whole number"),
        ("fr", "manche;compte\nchiffres;1,000", "could be 1 or 1000"),
        ("es", "ronda;objetivo\ncifras;72,5", "must be a whole number"),
        ("es", "Pregunta;Respuesta;Correcta\n¿Cuál?;Lima;sí\n¿Cuál?;Quito;no", "says whether each answer is right"),
        ("en", "round\nlettres", "must be letters"),
    ],
)
def test_what_is_refused(language, text, cause):
    with pytest.raises(BadPack, match=cause):
        read(text, language)


def test_a_variant_that_the_language_lacks_is_refused_for_the_whole_pack():
    with pytest.raises(BadPack, match="Omelette cannot be played in French"):
        read_pack(b"manche\nlettres", "pack.csv", load_lexicon(language="fr"), Variant.OMELETTE)


@pytest.mark.parametrize(
    ("language", "shown"),
    [("fr", ["3,142", "1 000", "Faux", "14 juillet"]), ("es", ["3,142", "1.000", "Falso", "14 de julio"])],
)
def test_a_workbook_is_read_as_their_excel_shows_it(language, shown):
    book = openpyxl.Workbook()
    book.active.append(["question", "answer"])
    for value, form in ((3.142, "General"), (1000, "#,##0"), (False, "General"), (date(2027, 7, 14), "d-mmm")):
        book.active.append(["Alors ?", value])
        book.active.cell(book.active.max_row, 2).number_format = form
    book.save(saved := io.BytesIO())
    assert [board.answer for board in read(saved.getvalue(), language).boards] == shown


@pytest.mark.parametrize(("language", "heading"), [(Language.FR, "manche"), (Language.ES, "ronda")])
def test_the_template_is_a_pack(language, heading):
    workbook = template(load_catalogue(language, None), language)
    pack = read(workbook, language)
    assert openpyxl.load_workbook(io.BytesIO(workbook)).active["A1"].value == heading
    assert (len(pack.boards), len(pack.intervals), pack.warnings) == (9, 1, ())
    assert len(pack.boards[0].letters) == 10
    assert (len(pack.boards[-1].answer), pack.boards[-1].times) == (9, 2)
    assert pack.boards[-1].answer in load_lexicon(language=language)


@pytest.mark.parametrize(
    ("text", "language", "cause"),
    [(FRENCH, "en", "in French"), (SPANISH, "en", "in Spanish"), (SPANISH, "fr", "in Spanish")],
)
def test_a_pack_in_another_language_is_refused_as_that(text, language, cause):
    with pytest.raises(BadPack, match=f"^Its headings are {cause}"):
        read(text, language)
