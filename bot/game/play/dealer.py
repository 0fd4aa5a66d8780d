"""Filling in a board, with Dictionary Corner's answer and the computer's. Every mode deals here."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from bot.game.events import Dealt
from bot.game.house_rules import HouseRules
from bot.game.kinds import rules_of
from bot.game.kinds.rules import Order
from bot.game.modes.channel import mode_of
from bot.game.play.judge import judge
from bot.game.rounds import Answer, Board, Corner, Round
from bot.game.state import COMPUTER, Game, Level
from solvers.letters.lexicon import Lexicon

# The share of the clock that the computer needs.
QUICKEST = {Level.BEGINNER: 0.7, Level.AMATEUR: 0.45, Level.EXPERT: 0.3, Level.CHAMPION: 0.15}
SLOWEST = 0.97


def order_for(game: Game, house: HouseRules, used_answers: Collection[str] = ()) -> Order:
    round_ = game.round
    computer_plays = not round_.contenders or COMPUTER in round_.contenders
    return Order(
        round_,
        game.random("deal"),
        mode_of(game).house_rules(house),
        {*used_answers, *(board.answer for board in game.setup.plan)},
        game.setup.computer if computer_plays else None,
    )


def deal(order: Order, lexicon: Lexicon) -> Dealt:
    board, corner = with_its_corner(rules_of(order.round.board).deal(order, lexicon), order.house, lexicon)
    computer = None
    if order.computer:
        round_ = replace(order.round, board=board, corner=corner)
        computer = computer_answer(order.computer, round_, order.rng, lexicon)
    return Dealt(order.round.number, board, corner, computer)


def deal_ahead(
    plan: Sequence[Board], rng: Random, house: HouseRules, used_answers: Collection[str], lexicon: Lexicon
) -> tuple[Board, ...]:
    """For tiles that several games are to share."""
    boards: list[Board] = []
    for board in plan:
        order = Order(Round(1, board, None), rng, house, {*used_answers, *(each.answer for each in boards)})
        boards.append(rules_of(board).deal(order, lexicon))
    return tuple(boards)


def with_its_corner(board: Board, house: HouseRules, lexicon: Lexicon) -> tuple[Board, Corner]:
    """For a complete board. The corner's points are at the worth that a pack gave the round."""
    rules = rules_of(board)
    corner = rules.corner(board, house, lexicon)
    board = rules.with_its_par(board, corner)
    if board.points:
        board = replace(board, usual_points=rules.maximum(replace(board, points=0), corner, ()))
    return board, replace(corner, points=board.scaled(corner.points))


def computer_answer(level: Level, round_: Round, rng: Random, lexicon: Lexicon) -> Answer | None:
    """It goes before the same judge as anyone's."""
    text = rules_of(round_.board).computer_types(level, round_, rng, lexicon)
    if not text:
        return None
    after = rng.uniform(QUICKEST[level], SLOWEST) * (round_.seconds or 0)
    return replace(judge(round_.board, round_.corner, text, lexicon), after=after)
