"""A workbook for a host to start from."""

import io

from bot.files.packs.other_languages import name_in
from bot.files.packs.reading import MAX_ROUNDS
from solvers.languages import Language
from solvers.phrases import ENGLISH, Catalogue, phrase, phrase_as

FILENAME = "countdown-pack.xlsx"

_WIDTHS = {"round": 12, "tiles": 20, "target": 9, "answer": 24, "seconds": 10, "points": 9, "clue": 50}
_WIDTHS |= dict.fromkeys("ABCD", 16)
_ENGLISH = [
    {"round": "letters", "tiles": "STPBUAERS"},
    {"round": "numbers", "tiles": "75 4 9 2 6 1", "target": "512"},
    {"round": "teaser", "tiles": "MOONSTARER", "answer": "ASTRONOMER", "clue": "Works nights"},
    {"round": "question", "answer": "Canberra", "points": "5", "clue": "What is the capital of Australia?"},
    {"round": "break", "seconds": "2 min", "clue": "Half time. Put the kettle on!"},
    {"round": "letters", "tiles": "4 vowels"},
    {"round": "numbers", "tiles": "2 large", "seconds": "1 min"},
    {"round": "question", "answer": "Eros | Anteros", "points": "5", "clue": "Who stands in Piccadilly Circus?"},
    {"round": "question", "answer": "B", "clue": "Which is a prime?", "A": "51", "B": "53", "C": "55", "D": "57"},
    {"round": "conundrum", "answer": "CHOCOLATE", "points": "double"},
]
_FRENCH = [
    {"round": "lettres", "tiles": "EERATLNOIS"},
    {"round": "chiffres", "tiles": "75 4 9 2 6 1", "target": "512"},
    {"round": "devinette", "tiles": "MOTSRANOE", "answer": "ASTRONOME", "clue": "Travaille la nuit"},
    {"round": "question", "answer": "Canberra", "points": "5", "clue": "Quelle est la capitale de l’Australie ?"},
    {"round": "pause", "seconds": "2 min", "clue": "Mi-temps. C’est l’heure du café !"},
    {"round": "lettres", "tiles": "4 voyelles"},
    {"round": "chiffres", "tiles": "2 grandes", "seconds": "1 min"},
    {"round": "question", "answer": "Molière | Poquelin", "points": "5", "clue": "Qui a écrit L’Avare ?"},
    {"round": "question", "answer": "B", "clue": "Lequel est premier ?", "A": "51", "B": "53", "C": "55", "D": "57"},
    {"round": "énigme", "answer": "PARAPLUIE", "points": "double"},
]
_SPANISH = [
    {"round": "letras", "tiles": "ÑAEIRTOSAM"},
    {"round": "cifras", "tiles": "75 4 9 2 6 1", "target": "512"},
    {"round": "acertijo", "tiles": "MONOSTARO", "answer": "ASTRÓNOMO", "clue": "Trabaja de noche"},
    {"round": "pregunta", "answer": "Canberra", "points": "5", "clue": "¿Cuál es la capital de Australia?"},
    {"round": "descanso", "seconds": "2 min", "clue": "Descanso. ¡Hora del café!"},
    {"round": "letras", "tiles": "4 vocales"},
    {"round": "cifras", "tiles": "2 grandes", "seconds": "1 min"},
    {"round": "pregunta", "answer": "Cervantes | Miguel de Cervantes", "clue": "¿Quién escribió el Quijote?"},
    {"round": "pregunta", "answer": "B", "clue": "¿Cuál es primo?", "A": "51", "B": "53", "C": "55", "D": "57"},
    {"round": "enigma", "answer": "CHOCOLATE", "points": "doble"},
]
_EXAMPLES = {Language.EN: _ENGLISH, Language.FR: _FRENCH, Language.ES: _SPANISH}
_NOTES = (
    phrase(
        "Write a row for each round on the Rounds sheet, in the place of the examples. What you leave blank is dealt."
    ),
    phrase("round: letters, numbers, conundrum (or teaser), question, or break."),
    phrase("A round can be a variant, as in goatdown letters, hyper numbers, lockdown conundrum or omelette."),
    phrase("tiles: letters, or numbers with spaces between them. Or say how to deal, as in 4 vowels or 2 large."),
    phrase("target: for a numbers round."),
    phrase(
        "answer: for a conundrum, which is scrambled if it has no tiles. For a question, each that counts, parted by |."
    ),
    phrase("A, B, C and D: a question's choices, if it has any. Put the right one's letter in answer."),
    phrase("seconds: the round's clock, or the length of a break, as in 45 or 2 min."),
    phrase("points: what the best answer is worth, as in 5; or a multiplier, as in double or x3."),
    phrase("clue: a teaser's clue, a question's text, or a break's message."),
    phrase("The cells are formatted as text, so that your tiles do not turn into a date."),
    phrase("Check it in private with /game preview. Play it with /quiz start or /quiz schedule."),
)


def template(catalogue: Catalogue = ENGLISH, language: Language = Language.EN) -> bytes:
    """Its notes are the catalogue's. The rest is a pack in that language."""
    import openpyxl
    from openpyxl.styles import Font

    book = openpyxl.Workbook()
    rounds, notes = book.worksheets[0], book.create_sheet(catalogue.words(phrase_as("a sheet", "Notes")))
    rounds.title, rounds.freeze_panes = catalogue.words(phrase_as("a sheet", "Rounds")), "A2"
    for column, (heading, width) in enumerate(_WIDTHS.items(), 1):
        top = rounds.cell(1, column, name_in(language, heading))
        top.font = Font(bold=True)
        rounds.column_dimensions[top.column_letter].width = width
        texts = [example.get(heading) for example in _EXAMPLES.get(language, _ENGLISH)]
        for row, text in enumerate(texts + [None] * (MAX_ROUNDS - len(texts)), 2):
            rounds.cell(row, column, text).number_format = "@"
    for note in _NOTES:
        notes.append([catalogue.words(note)])
    notes.column_dimensions["A"].width = 110
    book.save(saved := io.BytesIO())
    return saved.getvalue()
