"""What players do: join, pick, answer and lock in."""

import math
from dataclasses import replace
from itertools import islice

from bot.game.events import Answered, ChoseTeam, LockedIn, Picked, Who
from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.play import clock, flow, sides
from bot.game.play.finishing import can_lock_in, has_one_guess, lock_in_of
from bot.game.play.judge import is_better
from bot.game.records.erasure import bar_on
from bot.game.rounds import Answer, LockIn, Mark, Round
from bot.game.scores.marks import marks
from bot.game.solver.solver_lock import board_on_show
from bot.game.state import Game, Person, Phase
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase
from solvers.wording import each_of

CLOCK_SKEW_SECONDS = 1


class TooLate(AgainstTheRules):
    """The round's time has gone."""


def choose_team(game: Game, event: ChoseTeam) -> Game:
    who, teams = event.who, game.setup.teams_by_number
    if game.over or event.team not in (teams or ([0] if mode_of(game).has_a_lobby(game.setup) else [])):
        raise AgainstTheRules(
            phrase("that team is not taking players") if event.team else phrase("that lobby has changed or closed")
        )
    _check_may_play(game, who)
    if teams and (theirs := game.side(who.id)) != event.team and sides.has_answered(game, who.id):
        if theirs is None:
            raise AgainstTheRules(phrase("you have answered for no team, so you play alone until this game ends"))
        raise AgainstTheRules(phrase("you have answered for {team}, so you stay with them", team=teams[theirs]))
    if teams and sides.are_fixed(game):
        raise AgainstTheRules(phrase("the teams are fixed for the tie-break"))
    if teams and game.side(who.id) != event.team:
        mode_of(game).rosters.check_it_takes_another(teams[event.team], sides.sizes(game)[event.team])
    return _join(mode_of(game).admit(game, who), who, event.team or None)


def pick(game: Game, event: Picked, now: float) -> Game:
    if game.phase is not Phase.PICKING or event.round != game.round.number:
        raise AgainstTheRules(phrase("those tiles have been picked already"))
    round_ = game.round
    assert round_.picker is not None
    if event.who.id != round_.picker:
        raise AgainstTheRules(phrase("it is {player}'s turn to pick", player=game.name(round_.picker)))
    if game.paused:
        raise AgainstTheRules(phrase("the game is paused"))
    picks = rules_of(round_.board).picks
    assert picks
    if event.choice not in picks.choices(round_):
        raise AgainstTheRules(picks.refusal)
    picked = picks.pick(round_, event.choice, game.random("".join(round_.board.tiles)))
    return flow.enter(game.with_round(picked), Phase.DEALING if picks.is_finished(picked) else Phase.PICKING, now)


def check_it_is_open(game: Game, round_number: int) -> None:
    if not game.taking_answers or round_number != game.round.number:
        has_been = game.over or 0 < round_number <= len(game.closed_rounds)
        raise (TooLate if has_been else AgainstTheRules)(mode_of(game).why_closed(game, round_number))


def check_may_answer(game: Game, who: Who, round_number: int, stamp: float) -> None:
    check_it_is_open(game, round_number)
    round_ = game.round
    _check_has_a_go(game, round_, who, stamp)
    if round_.dealt_at and stamp < round_.dealt_at - CLOCK_SKEW_SECONDS:
        raise AgainstTheRules(phrase("you sent that before these tiles were up"))
    buzzer = clock.buzzer(game)
    if buzzer is not None and clock.reading(game, stamp) > buzzer:
        raise TooLate(phrase("time was up when you sent that"))


