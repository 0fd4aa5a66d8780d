"""What is said in a numbers round, in each language but English. Another language is one more entry.

The words are patterns, in lower case and with no accents. English is read in every language.
"""

from typing import NamedTuple

from solvers.languages import Language
from solvers.rewording import Rewordings


class Numerals(NamedTuple):
    """A space in one may be a hyphen."""

    below_100: dict[str, int]
    hundreds: dict[str, int]
    thousand: str
    articles: tuple[str, ...]  # which also mean 1


class NumbersWords(NamedTuple):
    numerals: Numerals
    puzzle: Rewordings
    # What is refused in working
    powers: str
    other_operations: str
    hidden_tiles: str
    scales: str  # after a number
    # The rest of it, in the order in which it is read
    idioms: Rewordings  # whose words would mean something else by themselves
    words: Rewordings  # once the numbers are in figures
    by: str  # after "multiply" or "divide"
    times: str  # between two numbers
    over: str
    to: str  # after "add"
    from_: str  # after "take"


def _counted(words: str, start: int = 0, step: int = 1) -> dict[str, int]:
    """Spellings of one number are parted by |."""
    return {word: start + step * place for place, each in enumerate(words.split()) for word in each.split("|")}


def _joined(tens: dict[str, int], link: str, units: dict[str, int]) -> dict[str, int]:
    return {f"{ten}{link}{unit}": tens[ten] + units[unit] for ten in tens for unit in units}


def _french_numerals() -> Numerals:
    units = _counted("un|une deux trois quatre cinq six sept huit neuf", 1)
    teens = _counted("dix onze douze treize quatorze quinze seize", 10)
    teens |= _joined({"dix": 10}, " ", _counted("sept huit neuf", 7))
    tens = _counted("vingt trente quarante cinquante soixante septante huitante|octante nonante", 20, 10)
    tens |= {"quatre vingt": 80, "quatre vingts": 80}
    below_100 = {"zero": 0} | units | teens | tens | _joined(tens, " ", units) | {"soixante et onze": 71}
    below_100 |= _joined(tens, " et ", {"un": 1, "une": 1}) | _joined({"soixante": 60, "quatre vingt": 80}, " ", teens)
    hundreds = {f"{unit} {cent}": 100 * n for unit, n in units.items() if n > 1 for cent in ("cent", "cents")}
    return Numerals(below_100, {"cent": 100} | hundreds, "mille", ("un", "une"))


def _spanish_numerals() -> Numerals:
    units = _counted("uno|un|una dos tres cuatro cinco seis siete ocho nueve", 1)
    teens = _counted("diez once doce trece catorce quince dieciseis diecisiete dieciocho diecinueve veinte", 10)
    tens = _counted("treinta cuarenta cincuenta sesenta setenta ochenta noventa", 30, 10)
    below_100 = {"cero": 0} | units | teens | _joined({"veinti": 20}, "", units) | tens | _joined(tens, " y ", units)
    stems = _counted("doscient trescient cuatrocient quinient seiscient setecient ochocient novecient", 200, 100)
    hundreds = {"cien": 100, "ciento": 100} | _joined(stems, "", {"os": 0, "as": 0})
    return Numerals(below_100, hundreds, "mil", ("un", "una"))


