"""A pack before the night: each round's best answers and warnings, as a card or as JSON.

A round with no corner is dealt on the night.
"""

from collections.abc import Sequence

from bot.game.rounds import Board, Corner
from bot.render.cards import Card, Heading, Listing
from bot.render.kinds import wording_of
from bot.render.spans import Bold, Text, joined
from bot.render.text import count


def preview_card(rounds: Sequence[tuple[Board, Corner | None]]) -> Card:
    previews = (_round(number, board, corner) for number, (board, corner) in enumerate(rounds, 1))
    return Card(Heading(f"The pack has {count(len(rounds), 'round')}"), *previews)


def round_json(board: Board, corner: Corner | None) -> dict[str, object]:
    """For `countdown pack check --json`. Whatever is blank is left out."""
    fields: dict[str, object] = {
        "kind": board.kind,
        "tiles": board.letters or board.numbers,
        "target": board.target,
        "answer": board.answer,
        "seconds": board.seconds,
        "clue": board.clue,
    }
    if corner:
        wording = wording_of(board)
        fields["best"] = wording.best_answers(corner)
        fields["difficulty"] = corner.difficulty
        fields["warnings"] = wording.warnings(board, corner)
    return {name: value for name, value in fields.items() if value}


def _round(number: int, board: Board, corner: Corner | None) -> Card:
    wording = wording_of(board)
    seconds = f"({board.seconds} s)" if board.seconds else None
    details = [f"Clue: {board.clue}"] if board.clue else []
    if corner:
        details.append(wording.preview(corner))
        details += [f"⚠️ Warning, {warning}" for warning in wording.warnings(board, corner)]
    else:
        details.append("Dealt on the night")
    heading = joined(" ", [Bold(f"Round {number}: {board.kind}"), _what_is_given(board), seconds])
    return Card(heading, Listing(details, quoted=True))


def _what_is_given(board: Board) -> Text | None:
    if board.tiles:
        return wording_of(board).tiles(board)
    return Text(f"Target {board.target}") if board.target else None
