"""What the records make of a game, where that is not what its scores say."""

from collections.abc import Iterator

from bot.game.play.flow import human_answered
from bot.game.records.results import (
    SOLO_ROUNDS,
    for_the_record,
    has_a_winner,
    is_solo,
    is_too_short_to_lose,
    may_gain,
    rated_places,
)
from bot.game.scores.marks import rulings_in_force
from bot.game.scores.standings import leaders
from bot.game.state import Ending, Game
from bot.render.kit.cards import Card, Tip
from bot.render.scores.standings import WINNERS_NAMED, side_name
from solvers.phrases import Phrase, phrase
from solvers.wording import listed


def what_lasts(game: Game) -> Card:
    return Card() if game.friendly else Card(*map(Tip, _differences(game)))


def _differences(game: Game) -> Iterator[Phrase]:
    if game.resigned is not None and len(game.setup.seats) < 2:
        yield phrase("{player} is last, as they stopped the game.", player=game.name(game.resigned))
    record, rated = for_the_record(game), rated_places(game)
    if game.stood and game.stood.rounds < len(game.closed_rounds) and human_answered(game.round):
        yield phrase("The round that was cut short counts for no leaderboard, rating or stats.")
        if record.rounds and leaders(record) != leaders(game):
            winners = listed([side_name(game, side) for side in leaders(record)], WINNERS_NAMED)
            yield phrase("So on the records, first place goes to {winners}.", winners=winners)
    answerable = (each for each in rated if not may_gain(game, each) and each not in (game.resigned, *game.taken_out))
    if names := list(map(game.name, answerable)):
        yield phrase("It was not played out, so it brings {players} no win or rise in rating.", players=listed(names))
    if rated and is_too_short_to_lose(game):
        yield phrase("It ended before half-way, so only whoever started or paused it can lose rating.")
    if game.ending is Ending.STOPPED and not has_a_winner(game) and not game.stood and not is_solo(game):
        yield phrase("It was called off, so the points count and nobody is rated.")
    if is_solo(game):
        yield _how_a_game_alone_counts(game)
    elif any(not ruling.official for ruling in rulings_in_force(game)):
        yield phrase("Leaderboards, ratings and stats leave out the rulings that no official made.")


def _how_a_game_alone_counts(game: Game) -> Phrase:
    if len(game.closed_rounds) <= SOLO_ROUNDS:
        return phrase("Of your games alone or against the computer, the first each day counts on the leaderboard.")
    return phrase(
        "Of your games alone or against the computer, the first each day counts on the leaderboard, "
        "for its first {rounds} rounds.",
        rounds=SOLO_ROUNDS,
    )
