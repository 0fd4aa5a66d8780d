"""A pack before the night: each round's best answers and warnings, as a card or as JSON."""

from collections.abc import Sequence

from bot.game.rounds import Board, Corner, Kind
from bot.render.cards import Card
from bot.render.text import count, escape, lines, listed, tiles_line


def warnings(board: Board, corner: Corner | None) -> list[str]:
    """What a host would want to know about a prepared round before the night."""
    if corner is None:
        return []
    if board.kind is Kind.NUMBERS and corner.value != board.target:
        return [f"unsolvable: {board.target} cannot be made, and the closest is {corner.value}"]
    if board.kind is Kind.CONUNDRUM and len(corner.words) > 1:
        return [f"second anagram: {listed(corner.words[1:])} will count too"]
    return [] if corner.value else ["these letters make no familiar word"]


def preview_card(rounds: Sequence[tuple[Board, Corner | None]]) -> Card:
    """A round with no corner is dealt on the night."""
    parts = [f"## The pack has {count(len(rounds), 'round')}"]
    for number, (board, corner) in enumerate(rounds, 1):
        tiles = tiles_line(board.tiles, board.target) if board.tiles else f"Target {board.target}" * bool(board.target)
        seconds = f"({board.seconds} s)" if board.seconds else ""
        parts.append(" ".join(filter(None, [f"**Round {number}: {board.kind}**", tiles, seconds])))
        if board.clue:
            parts.append(f"> Clue: {escape(board.clue)}")
        parts.append(f"> {_best(board, corner)}")
        parts += [f"> ⚠️ Warning, {warning}" for warning in warnings(board, corner)]
    return Card(lines(*parts))


def _best(board: Board, corner: Corner | None) -> str:
    if corner is None:
        return "Dealt on the night"
    if board.kind is Kind.NUMBERS:
        return f"{corner.expression} = {corner.value}" + (f" ({corner.difficulty})" if corner.difficulty else "")
    words = corner.words if board.kind is Kind.LETTERS else corner.words[:1]
    return f"{', '.join(words) or 'No word'} ({count(corner.points, 'point')})"


def round_json(board: Board, corner: Corner | None) -> dict[str, object]:
    """A prepared round for `countdown pack check --json`. Whatever is blank is left out."""
    fields = {
        "kind": board.kind,
        "tiles": board.letters or board.numbers,
        "target": board.target,
        "answer": board.answer,
        "seconds": board.seconds,
        "clue": board.clue,
        "best": corner and (corner.words or [corner.expression] * bool(corner.expression)),
        "difficulty": corner and corner.difficulty,
        "warnings": warnings(board, corner),
    }
    return {name: value for name, value in fields.items() if value}
