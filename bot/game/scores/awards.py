"""The evening's honours, earned from its answers."""

from dataclasses import dataclass

from bot.game.kinds import RULES, rules_of
from bot.game.rounds import Answer, Round
from bot.game.scores.marks import valid_answers
from bot.game.state import Game


@dataclass(frozen=True)
class Award:
    round: Round
    distinction: float
    winners: dict[int, Answer]


def awards(game: Game) -> list[Award]:
    """One for each kind of round, such as the longest word. The earlier round wins a tie."""
    nominees = [award for round_ in game.closed_rounds if (award := _best_of(game, round_))]
    by_kind = ([award for award in nominees if award.round.kind is kind] for kind in RULES)
    return [max(rivals, key=lambda award: award.distinction) for rivals in by_kind if rivals]


def _best_of(game: Game, round_: Round) -> Award | None:
    rules, valid = rules_of(round_.board), valid_answers(game, round_)
    if round_.is_untimed and rules.is_a_race:
        return None
    distinctions = {player: rules.distinction(round_, answer) for player, answer in valid.items()}
    top = max((each for each in distinctions.values() if each is not None), default=None)
    if top is None:
        return None
    return Award(round_, top, {player: answer for player, answer in valid.items() if distinctions[player] == top})
