"""A game's closed rounds as a spreadsheet."""

from bot.game.days import UTC, local
from bot.game.play.sides import own_name
from bot.game.records.erased_text import as_shown
from bot.game.scores.marks import marks, ruled_answers, rulings_in_force
from bot.game.scores.maximum import maximum
from bot.game.state import Game
from bot.render.kit.cards import Cell, Spreadsheet
from bot.render.play.answers import Told, as_told_to_all
from solvers.phrases import phrase_as

COLUMNS = (
    *("round", "kind", "tiles", "target", "player", "player_id", "team"),
    *("typed", "answer", "verdict", "points", "max", "corner", "seconds", "sent_at"),
)
_VALID = phrase_as("an answer", "valid")


def export_file(game: Game, asker: int, *, sees_all: bool) -> Spreadsheet:
    """One row for each answer and each adjustment, so a player's points add up to their total.

    Unless they are a host, the asker gets others' answers that did not score only as the channel was told them.
    """
    rows: list[list[Cell]] = [list(COLUMNS)]

    def write(player: int | None, team: int | None = None, **cells: Cell) -> None:
        if player is not None:
            cells |= {"player": game.name(player), "player_id": str(player)}
            team = game.people[player].team
        cells["team"] = own_name(game, team) or team
        rows.append([cells.get(column) for column in COLUMNS])

    for round_ in game.closed_rounds:
        board, most, answers = round_.board, maximum(game, round_), ruled_answers(game, round_)
        for player, mark in marks(game, round_).items():
            typed, told = answers[player].typed, Told(as_shown(answers[player].read_as), mark.reason or "")
            if not (mark.points or sees_all or player == asker):
                typed, told = "", as_told_to_all(game, round_, player)
            write(
                player,
                round=round_.number,
                kind=board.kind,
                tiles=" ".join(board.tiles or board.clue.splitlines()),
                target=board.target or None,
                typed=typed,
                answer=told.answer,
                verdict=told.reason or _VALID,
                points=mark.points,
                max=most,
                corner=0 if round_.contenders else round_.corner.points,
                seconds=round(answers[player].after, 2),
                sent_at=local(answers[player].stamp, UTC).isoformat(timespec="milliseconds"),
            )
    for ruling in rulings_in_force(game):
        if ruling.points and ruling.player not in game.taken_out:
            write(ruling.player, ruling.team, kind="adjustment", verdict=as_shown(ruling.reason), points=ruling.points)
    return Spreadsheet(f"countdown-{game.id}.csv", rows)
