"""The console's Check: what the bot may do in a channel, and the trials that need a person."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.game.events import Who
from bot.game.state import Obstacle
from bot.render.console.actions import Fill, Submit, Trial
from bot.render.console.parts import LONGEST_NAME, back
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Field, Form, Note, PickerField, Subheading
from bot.render.kit.spans import Bold, Channel, Ping, Role, Text
from bot.render.play.obstacles import CAUSES
from solvers.phrases import Phrase, Words, phrase, plural


@dataclass(frozen=True)
class Findings:
    channel: int
    permissions: Mapping[Words, bool]  # each that games need, and whether the bot has it
    may_attach: bool
    obstacle: Obstacle | None  # that no permission would mend
    allows_games: bool
    unheard_roles: Sequence[int]  # that a scheduled quiz is to ping, and cannot


def check_page(found: Findings) -> Card:
    def permission(name: Words, *, is_held: bool, without: Phrase) -> Card:
        return Card(Text("✅ ", name)) if is_held else Card(Text("❌ ", Bold(name)), Note(without))

    no_games = phrase("No game can be played here until a moderator gives me this.")
    no_files = phrase("Games will have no pictures or files until a moderator gives me this.")
    unheard = phrase("❌ I can't ping {role}. In its settings, turn on “Allow anyone to @mention this role”.")
    return Card(
        colours.CORAL,
        Subheading(phrase("🩺 Check")),
        phrase("What I may do in {channel}:", channel=Channel(found.channel)),
        *(permission(name, is_held=is_held, without=no_games) for name, is_held in found.permissions.items()),
        permission(phrase("Attach Files"), is_held=found.may_attach, without=no_files),
        Text("❌ ", CAUSES[found.obstacle]) if found.obstacle else None,
        phrase("✅ Games are allowed here")
        if found.allows_games
        else phrase("❌ /settings channels allows no games here."),
        *(unheard.of(role=Role(role)) for role in found.unheard_roles),
        Buttons(Button(phrase("Test form"), Fill("trial")), Button(phrase("Test tap"), Trial("tap"))),
        Buttons(Button(phrase("Test ping"), Trial("ping")), back("home")),
    )


def trial_form() -> Form:
    return Form(
        phrase("Test form"),
        Submit("trial"),
        Field(phrase("Type anything"), "", LONGEST_NAME),
        PickerField("file", phrase("A pack, if you like"), description=phrase("It is read, and not kept")),
    )


def form_arrived(typed: str, rounds: int | None) -> Card:
    read = (
        plural("✅ I read {n} round from your file.", "✅ I read {n} rounds from your file.", n=rounds)
        if rounds
        else None
    )
    return Card(phrase("✅ Your form reached me: {typed}", typed=typed), read)


def tap_arrived(seconds: float) -> Card:
    return Card(phrase("✅ Your tap reached me in {seconds:.1f} seconds.", seconds=max(seconds, 0)))


def ping_card(who: Who) -> Card:
    return Card(phrase("🔔 {official}: this is the test ping that you asked for.", official=Ping(who.id, who.name)))


def ping_outcome(obstacle: Obstacle | None) -> Card:
    if obstacle:
        return Card(Text("❌ ", CAUSES[obstacle]))
    return Card(phrase("✅ I have pinged you in the channel. If nothing rang, look at your notification settings."))
