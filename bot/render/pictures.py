"""Drawing. It runs in the workers, never on the event loop."""

import io
import unicodedata
import zlib
from functools import cache, lru_cache
from importlib.resources import files

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from bot.render.cards import Card, File, FormChart, Picture, Podium, Tiles

# A picture is drawn in greys and coloured by a palette, which makes the PNG small and quick to write.
# Smoothed text takes the greys between its ink and its ground, so each such pair is one ramp of the palette.
NAVY, BLUE, WHITE, BLACK, GOLD = 0, 48, 159, 160, 255
_RAMPS = (
    (NAVY, (13, 27, 62), BLUE, (29, 84, 196)),
    (BLUE, (29, 84, 196), WHITE, (255, 255, 255)),
    (BLACK, (8, 10, 18), GOLD, (255, 204, 51)),
)
TILE, GAP, MARGIN = 72, 6, 14
WIDTH = 640


def with_picture_drawn(card: Card) -> Card:
    return Card(*(draw(block) if isinstance(block, Picture) else block for block in card.blocks))


def draw(picture: Picture) -> File:
    match picture:
        case Tiles():
            target = f". Target {picture.target}" if picture.target else ""
            return _png("tiles", _tiles(picture), f"Tiles: {' '.join(picture.tiles)}{target}")
        case Podium():
            return _png("podium", _podium(picture), "A podium of the top three")
        case FormChart():
            return _png("form", _chart(picture), "A bar chart of the share of the maximum in recent games")
    raise TypeError(f"there is no way to draw {picture}")


def _tiles(picture: Tiles) -> Image.Image:
    row = len(picture.tiles) * (TILE + GAP) - GAP
    top = MARGIN + (TILE + MARGIN if picture.target else 0)
    width = max(row, 3 * TILE if picture.target else 0) + 2 * MARGIN
    image = Image.new("L", (width, top + TILE + MARGIN), NAVY)
    for index, tile in enumerate(picture.tiles):
        image.paste(_tile(tile), ((width - row) // 2 + index * (TILE + GAP), top))
    if picture.target:
        pen, middle = ImageDraw.Draw(image), width // 2
        pen.rectangle((middle - 95, MARGIN, middle + 95, MARGIN + TILE), BLACK)
        pen.text((middle, MARGIN + TILE // 2), str(picture.target), GOLD, _font(62), "mm")
    return image


@lru_cache(maxsize=128)
def _tile(text: str) -> Image.Image:
    scale = 3  # drawn large and shrunk, to smooth the corners
    side = TILE * scale
    image = Image.new("L", (side, side), NAVY)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, side - 1, side - 1), 8 * scale, BLUE)
    size = {1: 52, 2: 46, 3: 36}.get(len(text), 28)
    pen.text((side // 2, side // 2), text, WHITE, _font(size * scale), "mm")
    return image.reduce(scale)


def _podium(picture: Podium) -> Image.Image:
    height, step_width = 300, 196
    image = Image.new("L", (WIDTH, height), NAVY)
    pen = ImageDraw.Draw(image)
    columns = {1: (0,), 2: (-0.5, 0.5), 3: (0, -1, 1)}[len(picture.steps)]
    for column, (place, name, points) in zip(columns, picture.steps, strict=True):
        middle = WIDTH // 2 + int(column * (step_width + GAP))
        top = 70 + 45 * (min(place, 3) - 1)
        pen.rectangle((middle - step_width // 2, top, middle + step_width // 2, height), BLUE)
        pen.rectangle((middle - 28, top + 14, middle + 28, top + 70), BLACK)
        pen.text((middle, top + 42), str(place), GOLD, _font(44), "mm")
        pen.text((middle, top + 102), f"{points} point{'' if points == 1 else 's'}", WHITE, _font(26), "mm")
        pen.text((middle, top - 14), _fitted(name, step_width - 8, 26), WHITE, _font(26), "ms")
    return image


def _chart(picture: FormChart) -> Image.Image:
    height, floor, tallest, pitch = 220, 206, 130, 61
    image = Image.new("L", (WIDTH, height), NAVY)
    pen = ImageDraw.Draw(image)
    pen.text((MARGIN, 26), "Share of the maximum, latest game on the right", WHITE, _font(22), "lm")
    pen.line((MARGIN, floor, WIDTH - MARGIN, floor), WHITE)
    for index, share in enumerate(picture.shares):
        left, top = MARGIN + index * pitch, floor - 2 - round(tallest * min(max(share, 0), 1))
        pen.rectangle((left + 4, top, left + pitch - 4, floor - 1), GOLD if index == len(picture.shares) - 1 else BLUE)
        pen.text((left + pitch // 2, top - 6), f"{share:.0%}", WHITE, _font(20), "ms")
    return image


def _fitted(name: str, width: int, size: int) -> str:
    """As much of a name as fits. The message beside the picture has it whole."""
    font = _font(size)
    text = drawable(name)
    while font.getlength(text) > width:
        text = text[:-2] + "…"
    return text


def drawable(name: str) -> str:
    """Letters that the font lacks are spelt in ours. Symbols that it lacks are named only if there is nothing else."""
    font = _font(TILE)
    missing = bytes(font.getmask("\uffff"))

    def spelt(character: str) -> str:
        if character.isprintable() and bytes(font.getmask(character)) != missing:
            return character
        return anyascii(character) if unicodedata.category(character)[0] in "LMN" else ""

    text = "".join(map(spelt, unicodedata.normalize("NFKC", name))).strip()
    return text or " ".join(anyascii(name).replace(":", " ").replace("_", " ").split()) or "Player"


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = files("xstatic.pkg.roboto_fontface") / "data/fonts/roboto/Roboto-Bold.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _palette() -> bytes:
    colours = {
        grey: [round(a + (b - a) * (grey - low) / (high - low)) for a, b in zip(start, end, strict=True)]
        for low, start, high, end in _RAMPS
        for grey in range(low, high + 1)
    }
    return bytes(part for grey in range(256) for part in colours[grey])


def _png(name: str, image: Image.Image, description: str) -> File:
    image.putpalette(_palette())
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=1, compress_type=zlib.Z_RLE)  # flat colours: the quickest
    return File(f"{name}.png", data.getvalue(), description)