_FRENCH = NumbersWords(
    _french_numerals(),
    puzzle={
        "(?:nombre |compte |total )?a (?:trouver|atteindre)|cible|objectif|but|compte|pour": "target",
        "(?:fai|trouve|obten|attein)(?:re|r|z|ir|ez|dre|s|tes)?": "make",
        "avec|a partir de|en utilisant": "with",
        "egale?|font|donnent": "equals",
        "(?:4|quatre) (?:grand|grande|gros|grosse)s?": "4 large",
        "manche": "round",
        "plaques|chiffres|nombres|tirage": "tiles",
        "et|les?|la|l'|de|est|sont": "",
    },
    powers="carre|cube|puissance|exposant",
    other_operations=r"racine|factorielle?|pour ?cents?|arrondie?|negatif|virgule(?= \w)",
    hidden_tiles="(?:doubl|tripl|quadrupl)(?:e|er|ez|ons|ant)|moitie|demie?|tiers|quart|dizaines?|douzaines?",
    scales=r"centaines?|milliers?|milliards?|milles|cents|demis|quarts|[a-z]+iemes",
    idioms={
        r"(?:etape|ligne|methode|manche)(?= ?\d)": "step",
        "(?:les|ces) (?:deux(?: resultats)?|resultats)|ensemble": "them",
        "les (ajoute|additionne|multiplie)": r"\1 them",
        "(?:j')?ouvre (?:la )?parenthese": "(",
        "(?:je )?ferme (?:la )?parenthese": ")",
        "au moins|en plus|plus ou moins|pas plus|non plus|bien sur": "",
    },
    words={
        r"a \d+ (?:pres|d[ue] (?:compte|but|la cible))|(?<=\()(?:a \d+|\d+ de (?:plus|moins))(?=\))|\d+ de trop"
        r"|(?:il (?:me |m'en )?manque|rate de|ecart de) \d+|\d+ d'ecart": "1 away",
        "sans(?: utiliser)?|(?:il (?:me )?reste|je n'utilise pas)(?= l[ea] )|pas besoin d[eu]": "without",
        "cible|objectif": "target",
        "secondes?": "seconds",
        "(?:la )?somme de": "sum of",
        "(?:le )?produit de": "product of",
        "(?:la )?difference (?:entre|de)": "difference of",
        "(?:j'ai|on a)(?: fait| trouve| obtenu)?|(?:je|on) (?:fai[st]|trouve|prends?|tombe sur|arrive a)"
        "|puis|ensuite|apres|alors|donc|enfin|finalement|d'abord|maintenant|avec|mais|car|aussi|le tout": "then",
        "(?:(?:ce qui|ca|cela|qui) )?(?:(?:me|nous) )?(?:(?:est |sont |c'est )?(?:egale?s?|egalent|egaux)(?: a)?"
        "|font|fait|donne(?:nt)?|vaut|valent)|c'est|est|soit|j'obtiens|on obtient|(?:il )?reste": "is",
        "(?:(?:le|ce|du|au) )?resultat(?= (?:par|fois|plus|moins|sur))|ca|cela": "it",
        "(?:au|a ce) (?:resultat|total)": "a it",
        "d(?:u|e ce) (?:resultat|total)": "de it",
        "(?<=par |sur )(?:le|ce) resultat|(?<=fois |plus )(?:le|ce) resultat|(?<=moins )(?:le|ce) resultat": "it",
        "que (?:je |l'on |on )|que j'|auquel": "then",
        "j'|l'|je|on|tu|y|lui|les?|la|plaque|mon|(?:one )?autre|encore|restante?": "",
        "(?:multipliee?s?|x) par": "times",
        "divisee?s? (?:par|en)": "divide par",
        "r?ajout(?:e|es|er|ez|ons|ant)|additionn(?:e|er|ez|ons)": "then add",
        "(?:retir|enlev|ot|retranch)(?:e|es|er|ez|ons|ant)(?! de)|soustrai(?:s|t|re)(?! de)|soustrayez": "then take",
        r"(?<=\d )(?:retire|enleve|ote|retranche|soustrait)s? de": "from",
        "multipli(?:e|er|ez|ons|ant)": "then multiply",
        "divis(?:e|er|ez|ons|ant)": "then divide",
        "moins": "minus",
        "fois": "times",
        "et": "and",
        "ou(?: bien)?|ni": "or",
    },
    by="par",
    times="times",  # 100 par 4 could be either
    over="sur",
    to="a|au",
    from_="a|au|de|du",
)

