"""What a host has asked for, and has to be agreed first: by their rival in a duel, or by themselves once warned."""

from dataclasses import replace

from bot.game.events import Control, Controlled, Extended, HostEvent, Ruled, Undone, Who
from bot.game.modes.channel import mode_of
from bot.game.state import Game, Proposal
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase


def propose(game: Game, event: HostEvent) -> Game:
    number = game.proposal_count + 1
    return replace(game, proposal=replace(_as_proposal(game, event), number=number), proposal_count=number)


def seconded(game: Game, event: HostEvent) -> Proposal | None:
    """The open proposal, if this is the same wish from whoever has to agree."""
    proposal = _open_proposal(game)
    if proposal is None or mode_of(game).confirmer(game, proposal.by) != event.who.id:
        return None
    return proposal if _substance(proposal) == _substance(_as_proposal(game, event)) else None


def agreement(game: Game, who: Who, number: int) -> HostEvent:
    """Pressing its button is asking for the same thing."""
    proposal = _open_proposal(game)
    if proposal is None or proposal.number != number:
        raise AgainstTheRules(phrase("that proposal is no longer open"))
    if who.id != (confirmer := mode_of(game).confirmer(game, proposal.by)):
        raise AgainstTheRules(phrase("only {player} can agree to that", player=game.name(confirmer)))
    if proposal.ruling:
        return Ruled(who, proposal.ruling)
    if proposal.undo:
        return Undone(who, proposal.undo)
    return Extended(who, proposal.seconds) if proposal.seconds else Controlled(who, Control(proposal.control))


def _open_proposal(game: Game) -> Proposal | None:
    proposal = game.proposal
    return proposal if proposal and proposal.wait in (None, game.moved_at) else None


def _as_proposal(game: Game, event: HostEvent) -> Proposal:
    proposal = Proposal(event.who.id, official=event.who.is_official)
    match event:
        case Controlled():
            return replace(proposal, control=event.control.value, wait=game.moved_at)
        case Extended():
            return replace(proposal, seconds=event.seconds, wait=game.moved_at)
        case Ruled():
            ruling, proposal = event.ruling, replace(proposal, ruling=event.ruling)
        case _:
            assert isinstance(event, Undone)
            number = game.ruling_to_undo(event.number)
            ruling, proposal = game.rulings[number - 1], replace(proposal, undo=number)
    if ruling.remembered:
        raise AgainstTheRules(
            phrase("what the server remembers cannot be changed from your own duel; use /settings word")
        )
    return proposal


def _substance(proposal: Proposal) -> tuple[object, ...]:
    """Two people who type the same adjustment need not give the same reason."""
    ruling = replace(proposal.ruling, by=0, reason="") if proposal.ruling else None
    return proposal.control, proposal.seconds, ruling, proposal.undo
