"""The contract that every dealt kind of round keeps, and every variant of one, in its rules and in its wording."""

from dataclasses import replace
from random import Random

import pytest

from bot.files.packs.reading import read_pack
from bot.game import events
from bot.game.kinds import DEALT_KINDS, SHOW_KINDS, VARIED, rules_of
from bot.game.modes.channel import ChannelGame
from bot.game.modes.practice import AskedForHelp, Help, practice_setup
from bot.game.play.dealer import computer_answer
from bot.game.play.formats import FORMATS, format_name, plan_of, read_format
from bot.game.play.judge import face_value, judge
from bot.game.play.starting import Place, new_game
from bot.game.records.results import COUNTS, results
from bot.game.rounds import Board, Pack
from bot.game.scores.maximum import maximum
from bot.game.solver.solver_lock import InPlay, Sight, tiles_help
from bot.game.state import Game, Level, Phase
from bot.render.kinds import wording_of
from bot.render.kinds.wording import NearestMiss
from bot.render.kit.cards import File
from bot.render.kit.files import written
from bot.render.kit.markdown import markdown
from bot.render.modes.registry import messages_of
from bot.render.pictures.painting import with_files_made
from bot.render.play.answers import answer_form, check_card
from bot.render.play.my_result import my_result
from bot.render.play.posts import post_card
from bot.render.quiz.preview import preview_card
from bot.render.scores.recap import recap_file
from bot.storage.documents import document, read
from solvers import load_lexicon
from solvers.phrases import ENGLISH
from tests.rehearsal import ALICE, BOB, HOST, Rehearsal

BLANKS = [*map(Board, DEALT_KINDS), *(Board(kind, variant=variant) for kind, variant in VARIED)]
pytestmark = pytest.mark.parametrize("blank", BLANKS, ids=lambda blank: name_of(blank))
NONSENSE = ["", " ", "zzz", "0", "1+", "a b c", "🎉", "\0", "x" * 5000, "**@everyone**"]


def name_of(blank):
    return f"{blank.variant or ''} {blank.kind}".strip()


def dealt(blank, seed="seed"):
    return Rehearsal(blank, seed=seed)


def corners_answer(round_):
    return wording_of(round_.board).best_answers(round_.corner)[0]


def judged(round_, text):
    return judge(round_.board, round_.corner, text, load_lexicon())


def test_it_has_a_letter_of_its_own_in_formats(blank):
    order = rules_of(blank).letter * 2
    assert plan_of(order.lower(), blank.variant, blank.language) == (blank, blank)
    assert format_name(read_format(order)) == order
    assert all(format_name(read_format(name)) == name for name in FORMATS)


def test_a_pack_can_ask_for_it_by_each_of_its_names(blank):
    names = [name_of(blank), *(f"{blank.variant or ''} {name}" for name in rules_of(blank).names)]
    pack = read_pack("\n".join(["round", *names]).encode(), "pack.csv", load_lexicon())
    assert pack.boards == (blank,) * len(names)
    assert "Dealt on the night" in markdown(preview_card(pack, [None] * len(names)))


def test_a_pack_can_give_a_whole_board(blank):
    round_ = dealt(blank).game.round
    board = round_.board
    row = f"{name_of(blank)},{' '.join(board.tiles)},{board.target or ''},{board.answer},{board.clue}"
    assert read_pack(f"round,tiles,target,answer,clue\n{row}".encode(), "pack.csv", load_lexicon()) == Pack(
        (replace(board, par=0),)
    )
    assert Rehearsal(board).game.round.board == board
    assert corners_answer(round_) in markdown(preview_card(Pack((board,)), [round_.corner]))


def test_its_deal_is_whole_and_follows_the_seed(blank):
    first, again, other = (dealt(blank, seed).game.round for seed in ("one", "one", "two"))
    assert rules_of(blank).is_complete(first.board)
    assert not rules_of(blank).is_complete(blank)
    assert first == again
    assert first.board != other.board


@pytest.mark.parametrize("seed", range(3))
def test_the_corners_answer_scores_what_the_corner_says(blank, seed):
    play = dealt(blank, str(seed))
    round_ = play.game.round
    answer = judged(round_, corners_answer(round_))
    assert (answer.fault, answer.fits, answer.value) == (None, True, round_.corner.value)
    assert play.play_round((ALICE, corners_answer(round_))) == {"alice": round_.corner.points}
    assert 0 < face_value(round_.board, answer) <= maximum(play.game, play.game.round)
    assert rules_of(blank).is_meant_as_an_answer(round_.board, corners_answer(round_), answer)


def test_nonsense_is_refused_with_a_reason(blank):
    round_ = dealt(blank).game.round
    for text in NONSENSE:
        answer = judged(round_, text)
        assert answer.fault, text
        assert "❌" in markdown(check_card(round_.board, answer))


