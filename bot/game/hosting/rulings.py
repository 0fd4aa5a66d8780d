"""Ruling on words and points, and taking a ruling back. `authority` says who may."""

from dataclasses import dataclass, replace

from bot.game.days import DAY_SECONDS
from bot.game.events import Ruled, Undone
from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.names import check_it_is_decent
from bot.game.play import posting
from bot.game.scores.marks import ruling_covers, rulings_in_force
from bot.game.state import Game, Ruling
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase

MOST_RULINGS = 300
MOST_POINTS, LONGEST_REASON = 1000, 200  # of an adjustment, to a game or to a season
HOSTS_SECONDS = 3600  # after the end, for rulings and appeals
OFFICIALS_DAYS = 30


@dataclass(frozen=True)
class OpenGame:
    """One that an official can still rule on, as a list has it."""

    game: Game  # without its people and rounds
    players: list[str]
    disputes: int


def open_until(game: Game) -> float | None:
    """For one that is over: when it is too late even for an official to rule on it."""
    return game.ended_at + OFFICIALS_DAYS * DAY_SECONDS if game.ended_at and mode_of(game).is_a_contest else None


def check_scores_are_open(game: Game, now: float, *, official: bool) -> None:
    if game.ended_at is None:
        return
    if now > (open_until(game) or now):
        final = phrase("that game ended more than {days} days ago, so its scores are final", days=OFFICIALS_DAYS)
        raise AgainstTheRules(final)
    if now > game.ended_at + HOSTS_SECONDS and not official:
        raise AgainstTheRules(
            phrase("that game ended more than an hour ago, so only an official can change its scores")
        )


def rule(game: Game, event: Ruled, *, official: bool) -> Game:
    if sum(each.official == official for each in game.rulings) >= MOST_RULINGS:  # so a host cannot use up an official's
        raise AgainstTheRules(phrase("a game can have {most} rulings", most=MOST_RULINGS))
    _check(game, event)
    erased = {
        answer for earlier in game.rulings if _are_on_the_same(earlier, event.ruling) for answer in earlier.erased
    }
    ruling = replace(event.ruling, official=official, round=len(game.closed_rounds), erased=tuple(sorted(erased)))
    return _recounted(replace(game, rulings=(*game.rulings, ruling)), ruling)


def undo(game: Game, event: Undone, *, official: bool) -> Game:
    rulings = list(game.rulings)
    index = game.ruling_to_undo(event.number) - 1
    if rulings[index].remembered and not event.who.moderator:
        raise AgainstTheRules(phrase("the server remembers that ruling, so only a moderator can undo it"))
    if rulings[index].official and not official:
        raise AgainstTheRules(phrase("an official made that ruling, so only an official can undo it"))
    rulings[index] = replace(rulings[index], undone_by=event.who.id)
    return _recounted(replace(game, rulings=tuple(rulings)), rulings[index])


def _are_on_the_same(one: Ruling, other: Ruling) -> bool:
    return bool(one.word) and (one.word, one.only_in) == (other.word, other.only_in)


def _recounted(game: Game, ruling: Ruling) -> Game:
    if not ruling.word:
        return posting.owe_corrections(game, 0 if ruling.takes_out else ruling.round)
    touched = (each.number for each in game.closed_rounds if ruling_covers(ruling, each))
    return posting.owe_corrections(game, next(touched, ruling.round))


def _check(game: Game, event: Ruled) -> None:
    ruling = event.ruling
    check_it_is_decent(ruling.reason, phrase("a reason"), game.setup.language)
    if ruling.remembered and not event.who.moderator:
        raise AgainstTheRules(phrase("only a moderator can have the server remember a ruling"))
    if event.from_the_queue and any(_are_on_the_same(earlier, ruling) for earlier in rulings_in_force(game)):
        raise AgainstTheRules(phrase("that has been settled already"))
    if ruling.takes_out:
        _check_they_can_be_taken_out(game, ruling.player)
    elif ruling.only_in:
        if ruling.remembered:
            raise AgainstTheRules(
                phrase("the server remembers rulings on words, and not on the answer to one question")
            )
        if not any(ruling_covers(ruling, each) for each in game.closed_rounds):
            raise AgainstTheRules(phrase("nobody has given that answer in a finished round of this game"))
    elif ruling.word:
        # Only closed rounds are looked at, so that a refusal gives no live answer away.
        rounds = (each for each in game.closed_rounds if rules_of(each.board).rulings_carry)
        given = [answer for each in rounds for answer in each.answers.values() if answer.read_as == ruling.word]
        if not given:
            raise AgainstTheRules(phrase("nobody has given {word} in a finished round of this game", word=ruling.word))
        if not any(answer.fits for answer in given):
            assert given[0].fault  # it quotes the reader
            raise AgainstTheRules(
                phrase("{word} did not fit the tiles: {reason}", word=ruling.word, reason=given[0].fault)
            )
    elif (ruling.player is None) == (ruling.team is None):
        raise AgainstTheRules(phrase("name either a player or a team"))
    elif not ruling.points:
        raise AgainstTheRules(phrase("give the points to add, or a negative number to take some away"))
    elif ruling.player is not None and (ruling.player not in game.players or ruling.player in game.taken_out):
        raise AgainstTheRules(phrase("they are not playing in this game"))
    elif ruling.team is not None and ruling.team not in game.setup.teams_by_number:
        raise AgainstTheRules(phrase("this game has no Team {number}", number=ruling.team))
    else:
        mode_of(game).check_adjustment(game, ruling)


def _check_they_can_be_taken_out(game: Game, player: int | None) -> None:
    if player not in game.people:
        raise AgainstTheRules(phrase("they are not playing in this game"))
    if player in game.taken_out:
        raise AgainstTheRules(phrase("they have been taken out of that game already"))
