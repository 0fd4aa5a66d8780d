"""Working and puzzles in French and Spanish. The judge is plain arithmetic, as it is for English."""

import random
from fractions import Fraction

import pytest

import solvers
from solvers import BadInput, Language, Puzzle, read_puzzle, read_working
from solvers.numbers.spelt import in_figures
from solvers.rewording import unaccented
from tests.solvers.numbers.test_working_properties import PIECES, deal, random_steps, strictly

PUZZLE = Puzzle((100, 25, 7, 4, 2, 8), 725)
LARGE = Puzzle((100, 75, 10, 7, 5, 1), 750)
SAID = {
    "fr": {
        "+": ["plus", "+"],
        "-": ["moins", "-"],
        "*": ["fois", "multiplié par", "x"],
        "/": ["divisé par", "sur", ":", "/"],
        "=": ["font", "égale", "égal", "ça fait", "ce qui donne", "est égal à", "="],
        "between": [", ", " puis ", " et ", ", ensuite ", ". ", " ; ", "\n", " et puis "],
        "around": ["{}", "J'ai fait {}", "{} et voilà !", "Le compte est bon :\n{}"],
        "thousands": ["", " ", "\u00a0", "\u202f", "\u2009", "."],
    },
    "es": {
        "+": ["más", "+"],
        "-": ["menos", "-"],
        "*": ["por", "multiplicado por", "x"],
        "/": ["entre", "dividido por", "dividido entre", ":", "/"],
        "=": ["son", "da", "igual a", "es", "es igual a", "me da", "="],
        "between": [", ", " luego ", " y ", ", después ", ". ", "; ", "\n", " y luego "],
        "around": ["{}", "Tengo {}", "{} ¡y ya está!", "¡Exacto!\n{}"],
        "thousands": ["", ".", " "],
    },
}


@pytest.mark.parametrize(
    ("language", "typed", "value"),
    [
        ("fr", "100 fois 7 plus 25", 725),
        ("fr", "cent fois sept plus vingt-cinq", 725),
        ("fr", "CENT MULTIPLIÉ PAR SEPT, ÇA FAIT SEPT CENTS, PLUS VINGT CINQ", 725),
        ("fr", "J’ai 725 : 100 x 7 + 25", 725),
        ("fr", "100 plus 4 font 104, fois 7 égale 728, moins 2", 726),
        ("fr", "100 plus 4, le tout multiplié par 7", 728),
        ("fr", "100 plus 4 que je multiplie par 7", 728),
        ("fr", "100 plus 4 multiplié par 7", 128),
        ("fr", "100 divisé par 4 puis fois 7", 175),
        ("fr", "100 sur 4", 25),
        ("fr", "100 : 4 x 7", 175),
        ("fr", "100 et 4 font 104", 104),
        ("fr", "je multiplie 100 par 7 et j'ajoute le 25", 725),
        ("fr", "divise 100 plus 4 par 2", 52),
        ("fr", "7 x 4 = 28, je divise 100 par 2, puis j'additionne les deux", 78),
        ("fr", "j'enlève 4 à 100, puis je multiplie le résultat par 7", 672),
        ("fr", "100 x 7, on retire 4 du résultat", 696),
        ("fr", "4 ôté de 100", 96),
        ("fr", "la somme de 100 et 4, fois 7", 728),
        ("fr", "100 x 7 + 25 + 2 (à 2 près)", 727),
        ("fr", "100 x 7 + 25 + 4 (à 2)", 729),
        ("fr", "Cible : 725. 100 x 7 + 25 sans utiliser le 2 ni le 8, en 20 secondes", 725),
        ("fr", "Étape 1 : 100 fois 7 = 700\nÉtape 2 : 700 plus 25 = 725", 725),
        ("fr", "- 100 fois 7 = 700\n- 700 moins 4 = 696", 696),
        ("fr", "100 fois 7 ou 100 fois 8", 700),
        ("fr", "100x7=700,4x8=32,700+32=732", 732),
        ("fr", "100 x 7 = 700 700 + 25 = 725", 725),
        ("fr", "100 + 4 104 x 7", 728),
        ("fr", "100 x 7 + 25 725", 725),
        ("fr", "100 x 7 = 700,0 + 25", 725),
        ("fr", "a hundred times seven plus twenty-five", 725),
        ("es", "100 por 7 más 25", 725),
        ("es", "cien por siete mas veinticinco son setecientos veinticinco", 725),
        ("es", "Tengo 725: 100 POR 7 MÁS 25", 725),
        ("es", "100 más 4 son 104, por 7 da 728, menos 2 igual a 726", 726),
        ("es", "100 más 4, todo por 7", 728),
        ("es", "100 más 4 y lo multiplico por 7", 728),
        ("es", "100 más 4 por 7", 128),
        ("es", "100 entre 4 y luego por 7", 175),
        ("es", "100 dividido por 4", 25),
        ("es", "100 dividido 4", 25),
        ("es", "100 partido por 4", 25),
        ("es", "divido 100 por 4", 25),
        ("es", "divide 100 más 4 por 2", 52),
        ("es", "100 por 7 y lo divido por 4", 175),
        ("es", "7 por 4 son 28, divido 100 entre 2 y sumo los dos", 78),
        ("es", "4 x 2 = 8, multiplico 100 x 7 = 700, 700 + 8", 708),
        ("es", "8 menos 4, 100 entre el resultado", 25),
        ("es", "a 100 le resto 4", 96),
        ("es", "7 por 4 y se lo resto a 100", 72),
        ("es", "divido el número 100 por 4", 25),
        ("es", "100 por 7 y divido todo por 2", 350),
        ("es", "100 dividido 4 por 2", 50),
        ("fr", "7 fois 4 que j'enlève à 100", 72),
        ("fr", "100 + 4 je multiplie le tout par 7", 728),
        ("es", "le resto 4 a 100", 96),
        ("es", "resta 4 por 2 de 100", 92),
        ("es", "100 por 7 y le sumo un 25", 725),
        ("es", "100 por 7 más 25 más 4, me paso por 4", 729),
        ("es", "100 por 7 más 25 por fin, me sobra el 2", 725),
        ("es", "100 por 7 más 25 por suerte", 725),
        ("es", "Paso 1: 100 por 7 = 700\nPaso 2: 700 más 25 = 725", 725),
    ],
)
def test_working_is_read(language, typed, value):
    assert read_working(typed, PUZZLE, language=language).value == value


