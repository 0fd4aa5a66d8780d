"""A solver's reply that keeps its answer back, for somebody who wants a go first."""

from collections.abc import Sequence

from bot.game.rounds import Board
from bot.render.actions import ShowHints, ShowSolution
from bot.render.kinds import wording_of
from bot.render.kit.cards import Button, Buttons, Card, Listing, Tip
from bot.render.kit.spans import Text
from solvers.phrases import Words, phrase, phrase_as


def hidden_card(board: Board, running_total: bool) -> Card:
    wording = wording_of(board)
    return Card(
        wording.colour,
        wording.picture(board),
        wording.tiles(board),
        wording.rule(board),
        wording.task,
        Tip(phrase("Hints and the answer are shown only to you.")),
        _buttons(board, running_total, 1),
    )


def hints_card(board: Board, running_total: bool, hints: Sequence[Words], shown: int) -> Card:
    wording = wording_of(board)
    return Card(
        wording.colour,
        wording.tiles(board),
        Listing(Text("💡 ", hint) for hint in hints[:shown]),
        _buttons(board, running_total, shown + 1, has_another=shown < len(hints)),
    )


def _buttons(board: Board, running_total: bool, next_hint: int, *, has_another: bool = True) -> Buttons:
    puzzle = f"{' '.join(board.tiles)} = {board.target}" if board.target else board.letters
    return Buttons(
        Button(
            phrase_as("a button", "Hint"),
            ShowHints(puzzle, running_total, next_hint, board.variant),
            enabled=has_another,
        ),
        Button(phrase_as("a button", "Reveal"), ShowSolution(puzzle, running_total, board.variant), "primary"),
    )
