"""Drawing tiles: cream, each on a lip of its round's colour.

They are drawn in greys and coloured by a palette, which makes the PNG small and quick to write. A smoothed edge
takes the greys between those on its two sides, so each such pair is one ramp of the palette.
"""

import io
import zlib
from collections.abc import Container
from functools import cache, lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from bot.render.kit.cards import Colour
from bot.render.pictures import Tiles, Word
from bot.render.pictures.ink import CREAM, SLATE, font, rgb
from solvers.letters.rack import BLANK, SHOW_TILES

GROUND, LIP, FACE, INK = 0, 80, 144, 255
TILE, LIP_DEPTH, GAP, MARGIN = 72, 7, 6, 12
TARGET_HEIGHT = 76


def board(picture: Tiles) -> bytes:
    top = MARGIN + (TARGET_HEIGHT if picture.target else 0)
    tiles = (*picture.tiles, BLANK) if picture.has_a_gap else picture.tiles
    image = _row(tiles, top, {*picture.locked, len(picture.tiles)})
    if picture.target:
        middle = image.width // 2, (MARGIN + top) // 2 - GAP
        ImageDraw.Draw(image).text(middle, str(picture.target), LIP, font(76), "mm")
    return _png(image, picture.colour)


def word(picture: Word) -> bytes:
    return _png(_row(tuple(picture.word), MARGIN), picture.colour)


def _row(tiles: tuple[str, ...], top: int, coloured: Container[int] = ()) -> Image.Image:
    """At least as wide as a full rack, so that a phone shows every picture's tiles at one size."""
    pitch = TILE + GAP
    width = max(len(tiles), SHOW_TILES) * pitch - GAP + 2 * MARGIN
    wide = TILE if all(len(tile) == 1 and not tile.isdigit() for tile in tiles) else _number_width(len(tiles), width)
    image = Image.new("L", (width, top + TILE + LIP_DEPTH + MARGIN), GROUND)
    left = (width - len(tiles) * (wide + GAP) + GAP) // 2
    for index, tile in enumerate(tiles):
        image.paste(_tile(tile, wide, index in coloured), (left + index * (wide + GAP), top))
    return image


def _number_width(tiles: int, width: int) -> int:
    return min((width - 2 * MARGIN + GAP) // tiles - GAP, 2 * TILE)


@lru_cache(maxsize=128)
def _tile(text: str, wide: int, is_coloured: bool) -> Image.Image:
    scale = 3  # drawn large and shrunk, to smooth the corners
    right, face, depth, corner = wide * scale - 1, TILE * scale, LIP_DEPTH * scale, 14 * scale
    image = Image.new("L", (wide * scale, face + depth), GROUND)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, depth, right, face + depth - 1), corner, LIP)
    pen.rounded_rectangle((0, 0, right, face - 1), corner, LIP if is_coloured else FACE)
    size = min(54, 3 * wide // (2 * len(text)))
    pen.text((right // 2, face // 2), text, GROUND if is_coloured else INK, font(size * scale), "mm")
    return image.reduce(scale)


@cache
def _palette(colour: Colour) -> bytes:
    stops = ((GROUND, SLATE), (LIP, rgb(colour)), (FACE, CREAM), (INK, SLATE))
    colours = {
        grey: [round(a + (b - a) * (grey - low) / (high - low)) for a, b in zip(start, end, strict=True)]
        for (low, start), (high, end) in pairwise(stops)
        for grey in range(low, high + 1)
    }
    return bytes(part for grey in range(256) for part in colours[grey])


def _png(image: Image.Image, colour: Colour) -> bytes:
    image.putpalette(_palette(colour))
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=1, compress_type=zlib.Z_RLE)  # flat colours: the quickest
    return data.getvalue()
