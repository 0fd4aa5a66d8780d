"""Announcing what a host has done to the clock, or to who hosts."""

from collections.abc import Sequence

from bot.game import events
from bot.game.events import Control
from bot.game.play import clock
from bot.game.state import Game, Phase
from bot.render.hosting.friendlies import friendly_line
from bot.render.kit import amounts
from bot.render.kit.cards import Card
from bot.render.kit.spans import Code, Moment
from bot.render.modes.registry import messages_of
from solvers.phrases import Joined, Phrase, Words, phrase, plural
from solvers.wording import listed

Announced = events.Controlled | events.Extended | events.Advanced | events.HostNamed


def control_card(before: Game, game: Game, event: Announced) -> Card:
    by = [game.name(event.who.id)]
    if before.proposal and not game.proposal and not game.over:  # it has been agreed
        by.insert(0, game.name(before.proposal.by))
    match event:
        case events.Controlled():
            is_now_a_friendly = game.friendly and not before.friendly
            return Card(_news(game, event.control, by), friendly_line(game) if is_now_a_friendly else None)
        case events.Extended():
            added = plural(
                "⏱️ {who} added {seconds}.",
                "⏱️ {who} added {seconds}.",
                who=listed(by),
                seconds=amounts.seconds(event.seconds),
                n=len(by),
            )
            return Card(Joined(" ", [added, _when_the_break_ends(game)]))
        case events.Advanced():
            return Card(_news(game, Control.SKIP, by))
        case events.HostNamed():
            name = game.name(event.host.id)
            if event.hand_over:
                return Card(phrase("🎙️ {name} is now the host.", name=name))
            return Card(phrase("🎙️ {name} is now a co-host.", name=name))


def _when_the_break_ends(game: Game) -> Phrase | None:
    """Its own message gave a time, which no longer holds."""
    if game.interval and not clock.waits_for_a_person(game):
        return phrase("The break now ends {when}.", when=Moment(clock.wait_ends_at(game)))
    return None


def _news(game: Game, control: Control, by: Sequence[Words]) -> Phrase:
    who, n = listed(by), len(by)
    match control:
        case Control.PAUSE:
            paused = plural("⏸️ {who} paused the game.", "⏸️ {who} paused the game.", who=who, n=n)
            return Joined(" ", [paused, phrase("{command} carries on.", command=Code("/game resume"))])
        case Control.RESUME:
            resumed = plural("▶️ {who} resumed the game.", "▶️ {who} resumed the game.", who=who, n=n)
            return Joined(" ", [resumed, _when_the_break_ends(game)])
        case Control.SKIP:
            skipped = plural("⏭️ {who} skipped ahead.", "⏭️ {who} skipped ahead.", who=who, n=n)
            counted = phrase("The answers that are in still count.") if game.phase is Phase.OPEN else None
            return Joined(" ", [skipped, counted])
        case Control.STOP:
            return messages_of(game).stopped(game, who)
