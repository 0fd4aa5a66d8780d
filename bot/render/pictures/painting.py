"""Turning a picture into a file, with its alt text."""

from bot.render.kit import amounts
from bot.render.kit.cards import Block, Card, File, Picture, Spreadsheet, TextFile
from bot.render.kit.files import written
from bot.render.kit.text import ordinal
from bot.render.pictures import FormChart, Ladder, Podium, Rung, Scoreboard, TargetMap, Tiles, Word, charts, tiles
from solvers.numbers.puzzle import SHOW_TARGETS
from solvers.phrases import Catalogue, Joined, Phrase, phrase, plural
from solvers.wording import SEMICOLON

LONGEST_ALT_TEXT = 1024


def with_files_made(card: Card, catalogue: Catalogue) -> Card:
    """It runs in a worker."""

    def made(block: Block) -> Block:
        if isinstance(block, Picture):
            return paint(block, catalogue)
        return written(block, catalogue) if isinstance(block, TextFile | Spreadsheet) else block

    return Card(*map(made, card.blocks))


def paint(picture: Picture, catalogue: Catalogue) -> File:
    def png(name: str, data: bytes, alt_text: Phrase) -> File:
        return File(f"{name}.png", data, catalogue.words(alt_text)[:LONGEST_ALT_TEXT])

    match picture:
        case Tiles():
            return png("tiles", tiles.board(picture), _tiles_in_words(picture))
        case Word():
            return png("word", tiles.word(picture), phrase("{word}, spelt in tiles", word=picture.word))
        case Scoreboard():
            return png("scoreboard", charts.scoreboard(picture, catalogue), _scores_in_words(picture))
        case Ladder():
            return png(picture.name, charts.ladder(picture, catalogue), _rungs_in_words(picture))
        case Podium():
            return png("season", charts.podium(picture, catalogue), _rungs_in_words(picture))
        case FormChart():
            in_words = phrase("A bar chart of the share of the maximum in recent games")
            return png("form", charts.form(picture, catalogue), in_words)
        case TargetMap():
            return png("targets", charts.target_map(picture, catalogue), _targets_in_words(picture))
    raise TypeError(f"there is no way to paint {picture}")


def _tiles_in_words(picture: Tiles) -> Phrase:
    target = phrase("Target {target}", target=picture.target) if picture.target else None
    return Joined(". ", (phrase("Tiles: {tiles}", tiles=" ".join(picture.tiles)), target))


def _scores_in_words(picture: Scoreboard) -> Phrase:
    scores = Joined(
        SEMICOLON, (_rung_in_words(Rung(each.place, each.name, each.totals[-1])) for each in picture.runners)
    )
    return phrase("The race, round by round. {scores}.", scores=scores)


def _rungs_in_words(picture: Ladder | Podium) -> Phrase:
    rungs = Joined(SEMICOLON, map(_rung_in_words, picture.rungs))
    return phrase("{headline}: {standings}", headline=picture.headline, standings=rungs)


def _rung_in_words(rung: Rung) -> Phrase:
    return Joined(", ", (Joined(" ", (ordinal(rung.place), rung.name)), rung.wins, amounts.points(rung.points)))


def _targets_in_words(picture: TargetMap) -> Phrase:
    return plural(
        "A grid of the {targets} targets, lit for the {n} that can be made",
        "A grid of the {targets} targets, lit for the {n} that can be made",
        targets=len(SHOW_TARGETS),
        n=len(picture.made),
    )