@pytest.mark.parametrize("language", SAID)
@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((f"75 x 100 = 7{mark}500, 7{mark}500 / 10 = 750", 750) for mark in " .\u00a0\u202f',"),
        *((f"75 x 100 = 7{mark}500 : 10", 750) for mark in " .\u202f"),
        ("75 x 100 = 7.500,00 / 10", 750),
        ("100 x 10 = 1 000 - 75", 925),
        ("7 + 5 = 12 100 x 75 = 7 500 7 500 / 12", 625),
        ("10 + 1 = 11 x 100 = 1 100 - 75", 1025),
        ("75 x 100 = 7 500 7 500 / 10", 750),
    ],
)
def test_thousands(language, typed, value):
    assert read_working(typed, LARGE, language=language).value == value


@pytest.mark.parametrize(
    ("language", "typed", "reason"),
    [
        *(
            (language, typed, reason)
            for language in SAID
            for typed, reason in [
                ("100 x 7,5", "7,5 is not a whole number"),
                ("100 x 7.5", "7.5 is not a whole number"),
                ("100 x 7'5 + 1", "7'5 is not a whole number"),
                ("100 x 7,5 + 1", "7,5 is not a whole number"),
                ("5 x 1,5 x 100", "1,5 is not a whole number"),
                ("75 / 10 = 7,5 x 100 = 750", "75 ÷ 10 is not a whole number"),
                ("100 x 0,750", "0,750 is not a whole number"),
                ("7 500 / 10", "there is no 7500"),
                ("5 x 7 100 + 75", "there is no 7100"),
                ("5 x 7.100 + 75", "there is no 7100"),
                ("7 100", "7100 is not a tile"),
                ("75 x 100 = 7 600", "is 7500, not 7600"),
                ("100 100 + 75", "there is no 100100"),
            ]
        ),
        ("fr", "10 au carré", "powers"),
        ("fr", "75 x 10 pour cent", "pour cent"),
        ("fr", "le double de 75", "double"),
        ("fr", "100 fois sept et demi", "demi"),
        ("fr", "100 fois 7 virgule 5 plus 1", "virgule"),
        ("fr", "100 par 5", "a sign is missing"),
        ("fr", "100 fois 7 moins", "a number is missing"),
        ("fr", "100 fois 7 moins cinqq", "cinqq"),
        ("fr", "moins 5 plus 100", "cannot start with a minus"),
        ("fr", "750 moins 75 fois 10", "is 0"),
        ("fr", "100 fois 7 font 750", "is 700, not 750"),
        ("fr", "100 plus cent", "only one 100"),
        ("es", "10 al cuadrado", "powers"),
        ("es", "raíz de 100", "raiz"),
        ("es", "la mitad de 100", "mitad"),
        ("es", "100 por 7 y medio", "medio"),
        ("es", "100 fraccionado por 5", "a sign is missing"),
        ("es", "100 por 7 y se lo resto a 75", "below zero"),
        ("fr", "100 plus puis 7", "a number is missing"),
        ("es", "100 entre 7", "not a whole number"),
        ("es", "100 por once", "there is no 11"),
    ],
)
def test_working_is_refused(language, typed, reason):
    with pytest.raises(BadInput, match=reason):
        read_working(typed, LARGE, language=language)


