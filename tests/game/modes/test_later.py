from bot.game.modes.later_turns import duel_of, new_turns
from bot.game.play import flow
from bot.game.play.starting import Place
from bot.game.state import Ending
from bot.render.kit.plain import plain
from bot.render.modes.registry import messages_of
from tests.rehearsal import BOB, HOST, Rehearsal


def test_a_challenger_is_told_that_an_erased_opponent_did_not_simply_decline():
    setup = Rehearsal(opponent=BOB).game.setup
    turns = new_turns("duel", Place(10, 20), setup, (HOST, BOB), 0)
    challengers, opponents = (flow.end(turn, Ending.LEFT, 1) for turn in turns)
    declined, erased = duel_of(challengers, opponents, 2), duel_of(challengers, None, 2)
    assert plain(messages_of(declined).final(declined)).startswith("host and bob, your duel was declined or not played")
    assert plain(messages_of(erased).final(erased)) == "host, your opponent has erased their data, so your duel is off."
