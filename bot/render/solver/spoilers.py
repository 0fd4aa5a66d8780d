"""A solver's reply that keeps its answer back, for somebody who wants a go first."""

from collections.abc import Sequence

from bot.game.play.judge import over_the_corner
from bot.game.rounds import Answer, Board, Round
from bot.render.actions import Action, OpenTryForm, ShowHints, ShowSolution, SubmitTry
from bot.render.kinds import wording_of
from bot.render.kit.cards import Button, Buttons, Card, Form, Listing, Tip
from bot.render.kit.spans import Text
from bot.render.play.answers import against_the_corner, check_card
from solvers.phrases import Words, phrase, phrase_as

_HINT = phrase_as("a button", "Hint")


def hidden_card(board: Board, running_total: bool) -> Card:
    wording = wording_of(board)
    hint = Button(_HINT, ShowHints(_as_typed(board), running_total, 1, board.variant, board.language))
    return Card(
        wording.colour,
        wording.picture(board),
        wording.tiles(board),
        wording.rule(board),
        wording.task,
        Tip(phrase("Your answer, hints and the solution are shown only to you.")),
        Buttons(_answer_button(board, running_total), hint, _reveal_button(board, running_total)),
    )


def hints_card(board: Board, running_total: bool, hints: Sequence[Words], shown: int) -> Card:
    another = ShowHints(_as_typed(board), running_total, shown + 1, board.variant, board.language)
    return hints_so_far(board, hints, shown, another, _reveal_button(board, running_total))


def hints_so_far(board: Board, hints: Sequence[Words], shown: int, another: Action, *others: Button) -> Card:
    """A private card, to which each tap adds one."""
    wording = wording_of(board)
    return Card(
        wording.colour,
        wording.tiles(board),
        Listing(Text("💡 ", hint) for hint in hints[:shown]),
        Buttons(Button(_HINT, another, enabled=shown < len(hints)), *others),
    )


def try_form(board: Board, running_total: bool) -> Form:
    wording = wording_of(board)
    return Form(
        wording.form_title(board),
        SubmitTry(_as_typed(board), running_total, board.variant, board.language),
        wording.field(board),
    )


def try_card(round_: Round, answer: Answer, running_total: bool) -> Card:
    """It says whether there is better, and not what."""
    board, ahead = round_.board, -1 if answer.fault else over_the_corner(round_, answer)
    again = _answer_button(board, running_total) if ahead < 0 else None
    verdict = None if answer.fault else against_the_corner(ahead)
    return Card(check_card(board, answer), verdict, Buttons(again, _reveal_button(board, running_total)))


def _answer_button(board: Board, running_total: bool) -> Button:
    action = OpenTryForm(_as_typed(board), running_total, board.variant, board.language)
    return Button(phrase_as("a button", "Answer"), action, "primary")


def _reveal_button(board: Board, running_total: bool) -> Button:
    return Button(
        phrase_as("a button", "Reveal"), ShowSolution(_as_typed(board), running_total, board.variant, board.language)
    )


def _as_typed(board: Board) -> str:
    return f"{' '.join(board.tiles)} = {board.target}" if board.target else board.letters
