"""The pad. It keeps its height and its keys' places from tap to tap, so that nothing moves under a thumb."""

import math
from itertools import zip_longest

from bot.game.kinds import rules_of
from bot.game.play.pad import CLEAR, SIGNS, UNDO, Pad
from bot.game.state import Game
from bot.render.actions import ClearPad, TapKey, from_an_id, in_an_id
from bot.render.kinds import wording_of
from bot.render.kit.cards import Button, Buttons, Card, Listing, Note, Subheading
from bot.render.kit.spans import Bold, Text, joined
from bot.render.solver.numbers import distance
from solvers.phrases import Words, phrase, phrase_as

BLANK_LINE = "\u200b"
HOW = (
    phrase("Tap a number, a sign, a number."),
    phrase("You need not use every tile."),
    phrase("Up to 10 away still scores."),
)
USED = "·"
KEYS_ACROSS = 4  # as many as a phone fits


def pad_card(game: Game, pad: Pad, player: int, clock: Text | None, lock_in: Button | None) -> Card:
    board, saved = game.round.board, game.round.saved_answer(player)
    promise = phrase("Your closest counts, with no Submit.")
    if saved:
        promise = phrase("📝 Saved: {answer}", answer=_how_near(str(saved.value), saved.value, board.target))
    return Card(
        wording_of(board).colour,
        Subheading(phrase("Target {target}", target=board.target)),
        Note(clock) if clock else None,
        phrase("📌 You must use the {tile}.", tile=board.numbers[0]) if rules_of(board).fixed_places(board) else None,
        _steps(pad),
        _status(pad, board.target),
        promise,
        _trail(pad),
        _keys(game, pad, lock_in),
    )


def read_pad(clear: ClearPad) -> Pad:
    return Pad(from_an_id(clear.tiles)).after(clear.keys)


def _steps(pad: Pad) -> Listing:
    """Two to a line, with room kept for all that there could be."""
    steps = [step.made.steps[-1] for step in pad.steps]
    room = max(1, len(pad.tiles) // 2)
    lines = [joined(", ", pair) for pair in zip_longest(steps[::2], steps[1::2])] or list(map(Text, HOW[:room]))
    return Listing([*lines, *[BLANK_LINE] * (room - len(lines))], quoted=True)


def _status(pad: Pad, target: int) -> Text:
    if pad.refusal:
        return Text("❌ ", pad.refusal)
    if pad.held is None:
        return Text(phrase("Start with any number."))
    so_far = f"{pad.held.value} {SIGNS[pad.sign]} …" if pad.sign else str(pad.held.value)
    return Text("🎯 " if pad.held.value == target else None, _how_near(so_far, pad.held.value, target))


def _how_near(shown: str, value: int, target: int) -> Text:
    return Text(Bold(shown), " (", distance(value, target), ")")


def _trail(pad: Pad) -> Note:
    if not pad.trail:
        return Note(phrase("Let each tap show before the next."))
    taps = " ".join(f"❓ {tap.label}" if tap is pad.first_gap else tap.label for tap in pad.trail)
    taps = f"… {taps}" if pad.trail[0].keys_before else taps
    return Note(phrase("Lost a tap? {taps}", taps=taps) if pad.first_gap else phrase("Taps: {taps}", taps=taps))


def _mend_button(game: Game, pad: Pad) -> Button | None:
    """It goes back to the gap in one tap."""
    gap = pad.first_gap
    return (
        Button(phrase_as("a button", "Mend"), TapKey(game.id, game.round.number, CLEAR + gap.keys_before), "danger")
        if gap
        else None
    )


def _keys(game: Game, pad: Pad, lock_in: Button | None) -> Card:
    """Only a used number is ever disabled: a quick tap may leave before the last one has been drawn."""

    def button(label: Words, key: str, *, is_lit: bool = False) -> Button:
        action = TapKey(game.id, game.round.number, key)
        return Button(label, action, "primary" if is_lit else "secondary", label != USED)

    numbers = [
        button(str(number.value) if number else USED, str(place), is_lit=place == pad.selected)
        for place, number in enumerate(pad.numbers)
    ]
    across = len(numbers) if len(numbers) <= KEYS_ACROSS else math.ceil(len(numbers) / 2)
    clear = ClearPad(game.id, game.round.number, in_an_id(pad.tiles), pad.keys)
    mend, has_a_spare_place = _mend_button(game, pad), 0 < len(numbers) - across < KEYS_ACROSS  # so no row wraps
    return Card(
        Buttons(*numbers[:across]),
        Buttons(*numbers[across:], mend if has_a_spare_place else None),
        Buttons(*(button(sign, key, is_lit=key == pad.sign) for key, sign in SIGNS.items())),
        Buttons(
            button(phrase("Undo"), UNDO),
            Button(phrase_as("a button", "Clear"), clear),
            lock_in,
            None if has_a_spare_place else mend,
        ),
    )
