"""Turning a picture into a file, with its alt text."""

from bot.render.kit.cards import Block, Card, File, Picture, Spreadsheet, TextFile
from bot.render.kit.files import written
from bot.render.kit.text import count, ordinal
from bot.render.pictures import FormChart, Ladder, Rung, Scoreboard, TargetMap, Tiles, Word, charts, tiles
from solvers.numbers.puzzle import SHOW_TARGETS
from solvers.phrases import Catalogue


def with_files_made(card: Card, catalogue: Catalogue) -> Card:
    """It runs in a worker."""

    def made(block: Block) -> Block:
        if isinstance(block, Picture):
            return paint(block, catalogue)
        return written(block, catalogue) if isinstance(block, TextFile | Spreadsheet) else block

    return Card(*map(made, card.blocks))


def paint(picture: Picture, catalogue: Catalogue) -> File:
    match picture:
        case Tiles():
            target = f". Target {picture.target}" if picture.target else ""
            rule = f". {picture.caption}" if picture.caption else ""
            return File("tiles.png", tiles.board(picture), f"Tiles: {' '.join(picture.tiles)}{target}{rule}")
        case Word():
            return File("word.png", tiles.word(picture), f"{picture.word}, spelt in tiles")
        case Scoreboard():
            return File("scoreboard.png", charts.scoreboard(picture), _scores_in_words(picture))
        case Ladder():
            rungs = "; ".join(map(_rung_in_words, picture.rungs))
            return File(f"{picture.name}.png", charts.ladder(picture), f"{picture.headline}: {rungs}")
        case FormChart():
            return File("form.png", charts.form(picture), "A bar chart of the share of the maximum in recent games")
        case TargetMap():
            lit = f"A grid of the {len(SHOW_TARGETS)} targets, lit for the {len(picture.made)} that can be made"
            return File("targets.png", charts.target_map(picture), lit)
    raise TypeError(f"there is no way to paint {picture}")


def _scores_in_words(picture: Scoreboard) -> str:
    scores = (f"{ordinal(each.place)} {each.name}, {count(each.totals[-1], 'point')}" for each in picture.runners)
    return f"The race, round by round. {picture.headline} {'; '.join(scores)}. {picture.tie_break}".strip()


def _rung_in_words(rung: Rung) -> str:
    return ", ".join(filter(None, (f"{ordinal(rung.place)} {rung.name}", rung.wins, count(rung.points, "point"))))
