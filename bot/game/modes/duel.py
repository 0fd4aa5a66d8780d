"""A duel. Neither player is in charge: what a host could do alone is a proposal, until the other agrees."""

from dataclasses import replace

from bot.game.events import Control, Controlled, Extended, HostEvent, HostNamed, Replied, Ruled, Undone, Who
from bot.game.modes.channel import ChannelGame
from bot.game.state import Game, Phase, Proposal
from solvers.errors import AgainstTheRules


class Duel(ChannelGame):
    """Even an official is only a player in their own duel."""

    def is_run_by(self, game: Game, who: Who) -> bool:
        return who.id in game.setup.seats

    def who_runs(self, game: Game) -> str:
        return "the two players"

    def check_it_has(self, event: HostEvent) -> None:
        if isinstance(event, HostNamed):
            raise AgainstTheRules("a duel has no host: it is run by both players, or by any official")

    def takes_both(self, game: Game, event: HostEvent) -> bool:
        """Either may carry on, call off an invitation, or give up."""
        if not _has_a_rival(game, event.who):
            return False
        if not isinstance(event, Controlled):
            return isinstance(event, Extended | Ruled | Undone)
        if event.control is Control.SKIP:
            return game.phase is not Phase.INVITED
        return event.control is Control.PAUSE

    def is_resigning(self, game: Game, event: HostEvent) -> bool:
        is_stop = isinstance(event, Controlled) and event.control is Control.STOP
        return is_stop and game.phase is not Phase.INVITED and _has_a_rival(game, event.who)


def rival_of(game: Game, player: int) -> int:
    return next(seat for seat in game.setup.seats[:2] if seat != player)


def check_reply(game: Game, reply: Replied) -> None:
    """Only whoever was challenged can accept, but either can call it off."""
    if game.phase is not Phase.INVITED:
        raise AgainstTheRules("that invitation is no longer open")
    challenger, opponent = game.setup.seats[:2]
    allowed = (opponent,) if reply.accept else (opponent, challenger)
    if reply.who.id not in allowed:
        raise AgainstTheRules(f"that invitation is for {game.name(opponent)}")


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


def _has_a_rival(game: Game, who: Who) -> bool:
    """Whether they are playing, against somebody who has not been erased."""
    return who.id in game.setup.seats and rival_of(game, who.id) > 0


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
        raise AgainstTheRules("what the server remembers cannot be changed from your own duel; use /settings word")
    return proposal


def _substance(proposal: Proposal) -> tuple[object, ...]:
    """Two people who type the same adjustment need not give the same reason."""
    ruling = replace(proposal.ruling, by=0, reason="") if proposal.ruling else None
    return proposal.control, proposal.seconds, ruling, proposal.undo
