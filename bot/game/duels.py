"""In a duel neither player is in charge: what a host could do alone is a proposal, until the other agrees."""

from dataclasses import replace

from bot.game import clock, flow
from bot.game.events import Control, Controlled, Extended, HostEvent, Ruled, Undone, Who
from bot.game.rulings import ruling_to_undo
from bot.game.state import Ending, Game, Phase, Proposal
from solvers.errors import AgainstTheRules


def is_duellist(game: Game, who: Who) -> bool:
    """Even an official is only a player in their own duel."""
    return game.is_duel and who.id in game.setup.seats


def rival_of(game: Game, player: int) -> int:
    return next(seat for seat in game.setup.seats[:2] if seat != player)


def takes_both(game: Game, event: HostEvent) -> bool:
    """Either may carry on, call off an invitation, or give up. Nobody has to ask a rival who has been erased."""
    if not is_duellist(game, event.who) or rival_of(game, event.who.id) < 0:
        return False
    if isinstance(event, Controlled):
        is_waiting = game.phase is Phase.INVITED
        return event.control is Control.PAUSE or (event.control is Control.SKIP and not is_waiting)
    return isinstance(event, Extended | Ruled | Undone)


def is_resigning(game: Game, event: HostEvent) -> bool:
    is_stop = isinstance(event, Controlled) and event.control is Control.STOP
    if not is_stop or not is_duellist(game, event.who):
        return False
    return game.phase is not Phase.INVITED and rival_of(game, event.who.id) > 0


def resign(game: Game, who: Who, now: float) -> Game:
    if game.taking_answers:
        game = game.with_round(replace(game.round, cut=clock.reading(game, now)))
    return flow.end(replace(game, resigned=who.id), Ending.STOPPED, now)


def propose(game: Game, event: HostEvent) -> Game:
    number = game.proposal_count + 1
    return replace(game, proposal=replace(_as_proposal(game, event), number=number), proposal_count=number)


def seconded(game: Game, event: HostEvent) -> Proposal | None:
    """The rival's proposal, if this asks for the same."""
    theirs = open_proposal(game)
    if theirs and theirs.by != event.who.id and _substance(theirs) == _substance(_as_proposal(game, event)):
        return theirs
    return None


def open_proposal(game: Game) -> Proposal | None:
    proposal = game.proposal
    return proposal if proposal and proposal.wait in (None, game.moved_at) else None


def agreement(game: Game, who: Who, number: int) -> HostEvent:
    """Pressing Agree is asking for the same thing."""
    proposal = open_proposal(game)
    if proposal is None or proposal.number != number:
        raise AgainstTheRules("that proposal is no longer open")
    if who.id != (rival := rival_of(game, proposal.by)):
        raise AgainstTheRules(f"only {game.name(rival)} can agree to that")
    if proposal.ruling:
        return Ruled(who, proposal.ruling)
    if proposal.undo:
        return Undone(who, proposal.undo)
    return Extended(who, proposal.seconds) if proposal.seconds else Controlled(who, Control(proposal.control))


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
            number = ruling_to_undo(game, event.number)
            ruling, proposal = game.rulings[number - 1], replace(proposal, undo=number)
    if ruling.remembered:
        raise AgainstTheRules("what the server remembers cannot be changed from your own duel; use /settings word")
    return proposal


def _substance(proposal: Proposal) -> tuple[object, ...]:
    """Two people who type the same adjustment need not give the same reason."""
    ruling = replace(proposal.ruling, by=0, reason="") if proposal.ruling else None
    return proposal.control, proposal.seconds, ruling, proposal.undo
