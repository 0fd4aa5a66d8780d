"""The two turns of a duel that is played in its players' own time: how they begin, and the duel that they add up to."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.game.days import DAY_SECONDS
from bot.game.events import Who
from bot.game.modes.later import LaterDuel, LaterTurn, turn_ids, turn_setup
from bot.game.play import flow
from bot.game.play.starting import Place
from bot.game.quiz.notices import News, Notice
from bot.game.rounds import Board, Round
from bot.game.state import COMPUTER, Ending, Game, Person, Ruling, Setup
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase

ERASED = COMPUTER - 1
REMINDER_SECONDS = 3 * 3600  # before its day ends


def new_turns(
    duel: str, place: Place, setup: Setup, boards: Sequence[Board], players: Sequence[Who], now: float
) -> list[Game]:
    """Each waits for its player to begin. It does not name their rival, whose erasure so has nothing to find there."""

    def turn(game_id: str, who: Who) -> Game:
        theirs, people = turn_setup(setup, boards, duel, who.id, now), {who.id: Person(who.name, joined=1)}
        return Game(game_id, place.guild, place.channel, theirs, (who.id,), now, now, people=people)

    return [turn(game_id, who) for game_id, who in zip(turn_ids(duel), players, strict=True)]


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
    turns = [turn for turn in (challengers, opponents) if turn]
    if not turns or not all(turn.over for turn in turns):
        return None
    seats = tuple(turn.hosts[0] if turn else ERASED for turn in (challengers, opponents))
    names = {turn.hosts[0]: turn.people[turn.hosts[0]].name for turn in turns}
    first, was_accepted = turns[0], bool(opponents and opponents.rounds)
    is_played = was_accepted or (challengers is not None and flow.was_played(challengers))
    people = {seat: Person(names.get(seat, ""), joined=1) for seat in seats}
    if not was_accepted:
        people[seats[1]] = replace(people[seats[1]], joined=None)
    mode = LaterDuel(absent=tuple(turn.hosts[0] for turn in turns if not turn.rounds))
    duel = Game(
        LaterTurn.of(first).duel,
        first.guild,
        first.channel,
        replace(first.setup, mode=mode, seats=seats, host_paced=False),
        hosts=seats[:1],
        started_at=first.started_at,
        since=now,
        people=people,
        rounds=_together(turns) if is_played else (),
        resigned=seats[0] if was_accepted and challengers and not challengers.rounds else None,
    )
    return flow.end(duel, Ending.FINISHED if is_played else Ending.DECLINED, now)


def without_those_barred(duel: Game, barred: Callable[[int], object]) -> Game:
    """A duel that waits for a turn is no game yet, so they could not be taken out of it when they were barred."""
    out = (Ruling(0, player=player, official=True, takes_out=True) for player in duel.players if barred(player))
    return replace(duel, rulings=tuple(out))


def reminder_of(turn: Game) -> Notice:
    """It is still of use after an outage, as the day is then extended."""
    mode = LaterTurn.of(turn)
    due_at, stale_at = mode.closes_at - REMINDER_SECONDS, mode.closes_at + DAY_SECONDS
    return Notice(turn.home, turn.channel, News.DUEL_CLOSING, due_at, stale_at, duel=mode.duel)


def to_be_reminded(turns: Sequence[Game]) -> Game | None:
    """The turn that has yet to begin, if the other has."""
    unbegun = [turn for turn in turns if not turn.rounds and not turn.over]
    return unbegun[0] if len(turns) == 2 and len(unbegun) == 1 and any(turn.rounds for turn in turns) else None


def _together(turns: Sequence[Game]) -> tuple[Round, ...]:
    """Each answer keeps the time on its own player's clock, which is what a conundrum goes by."""
    rounds: dict[int, Round] = {}
    for round_ in (round_ for turn in turns for round_ in turn.closed_rounds):
        so_far = rounds.get(round_.number, round_)
        answers, is_untimed = so_far.answers | round_.answers, so_far.is_untimed or round_.is_untimed
        rounds[round_.number] = replace(so_far, answers=answers, cut=None, lock_ins=(), is_untimed=is_untimed)
    return tuple(rounds.values())