@pytest.mark.parametrize("level", Level)
def test_the_computer_gives_valid_answers_in_time(blank, level):
    round_ = dealt(blank).game.round
    answers = [each for seed in range(40) if (each := computer_answer(level, round_, Random(seed), load_lexicon()))]
    assert answers
    assert all(not answer.fault and 0 < answer.after < round_.seconds for answer in answers)


def test_its_live_tiles_are_locked_from_anywhere_and_other_tiles_are_not(blank):
    board, other = dealt(blank, "one").game.round.board, dealt(blank, "two").game.round.board
    far, near = InPlay(board, Sight.FAR, ChannelGame), InPlay(board, Sight.NEAR, ChannelGame)
    assert all(tiles_help(board, live) for live in (far, near))
    assert not tiles_help(other, far)


def test_any_pick_that_it_offers_has_a_button_and_leads_to_a_deal(blank):
    picks, wording, rng = rules_of(blank).picks, wording_of(blank).picks, Random(1)
    assert (picks is None) == (wording is None)
    play = Rehearsal(blank, players_pick=True)
    assert (play.game.phase is Phase.PICKING) == (picks is not None)
    while play.game.phase is Phase.PICKING:
        buttons = messages_of(play.game).pick(play.game, play.game.round).buttons
        offered = [button.action.choice for button in buttons if button.enabled]
        assert sorted(offered) == sorted(picks.choices(play.game.round))
        play.do(events.Picked(HOST, 1, wording.read_choice(rng.choice(offered))))
    assert rules_of(blank).is_complete(play.game.round.board)


def test_its_board_and_form_show_the_tiles_and_fit_discord(blank):
    game = dealt(blank).game
    tiles, form = " ".join(game.round.board.tiles), answer_form(game)
    assert tiles in markdown(with_files_made(messages_of(game).board(game, game.round, 0), ENGLISH))
    (box,) = form.fields
    assert tiles in box.label
    assert max(len(str(form.title)), len(box.label)) <= 45
    assert max(len(str(box.placeholder)), len(str(box.description or ""))) <= 100


def test_a_variant_says_its_rule_once_on_its_board(blank):
    game, rule = dealt(blank).game, str(wording_of(blank).rule(blank))
    board = with_files_made(messages_of(game).board(game, game.round, 0), ENGLISH)
    assert bool(rule) == bool(blank.variant)
    assert "as usual" not in rule
    assert not rule or (markdown(board).count(rule), rule in board.all(File)[0].description) == (1, False)


def test_neither_its_board_nor_a_receipt_nor_a_hint_gives_the_answer_away(blank):
    play = dealt(blank)
    play.answer(BOB, "zzz")
    game, secret = play.game, corners_answer(play.game.round)
    hints = list(map(str, wording_of(blank).hints(game.round)))
    receipt = messages_of(game).receipt(game, BOB.id, game.round.answers[BOB.id])
    assert 1 <= len(hints) <= 3
    assert secret not in " ".join([markdown(messages_of(game).board(game, game.round, 0)), markdown(receipt), *hints])


def test_a_game_of_it_is_shown_stored_and_counted(blank):
    play = dealt(blank)
    secret = corners_answer(play.game.round)
    play.play_round((ALICE, secret), (BOB, "zzz"))
    game, round_ = play.game, play.game.round
    *_, reveal, final = (markdown(post_card(game, post, play.now)) for post in play.posted)
    nearest = NearestMiss(rules_of(blank).nearest_miss(round_, "", load_lexicon()))
    assert secret in reveal.partition("Dictionary Corner")[2]
    has_an_award = rules_of(blank).distinction(round_, round_.answers[ALICE.id]) is not None
    assert final.count("alice") == 2 + has_an_award  # the winner and the standings
    assert secret in written(recap_file(game), ENGLISH).data.decode()
    assert len(markdown(my_result(game, round_, BOB.id, nearest)).splitlines()) > 3
    assert "(text=" not in reveal + final, "a span was put in a string"
    assert read(document(game), Game) == game
    assert results(game)[ALICE.id].counts["points"] == round_.corner.points
    assert results(game)[ALICE.id].counts.keys() <= set(COUNTS)
    assert rules_of(blank).counts_as in (*SHOW_KINDS, None)


def test_it_can_be_practised(blank):
    play = Rehearsal()
    play.game = new_game("practice", Place(10, 20), practice_setup(blank.kind, "seed", blank.variant), HOST, play.now)
    play.catch_up()
    dealt_board = play.game.round.board
    play.do(AskedForHelp(Help.SHUFFLE))
    shuffled = play.game.round.board
    assert sorted(shuffled.tiles) == sorted(dealt_board.tiles)
    assert replace(shuffled, letters=dealt_board.letters, numbers=dealt_board.numbers) == dealt_board
    play.answer(ALICE, corners_answer(play.game.round))
    assert results(play.game)[ALICE.id].counts["practice"] == 1
