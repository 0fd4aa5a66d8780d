"""The pool of processes that solve and draw."""

from bot.workers.pool import Pool

__all__ = ["Pool"]
