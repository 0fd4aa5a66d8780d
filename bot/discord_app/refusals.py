"""The one place where an exception becomes words for the player."""

import logging

from bot.errors import Busy, Fault, StorageFault
from bot.render.kit.cards import Card
from bot.render.kit.spans import Text
from bot.render.refusals import refusal_card
from bot.services.solver.solver_lock import Locked
from solvers import BadInput
from solvers.phrases import phrase, sentence

log = logging.getLogger(__name__)


def refusal(error: Exception, example: str | None = None) -> Card:
    match error:
        case Locked():
            return Card(Text("🔒 ", sentence(error.cause)))
        case BadInput():
            return refusal_card(error, example)
        case StorageFault():
            log.error("The database failed: %s", error)
            return Card(
                phrase("⚠️ I can't reach my database just now, so that was not saved or done. Try again in a moment.")
            )
        case Fault():
            level = logging.WARNING if isinstance(error, Busy) else logging.ERROR
            log.log(level, "Told a user: %s%s", error, f" ({error.__cause__})" if error.__cause__ else "")
            return Card(Text("⚠️ ", sentence(error.cause)))
        case _:
            log.error("A request failed", exc_info=error)
            return Card(phrase("⚠️ Something went wrong on my side. It has been logged; please try again."))
