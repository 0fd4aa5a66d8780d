"""Why input is turned down. Every message is written for the player who typed it."""


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause."""


class Unreadable(BadInput):
    """The text does not say a rack, a word, a puzzle or a method."""


class AgainstTheRules(BadInput):
    """The text was understood, but the game does not allow it."""
