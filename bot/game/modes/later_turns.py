"""The two turns of a duel that is played in its players' own time: how they begin, and the duel that they add up to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.game.days import DAY_SECONDS
from bot.game.events import ModeEvent, Who
from bot.game.modes.duel import Duel
from bot.game.modes.later import EMPTY_SEAT, LaterDuel, LaterTurn, Turn, is_an_empty_seat, turn_ids
from bot.game.play import flow
from bot.game.play.starting import Place
from bot.game.quiz.notices import News, Notice
from bot.game.rounds import Round
from bot.game.state import COMPUTER, Ending, Game, Person, Ruling, Setup
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase

ERASED = COMPUTER - 1
ANYONE = Who(EMPTY_SEAT, "")
REMINDER_SECONDS = 3 * 3600  # before its day ends
TAKEN = phrase("that duel is between two other people; make your own with Duel in /countdown")
CLOSED = phrase("that challenge has closed; make your own with Duel in /countdown")


@dataclass(frozen=True)
class TookTheSeat(ModeEvent):
    """Of an open challenge. They begin in the same step, so nobody can hold a seat that they do not play."""

    who: Who

    def happen(self, game: Game, now: float) -> Game:
        if game.hosts == (self.who.id,):  # a second tap
            return game
        if not is_an_empty_seat(game):
            raise AgainstTheRules(TAKEN)
        if game.over:
            raise AgainstTheRules(CLOSED)
        seated = replace(game, hosts=(self.who.id,), people={self.who.id: Person(self.who.name, joined=1)})
        return flow.begin_round(WasTakenUp().happen(seated.with_setup(seats=(self.who.id,)), now), now)


@dataclass(frozen=True)
class WasTakenUp(ModeEvent):
    """An open challenge's day begins again, or it could be taken at the last moment, and won unplayed."""

    def happen(self, game: Game, now: float) -> Game:
        return (
            game
            if game.rounds or game.over
            else game.with_mode(replace(LaterTurn.of(game), closes_at=now + DAY_SECONDS))
        )


def new_turn(game_id: str, mode: Turn, place: Place, setup: Setup, who: Who, now: float) -> Game:
    """It waits for its player to begin. It does not name their rival, whose erasure so has nothing to find there."""
    setup = replace(setup, mode=mode, seats=(who.id,), players_pick=False, host_paced=True)
    return Game(
        game_id, place.guild, place.channel, setup, (who.id,), now, now, people={who.id: Person(who.name, joined=1)}
    )


def new_turns(duel: str, place: Place, setup: Setup, players: Sequence[Who], now: float) -> list[Game]:
    """From the set-up of the duel that was asked for, once its boards are dealt."""
    assert isinstance(setup.mode, Duel)
    mode = LaterTurn(duel, now + DAY_SECONDS, pings_the_rival=setup.mode.pings_the_rival)
    return [new_turn(each, mode, place, setup, who, now) for each, who in zip(turn_ids(duel), players, strict=True)]


def check_may_call_off(theirs: Game, opponents: Game | None) -> None:
    """`opponents` is the turn of whoever was challenged, who accepts by beginning it."""
    if theirs.over:
        raise AgainstTheRules(phrase("your turn at that duel is over"))
    if theirs.rounds:
        raise AgainstTheRules(phrase("you have begun your turn, so it is too late to call it off"))
    if opponents and opponents.rounds:
        raise AgainstTheRules(phrase("your challenge has been taken up, so it is too late to call it off"))


def duel_of(challengers: Game | None, opponents: Game | None, now: float) -> Game | None:
    """Once both turns are over. One that is None has been erased.

    A challenger who never played still loses. If the opponent never did, the challenger has had a game alone.
    """
    turns = [turn for turn in (challengers, opponents) if turn and not is_an_empty_seat(turn)]
    if not turns or not all(turn.over for turn in (challengers, opponents) if turn):
        return None
    if opponents and is_an_empty_seat(opponents) and opponents.ending is Ending.STOPPED and not turns[0].rounds:
        return None  # it was withdrawn, and there is nobody to tell
    seats = [turn.starter if turn else ERASED for turn in (challengers, opponents)]
    mode = LaterDuel(absent=tuple(turn.starter for turn in turns if not turn.rounds))
    duel = added_up(turns, mode, [seat for seat in seats if seat != EMPTY_SEAT], now)
    if opponents and opponents.rounds:
        resigned = seats[0] if challengers and not challengers.rounds else None
        return flow.end(replace(duel, resigned=resigned), Ending.FINISHED, now)
    people = {seat: each if seat == seats[0] else replace(each, joined=None) for seat, each in duel.people.items()}
    if challengers and flow.was_played(challengers):
        return flow.end(replace(duel, people=people), Ending.FINISHED, now)
    return flow.end(replace(duel, people=people, rounds=()), Ending.DECLINED, now)


def added_up(turns: Sequence[Game], mode: LaterDuel, seats: Sequence[int], now: float) -> Game:
    """The duel that they make, which is still to be ended."""
    first, names = turns[0], {turn.starter: turn.people[turn.starter].name for turn in turns}
    return Game(
        Turn.of(first).duel,
        first.guild,
        first.channel,
        replace(first.setup, mode=mode, seats=tuple(seats), host_paced=False),
        hosts=(seats[0],),
        started_at=first.started_at,
        since=now,
        people={seat: Person(names.get(seat, ""), joined=1) for seat in seats},
        rounds=_together(turns),
    )


def without_those_barred(duel: Game, barred: Callable[[int], object]) -> Game:
    """A duel that waits for a turn is no game yet, so they could not be taken out of it when they were barred."""
    out = (Ruling(0, player=player, official=True, takes_out=True) for player in duel.players if barred(player))
    return replace(duel, rulings=tuple(out))


def reminder_of(turn: Game) -> Notice:
    """It is still of use after an outage, as the day is then extended."""
    mode = LaterTurn.of(turn)
    due_at, stale_at = mode.closes_at - REMINDER_SECONDS, mode.closes_at + DAY_SECONDS
    return Notice(turn.home, turn.channel, News.DUEL_CLOSING, due_at, stale_at, duel=mode.duel)


def correction_of(seat: Game, now: float) -> Notice:
    """For an open challenge's message, once it is open no longer."""
    return Notice(seat.home, seat.channel, News.CORRECTION, now, now + DAY_SECONDS, duel=LaterTurn.of(seat).duel)


def to_be_reminded(turns: Sequence[Game]) -> Game | None:
    """The turn that has yet to begin, if the other has."""
    unbegun = [turn for turn in turns if not (turn.rounds or turn.over or is_an_empty_seat(turn))]
    return unbegun[0] if len(turns) == 2 and len(unbegun) == 1 and any(turn.rounds for turn in turns) else None


def _together(turns: Sequence[Game]) -> tuple[Round, ...]:
    """Each answer keeps the time on its own player's clock, which is what a conundrum goes by."""
    rounds: dict[int, Round] = {}
    for round_ in (round_ for turn in turns for round_ in turn.closed_rounds):
        so_far = rounds.get(round_.number, round_)
        answers, is_untimed = so_far.answers | round_.answers, so_far.is_untimed or round_.is_untimed
        rounds[round_.number] = replace(so_far, answers=answers, cut=None, lock_ins=(), is_untimed=is_untimed)
    return tuple(rounds.values())
