"""Parts of a game in play that every mode shows alike: the pick, the top of the board and its clock."""

import math

from bot.game import clock
from bot.game.kinds import rules_of
from bot.game.rounds import Round
from bot.game.state import COMPUTER, Game, Phase
from bot.render.actions import MoveOn, Pick
from bot.render.cards import Button, Buttons, Card, Heading, Note, Subheading, Tip
from bot.render.kinds import wording_of
from bot.render.spans import Bold, Moment, Text
from bot.render.text import count


def next_button(game: Game) -> Button:
    return Button("Next", MoveOn(game.id, len(game.closed_rounds)), "success")


def pick_card(game: Game, round_: Round, title: str) -> Card:
    picks, wording = rules_of(round_.board).picks, wording_of(round_.board).picks
    assert picks
    assert wording
    assert round_.picker is not None
    picker = game.name(round_.picker)
    if game.phase is not Phase.PICKING or round_ is not game.round:
        return Card(Note(f"Round {round_.number} was {picker}'s pick."))
    allowed = picks.choices(round_)

    def button(choice: str, label: str) -> Button:
        action = Pick(game.id, round_.number, choice)
        return Button(label, action, "primary" if choice in wording.leading else "secondary", choice in allowed)

    return Card(
        Subheading(title),
        Text(Bold(picker), f", {wording.question}"),
        wording.so_far(round_),
        *(Buttons(*(button(choice, label) for choice, label in row.items())) for row in wording.rows),
        Tip("Paused." if game.paused else f"After {clock.PICK_SECONDS} seconds I'll pick for you."),
    )


def board_head(game: Game, round_: Round, title: str) -> Card:
    board, wording = round_.board, wording_of(round_.board)
    return Card(
        Heading(title),
        wording.tiles(board),
        f"Clue: {board.clue}" if board.clue else None,
        wording.picture(board) if game.setup.pictures else None,
    )


def clock_line(game: Game, now: float) -> Text:
    """Phones may freeze a relative timestamp, so the seconds are written out too."""
    round_ = game.round
    left = max(0, (round_.seconds or 0) - clock.reading(game, now))
    answered = sum(player != COMPUTER for player in round_.answers)
    tally = f" · {answered:,} answered" if answered else None
    if game.paused:
        return Text(f"⏸️ Paused with {count(math.ceil(left), 'second')} left", tally)
    return Text("⏱️ ", Bold(count(round(left), "second")), " left", Moment(now + left, lead=" · ends "), tally)