@pytest.mark.parametrize("typed", ["100 fois 7", "100 por 7", "100 x 25 = 2.500"])
def test_english_reads_only_english(typed):
    with pytest.raises(BadInput):
        read_working(typed, PUZZLE)


def typed_in(language, rng, steps):
    said = {name: rng.choice(ways) for name, ways in SAID[language].items()}

    def figures(number):
        return f"{number:,}".replace(",", said["thousands"])

    lines = [f"{figures(a)} {said[sign]} {figures(b)} {said['=']} {figures(c)}" for a, sign, b, c in steps]
    return rng.choice([str, str.upper, unaccented])(said["around"].format(said["between"].join(lines)))


@pytest.mark.parametrize("language", SAID)
def test_legal_steps_are_read_in_any_style(language):
    rng = random.Random(1)
    for _ in range(600):
        puzzle = deal(rng)
        steps, result = random_steps(rng, rng.sample(puzzle.tiles, rng.randint(2, 6)))
        working = read_working(text := typed_in(language, rng, steps), puzzle, language=language)
        assert working.value == result == strictly(working.read_as, puzzle.tiles), text


@pytest.mark.parametrize("language", SAID)
def test_a_tile_too_many_a_wrong_result_or_a_decimal_is_refused(language):
    rng = random.Random(2)
    for _ in range(200):
        puzzle = deal(rng)
        steps, result = random_steps(rng, puzzle.tiles)
        tile = rng.choice(puzzle.tiles)
        greedy = [*steps, (result, "+", tile, result + tile)]
        mistaken = [*steps[:-1], (*steps[-1][:3], result + 1009)]
        a, b, c, d, *_ = sorted(puzzle.tiles)
        decimal = f"{d} {rng.choice(SAID[language]['*'])} {a}{rng.choice(',.')}{b % 9 + 1} + {c}"
        for wrong in (typed_in(language, rng, greedy), typed_in(language, rng, mistaken), decimal):
            with pytest.raises(BadInput):
                read_working(wrong, puzzle, language=language)


@pytest.mark.parametrize("language", SAID)
def test_one_line_of_words_has_the_value_of_its_signs(language):
    rng, read = random.Random(3), 0
    for _ in range(600):
        puzzle = deal(rng)
        first, *others = rng.sample(puzzle.tiles, rng.randint(2, 4))
        rest = [(rng.choice("+-*/"), tile) for tile in others]
        value = strictly(f"{first}" + "".join(f"{sign}{tile}" for sign, tile in rest), puzzle.tiles)
        if value:
            text = f"{first}" + "".join(f" {rng.choice(SAID[language][sign])} {tile}" for sign, tile in rest)
            assert Fraction(read_working(text, puzzle, language=language).value) == value, text
            read += 1
    assert read > 200


@pytest.mark.parametrize("language", SAID)
def test_a_jumble_is_refused_or_legal(language):
    rng = random.Random(4)
    pieces = [*PIECES, *(way for name in "+-*/=" for way in SAID[language][name]), "un", "de", "a", "7,5", "2.500"]
    for _ in range(2000):
        text = rng.choice(["", " "]).join(rng.choices(pieces, k=rng.randint(1, 9)))
        try:
            working = read_working(text, PUZZLE, language=language)
        except BadInput:
            continue
        assert strictly(working.read_as, PUZZLE.tiles) == working.value, text


