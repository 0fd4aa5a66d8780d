"""Put working that is in another language into the English that the later stages read."""

from functools import cache

from solvers.errors import AgainstTheRules, Unreadable
from solvers.languages import Language
from solvers.numbers.spelt import in_figures
from solvers.numbers.vocabulary import VOCABULARIES
from solvers.numbers.working import refusals
from solvers.rewording import Rewordings, reworded, unaccented, whole_words

_A_NUMBER = r"(?= ?(?:[\d(]|(?:it|one)\b))"
_A_SUM = r"((?:[\d ()+*×÷/x−-]|\d[.,](?=\d)|\b(?:it|one)\b)*?)"


def in_english(text: str, language: Language) -> str:
    """The text is in lower case. A word that we do not know is left, to be set aside as chatter."""
    vocabulary = VOCABULARIES[language]
    text = reworded(unaccented(text), vocabulary.idioms)
    if whole_words(vocabulary.powers).search(text):
        raise AgainstTheRules(refusals.NO_POWERS)
    if other := whole_words(vocabulary.other_operations).search(text):
        raise AgainstTheRules(refusals.OTHER_OPERATION.of(typed=other[0][:20]))
    if hidden := whole_words(vocabulary.hidden_tiles).search(text):
        raise Unreadable(refusals.HIDDEN_TILE.of(typed=hidden[0][:20]))
    text = in_figures(text, language, article="one")
    if scaled := whole_words(rf"(?:\d+|one)[ -]?({vocabulary.scales})").search(text):
        raise AgainstTheRules(refusals.OTHER_OPERATION.of(typed=scaled[1][:20]))
    return reworded(reworded(text, vocabulary.words), _grammar(language))


@cache
def _grammar(language: Language) -> Rewordings:
    """A small word means what its verb makes it: "por" multiplies, but not in "divide 100 por 4"."""
    vocabulary = VOCABULARIES[language]
    return {
        r"one(?= \d)": "",
        r"target ?:? ?(\d)[ .](\d{3})": r"target \1\2",
        # As signs, these can be inside the sum that a verb works on. This minus is never taken for a dash.
        f"plus{_A_NUMBER}": "+",
        f"minus{_A_NUMBER}": "−",
        f"times{_A_NUMBER}": "×",
        "(add|take|multiply|divide) then": r"\1",  # as in "divido todo por 2"
        r"then multiply(?= \d+ ?[x×*])|then divide(?= \d+ ?[÷/:])": "then",
        f"(multiply|divide){_A_SUM}(?:{vocabulary.by})": r"\1 \2 by",
        f"divide(?! by)((?:(?!by)[^,;.=÷\\n])*?)(?:{vocabulary.by})": r"divide \1 ÷",  # with a word that we do not know
        rf"(?<=[\d)]) ?(?:{vocabulary.times}){_A_NUMBER}": "×",
        rf"(?<=[\d)]) ?(?:{vocabulary.over}){_A_NUMBER}": "÷",
        f"(?:{vocabulary.times}){_A_NUMBER}": "by",
        rf"(?:{vocabulary.over})(?= ?[\d(])": "over",
        f"(?:{vocabulary.over}){_A_NUMBER}": "÷",
        f"add{_A_SUM}(?:{vocabulary.to}){_A_NUMBER}": r"add \1 to",
        f"take (?:{vocabulary.from_}) (\\d+)": r"then \1 − it",
        f"take{_A_SUM}(?:{vocabulary.from_}){_A_NUMBER}": r"take \1 from",
        f"take{_A_SUM}from it": r"it − (\1)",
        r"(\d+) from it": r"then it − \1",
        "([+×÷]|plus|minus|times) (?:then|and|is|or)": r"\1 ;",  # or the refusal would quote our word for theirs
    }
