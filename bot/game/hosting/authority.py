"""Who may run a game: its hosts, the server's officials, or both players in a duel."""

from dataclasses import replace

from bot.game.events import Advanced, Controlled, Extended, HostEvent, HostNamed, Ruled, Undone, Who
from bot.game.hosting import controls, proposals, rulings
from bot.game.modes.channel import mode_of
from bot.game.state import Game, Person, Phase
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase


def is_host(game: Game, who: Who) -> bool:
    return who.is_official or (mode_of(game).is_run_by(game, who) and who.id not in game.taken_out)


def check_is_host(game: Game, who: Who) -> None:
    if who.id in game.taken_out and not who.is_official:
        raise AgainstTheRules(phrase("an official has taken you out of this game"))
    if not is_host(game, who):
        raise AgainstTheRules(phrase("only {hosts} or an official can do that", hosts=mode_of(game).who_runs(game)))


def host(game: Game, event: HostEvent, now: float) -> Game:
    _check_may(game, event, now)
    mode, official = mode_of(game), event.who.is_official
    if not mode.needs_agreeing(game, event):
        return _carry_out(game, event, now, official=official)
    if theirs := proposals.seconded(game, event):
        return _carry_out(replace(game, proposal=None), event, now, official=official or theirs.official, agreed=True)
    _carry_out(game, event, now, official=official, agreed=True)  # only to refuse now what would be refused then
    return proposals.propose(_named(game, event.who), event)


def _check_may(game: Game, event: HostEvent, now: float) -> None:
    check_is_host(game, event.who)
    mode_of(game).check_it_has(event)
    if game.ended_at is not None:
        if not isinstance(event, Ruled | Undone):
            raise AgainstTheRules(phrase("that game is over"))
        seconded = proposals.seconded(game, event)
        rulings.check_scores_are_open(game, now, official=event.who.is_official or bool(seconded and seconded.official))


def _carry_out(game: Game, event: HostEvent, now: float, *, official: bool, agreed: bool = False) -> Game:
    """A game is an official's once one acts as its host. Being named is not enough, as they were not asked."""
    game = _done(_named(game, event.who), event, now, official=official, agreed=agreed)
    is_theirs = event.who.is_official and event.who.id in game.hosts
    return replace(game, has_an_official_host=True) if is_theirs else game


def _done(game: Game, event: HostEvent, now: float, *, official: bool, agreed: bool) -> Game:
    match event:
        case Controlled():
            return controls.control(game, event, now, official=official, agreed=agreed)
        case Extended():
            return controls.extend(game, event.seconds, now)
        case Advanced():
            is_the_same_break = event.round == len(game.rounds) and event.breaks == mode_of(game).breaks_passed(game)
            if game.phase not in (Phase.LOBBY, Phase.BREAK) or not is_the_same_break:
                raise AgainstTheRules(phrase("the next round has started already"))
            return controls.skip(game, event.who.id, now)
        case HostNamed():
            others = () if event.hand_over else tuple(each for each in game.hosts if each != event.host.id)
            is_official = game.has_an_official_host and not event.hand_over
            return replace(_named(game, event.host), hosts=(*others, event.host.id), has_an_official_host=is_official)
        case Ruled():
            return mode_of(game).ruled(rulings.rule(game, event, official=official), official=official)
        case Undone():
            return rulings.undo(game, event, official=official)


def _named(game: Game, who: Who) -> Game:
    """Whoever the game may come to mention is among its people, which is how an erasure finds them."""
    return game if who.id in game.people else replace(game, people=game.people | {who.id: Person(who.name)})
