"""What a host writes in a pack, in each language but English. Another language is one more entry.

It is put into the English that the rest of the reader knows, so English is read in every language.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from solvers.languages import Language
from solvers.numbers.spelt import in_figures
from solvers.rewording import Rewordings, reworded, unaccented

_LONGEST = 200  # no heading or name is longer


class PackWords(NamedTuple):
    names: dict[str, str]  # of the columns and the rounds, as we write them
    true_or_false: list[str]
    thousands: str
    headings: Rewordings
    rounds: Rewordings
    cells: Rewordings  # of seconds and points
    keys: Rewordings  # and choices


def _names(theirs: str, wrong_answer: str) -> dict[str, str]:
    ours = "round tiles target answer seconds points clue letters numbers conundrum teaser question break"
    return dict(zip(ours.split(), theirs.split(), strict=True)) | {"wrong answer": wrong_answer}


PACK_WORDS = {
    Language.FR: PackWords(
        _names(
            "manche tirage compte réponse secondes points indice lettres chiffres énigme devinette question pause",
            "mauvaise réponse",
        ),
        ["Vrai", "Faux"],
        "\u202f",
        headings={
            r"^(?:n[°o]|num(?:ero)?)(?: de(?: la)?)?(?: (?:manche|question))?$|ordre": "order",
            "n°": "no",
            "(?:le )?compte est bon": "numbers",
            "(?:le )?mot le plus long": "letters",
            r"type d(?:e |')(?:manche|jeu|epreuve)": "round type",
            "type de question": "question type",
            "manches?|epreuves?|tour": "round",
            "jeu": "game",
            "tirages?|plaques|jetons|tuiles": "tiles",
            "(?:compte|nombre|total) a trouver|cibles?|objectifs?|compte|but": "target",
            "mauvaises reponses|reponses (?:fausses|incorrectes)": "wrong answers",
            "mauvaise reponse|reponse (?:fausse|incorrecte)": "wrong answer",
            "bonnes? reponses?|reponses? (?:correcte|juste|exacte|attendue)s?": "correct answer",
            "(?:autres? reponses?|aussi acceptee?s?|accepter aussi)": "also accept",
            "reponses acceptees": "accepted answers",
            "reponses possibles|propositions|choix$": "choices",
            "proposition|choix": "choice",
            "reponses": "answers",
            "reponse|^r$": "answer",
            "enonce|intitule|texte": "text",
            "(?:temps|duree|chrono)(?: limite| imparti)? en secondes|secondes?": "seconds",
            "(?:temps|duree|chrono)(?: limite| imparti)?": "time",
            "indices?": "clue",
            "variantes?": "variant",
            "lettres": "letters",
            "chiffres|nombres": "numbers",
            r"(?:lettre|chiffre|nombre|plaque)(?= ?\d)": "tile",
            "enigmes?|devinettes?": "conundrum",
            "anagrammes?": "anagram",
            "categorie|sujet|difficulte|niveau|remarques?|commentaires?|auteur|explication": "notes",
            "son": "sound",
        },
        rounds={
            "(?:le )?compte est bon|chiffres?|nombres?|calcul": "numbers",
            "(?:le )?mot le plus long|lettres?": "letters",
            "enigmes?|devinettes?|anagrammes?": "conundrum",
            "qcm|choix multiples?": "multiple choice",
            r"vrai(?: ou |\W+)faux|v ?/ ?f": "true or false",
            "question ouverte": "question",
            "pause|entracte|mi[- ]temps": "break",
            "manche|epreuve|tour": "round",
            "partie": "part",
            "normale|habituel(?:le)?|classique|aucune?": "usual",
            "sondage": "poll",
            "de|des|d'": "",
        },
        cells={
            "secondes?": "s",
            "mn": "min",
            "(?:points?|compte) doubles?|doubles": "double",
            "(?:points?|compte) triples?": "triple",
            "simple": "single",
            "et": "",
        },
        keys={
            "(?:toutes|aucune?|tous)(?: de| des| les)? (?:ces )?(?:reponses|propositions)"
            "(?: ci-dessus| precedentes)?": "all of these",
            "choix|proposition|reponse": "option",
            "et": "and",
        },
    ),
    Language.ES: PackWords(
        _names(
            "ronda fichas objetivo respuesta segundos puntos pista letras cifras enigma acertijo pregunta descanso",
            "respuesta incorrecta",
        ),
        ["Verdadero", "Falso"],
        ".",
        headings={
            r"^(?:n\.?[°o]|num(?:ero)?\.?)(?: de(?: la)?)?(?: (?:ronda|pregunta))?$|orden": "order",
            r"n\.?°": "no",
            "tipo de (?:ronda|prueba|juego)": "round type",
            "tipo de pregunta": "question type",
            "tipo": "type",
            "rondas?|pruebas?": "round",
            "juego": "game",
            "fichas": "tiles",
            "(?:numero |cifra )?objetivos?|meta": "target",
            "(?:respuestas |opciones )?(?:incorrectas|falsas|erroneas)": "wrong answers",
            "(?:respuesta |opcion )?(?:incorrecta|falsa|erronea)": "wrong answer",
            "(?:respuestas? |opcion )?correctas?": "correct answer",
            "otras? respuestas?|tambien vale|aceptar tambien": "also accept",
            "respuestas (?:aceptadas|validas)": "accepted answers",
            "respuestas posibles|opciones|alternativas": "choices",
            "opcion|alternativa": "option",
            "respuestas": "answers",
            "respuesta|^r$": "answer",
            "solucion(?:es)?": "solution",
            "preguntas?|^p$": "question",
            "enunciado|texto|mensaje": "text",
            "(?:tiempo|duracion)(?: limite)? en segundos|segundos?": "seconds",
            "(?:limite de )?tiempo(?: limite)?|duracion|reloj": "time",
            "minutos": "minutes",
            "seg": "sec",
            "pistas?": "clue",
            "variantes?": "variant",
            "puntos|puntuacion": "points",
            "letras": "letters",
            "cifras|numeros": "numbers",
            r"(?:letra|cifra|numero|ficha)(?= ?\d)": "tile",
            "enigmas?|acertijos?": "conundrum",
            "anagramas?": "anagram",
            "categoria|tema|dificultad|nivel|notas?|comentarios?|fuente|autor|fecha|explicacion": "notes",
            "imagen|foto|sonido": "media",
        },
        rounds={
            "(?:la )?cifra exacta|cifras?|numeros?": "numbers",
            "(?:la )?palabra mas larga|letras?": "letters",
            "enigmas?|acertijos?|anagramas?": "conundrum",
            "(?:opcion|eleccion) multiple|(?:tipo )?test": "multiple choice",
            r"verdadero(?: o |\W+)falso|v ?/ ?f": "true or false",
            "preguntas?(?: abierta)?": "question",
            "descanso|pausa|intermedio": "break",
            "ronda|prueba": "round",
            "parte|seccion": "part",
            "habitual|clasic[oa]|ningun[oa]": "usual",
            "encuesta": "poll",
            "hiper": "hyper",
            "de": "",
        },
        cells={
            "segundos?|segs?": "s",
            "minutos?": "min",
            "(?:puntos |puntuacion |vale )?dobles?": "double",
            "(?:puntos |puntuacion |vale )?triples?": "triple",
            "cuadruple": "quadruple",
            "simple|sencillo": "single",
            "puntos?|ptos?": "points",
            "y": "",
        },
        keys={
            "opcion|respuesta": "option",
            "(?:tod[ao]s|ningun[ao] de) l[ao]s anteriores": "all of these",
            "y": "and",
        },
    ),
}


def name_in(language: Language, name: str) -> str:
    return PACK_WORDS[language].names.get(name, name) if language in PACK_WORDS else name


def in_english(text: str, language: Language, part: Literal["headings", "rounds", "cells", "keys"]) -> str:
    """Text that has none of that language's words is left just as it is."""
    return _in_english(text, language, part) if language in PACK_WORDS and 0 < len(text) <= _LONGEST else text


@lru_cache(maxsize=1024)
def _in_english(text: str, language: Language, part: str) -> str:
    plain = " ".join(unaccented(text.lower()).replace("’", "'").replace("_", " ").replace("º", "°").split())
    english = reworded(in_figures(plain, language) if part == "cells" else plain, getattr(PACK_WORDS[language], part))
    return text if english == plain else english
