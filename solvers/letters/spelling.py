"""Turns the many ways of writing a letter into plain A to Z."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from string import ascii_uppercase

# Unicode gives these no decomposition: filled circles, filled squares, and the halves of a flag.
_EMOJI_ALPHABETS = (0x1F150, 0x1F170, 0x1F1E6)
_PLAIN = {
    **{first + place: f" {letter} " for first in _EMOJI_ALPHABETS for place, letter in enumerate(ascii_uppercase)},
    **str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D"}),
    **str.maketrans({"⭕": " O ", "❌": " X ", "❓": "?", "❔": "?"}),
}
_SHORTCODE = r"(?i):(?:regional_indicator_([a-z])|flag_([a-z]{2})|([abmox])2?|(?:grey_)?question):"
_INVISIBLE = ("Mn", "Me", "Cf")  # accents, emoji selectors, zero-width spaces


def plain_letters(text: str, keeping: str = "") -> str:
    """In capitals, with no accent but on the letters it is `keeping`. An emoji letter gains a space each side."""
    if ":" in text:
        text = re.sub(_SHORTCODE, lambda code: f" {' '.join(code[1] or code[2] or code[3] or '?')} ", text)
    if text.isascii():
        return text.upper()
    parts = unicodedata.normalize("NFKD", text).upper().translate(_plain_but_for(keeping))
    for letter in keeping:
        parts = parts.replace(unicodedata.normalize("NFKD", letter), letter)
    return "".join(part for part in parts if unicodedata.category(part) not in _INVISIBLE)


def is_plain_word(text: str) -> bool:
    return text.isascii() and text.isalpha()


@cache
def _plain_but_for(letters: str) -> Mapping[int, str]:
    return {code: plain for code, plain in _PLAIN.items() if chr(code) not in letters}
