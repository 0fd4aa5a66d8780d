"""Take the markup off typed text, and spell each sign one way."""

import html
import re
import unicodedata

from solvers.errors import AgainstTheRules
from solvers.languages import Language
from solvers.numbers.vocabulary import VOCABULARIES
from solvers.numbers.working import refusals
from solvers.numbers.working.other_languages import in_english

_SPELLINGS = {
    "+": "➕﹢",
    "-": "−–—―‐‑‒➖﹣",
    "×": "✖✕✗✘⨯⨉∗⋆·⋅∙❌",
    "÷": "➗∕⁄",
    "=": "🟰",
    "→": "⇒⟶⟹➡➔➜➝⇨↦",
    "(": "[{【⟨",
    ")": "]}】⟩",
    "'": "’‘",
    "\n": "\r\v\f\x85\u2028\u2029",
    " ": '\t_`"“”„«»',
    "10": "🔟",
    "": "\\\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\u2062\u20e3\ufe0e\ufe0f\ufeff",
}
_PLAIN = {ord(odd): plain for plain, odds in _SPELLINGS.items() for odd in odds}

# Looked for before NFKC, which would turn 25² into 252.
_RAISED = re.compile("[²³¹⁰⁴-⁹]")
_FRACTION = re.compile("[¼-¾⅐-⅞]")
_NOT_SAID = re.compile(
    r"""~~.+?~~ | https?://\S+ | <(?:[@#][!&]?|a?:\w+:|t:)\d+(?::\w)?> | (?<!\w)(?:@|/?u/)[\w.-]+
      | </?(?:br|p|div|li)\s?/?>""",
    re.VERBOSE,
)
_WRAPPING = re.compile(
    r"""\|\| | >! | !< | \[/?(?:spoiler|colou?r|size|code|quote|[biu])(?:=[^\]]{0,30})?\]
      | </?(?:[biu]|em|strong|code|span|spoiler)> | \$""",
    re.VERBOSE,
)
_EMOJI_NAME = re.compile(r":(?!x:)[a-z][a-z_]+\d?:|:[+-]1:")
_SMILEY = re.compile(r"[:;]'?-?(?:\)+|[(/|dpo](?!\s*[\w(]))|(?<!\S)(?:=\)|<3(?!\d)|\^_?\^|\\o/)")
_BOLD = re.compile(r"(?<![\d)*])\*{2,3}(?=[^\s*])([^\n]*?[^\s*])\*{2,3}(?![\d(*])")
_ITALIC = re.compile(r"(^|[=:a-z] ?)\*(?=[^\s*])([^\n]*?[^\s*])\*(?! ?[\d(*])", re.MULTILINE)
_LINE_MARK = re.compile(r"^ *(?:(?:>+|-?#+(?= )|[•◦▪‣●]|[a-h]\)) *)+", re.MULTILINE)
_BULLET = re.compile(r" *([-*+×]) +(?=\S)")
_OPERATION = re.compile(r"[\d)] *(?:[-−+*×÷/x]|plus|minus|times|add|take|subtract|divided|multiplied)")
_STEP_LABEL = re.compile(
    r"""\b(?:step|line|round|method)[ ]?\#?\d\d?\b[ ]?(?:[.):]|-[ ])?
      | \b(?:solution|option|numbers|puzzle|game|day|[qr])[ ]?\#?\d+[.):](?!\d) | \#\d+\b(?![ ]?[-+*×÷/x])
      | ^x[ ]?= | <-+""",
    re.VERBOSE,
)
_STEP_NUMBER = re.compile(r"(?<!\S)\(?(\d)(?:\)|\.(?!\d)|:(?= ))(?= *\S)")
_ARROW = re.compile(r"[-=]{0,4}>+")
_TIMES = re.compile(r"\*|(?<![^\W\d])[xх](?![^\W\d])")


def tidy(typed: str, language: Language) -> str:
    """Lower-case text with round brackets, + - × ÷ = → for the signs, and no Markdown or list marks."""
    text = html.unescape(typed).replace("\\times", "×").replace("\\div", "÷").replace("\\cdot", "×")
    if not text.isascii():
        if _RAISED.search(text):
            raise AgainstTheRules(refusals.NO_POWERS)
        if fraction := _FRACTION.search(text):
            raise AgainstTheRules(refusals.NOT_WHOLE.of(number=fraction[0]))
        # One ligature can unfold into a sentence, and none that long is a number or a sign.
        text = "".join(plain if len(plain := unicodedata.normalize("NFKC", c)) <= 3 else " " for c in text)
    text = _WRAPPING.sub(" ", _NOT_SAID.sub("\n", text.lower()))
    text = _SMILEY.sub("\n", _EMOJI_NAME.sub("\n", text)).translate(_PLAIN)
    if "*" in text:
        text = _ITALIC.sub(r"\1 \2 ", _BOLD.sub(r" \1 ", text))
        if re.search(r"[\d)] *\*\* *[\d(]", text):
            raise AgainstTheRules(refusals.NO_POWERS)
        text = re.sub(r"\*{2,}", " ", text)
    text = _LINE_MARK.sub("", text)
    text = _without_bullets(in_english(text, language) if language in VOCABULARIES else text)
    text = _without_numbering(_STEP_LABEL.sub("\n", text))
    return _TIMES.sub("×", _ARROW.sub("→", text)).replace("/", "÷").strip()


def _without_bullets(text: str) -> str:
    """A sign that starts a line carries on from the line above, unless the first step has one too."""
    lines = text.split("\n")
    first = next((line for line in lines if _OPERATION.search(line)), "")
    bullet = _BULLET.match(first)
    if not bullet:
        return text
    marked = [bool((mark := _BULLET.match(line)) and mark[1] == bullet[1]) for line in lines]
    carries_on = any(line.strip().isdecimal() for line in lines[: lines.index(first)])
    if sum(marked) == 1 and (carries_on or (bullet[1] == "-" and "=" not in first)):
        return text
    return "\n".join(line.lstrip()[1:] if mark else line for line, mark in zip(lines, marked, strict=True))


def _without_numbering(text: str) -> str:
    """Drop the 1. 2. 3. of a list, on lines or in one. Markdown lets every item be numbered 1."""
    expected = 1

    def drop(mark: re.Match[str]) -> str:
        nonlocal expected
        before, after = text[: mark.start()].rstrip(" "), text[mark.end() :].lstrip()
        starts_line = before[-1:] in ("", "\n")
        if expected == 1:
            fits = mark[1] == "1" and (starts_line or before[-1] == ":") and after[0] not in "+-*×x÷/="
        elif starts_line:
            fits = int(mark[1]) in (1, expected)
        else:
            fits = int(mark[1]) == expected and (before[-1].isdigit() or before[-1] in ",;.)")
        expected += fits
        return "\n" if fits else mark[0]

    return _STEP_NUMBER.sub(drop, text)
