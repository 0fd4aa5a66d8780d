"""Knowing a player's first answer to each kind of round, so that its receipt can give them the rules."""

from bot.game.rounds import Kind, Round
from bot.game.state import Game


def kind_new_in(game: Game, round_: Round, player: int) -> Kind | None:
    """The round's, unless they met it earlier in this game. A variant has other rules, and so does not count."""
    earlier = (each for each in game.rounds[: round_.number - 1] if not each.board.variant and each.kind is round_.kind)
    return (
        None if round_.board.variant or player < 0 or any(player in each.answers for each in earlier) else round_.kind
    )
