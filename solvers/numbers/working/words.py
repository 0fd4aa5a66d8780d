"""The English in typed working: numbers, signs and remarks."""

import re
from difflib import get_close_matches

from solvers.errors import AgainstTheRules, Unreadable
from solvers.numbers.working import refusals

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)}

_UNIT = "(?:one|two|three|four|five|six|seven|eight|nine)"
_TO_99 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[- ]?{_UNIT})?|{_SMALL.replace(' ', '|')})\b"
_TO_999 = rf"(?:(?:{_TO_99} )?hundred\b(?: (?:and )?{_TO_99})?|{_TO_99})"
_NUMBER = re.compile(rf"\b(?:(?:{_TO_99} )?thousand\b(?: (?:and )?{_TO_999})?|{_TO_999})")
_NUMBER_PART = re.compile("|".join(sorted([*_VALUES, "hundred", "thousand"], key=len, reverse=True)))

# Each phrase becomes the words that `phrases` knows it by.
_PHRASES = {
    "; add them": r"add (?:it|that) on(?! ?to| the| \d)",
    "; take them": r"(?:take|knock) (?:it|that) (?:away|off)(?! from| of| the| \d)",
    ";": r"all(?= (?:times|over|divided|multiplied|×|÷))",
    "plus": r"added (?:on ?)?to",
    "times": r"(?:multiplied|timesed|times'd) (?:by|with)|multiplied|lots of",
    "÷": r"(?:divided|shared) (?:by|between)|divided(?! into)|div",
    "into": r"(?:divided|goes) into",
    "from": r"(?:(?:taken|subtracted) )?(?:away )?from|taken off",
    "take": r"(?:tak(?:e|ing)|knock) ?(?:away|off)|taking|subtract(?:ing)?|deduct|knock|remove",
    "add": r"adding",
    "multiply": r"multiplying",
    "divide": r"dividing",
    "it": r"(?:that|this|the) (?:result|answer|total|number|lot)|that(?!'s| is| makes| gives)|this|ans",
    "them": r"(?:the|those|these) (?:results|answers)|those|these|both|together",
    "is": r"""(?:(?:which|that|to)\s)?
        (?:is\sequal\sto|is|equals?|equalling|mak(?:es?|ing)|giv(?:es?|ing)|gets?|leav(?:es?|ing)|comes\sto|are)
        (?:\s(?:you|me|us))?|that'?s|for|being""",
}
_PHRASE = re.compile(
    r"(?<![a-z'])(?:"
    + "|".join(f"({said.replace(' ', '[ ]') if word != 'is' else said})" for word, said in _PHRASES.items())
    + r")(?![a-z'])",
    re.VERBOSE,
)
_MEANINGS = ["", *_PHRASES]

_ENDS = r"(?!\s*[-+×÷\d(])"
_MISS = re.compile(
    rf"""(?:(?<=\s)-\s)?(?<!\d)(?:\d+|one)\s?
            (?:away|off|out|short|shy|too\s(?:high|low|many|few)|(?:over|under|above|below){_ENDS})\b
            (?:\s(?:from|of)(?:\sthe)?(?:\starget)?(?:\s\d+)?)?
      | \b(?:off|out|over|under|short|missed(?:\sit)?)\sby\s(?:\d+|one)""",
    re.VERBOSE,
)
_TAKING = re.compile(r"\b(?:take|taking|knock) (?:the )?$")
_REMARK = re.compile(
    r"""(?<=[(,;.])\s?(?:\d+(?:,|,?\sand)\s){0,5}\d+\s(?:not\s(?:used|needed)|unused|left\sover|spare)\b
      | (?:(?<=\s)-\s)?(?<!\d)\d+(?:\.\d+)?\s?
            (?:s|secs?|seconds?|mins?|minutes?|points?|pts?|st|nd|rd|th|large|larges|big|small|smalls|tiles?
              |numbers|steps?|tries|goes|left|spare|unused|to\sspare)\b
      | \b(?:using|use|used|need|needed|without|unused:?|spare:)(?:\s(?:the|an?|all|only|just))*
            \s\d+(?:(?:,|,?\sand|,?\sor)\s(?:the\s)?\d+)*\b(?!\s*(?:[-+×÷=(]|times|plus|minus))
      | \btarget(?:\s(?:is|was|of))?\s?[:=]?\s?\d+\b(?!\s*[+×÷])""",
    re.VERBOSE,
)
_POWER = re.compile(r"(?<![a-z])(?:squared?|cubed?|power|pow)(?![a-z])")
_OTHER_OPERATION = re.compile(
    r"(?<![a-z])(?:sqrt|root|factorial|mod|modulo|log|abs|percent|concat\w*|rounded|reversed?)(?![a-z])"
)
_HIDDEN_TILE = re.compile(r"\b(?:(?:doubl|tripl|trebl|halv)(?:e|ed|ing)|half|twice|thrice|dozen)\b(?![- ]check)")
_SCALED = re.compile(
    r"(?:\d|\bone)[ -]?((?:[mb]|tr)illions?|thousands|halves|thirds|quarters?|(?:four|fif|six|seven|eigh|nin|ten)ths)\b"
)
_PLURAL = re.compile(rf"\b({'|'.join([*_VALUES, 'hundred'])})e?s\b")
_SO_MANY = re.compile(r"(?<!\d)(\d+) (\d+)'?s\b(?= ?(?:[-+×÷=,]|are|is|make|plus|minus|add|take))")
_OF_A_PAIR = re.compile(
    r"\b(sum|total|product|difference) (?:of|between) (?:the )?(\d+) and (?:the )?(\d+)\b(?! ?[×÷]| and)"
)
_THE_TWO = re.compile(r"\b(?:the|these|those) two (?:numbers |results |answers )?(?=together)")
_LAST_WORD = re.compile(r"\d ?- ?([a-z]{3,12})$")
_HAS_WORDS = re.compile("[a-z]")


