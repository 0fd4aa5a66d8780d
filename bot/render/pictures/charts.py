"""Drawing the scoreboard, a ladder, a podium, a player's form and the map of targets."""

import io
import textwrap
from collections.abc import Sequence
from itertools import starmap

from PIL import Image, ImageDraw

from bot.render.kit import amounts, colours
from bot.render.kit.text import figure
from bot.render.pictures import FormChart, Ladder, Podium, Runner, Scoreboard, TargetMap
from bot.render.pictures.ink import CREAM, GREY, LIGHT_SLATE, SLATE, Rgb, drawable, fitted, font, rgb
from solvers.numbers.puzzle import SHOW_TARGETS
from solvers.phrases import Catalogue, phrase

WIDTH, MARGIN = 720, 20
AMBER, TEAL = rgb(colours.AMBER), rgb(colours.TEAL)
LANES = (AMBER, TEAL, rgb(colours.VIOLET), rgb(colours.CORAL), GREY)
RACE_TOP, RACE_HEIGHT, RACE_WIDTH = 12, 200, 370
LADDER_TOP = 76
MOST_ROUND_LABELS = 9
NAME_WIDTH = 13  # characters, over a podium's step


def scoreboard(picture: Scoreboard, catalogue: Catalogue) -> bytes:
    """The race is on the left, and each runner's line has the colour of their row on the right."""
    bottom = RACE_TOP + RACE_HEIGHT
    image = Image.new("RGB", (WIDTH, bottom + 40), SLATE)
    image.paste(_race(picture.runners), (MARGIN, RACE_TOP))
    pen = ImageDraw.Draw(image)
    rounds = len(picture.runners[0].totals)
    for number in range(rounds, 0, -(rounds // (MOST_ROUND_LABELS + 1) + 1)):
        pen.text((MARGIN + _across(number, rounds), bottom + 18), str(number), GREY, font(22), "mm")
    pitch = min(RACE_HEIGHT // len(picture.runners), 56)
    for lane, runner in enumerate(picture.runners):
        _runners_row(pen, runner, RACE_TOP + lane * pitch + 20, LANES[lane], catalogue)
    return _png(image)


def ladder(picture: Ladder, catalogue: Catalogue) -> bytes:
    """Each has a bar as long as their points, behind their name."""
    pitch, left, right = 52, MARGIN + 46, WIDTH - MARGIN - 76
    image = Image.new("RGB", (WIDTH, LADDER_TOP + pitch * len(picture.rungs) + MARGIN // 2), SLATE)
    pen = ImageDraw.Draw(image)
    pen.text((MARGIN, 38), fitted(picture.headline, WIDTH - 2 * MARGIN, 36, catalogue), CREAM, font(36), "lm")
    for index, rung in enumerate(picture.rungs):
        middle, colour = LADDER_TOP + index * pitch + 22, LANES[min(rung.place, len(LANES)) - 1]
        wins = catalogue.words(rung.wins)
        wins_room = round(font(26).getlength(f"  {wins}")) if wins else 0
        name = fitted(rung.name, right - left - 24 - wins_room, 28, catalogue)
        length = max(16, (right - left) * rung.points // max(1, *(each.points for each in picture.rungs)))
        pen.rounded_rectangle((left, middle - 21, left + length, middle + 21), 8, LIGHT_SLATE)
        pen.rounded_rectangle((MARGIN, middle - 17, MARGIN + 34, middle + 17), 8, colour)
        pen.text((MARGIN + 18, middle), str(rung.place), SLATE, font(26), "mm")
        pen.text((left + 12, middle), name, CREAM, font(28), "lm")
        pen.text((right - 12, middle), wins, CREAM, font(26), "rm")
        pen.text((WIDTH - MARGIN, middle), str(rung.points), colour, font(30), "rm")
    return _png(image)


def podium(picture: Podium, catalogue: Catalogue) -> bytes:
    """The first is in the middle, with the second on its left."""
    height, pitch = 460, (WIDTH - 2 * MARGIN) // 3
    image = Image.new("RGB", (WIDTH, height), SLATE)
    pen, floor = ImageDraw.Draw(image), height - MARGIN
    pen.text((WIDTH // 2, 44), fitted(picture.headline, WIDTH - 2 * MARGIN, 40, catalogue), CREAM, font(40), "mm")
    for column, rung in zip((1, 0, 2), picture.rungs, strict=False):
        left, top = MARGIN + column * pitch, floor - 290 + 60 * rung.place
        middle, words = left + pitch // 2, drawable(catalogue.words(rung.name))
        pen.rounded_rectangle((left + 6, top, left + pitch - 6, floor), 10, LANES[rung.place - 1])
        pen.text((middle, top + 38), str(rung.place), SLATE, font(56), "mm")
        pen.text(
            (middle, top + 84), fitted(amounts.points(rung.points), pitch - 24, 26, catalogue), SLATE, font(26), "mm"
        )
        lines = textwrap.wrap(words, NAME_WIDTH, max_lines=3, placeholder="…") or [""]
        for above, line in enumerate(reversed(lines)):
            pen.text((middle, top - 14 - 36 * above), fitted(line, pitch - 8, 30, catalogue), CREAM, font(30), "ms")
    return _png(image)


def form(picture: FormChart, catalogue: Catalogue) -> bytes:
    height, floor, tallest, pitch = 240, 222, 140, 68
    image = Image.new("RGB", (WIDTH, height), SLATE)
    pen = ImageDraw.Draw(image)
    headline = phrase("Share of the maximum, latest game on the right")
    pen.text((MARGIN, 28), fitted(headline, WIDTH - 2 * MARGIN, 26, catalogue), CREAM, font(26), "lm")
    for index, share in enumerate(picture.shares):
        left, top = MARGIN + index * pitch, floor - 4 - round(tallest * min(max(share, 0), 1))
        colour = AMBER if index == len(picture.shares) - 1 else TEAL
        pen.rounded_rectangle((left + 4, top, left + pitch - 4, floor), 6, colour)
        pen.text((left + pitch // 2, top - 8), catalogue.words(figure(share, ".0%")), CREAM, font(22), "ms")
    return _png(image)


def target_map(picture: TargetMap, catalogue: Catalogue) -> bytes:
    """A square for each hundred, read like a page: ten targets to a row."""
    cell, label, pitch = 21, 36, (WIDTH - MARGIN) // 3
    image = Image.new("RGB", (WIDTH, 3 * (label + 10 * cell) + MARGIN), SLATE)
    pen = ImageDraw.Draw(image)
    for target in SHOW_TARGETS:
        down, across = divmod(target // 100 - 1, 3)
        left, top = MARGIN + across * pitch, down * (label + 10 * cell) + label + 4
        if target % 100 == 0:
            hundred = phrase("{lowest} to {highest}", lowest=target, highest=target + 99)
            pen.text((left, top - 6), catalogue.words(hundred), CREAM, font(24), "ls")
        x, y = left + target % 10 * cell, top + target // 10 % 10 * cell
        pen.rounded_rectangle((x, y, x + cell - 4, y + cell - 4), 4, AMBER if target in picture.made else LIGHT_SLATE)
    return _png(image)


def _race(runners: Sequence[Runner]) -> Image.Image:
    scale, inset = 2, 14  # drawn large and shrunk, to smooth the lines
    image = Image.new("RGB", (RACE_WIDTH * scale, RACE_HEIGHT * scale), SLATE)
    pen, rounds = ImageDraw.Draw(image), len(runners[0].totals)
    totals = [total for runner in runners for total in runner.totals]
    least, most = min(0, *totals), max(1, *totals)

    def spot(number: int, total: int) -> tuple[float, float]:
        climbed = (total - least) / (most - least) * (RACE_HEIGHT - 2 * inset)
        return _across(number, rounds) * scale, (RACE_HEIGHT - inset - climbed) * scale

    for number in range(1, rounds + 1):
        pen.line((spot(number, least), spot(number, most)), LIGHT_SLATE, 2 * scale)
    for lane, runner in reversed(list(enumerate(runners))):
        nudge = (lane - len(runners) / 2) * 3 * scale  # so that level runners all show
        spots = [(x, y + nudge) for x, y in starmap(spot, enumerate((0, *runner.totals)))]
        pen.line(spots, LANES[lane], 4 * scale, "curve")
        pen.circle(spots[-1], 6 * scale, LANES[lane])
    return image.reduce(scale)


def _across(number: int, rounds: int) -> float:
    return 6 + number / rounds * (RACE_WIDTH - 20)


def _runners_row(pen: ImageDraw.ImageDraw, runner: Runner, middle: int, colour: Rgb, catalogue: Catalogue) -> None:
    left, right, points = MARGIN + RACE_WIDTH + 20, WIDTH - MARGIN, str(runner.totals[-1])
    pen.rounded_rectangle((left, middle - 17, left + 34, middle + 17), 8, colour)
    pen.text((left + 18, middle), str(runner.place), SLATE, font(26), "mm")
    room = right - left - 58 - round(font(30).getlength(points))
    pen.text((left + 46, middle), fitted(runner.name, room, 28, catalogue), CREAM, font(28), "lm")
    pen.text((right, middle), points, colour, font(30), "rm")


def _png(image: Image.Image) -> bytes:
    data = io.BytesIO()
    image.quantize(128, Image.Quantize.FASTOCTREE).save(data, "PNG")
    return data.getvalue()