@pytest.mark.parametrize(
    ("language", "words", "figures"),
    [
        ("fr", "soixante-quinze, quatre-vingt-dix-sept, vingt et un, soixante et onze", "75, 97, 21, 71"),
        ("fr", "quatre cent quatre-vingts, sept mille cinq cents, mille un, nonante-deux", "480, 7500, 1001, 92"),
        ("fr", "cent et quatre, dix deux, septembre", "100 et 4, 10 2, septembre"),
        ("es", "setenta y cinco, veintiuno, ciento cuatro, quinientos doce", "75, 21, 104, 512"),
        ("es", "dos mil quinientos, cien y cuatro, milagro", "2500, 100 y 4, milagro"),
    ],
)
def test_numbers_in_words(language, words, figures):
    assert in_figures(words, Language(language)) == figures


@pytest.mark.parametrize(
    ("language", "typed", "target"),
    [
        ("fr", "100 25 7 4 2 8 725", 725),
        ("fr", "100,25,7,4,2,8 725", 725),
        ("fr", "Cible : 725, plaques : 100 25 7 4 2 8", 725),
        ("fr", "faire 725 avec 100, 25, 7, 4, 2 et 8", 725),
        ("fr", "Trouvez 1 234 avec 100 25 7 4 2 8", 1234),
        ("fr", "100 25 7 4 2 8 cible 1 234", 1234),
        ("fr", "100 25 7 4 2 8 = 1 234", 1234),
        ("fr", "100 25 7 4 2 8 1\u202f234", 1234),
        ("fr", "100 25 7 4 2 8 1 000", 1000),
        ("fr", "cible 5 100 25 7 4 2 8", 5),
        ("es", "objetivo 725 con 100, 25, 7, 4, 2 y 8", 725),
        ("es", "Números: 100 25 7 4 2 8. Objetivo: 1.234", 1234),
        ("es", "100 25 7 4 2 8 1.234", 1234),
        ("es", "make 725 from 100 25 7 4 2 8", 725),
    ],
)
def test_a_puzzle_is_read(language, typed, target):
    assert read_puzzle(typed, language=language) == Puzzle(PUZZLE.tiles, target)


@pytest.mark.parametrize("typed", ["100 25 7,5 4 2 725", "100 25 7 4 2 8 72,5", "100 25 7.5 4 2 725"])
def test_a_puzzle_has_no_decimals(typed):
    with pytest.raises(BadInput, match="not a whole number"):
        read_puzzle(typed, language="fr")


@pytest.mark.parametrize(
    "call",
    [
        lambda **more: solvers.deal_puzzle(random.Random(1), **more),
        lambda **more: solvers.solve_numbers(PUZZLE, **more).value,
        lambda **more: solvers.closest(PUZZLE, **more).value,
        lambda **more: solvers.targets_made((100, 7), **more),
        lambda **more: next(solvers.every_order(PUZZLE, **more)).steps,
        lambda **more: solvers.numbers_points(3, **more),
        lambda **more: solvers.read_puzzle("100 7 700", **more),
        lambda **more: solvers.read_working("100 x 7", PUZZLE, **more),
    ],
)
def test_each_function_takes_a_language(call):
    assert call() == call(language="français") == call(language="es") == call(language=Language.FR)
    with pytest.raises(BadInput, match="A language is one of"):
        call(language="klingon")


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        *(("es", f"cien por siete {more} más 25") for more in ("millones", "cientos", "miles", "tercios", "décimos")),
        *(("fr", f"100 fois 7 {more} plus 25") for more in ("millions", "centaines", "quarts", "dixièmes")),
        *(("en", f"100 times seven {more} plus 25") for more in ("million", "thousands", "thirds", "tenths")),
    ],
)
def test_a_word_that_changes_a_number_is_never_dropped(language, typed):
    with pytest.raises(BadInput, match="is not allowed"):
        read_working(typed, PUZZLE, language=language)


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("es", "abre paréntesis 100 más 4 cierra paréntesis por 7"),
        ("fr", "ouvre parenthèse 100 plus 4 ferme la parenthèse fois 7"),
    ],
)
def test_brackets_can_be_said(language, typed):
    assert read_working(typed, PUZZLE, language=language).value == 728