def translate(text: str) -> tuple[str, bool]:
    """Spell numbers as digits and drop remarks. Also says whether a remark owned up to missing the target."""
    if not _HAS_WORDS.search(text):
        return text, False
    if _POWER.search(text):
        raise AgainstTheRules(refusals.NO_POWERS)
    if other := _OTHER_OPERATION.search(text):
        raise AgainstTheRules(refusals.OTHER_OPERATION.of(typed=other[0][:20]))
    if hidden := _HIDDEN_TILE.search(text):
        raise Unreadable(refusals.HIDDEN_TILE.of(typed=hidden[0]))
    text = _PLURAL.sub(_plural, _THE_TWO.sub("them ", re.sub(" +", " ", text)))
    spelt = _SO_MANY.sub(r"\1 × \2", _NUMBER.sub(_digits, text))  # nine 75s are 675
    if scaled := _SCALED.search(spelt):
        raise AgainstTheRules(refusals.OTHER_OPERATION.of(typed=scaled[1]))
    spelt = _OF_A_PAIR.sub(_bracketed, spelt)
    if (last := _LAST_WORD.search(spelt)) and last[1] != "one" and _is_misspelt_number(last[1]):
        raise Unreadable(refusals.NOT_A_NUMBER.of(typed=last[1], sign="−"))
    text = _MISS.sub(_drop_miss, spelt)
    missed = text != spelt
    text = _REMARK.sub(" ; ", text)
    return _PHRASE.sub(lambda phrase: f" {_MEANINGS[phrase.lastindex or 0]} ", text), missed


def _is_misspelt_number(word: str) -> bool:
    """Any other word after a dash starts a remark."""
    return word != "done" and bool(get_close_matches(word, [*_VALUES, "hundred"], cutoff=0.8))


def _bracketed(pair: re.Match[str]) -> str:
    small, large = sorted(pair.group(2, 3), key=int)
    sign = {"product": "×", "difference": "-"}.get(pair[1], "+")
    return f"({large} {sign} {small})"


def _plural(number: re.Match[str]) -> str:
    return number[0] if number[1] == "one" else f"{_VALUES.get(number[1], 100)}s"


def _drop_miss(remark: re.Match[str]) -> str:
    """In "take 2 away" the 2 is part of the working."""
    return remark[0] if _TAKING.search(remark.string, 0, remark.start()) else " ; "


def _digits(number: re.Match[str]) -> str:
    if number[0] == "one":  # as often "nice one" as a tile: `phrases` decides
        return "one"
    thousands = rest = 0
    for word in _NUMBER_PART.findall(number[0]):
        if word == "thousand":
            thousands, rest = (rest or 1) * 1000, 0
        elif word == "hundred":
            rest = (rest or 1) * 100
        else:
            rest += _VALUES[word]
    return str(thousands + rest)
