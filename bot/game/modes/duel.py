"""A duel. Neither player is in charge: what a host could do alone is a proposal, until the other agrees."""

from dataclasses import dataclass

from bot.game.events import Control, Controlled, Extended, HostEvent, HostNamed, ModeEvent, Ruled, Undone, Who
from bot.game.modes.channel import ChannelGame
from bot.game.play import flow
from bot.game.state import Ending, Game, Phase
from solvers.errors import AgainstTheRules
from solvers.phrases import Words, phrase


@dataclass(frozen=True)
class Duel(ChannelGame):
    """Even an official is only a player in their own duel."""

    pings_the_rival: bool = True  # with its challenge

    name = "duel"

    def is_run_by(self, game: Game, who: Who) -> bool:
        return who.id in game.setup.seats

    def who_runs(self, game: Game) -> Words:
        return phrase("the two players")

    def check_it_has(self, event: HostEvent) -> None:
        if isinstance(event, HostNamed):
            raise AgainstTheRules(phrase("a duel has no host: it is run by both players, or by any official"))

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


@dataclass(frozen=True)
class Replied(ModeEvent):
    """To the invitation. Only whoever was challenged can accept, but either can call it off."""

    who: Who
    accept: bool

    is_a_players = True

    def happen(self, game: Game, now: float) -> Game:
        if game.phase is not Phase.INVITED:
            raise AgainstTheRules(phrase("that invitation is no longer open"))
        challenger, opponent = game.setup.seats[:2]
        if self.who.id not in ((opponent,) if self.accept else (opponent, challenger)):
            raise AgainstTheRules(phrase("that invitation is for {player}", player=game.name(opponent)))
        if not self.accept:
            return flow.end(game, Ending.DECLINED, now)
        return flow.enter(game, Phase.BREAK, now) if game.paused else flow.begin_round(game, now)


def rival_of(game: Game, player: int) -> int:
    return next(seat for seat in game.setup.seats[:2] if seat != player)


def is_waiting_between(game: Game, *players: int) -> bool:
    return game.phase is Phase.INVITED and set(game.setup.seated_people) == set(players)


def _has_a_rival(game: Game, who: Who) -> bool:
    """Whether they are playing, against somebody who has been neither erased nor taken out."""
    rivals = {seat for seat in game.setup.seats[:2] if seat > 0} - {who.id} - game.taken_out
    return who.id in game.setup.seats and bool(rivals)
