"""What every picture is made with: its colours, its font, and what that font can spell."""

import unicodedata
from functools import cache
from importlib.resources import files

from anyascii import anyascii
from PIL import ImageFont

from bot.render.kit.cards import Colour
from solvers.phrases import Catalogue, Words, phrase_as

Rgb = tuple[int, int, int]

SLATE, LIGHT_SLATE, GREY, CREAM = (24, 28, 38), (48, 54, 70), (150, 158, 176), (255, 246, 226)
NAMELESS = phrase_as("in place of a name that cannot be drawn", "Player")


def rgb(colour: Colour) -> Rgb:
    red, green, blue = colour.rgb.to_bytes(3)
    return red, green, blue


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    path = files("xstatic.pkg.roboto_fontface") / "data/fonts/roboto/Roboto-Bold.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def fitted(said: Words, width: int, size: int, catalogue: Catalogue) -> str:
    """As much as fits. The message beside the picture has it whole."""
    text = drawable(catalogue.words(said)) or catalogue.words(NAMELESS)
    while font(size).getlength(text) > width:
        text = text[:-2] + "…"
    return text


def drawable(name: str) -> str:
    """Letters that the font lacks are spelt in ours. Symbols that it lacks are named only if there is nothing else."""
    face = font(72)
    missing = bytes(face.getmask("\uffff"))

    def spelt(character: str) -> str:
        if character.isprintable() and bytes(face.getmask(character)) != missing:
            return character
        return anyascii(character) if unicodedata.category(character)[0] in "LMN" else ""

    text = "".join(map(spelt, unicodedata.normalize("NFKC", name))).strip()
    return text or " ".join(anyascii(name).replace(":", " ").replace("_", " ").split())
