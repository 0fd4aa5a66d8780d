"""Announcing what a host has done to the clock, or to who hosts."""

from bot.game import events
from bot.game.events import Control
from bot.game.play import clock
from bot.game.state import Game, Phase
from bot.render.hosting.friendlies import friendly_line
from bot.render.kit.cards import Card
from bot.render.kit.spans import Code, Moment, Text
from bot.render.kit.text import count
from bot.render.modes.registry import messages_of

Announced = events.Controlled | events.Extended | events.Advanced | events.HostNamed


def control_card(before: Game, game: Game, event: Announced) -> Card:
    by = game.name(event.who.id)
    if before.proposal and not game.proposal and not game.over:  # it has been agreed
        by = f"{game.name(before.proposal.by)} and {by}"
    match event:
        case events.Controlled():
            is_now_a_friendly = game.friendly and not before.friendly
            return Card(_news(game, event.control, by), friendly_line(game) if is_now_a_friendly else None)
        case events.Extended():
            return Card(Text(f"⏱️ {by} added {count(event.seconds, 'second')}.", _when_the_break_ends(game)))
        case events.Advanced():
            return Card(_news(game, Control.SKIP, by))
        case events.HostNamed():
            return Card(f"🎙️ {game.name(event.host.id)} is now {'the host' if event.hand_over else 'a co-host'}.")


def _when_the_break_ends(game: Game) -> Text | None:
    """Its own message gave a time, which no longer holds."""
    if game.interval and not clock.waits_for_a_person(game):
        return Text(" The break now ends ", Moment(clock.wait_ends_at(game)), ".")
    return None


def _news(game: Game, control: Control, by: str) -> Text:
    match control:
        case Control.PAUSE:
            return Text(f"⏸️ {by} paused the game. ", Code("/game resume"), " carries on.")
        case Control.RESUME:
            return Text(f"▶️ {by} resumed the game.", _when_the_break_ends(game))
        case Control.SKIP:
            counted = " The answers that are in still count." if game.phase is Phase.OPEN else None
            return Text(f"⏭️ {by} skipped ahead.", counted)
        case Control.STOP:
            return Text(messages_of(game).stopped(game, by))
