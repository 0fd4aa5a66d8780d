"""A pack before the night: each round's best answers and warnings, as a card or as JSON.

A round with no corner is dealt on the night.
"""

from collections.abc import Iterator, Sequence

from bot.game.kinds.choice import lettered
from bot.game.rounds import Board, Corner, Interval, Pack
from bot.render.kinds import wording_of
from bot.render.kit import amounts
from bot.render.kit.cards import Card, Heading, Listing
from bot.render.kit.spans import Bold, Text, joined
from bot.render.play.boards import worth_of
from solvers.phrases import ENGLISH, Words, phrase, phrase_as, plural

Corners = Sequence[Corner | None]


def preview_card(pack: Pack, corners: Corners) -> Card:
    previews = (_interval(row) if isinstance(row, Interval) else _round(*row) for row in _in_order(pack, corners))
    heading = Heading(phrase("The pack has {rounds}", rounds=amounts.rounds(len(pack.boards))))
    return Card(heading, pack_warnings(pack), *previews)


def pack_warnings(pack: Pack) -> Card:
    return Card(*(Text("⚠️ ", warning) for warning in pack.warnings))


def pack_json(pack: Pack, corners: Corners) -> dict[str, object]:
    """For `countdown pack check --json`. Whatever is blank in a round is left out."""
    rows = (
        _interval_json(row) if isinstance(row, Interval) else _round_json(*row[1:]) for row in _in_order(pack, corners)
    )
    rounds = [{name: value for name, value in row.items() if value or (name, value) == ("large", 0)} for row in rows]
    return {"rounds": rounds, "warnings": _in_english(pack.warnings)}


def _in_english(warnings: Sequence[Words]) -> list[str]:
    return list(map(ENGLISH.words, warnings))


def _in_order(pack: Pack, corners: Corners) -> Iterator[Interval | tuple[int, Board, Corner | None]]:
    for played in range(len(pack.boards) + 1):
        yield from (interval for interval in pack.intervals if interval.after == played)
        if played < len(pack.boards):
            yield played + 1, pack.boards[played], corners[played]


def _interval_json(interval: Interval) -> dict[str, object]:
    return {"kind": "break", "seconds": interval.seconds, "clue": interval.message}


def _round_json(board: Board, corner: Corner | None) -> dict[str, object]:
    fields: dict[str, object] = {
        "kind": board.kind,
        "variant": board.variant,
        "tiles": board.letters or board.numbers,
        "vowels": board.vowels,
        "large": board.large,
        "target": board.target,
        "answer": board.answer,
        "choices": board.choices,
        "seconds": board.seconds,
        "points": f"x{board.times}" if board.times > 1 else board.points,
        "clue": board.clue,
    }
    if corner:
        wording = wording_of(board)
        fields["best"] = wording.best_answers(corner)
        fields["difficulty"] = corner.difficulty
        fields["warnings"] = _in_english(wording.warnings(board, corner))
    return fields


def _interval(interval: Interval) -> Card:
    length = Text(" (", amounts.duration(interval.seconds), ")") if interval.seconds else None
    heading = Text(Bold(phrase_as("between rounds", "Break")), length)
    return Card(heading, Listing(interval.message.splitlines(), quoted=True) if interval.message else None)


def _round(number: int, board: Board, corner: Corner | None) -> Card:
    wording = wording_of(board)
    seconds = phrase("({seconds} s)", seconds=board.seconds) if board.seconds else None
    asked = [phrase("Clue: {clue}", clue=board.clue)] if wording.clue(board) else board.clue.splitlines()
    details: list[Words] = [*asked, *lettered(board), wording.rule(board), worth_of(board)]
    if corner:
        details.append(wording.preview(corner))
        details += [phrase("⚠️ Warning, {cause}", cause=cause) for cause in wording.warnings(board, corner)]
    else:
        details.append(phrase("Dealt on the night"))
    title = Bold(phrase("Round {number}: {kind}", number=number, kind=board.kind.said))
    heading = joined(" ", [title, _what_is_given(board), seconds])
    return Card(heading, Listing(filter(None, details), quoted=True))


def _what_is_given(board: Board) -> Text:
    if board.tiles:
        return wording_of(board).tiles(board)
    vowels = None if board.vowels is None else plural("{n} vowel", "{n} vowels", n=board.vowels)
    large = None if board.large is None else plural("{n} large", "{n} large", n=board.large)
    return joined(", ", [vowels, large, phrase("Target {target}", target=board.target) if board.target else None])
