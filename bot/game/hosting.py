"""What hosts and moderators do: run the clock, share the job, and rule on words and points."""

from dataclasses import replace

from bot.game import clock, flow
from bot.game.events import Advanced, Control, Controlled, Extended, HostEvent, HostNamed, Ruled, Undone, Who
from bot.game.state import Ending, Game, Mode, Person, Phase, Ruling
from solvers.errors import AgainstTheRules

SETTLING_SECONDS = 3600
LONGEST_WAIT = 1800
MOST_RULINGS = 300


def is_host(game: Game, who: Who) -> bool:
    """When every host has had their data erased, anyone may be, so that the channel is not stuck."""
    return who.moderator or who.id in game.hosts or max(game.hosts) < 0


def host(game: Game, event: HostEvent, now: float) -> Game:
    if not is_host(game, event.who):
        raise AgainstTheRules(f"only the host ({game.name(game.hosts[0])}) or a moderator can do that")
    if game.mode is Mode.PRACTICE and event != Controlled(event.who, Control.STOP):
        raise AgainstTheRules("this channel is practising, which has no clock or host; /practice stop ends it")
    if game.ended_at is not None:
        if not isinstance(event, Ruled | Undone):
            raise AgainstTheRules("that game is over")
        if now > game.ended_at + SETTLING_SECONDS:
            raise AgainstTheRules("that game ended more than an hour ago, so its scores are final")
    match event:
        case Controlled():
            return _control(game, event.control, now)
        case Extended():
            return _extend(game, event.seconds, now)
        case Advanced():
            if game.phase is not Phase.BREAK or event.round != len(game.rounds):
                raise AgainstTheRules("the next round has started already")
            return _skip(game, now)
        case HostNamed():
            others = () if event.hand_over else tuple(each for each in game.hosts if each != event.host.id)
            return replace(_named(game, event.host), hosts=(*others, event.host.id))
        case Ruled():
            _check_ruling(game, event.ruling, event.who)
            return replace(_named(game, event.who), rulings=(*game.rulings, event.ruling))
        case Undone():
            return _undo(_named(game, event.who), event)


def ruling_to_undo(game: Game, number: int | None) -> int:
    standing = [n for n, ruling in enumerate(game.rulings, 1) if ruling.undone_by is None]
    if not standing:
        raise AgainstTheRules("there is no ruling to undo")
    if number is not None and number not in standing:
        raise AgainstTheRules("that ruling has been undone already")
    return number or standing[-1]


def _control(game: Game, control: Control, now: float) -> Game:
    match control:
        case Control.PAUSE:
            if game.paused:
                raise AgainstTheRules("the game is paused already; /game resume carries on")
            return replace(game, paused_at=now)
        case Control.RESUME:
            if not game.paused:
                raise AgainstTheRules("the game is not paused")
            return _resume(game, now)
        case Control.SKIP:
            return _skip(game, now)
        case Control.STOP:
            return flow.end(game, Ending.STOPPED, now)


def _resume(game: Game, now: float) -> Game:
    if game.paused_at is None:
        return game
    if game.phase is Phase.OPEN:
        game = game.with_round(replace(game.round, opened_at=now - clock.reading(game, now)))
    return replace(game, paused_at=None, since=now)


def _skip(game: Game, now: float) -> Game:
    """End the present wait. In a round, the answers that are in still count."""
    game = _resume(game, now)
    match game.phase:
        case Phase.INVITED:
            return flow.end(game, Ending.DECLINED, now)
        case Phase.BREAK:
            return flow.begin_round(game, now)
        case Phase.PICKING:
            return flow.enter(game, Phase.DEALING, now)
        case _:
            cut = clock.reading(game, now) if game.round.cut is None else game.round.cut
            return game.with_round(replace(game.round, cut=cut))


def _extend(game: Game, seconds: int, now: float) -> Game:
    too_long = AgainstTheRules("that would be a wait of over half an hour; /game pause holds the game for longer")
    if game.phase in (Phase.INVITED, Phase.BREAK, Phase.PICKING):
        if game.since + seconds > now + LONGEST_WAIT:
            raise too_long
        return replace(game, since=game.since + seconds)
    allowed = (game.round.seconds or 0) + seconds
    if allowed - clock.reading(game, now) > LONGEST_WAIT:
        raise too_long
    return game.with_round(replace(game.round, seconds=allowed, cut=None))


def _check_ruling(game: Game, ruling: Ruling, who: Who) -> None:
    if len(game.rulings) >= MOST_RULINGS:
        raise AgainstTheRules(f"a game can have {MOST_RULINGS} rulings")
    if ruling.remembered and not who.moderator:
        raise AgainstTheRules("only a moderator can have the server remember a ruling")
    if ruling.word:
        # Only closed rounds are looked at, so that a refusal gives no live answer away.
        given = [a for each in game.closed_rounds for a in each.answers.values() if a.read_as == ruling.word]
        if not given:
            raise AgainstTheRules(f"nobody has given {ruling.word} in a finished round of this game")
        if not any(answer.fits for answer in given):
            raise AgainstTheRules(f"{ruling.word} did not fit the tiles: {given[0].fault}")
    elif (ruling.player is None) == (ruling.team is None):
        raise AgainstTheRules("name either a player or a team")
    elif not ruling.points:
        raise AgainstTheRules("give the points to add, or a negative number to take some away")
    elif ruling.player is not None and ruling.player not in game.players:
        raise AgainstTheRules("they are not playing in this game")
    elif ruling.team is not None and not 1 <= ruling.team <= game.setup.teams:
        raise AgainstTheRules(f"this game has no Team {ruling.team}")


def _undo(game: Game, event: Undone) -> Game:
    rulings = list(game.rulings)
    index = ruling_to_undo(game, event.number) - 1
    if rulings[index].remembered and not event.who.moderator:
        raise AgainstTheRules("the server remembers that ruling, so only a moderator can undo it")
    rulings[index] = replace(rulings[index], undone_by=event.who.id)
    return replace(game, rulings=tuple(rulings))


def _named(game: Game, who: Who) -> Game:
    return game if who.id in game.people else replace(game, people=game.people | {who.id: Person(who.name)})
