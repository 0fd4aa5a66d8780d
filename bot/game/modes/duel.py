"""A duel. Neither player is in charge: what a host could do alone is a proposal, until the other agrees."""

from bot.game.events import Control, Controlled, Extended, HostEvent, HostNamed, Replied, Ruled, Undone, Who
from bot.game.modes.channel import ChannelGame
from bot.game.state import Game, Phase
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

    def needs_agreeing(self, game: Game, event: HostEvent) -> bool:
        """Either may carry on, call off an invitation, or give up."""
        if not _has_a_rival(game, event.who):
            return False
        if not isinstance(event, Controlled):
            return isinstance(event, Extended | Ruled | Undone)
        if event.control is Control.SKIP:
            return game.phase is not Phase.INVITED
        return event.control is Control.PAUSE

    def confirmer(self, game: Game, proposer: int) -> int:
        return rival_of(game, proposer)


def rival_of(game: Game, player: int) -> int:
    return next(seat for seat in game.setup.seats[:2] if seat != player)


def is_waiting_between(game: Game, *players: int) -> bool:
    return game.phase is Phase.INVITED and set(game.setup.seated_people) == set(players)


def check_reply(game: Game, reply: Replied) -> None:
    """Only whoever was challenged can accept, but either can call it off."""
    if game.phase is not Phase.INVITED:
        raise AgainstTheRules("that invitation is no longer open")
    challenger, opponent = game.setup.seats[:2]
    allowed = (opponent,) if reply.accept else (opponent, challenger)
    if reply.who.id not in allowed:
        raise AgainstTheRules(f"that invitation is for {game.name(opponent)}")


def _has_a_rival(game: Game, who: Who) -> bool:
    """Whether they are playing, against somebody who has not been erased."""
    return who.id in game.setup.seats and rival_of(game, who.id) > 0
