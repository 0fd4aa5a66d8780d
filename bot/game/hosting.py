"""Who may run a game: its hosts, the server's officials, or both players in a duel."""

from dataclasses import replace

from bot.game import controls, duels, rulings
from bot.game.events import Advanced, Control, Controlled, Extended, HostEvent, HostNamed, Ruled, Undone, Who
from bot.game.state import Game, Mode, Person, Phase
from solvers.errors import AgainstTheRules

RULING_SECONDS = 3600


def is_host(game: Game, who: Who) -> bool:
    """When every host has had their data erased, anyone may be, so that the channel is not stuck."""
    if who.is_official:
        return True
    if game.is_duel:
        return who.id in game.setup.seats
    return who.id in game.hosts or max(game.hosts) < 0


def host(game: Game, event: HostEvent, now: float) -> Game:
    _check_may(game, event, now)
    official = event.who.is_official
    if duels.is_resigning(game, event):
        return duels.resign(game, event.who, now)
    if not duels.takes_both(game, event):
        return _carry_out(game, event, now, official=official)
    if theirs := duels.seconded(game, event):
        return _carry_out(replace(game, proposal=None), event, now, official=official or theirs.official, agreed=True)
    _carry_out(game, event, now, official=official)  # only to refuse now what would be refused then
    return duels.propose(game, event)


def _check_may(game: Game, event: HostEvent, now: float) -> None:
    if not is_host(game, event.who):
        in_charge = "the two players" if game.is_duel else f"the host ({game.name(game.hosts[0])})"
        raise AgainstTheRules(f"only {in_charge} or an official can do that")
    is_stop = isinstance(event, Controlled) and event.control is Control.STOP
    if game.mode is Mode.PRACTICE and not is_stop:
        raise AgainstTheRules("this channel is practising, which has no clock or host; /practice stop ends it")
    if game.is_duel and isinstance(event, HostNamed):
        raise AgainstTheRules("a duel has no host: it is run by both players, or by any official")
    if game.ended_at is not None:
        if not isinstance(event, Ruled | Undone):
            raise AgainstTheRules("that game is over")
        if now > game.ended_at + RULING_SECONDS:
            raise AgainstTheRules("that game ended more than an hour ago, so its scores are final")


def _carry_out(game: Game, event: HostEvent, now: float, *, official: bool, agreed: bool = False) -> Game:
    game = _named(game, event.who)
    match event:
        case Controlled():
            return controls.control(game, event, now, trusted=official or agreed)
        case Extended():
            return controls.extend(game, event.seconds, now)
        case Advanced():
            if game.phase is not Phase.BREAK or event.round != len(game.rounds):
                raise AgainstTheRules("the next round has started already")
            return controls.skip(game, event.who.id, now)
        case HostNamed():
            others = () if event.hand_over else tuple(each for each in game.hosts if each != event.host.id)
            return replace(_named(game, event.host), hosts=(*others, event.host.id))
        case Ruled():
            return rulings.rule(game, event, official=official)
        case Undone():
            return rulings.undo(game, event, official=official)


def _named(game: Game, who: Who) -> Game:
    """Whoever the game may come to mention is among its people, which is how an erasure finds them."""
    return game if who.id in game.people else replace(game, people=game.people | {who.id: Person(who.name)})
