"""How questions and their answers are worded in each language but English. Another language is one more entry."""

from typing import NamedTuple

from solvers.languages import Language
from solvers.rewording import Rewordings


class QuestionWords(NamedTuple):
    # In a question, as it is written
    opener: str
    # In a question or a key, in lower case and with no accents
    about_writing: str
    about_a_title: str
    tells_apart: str  # in brackets, it is no note
    between_answers: str
    a_choice: str
    # In an answer's terms, in capitals
    article: str
    masculine: frozenset[str]
    feminine: frozenset[str]
    common: frozenset[str]  # to share one of these is to share nothing
    plurals: tuple[tuple[str, str], ...]  # an ending, and what it becomes
    plurals_name_their_singular: bool  # in the word list, which then tells COURS from the plural of COUR
    true: frozenset[str]
    false: frozenset[str]
    scales: dict[str, int]
    # The same, in lower case
    meanings: Rewordings


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORDINGS = {
    Language.FR: QuestionWords(
        opener=r"(?:\w{1,6} )?(?:quel(?:le)?s?|l[ae]s?quel(?:le)?s?|qui|quoi|combien)|qu['’]est|où|quand|comment"
        r"|pourquoi|citez?|nommez?|vrai ou faux\W+\w+",
        about_writing=r"orthograph\w+|epel\w+|ecri(?:t-on|s|vez)|s.ecrit|pluriel|singulier|anagramme|romains?"
        r"|abreviation|en (?:toutes )?(?:lettres|chiffres|fraction|decimal\w*)",
        about_a_title="film|roman|livre|chanson|album|titre",
        tells_apart="(?:d[ue] |de l.|l.|le )?(?:nord|sud|est|ouest|pere|fils|ancien|jeune)",
        between_answers="ou|accepter|aussi",
        a_choice="CHOIX|REPONSE|LETTRE",
        # La is no article in la mineur, nor un in un million.
        article=r"\W*?(L(?=' ?\w)|(?:LES?|LA|UNE?|DES)(?= +\W?\w)(?! +(?:MAJEUR|MINEUR|DIESE|BEMOL|MILLI\w+)\b))[' ] *",
        masculine=_words("LE UN"),
        feminine=_words("LA UNE"),
        common=_words("LES DES UNE AUX SUR OCEAN MER FLEUVE LAC MONT ROI REINE SAINT SAINTE ILE"),
        plurals=(("$", "S"), ("(?<=[AEO]U)$", "X"), ("AI?L$", "AUX")),
        plurals_name_their_singular=True,
        true=_words("VRAI V OUI O"),
        false=_words("FAUX F NON N"),
        scales={"MILLIONS?": 10**6, "MILLIARDS?": 10**9},
        meanings={
            "pour ?cents?": "%",
            "^true$": "vrai",
            "^false$": "faux",
            "^moins": "-",
            "degres?": "°",
            "€": "euros",
            "and": "et",
            "^premiere?$|(?<!^)premier$|i ?er$": "1 er",
        },
    ),
    Language.ES: QuestionWords(
        opener=r"(?:\w{1,6} )?(?:qué|quién(?:es)?|cuál(?:es)?|cuánt[oa]s?|dónde|cuándo|cómo)|nombra"
        r"|verdadero o falso\W+\w+|(?<=¿)\w+",
        about_writing=r"ortografia|deletre\w+|se escribe|escribe(?= (?:el|la|en) )|plural|singular|anagrama|romanos?"
        r"|abreviatura|(?:en|con) (?:letras?|cifras|numeros?|fraccion|decimal\w*)",
        about_a_title="pelicula|novela|libro|cancion|album|disco|titulo",
        tells_apart="(?:del? |el )?(?:norte|sur|este|oeste|padre|hijo|viejo|joven)",
        between_answers="o|u|aceptar|tambien",
        a_choice="OPCION|RESPUESTA|LETRA",
        article=r"\W*?(EL|L[AO]S|LA|UN[AO]S|UNA?)(?= +\W?\w)(?! +(?:MAYOR|MENOR|SOSTENIDO|BEMOL|[MB]ILLON)\b) +",
        masculine=_words("EL LOS UN UNOS"),
        feminine=_words("LA LAS UNA UNAS"),
        common=_words("LOS LAS DEL UNA POR OCEANO MAR RIO LAGO MONTE REY REINA SAN SANTA ISLA"),
        plurals=(("(?<=[AEIOU])$", "S"), ("(?<=[^AEOZ])$", "ES"), ("Z$", "CES")),
        plurals_name_their_singular=False,
        true=_words("VERDADERO V SI S CORRECTO VERDAD"),
        false=_words("FALSO F NO N INCORRECTO MENTIRA"),
        scales={"MILLON(?:ES)?": 10**6},
        meanings={
            "por ?cien(?:to)?": "%",
            "^(?:true|cierto|verdadera)$": "verdadero",
            "^(?:false|falsa)$": "falso",
            "^menos": "-",
            "grados?": "°",
            "€": "euros",
            "and": "y",
        },
    ),
}
