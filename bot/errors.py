"""Trouble that is not the player's doing. For input that is, see `solvers.errors`."""

from solvers.phrases import Words


class Fault(Exception):
    """Something went wrong at run time. The message is fit to show to whoever asked.

    It is a phrase if that may be a player, and a string if only whoever runs the bot can see it.
    """

    def __init__(self, cause: Words) -> None:
        super().__init__(cause)
        self.cause = cause


class Busy(Fault):
    """The waiting line for the workers is full."""


class TooSlow(Fault):
    """A job passed its deadline and was stopped."""


class StorageFault(Fault):
    """The database could not be read or written. `reason` says why, without saying where it is."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason or message


class CannotStart(Exception):
    """Starting again will not help until somebody changes a setting."""
