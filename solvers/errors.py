"""Why input is turned down. Every message is written for the player who typed it."""

from solvers.phrases import Words


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause, and has a line for each if there are several."""

    def __init__(self, *lines: Words) -> None:
        super().__init__(*lines)
        self.cause, self.lines = lines[0], lines

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))


class Unreadable(BadInput):
    """The text does not say a rack, a word, a puzzle or a method."""


class AgainstTheRules(BadInput):
    """The text was understood, but the game does not allow it."""