_SPANISH = NumbersWords(
    _spanish_numerals(),
    puzzle={
        "(?:numero |cifra )?(?:objetivo|a (?:conseguir|buscar))|meta|para|llegar? a": "target",
        "hacer|haz|conseguir|consigue|obtener|obten": "make",
        "con|usando|a partir de": "with",
        "igual(?: a)?|dan": "equals",
        "(?:4|cuatro) grandes": "4 large",
        "ronda": "round",
        "fichas|cifras|numeros": "tiles",
        "y|el|la|los|las|de|es|son|¿|¡": "",
    },
    powers="cuadrado|cubo|elevad[oa]|potencia",
    other_operations=r"raiz|por ?ciento(?! \w)|redonde\w+|negativo|coma(?= \w)",
    hidden_tiles=r"doble|dobl[oa]r?|(?:du|tri)plic\w+|mitad|medi[oa]|tercio|cuarto|decenas?|docenas?",
    scales=r"[mb]illon(?:es)?|millar(?:es)?|miles|cientos|centenas?|medios|tercios|cuartos|quintos|sextos|septimos"
    "|octavos|novenos|[a-z]+[ae]vos|[a-z]+[ce]s?im[ao]s",
    idioms={
        r"(?:paso|linea|metodo|ronda)(?= ?\d)": "step",
        "(?:los|estos|esos) (?:dos(?: resultados)?|resultados)|ambos": "them",
        "los (sumo|sumamos|multiplico|multiplicamos)|(suma|multiplica)r?los": r"\1\2 them",
        "(?:abr[eo]|abrir) parentesis": "(",
        "(?:cierr[ao]|cerrar) parentesis": ")",
        "al menos|por lo menos|mas o menos|nada mas|no mas|por favor": "",
        "por (?:lo )?tanto|por (?:ultimo|fin|eso)": "then",
    },
    words={
        r"(?:me (?:he )?qued(?:o|e|ado) )?a \d+ del? (?:objetivo|exacto)|me (?:he )?qued(?:o|e|ado) a \d+"
        r"|(?<=\()(?:a \d+|\d+ de (?:mas|menos))(?=\))|(?:me )?faltan? \d+|\d+ de diferencia"
        r"|(?:me (?:he )?pas(?:o|e|ado)|fall[oe]) (?:por|de|en) \d+": "1 away",
        "sin(?: usar| utilizar)?|(?:me )?sobran?|no (?:uso|utilizo|necesito)": "without",
        "objetivo": "target",
        "segundos|seg": "seconds",
        "puntos": "points",
        "(?:la )?suma de": "sum of",
        "(?:el )?producto de": "product of",
        "(?:la )?diferencia (?:entre|de)": "difference of",
        "tengo|tenemos|he (?:hecho|conseguido|sacado)|hago|hacemos|cojo|tomo|llego a|luego|despues|entonces|ahora"
        "|primero|finalmente|asi que|pero|porque|donde|tambien|todo(?: ello| eso)?": "then",
        "(?:(?:lo )?que |eso |esto )?(?:(?:me|nos) )?(?:(?:es |son )?igual(?:es)?(?: a)?|son|es|dan?|hacen?|salen?"
        "|quedan?|resultan?)|o sea|obtengo": "is",
        "al (?:resultado|total)": "a it",
        "del (?:resultado|total)": "de it",
        "(?:el|ese|este) resultado(?! is| ?[:=])|eso|esto": "it",
        "el|la|los|las|lo|le|se|yo|mi|(?:one )?otro|restante|que|ese|este": "",
        "multiplicad[oa]s? por|veces": "times",
        r"(?:dividid|partid)[oa]s?(?= [\d(])": "÷",
        "(?:dividid|partid)[oa]s?": "divide",
        "sumad[oa]s? al?|mas": "plus",
        "(?:sum|anad|agreg)(?:o|a|e|ar|ir|amos|imos|ando|iendo|as|es)(?:le)?": "then add",
        "(?:rest|quit)(?:o|a|ar|amos|ando|as)(?:le)?": "then take",
        "multiplic(?:o|a|ar|amos|ando|as)(?:lo)?": "then multiply",
        "divid(?:o|ir|imos|iendo|es)(?:lo)?|dividelo": "then divide",
        "menos": "minus",
        "y": "and",
        "o(?: bien)?|ni": "or",
    },
    by="por|entre",
    times="por",
    over="entre|sobre",
    to="al?|con",
    from_="al?|del?",
)

VOCABULARIES = {Language.FR: _FRENCH, Language.ES: _SPANISH}
