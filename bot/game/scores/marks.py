"""Each answer's points. They are always worked out from the answers and rulings, so an overrule is a recount."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar, cast

from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.play.judge import face_value, merit
from bot.game.reasons import NOT_FIRST, REJECTED, TAKEN_OUT, WON_THE_TIE_BREAK, Reason
from bot.game.rounds import Answer, Mark, Round
from bot.game.state import COMPUTER, Game, Ruling, Scoring

T = TypeVar("T")
RUNNER_UP_POINTS = 5


def remembered(round_: Round, name: str, given: object, work_out: Callable[[], T]) -> T:
    """Keep a result with a closed round for as long as `given`, which is all else that it depends on, is the same.

    A crowd asks for the same standings again and again. Nobody may change what comes back.
    """
    if not round_.closed:
        return work_out()
    kept = round_.memo.get(name)
    if kept is None or kept[0] != given:
        kept = round_.memo[name] = given, work_out()
    return cast(T, kept[1])


def remembered_so_far(game: Game, name: str, work_out: Callable[[], T], also: object = None) -> T:
    """The same, for what depends on every closed round and ruling."""
    closed = game.closed_rounds
    if not closed:
        return work_out()
    return remembered(closed[-1], name, (closed[:-1], game.rulings, game.setup, also), work_out)


def rulings_in_force(game: Game) -> list[Ruling]:
    return [ruling for ruling in game.rulings if ruling.undone_by is None]


def adjustments(game: Game) -> Counter[tuple[int, int | None]]:
    """The points that hosts have added, by the round that they follow and the side that they went to."""
    latest = max(1, min(len(game.closed_rounds), len(game.setup.plan)))
    added: Counter[tuple[int, int | None]] = Counter()
    for ruling in rulings_in_force(game):
        added[min(max(ruling.round, 1), latest), ruling.team if game.setup.teams else ruling.player] += ruling.points
    return added


def ruling_scope(round_: Round) -> int | None:
    """The `only_in` of a ruling on an answer to this round."""
    return None if rules_of(round_.board).rulings_carry else round_.number


def ruling_covers(ruling: Ruling, round_: Round) -> list[int]:
    """The players whose answer in this round is the ruling's word."""
    return list(_deciding([ruling], round_))


def deciding_rulings(game: Game, round_: Round) -> dict[int, Ruling]:
    """For each player whose answer has been ruled on, the latest ruling that stands."""
    return _deciding(_word_rulings(game), round_)


def ruled_answers(game: Game, round_: Round) -> Mapping[int, Answer]:
    """The round's answers. Working that a host has accepted reads as the value that they gave it."""

    def work_out() -> dict[int, Answer]:
        values = {p: ruling.value for p, ruling in deciding_rulings(game, round_).items() if ruling.value is not None}
        if not values:
            return round_.answers
        return round_.answers | {
            player: replace(round_.answers[player], read_as=str(value), value=value, fits=True, fault=None)
            for player, value in values.items()
        }

    return remembered(round_, "answers", game.rulings, work_out)


def faults(game: Game, round_: Round) -> dict[int, Reason | None]:
    """Why each answer is not valid once the hosts' rulings are applied; None for a valid one."""
    ruled = {p: None if ruling.allow else REJECTED for p, ruling in deciding_rulings(game, round_).items()}
    void = dict.fromkeys(game.taken_out & round_.answers.keys(), TAKEN_OUT)
    return {player: answer.fault for player, answer in round_.answers.items()} | ruled | void


def valid_answers(game: Game, round_: Round) -> dict[int, Answer]:
    """The best first, and the earliest first among equals."""
    return _in_order(round_, ruled_answers(game, round_), faults(game, round_))


def only_the_first_scores(game: Game, round_: Round) -> bool:
    return rules_of(round_.board).is_a_race and (game.setup.scoring is Scoring.SHOW or bool(round_.contenders))


def ends_at_the_first(game: Game, round_: Round) -> bool:
    """Whether a right answer ends the round."""
    return only_the_first_scores(game, round_) and mode_of(game).is_one_race(round_)


def marks(game: Game, round_: Round) -> Mapping[int, Mark]:
    """Every answer's mark, the best first."""
    return remembered(round_, "marks", _marking(game), lambda: _marks(game, round_))


def unmarked_rounds(game: Game) -> list[Round]:
    """The closed rounds whose marks are still to be worked out."""
    marking = _marking(game)
    return [each for each in game.closed_rounds if each.memo.get("marks", [None])[0] != marking]


def _in_order(round_: Round, answers: Mapping[int, Answer], faults: Mapping[int, Reason | None]) -> dict[int, Answer]:
    """By merit, and then by who was first. The clock alone cannot tell that, as it stands still in a pause."""
    merits = {value: merit(round_.board, value) for value in {answer.value for answer in answers.values()}}
    order = sorted((-merits[a.value], a.after, a.stamp, player) for player, a in answers.items() if not faults[player])
    return {player: answers[player] for _, _, _, player in order}


def _deciding(rulings: Sequence[Ruling], round_: Round) -> dict[int, Ruling]:
    if not rulings:
        return {}
    rules, scope = rules_of(round_.board), ruling_scope(round_)
    by_word = {ruling.word: ruling for ruling in rulings if ruling.only_in == scope}
    decided = {
        player: ruling
        for player, answer in round_.answers.items()
        if by_word and player >= COMPUTER and (answer.fits or scope) and (ruling := by_word.get(rules.said(answer)))
    }
    return decided | {p: ruling for ruling in rulings for number, p in ruling.erased if number == round_.number}


def _word_rulings(game: Game) -> list[Ruling]:
    return [ruling for ruling in rulings_in_force(game) if ruling.word]


def _marking(game: Game) -> object:
    return _word_rulings(game), game.taken_out, game.setup.scoring


def _marks(game: Game, round_: Round) -> dict[int, Mark]:
    found = faults(game, round_)
    valid = _in_order(round_, ruled_answers(game, round_), found)
    matches = mode_of(game).matches(round_)
    firsts: dict[object, int] = {}  # in each match, or else in the whole room
    marked: dict[int, Mark] = {}
    alike: dict[tuple[int, int, bool], Mark] = {}  # in a crowd, most answers are as good as many others
    for player, answer in valid.items():
        first = firsts.setdefault(matches[player] if matches else None, player)
        kind = answer.value, valid[first].value, player == first
        if kind not in alike:
            worth = 0 if round_.contenders else face_value(round_.board, answer)
            alike[kind] = replace(_mark(game, round_, answer, valid[first], first=player == first), worth=worth)
        marked[player] = alike[kind]
    return marked | {player: Mark(0, False, fault) for player, fault in found.items() if fault}


def _mark(game: Game, round_: Round, answer: Answer, best: Answer, *, first: bool) -> Mark:
    board, rules = round_.board, rules_of(round_.board)
    if own := mode_of(game).own_mark(round_, answer, first=first):
        return own
    if rules.is_a_race and not (first or round_.is_untimed):
        return Mark(0 if only_the_first_scores(game, round_) else board.scaled(RUNNER_UP_POINTS), True, NOT_FIRST)
    if round_.contenders:
        return Mark(0, True, WON_THE_TIE_BREAK)
    if not (points := face_value(board, answer)):
        return Mark(0, True, rules.worth_nothing)
    if game.setup.scoring is Scoring.SHOW and merit(board, answer.value) < merit(board, best.value):
        return Mark(0, True, rules.beaten)
    return Mark(points, True)
