"""A game's closed rounds as a spreadsheet."""

import csv
import io
import re

from bot.game.maximum import maximum
from bot.game.scoring import marks, rulings_in_force
from bot.game.state import Game
from bot.render.cards import File
from bot.render.reasons import in_words

COLUMNS = (
    *("round", "kind", "tiles", "target", "player", "player_id", "team"),
    *("typed", "answer", "verdict", "points", "max", "corner"),
)


def export_file(game: Game) -> File:
    """One row for each answer and each adjustment, so a player's points add up to their total."""
    text = io.StringIO()
    sheet = csv.DictWriter(text, COLUMNS)
    sheet.writeheader()

    def write(player: int | None, **cells: str | int | None) -> None:
        if player is not None:
            cells |= {"player": game.name(player), "player_id": str(player), "team": game.people[player].team}
        sheet.writerow({column: _as_text(cell) if isinstance(cell, str) else cell for column, cell in cells.items()})

    for round_ in game.closed_rounds:
        board, most = round_.board, maximum(game, round_)
        for player, mark in marks(game, round_).items():
            answer = round_.answers[player]
            write(
                player,
                round=round_.number,
                kind=board.kind,
                tiles=" ".join(board.tiles),
                target=board.target or None,
                typed=answer.typed,
                answer=answer.read_as,
                verdict=in_words(mark.reason) or "valid",
                points=mark.points,
                max=most,
                corner=0 if round_.contenders else round_.corner.points,
            )
    for ruling in rulings_in_force(game):
        if ruling.points:
            write(ruling.player, kind="adjustment", team=ruling.team, verdict=ruling.reason, points=ruling.points)
    return File(f"countdown-{game.id}.csv", text.getvalue().encode("utf-8-sig"))  # the BOM tells Excel it is UTF-8


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from taking text for a formula, a date or a number."""
    is_formula = cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r"))
    is_number_or_date = re.fullmatch(r"\(?\d+([-/:.,eE]\d+){0,2}\)?", cell.strip())
    return f"'{cell}" if is_formula or is_number_or_date else cell
