"""Ruling on words and points, and taking a ruling back. `hosting` says who may."""

from dataclasses import replace

from bot.game import posting
from bot.game.events import Ruled, Undone
from bot.game.scoring import ruling_covers
from bot.game.state import Game, Ruling
from solvers.errors import AgainstTheRules

MOST_RULINGS = 300


def rule(game: Game, event: Ruled, *, official: bool) -> Game:
    _check(game, event)
    word = event.ruling.word
    erased = {answer for earlier in game.rulings if word and earlier.word == word for answer in earlier.erased}
    ruling = replace(event.ruling, official=official, round=len(game.closed_rounds), erased=tuple(sorted(erased)))
    return _recounted(replace(game, rulings=(*game.rulings, ruling)), ruling)


def undo(game: Game, event: Undone, *, official: bool) -> Game:
    rulings = list(game.rulings)
    index = game.ruling_to_undo(event.number) - 1
    if rulings[index].remembered and not event.who.moderator:
        raise AgainstTheRules("the server remembers that ruling, so only a moderator can undo it")
    if rulings[index].official and not official:
        raise AgainstTheRules("an official made that ruling, so only an official can undo it")
    rulings[index] = replace(rulings[index], undone_by=event.who.id)
    return _recounted(replace(game, rulings=tuple(rulings)), rulings[index])


def _recounted(game: Game, ruling: Ruling) -> Game:
    if not ruling.word:
        return posting.owe_corrections(game, ruling.round)
    touched = (each.number for each in game.closed_rounds if ruling_covers(ruling, each))
    return posting.owe_corrections(game, next(touched, ruling.round))


def _check(game: Game, event: Ruled) -> None:
    ruling = event.ruling
    if len(game.rulings) >= MOST_RULINGS:
        raise AgainstTheRules(f"a game can have {MOST_RULINGS} rulings")
    if ruling.remembered and not event.who.moderator:
        raise AgainstTheRules("only a moderator can have the server remember a ruling")
    if ruling.word:
        # Only closed rounds are looked at, so that a refusal gives no live answer away.
        given = [a for each in game.closed_rounds for a in each.answers.values() if a.read_as == ruling.word]
        if not given:
            raise AgainstTheRules(f"nobody has given {ruling.word} in a finished round of this game")
        if not any(answer.fits for answer in given):
            assert given[0].fault  # it quotes the reader
            raise AgainstTheRules(f"{ruling.word} did not fit the tiles: {given[0].fault.detail}")
    elif (ruling.player is None) == (ruling.team is None):
        raise AgainstTheRules("name either a player or a team")
    elif not ruling.points:
        raise AgainstTheRules("give the points to add, or a negative number to take some away")
    elif ruling.player is not None and ruling.player not in game.players:
        raise AgainstTheRules("they are not playing in this game")
    elif ruling.team is not None and not 1 <= ruling.team <= game.setup.teams:
        raise AgainstTheRules(f"this game has no Team {ruling.team}")