def would_have_scored(game: Game, round_: Round, who: Who, late: Answer) -> Mark | None:
    """Had it come at the buzzer. None if they had no go left, or if it would tell them a live round's verdict."""
    try:
        _check_has_a_go(game, round_, who, late.stamp)
    except AgainstTheRules:
        return None
    if not round_.closed and game.paused:  # a host may yet extend it
        return None
    if round_.closed and (live := board_on_show(game)) and rules_of(live).is_helped_by(late.read_as, live):
        return None
    matches = mode_of(game).matches(round_)
    rivals = (p for p in marks(game, round_) if p != who.id and (matches is None or p in matches[who.id]))
    best = {player: round_.answers[player] for player in islice(rivals, 1)}
    return marks(game, replace(round_, answers=best | {who.id: replace(late, after=math.inf)}))[who.id]


def answer(game: Game, event: Answered, now: float) -> Game:
    check_may_answer(game, event.who, event.round, event.answer.stamp)
    new = replace(event.answer, after=clock.reading(game, event.answer.stamp))
    mode, old = mode_of(game), game.round.answers.get(event.who.id)
    replaces = is_better if event.only_if_better else mode.replaces
    if old and not replaces(game.round, new, old):
        return game
    game = _as_a_player(game, event.who)
    game = game.with_round(replace(game.round, answers=game.round.answers | {event.who.id: new}))
    return flow.close_round(game, now) if mode.wins_outright(game.round, new) else game


def lock_in(game: Game, event: LockedIn) -> Game:
    """A second press changes nothing."""
    check_it_is_open(game, event.round)
    round_, player = game.round, event.who.id
    if lock_in_of(round_, player):
        return game
    if not can_lock_in(game):
        raise AgainstTheRules(phrase("this round runs to its buzzer, so there is nothing to lock in"))
    if round_.saved_answer(player) is None:
        raise AgainstTheRules(phrase("you have no answer to lock in yet"))
    locked = LockIn(player, event.stamp, clock.reading(game, event.stamp))
    return game.with_round(replace(round_, lock_ins=(*round_.lock_ins, locked)))


def _check_has_a_go(game: Game, round_: Round, who: Who, stamp: float) -> None:
    _check_may_play(game, who)
    if not mode_of(game).is_in(round_, who.id):
        raise AgainstTheRules(mode_of(game).why_not_in(game, who))
    if round_.contenders and game.side(who.id) not in round_.contenders:
        raise AgainstTheRules(phrase("this tie-break is only for those who are level in first place"))
    earlier = round_.saved_answer(who.id)
    if earlier and has_one_guess(game, round_):
        raise AgainstTheRules(
            phrase("a {kind} allows one guess, and yours was {answer}", kind=round_.kind.said, answer=earlier.read_as)
        )
    if earlier and (locked := lock_in_of(round_, who.id)) and stamp > locked.stamp:
        raise AgainstTheRules(phrase("you have locked in {answer}, so that is your answer", answer=earlier.read_as))


def _check_may_play(game: Game, who: Who) -> None:
    bar = bar_on(game, who.id)
    if who.id in game.taken_out or (bar and bar.was_taken_out):
        raise AgainstTheRules(phrase("an official has taken you out of this game"))
    if who.id == game.setup.setter or (bar and bar.whole_game):
        raise AgainstTheRules(phrase("you supplied the pack, so you cannot score"))
    if bar:
        raise AgainstTheRules(phrase("you answered this round before you erased your data, so join in from the next"))
    if game.setup.seats and who.id not in game.setup.seats:
        players = each_of([game.name(seat) for seat in game.setup.seats])
        raise AgainstTheRules(phrase("this game is just for {players}", players=players))


def _join(game: Game, who: Who, team: int | None) -> Game:
    known = game.people.get(who.id)
    first_round = known.joined if known and known.joined else len(game.closed_rounds) + 1
    return replace(game, people=game.people | {who.id: Person(who.name, first_round, team)})


def _as_a_player(game: Game, who: Who) -> Game:
    """In their own team, or else in the smallest. If that takes nobody, they play alone."""
    known = game.people.get(who.id, Person(who.name))
    may_be_placed = game.setup.teams and not known.team and not sides.has_answered(game, who.id)
    team = sides.team_with_room(game) if may_be_placed else known.team
    return game if known.joined is not None and known.team == team else _join(game, who, team)
