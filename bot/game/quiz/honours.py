"""A season's awards, besides its champions."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.game.quiz.seasons import POINTS, Tables


class Feat(Enum):
    NIGHTS_WON = auto()
    NIGHTS_PLAYED = auto()
    MAXIMUMS = auto()
    LONGEST_WORD = auto()


@dataclass(frozen=True)
class Showing:
    """What the records have of one player on one night."""

    player: int
    maximums: int
    best_word: str


@dataclass(frozen=True)
class Honour:
    feat: Feat
    measure: int
    winners: list[str]
    words: Sequence[str] = ()


def honours(tables: Tables, showings: Sequence[Showing]) -> list[Honour]:
    """Only for players who are in the table. Equals share each."""
    names = {line.entrant: line.name for line in tables.players}
    maximums, words = Counter[int | str](), dict[int | str, str]()
    for each in showings:
        maximums[each.player] += each.maximums
        words[each.player] = max(words.get(each.player, ""), each.best_word, key=len)

    def honour(feat: Feat, measures: Mapping[int | str, int]) -> Honour:
        most = max((measures.get(player, 0) for player in names), default=0)
        winners = [player for player in names if measures.get(player) == most]
        found = dict.fromkeys(words[player] for player in winners) if feat is Feat.LONGEST_WORD else ()
        return Honour(feat, most, [names[player] for player in winners], list(found))

    found = (
        honour(Feat.NIGHTS_WON, {each.entrant: list(each.nights.values()).count(POINTS[0]) for each in tables.players}),
        honour(Feat.NIGHTS_PLAYED, {each.entrant: len(each.nights) for each in tables.players}),
        honour(Feat.MAXIMUMS, maximums),
        honour(Feat.LONGEST_WORD, {player: len(word) for player, word in words.items()}),
    )
    return [each for each in found if each.measure]
