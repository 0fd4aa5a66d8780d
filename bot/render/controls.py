"""Announcing what a host has done to the clock, and what a duellist proposes."""

from bot.game import events
from bot.game.duels import rival_of
from bot.game.events import Control
from bot.game.state import Game, Mode, Phase, Proposal
from bot.render.cards import Button, Card, rows
from bot.render.friendlies import friendly_line
from bot.render.rulings import decision
from bot.render.standings import name
from bot.render.text import count, escape, lines

_NEWS = {
    Control.PAUSE: "⏸️ {} paused the game. `/game resume` carries on.",
    Control.RESUME: "▶️ {} resumed the game.",
    Control.SKIP: "⏭️ {} skipped ahead.",
    Control.STOP: "⏹️ {} stopped the game.",
}
_WISHES = {Control.PAUSE: "to pause", Control.SKIP: "to skip ahead"}


def control_card(
    before: Game, game: Game, event: events.Controlled | events.Extended | events.Advanced | events.HostNamed
) -> Card:
    who = escape(event.who.name)
    if before.proposal and not game.proposal and not game.over:
        who = f"{name(game, before.proposal.by)} and {who}"
    match event:
        case events.Controlled():
            is_now_friendly = game.friendly and not before.friendly
            return Card(
                lines(_control_news(game, event.control, who), friendly_line(game) if is_now_friendly else None)
            )
        case events.Extended():
            return Card(f"⏱️ {who} added {count(event.seconds, 'second')}.")
        case events.Advanced():
            return Card(_NEWS[Control.SKIP].format(who))
        case events.HostNamed():
            return Card(f"🎙️ {escape(event.host.name)} is now {'the host' if event.hand_over else 'a co-host'}.")


def proposal_card(game: Game, proposal: Proposal) -> Card:
    if proposal.ruling:
        wish = f"for a ruling that {decision(game, proposal.ruling)}"
    elif proposal.undo:
        wish = f"to undo the ruling that {decision(game, game.rulings[proposal.undo - 1])}"
    elif proposal.seconds:
        wish = f"for {count(proposal.seconds, 'more second')}."
    else:
        wish = f"{_WISHES[Control(proposal.control)]}."
    rival = name(game, rival_of(game, proposal.by))
    text = lines(
        f"🤝 {name(game, proposal.by)} asks {wish}",
        f"In a duel that takes both players, or an official. Nothing changes unless **{rival}** agrees.",
    )
    return Card(text, rows([Button("Agree", ("agree", game.id, proposal.number), "success")]))


def _control_news(game: Game, control: Control, who: str) -> str:
    if game.mode is Mode.PRACTICE:
        return f"⏹️ {who} closed practice here."
    if game.resigned is not None:
        return f"🏳️ {who} stopped the duel, and so loses it."
    news = _NEWS[control].format(who)
    return (
        f"{news} The answers that are in still count." if control is Control.SKIP and game.phase is Phase.OPEN else news
    )
