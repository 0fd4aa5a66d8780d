import csv
import io

from bot.game.events import Ruled, Who
from bot.game.records.erasure import forget
from bot.game.rounds import Board, Kind
from bot.game.state import Ruling
from bot.render.hosting.rulings import ruling_card
from bot.render.kit.cards import File
from bot.render.kit.files import written
from bot.render.kit.layout import messages
from bot.render.kit.markdown import markdown
from bot.render.kit.plain import plain
from bot.render.modes.registry import messages_of
from bot.render.pictures import Scoreboard, Word
from bot.render.pictures.painting import with_files_made
from bot.render.play.game_over import final_card
from bot.render.play.reveals import everyone_page
from bot.render.scores.export import export_file
from bot.render.scores.recap import recap_file
from solvers.phrases import ENGLISH
from tests.rehearsal import ALICE, BOB, CAROL, CONUNDRUM, HOST, LETTERS, NUMBERS, Rehearsal


def reveal_card(game, round_):
    return messages_of(game).reveal(game, round_)


def as_read(parts):
    return "\n".join(part.text for part in parts).replace("\\", "")


def crowd(size):
    return [Who(100 + n, f"{n:03}".ljust(32, "_")) for n in range(size)]


def test_everyone_has_a_line_and_every_zero_has_its_reason():
    play = Rehearsal(LETTERS, LETTERS)
    play.play_round((ALICE, "Pastures"), (BOB, "pastures "), (CAROL, "pastrues"))
    text = plain(reveal_card(play.game, play.game.round))
    assert text.splitlines()[1:5] == [
        "🥇 alice 8 pts · PASTURES (+8)",
        "🥇 bob 8 pts · PASTURES (+8)",
        "🥉 carol 0 pts · ❌ PASTRUES",
        "not in the dictionary",
    ]
    assert "ABSTRUSE, PASTURES, SUBPARTS (8 points)" in text


def test_an_offensive_word_scores_but_is_never_shown():
    play = Rehearsal(Board(Kind.LETTERS, "SHITEFUCK"), NUMBERS)
    assert play.play_round((ALICE, "shit"), (BOB, "fucker"), (CAROL, "shit happens"))["alice"] == 4
    play.play_round((ALICE, "100 fuck 8"))
    shown = "".join(
        plain(card) for card in (*(reveal_card(play.game, r) for r in play.game.rounds), final_card(play.game))
    )
    assert "S•••" in shown
    assert "shit" not in shown.lower()
    assert "fuck" not in shown.lower()


def test_twenty_five_long_names_with_long_methods_are_all_there():
    players, play = crowd(25), Rehearsal(NUMBERS, LETTERS)
    methods = [f"(100 {a} 10) x 8 {b} 8 {c} 2 {d} 1" for a in "+-" for b in "+-" for c in "+-" for d in "+-"]
    play.play_round(*zip(players, methods * 2, strict=False))
    parts = messages(reveal_card(play.game, play.game.round), ENGLISH)
    text = as_read(parts)
    assert all(text.count(player.name) == 1 for player in players)
    assert max(len(part.text) for part in parts) <= 2000


def test_in_a_crowd_everyone_is_in_the_file_and_the_pages():
    players, play = crowd(200), Rehearsal(NUMBERS, LETTERS)
    for player in players:
        play.answer(player, "100x8 = 801 and then some more words" if player.id % 2 else "(100+10)x8-8-2-1")
    play.wait(47)
    card = reveal_card(play.game, play.game.round)
    pages = [messages(everyone_page(play.game, play.game.round, number), ENGLISH) for number in range(20)]
    assert {len(page) for page in pages} == {1}
    for everyone in (with_files_made(card, ENGLISH).all(File)[-1].data.decode(), as_read(page[0] for page in pages)):
        assert all(player.name in everyone for player in players)


def test_awards_are_earned_from_the_answers():
    hard = Board(Kind.NUMBERS, numbers=(25, 50, 75, 100, 3, 6), target=952)
    play = Rehearsal(LETTERS, NUMBERS, hard, CONUNDRUM)
    play.play_round((ALICE, "abuse"), (BOB, "pasture"), (CAROL, "pastrues"))
    play.play_round((ALICE, "(100-10)x8-1"))
    play.play_round((CAROL, "((100+6)x3x75-50)/25"))
    play.play_round((BOB, "partyevil"), (ALICE, "privately"), (CAROL, "privately"))
    text = plain(final_card(play.game))
    assert "Longest word: PASTURE (7 letters), bob" in text
    assert "Hardest numbers: 952, carol" in text
    assert "Quickest conundrum: 2.0 s, alice" in text
    assert "alice 25 pts (66%)" in text  # of 8 + 10 + 10 + 10


def test_the_export_keeps_text_as_text_and_leaves_out_the_live_round():
    typed = ["=1+1", "+8", "-8", "@a", " =x", "10-2", "8/2"]
    play = Rehearsal(NUMBERS, LETTERS)
    play.play_round(*((Who(100 + n, text), text) for n, text in enumerate(typed)))
    play.wait_for_deadline()
    play.answer(ALICE, "pastures")
    data = written(export_file(play.game, 0, sees_all=True), ENGLISH).data
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbf")
    for column in ("player", "typed"):
        assert sorted(row[column] for row in rows) == sorted(f"'{text}" for text in typed)


def test_results_have_each_players_total_answer_and_points():
    play = Rehearsal(LETTERS, NUMBERS, LETTERS)
    play.play_round((ALICE, "pasture"), (BOB, "abuse"))
    play.play_round((BOB, "(100-10)x8"), (CAROL, "100x8"))
    assert markdown(reveal_card(play.game, play.game.round)).splitlines()[2:] == [
        "🥇 bob **12** pts · made 720 (+7)",
        "-# (100 − 10) × 8 = 720, 1 away",
        "🥈 alice **7** pts · no answer",
        "🥉 carol **0** pts · made 800 (+0)",
        "-# 100 × 8 = 800: more than 10 away",
        "📖 Dictionary Corner: **719**",
        "-# (100 − 10) × 8 − 1",
    ]


def words_on_tiles(game):
    return [picture.word for picture in reveal_card(game, game.rounds[0]).all(Word)]


def test_the_picture_is_the_winning_word_if_that_can_be_shown_and_else_the_corners():
    play = Rehearsal(LETTERS)
    play.play_round((ALICE, "pasture"), (BOB, "subpaster"))
    assert (words_on_tiles(play.game), words_on_tiles(forget(play.game, ALICE.id))) == (["PASTURE"], ["ABSTRUSE"])
    play = Rehearsal(Board(Kind.LETTERS, "SHITEFUCK"))
    play.play_round((ALICE, "shit"))
    assert words_on_tiles(play.game) == [play.game.round.corner.words[0]]


def test_the_race_counts_an_adjustment_in_its_round_and_is_in_the_text():
    play = Rehearsal(LETTERS, LETTERS, NUMBERS)
    play.play_round((ALICE, "pasture"), (BOB, "abuse"))
    play.play_round((BOB, "abuse"))
    play.do(Ruled(HOST, Ruling(HOST.id, player=ALICE.id, points=-2, reason="late")))
    play.play_round((ALICE, "(100-10)x8-1"))
    final = final_card(play.game)
    (picture,) = final.all(Scoreboard)
    assert [(each.name, each.totals) for each in picture.runners] == [("alice", (7, 5, 15)), ("bob", (5, 10, 10))]
    assert ("7 › 5 › 15" in plain(final), "5 › 10 › 10" in plain(final)) == (True, True)


def test_a_teams_race_has_its_best_answer_in_each_round():
    play = Rehearsal(LETTERS, LETTERS, teams=2)
    play.play_round((ALICE, "abuse"), (BOB, "abrupt"), (CAROL, "pasture"))
    play.play_round((ALICE, "abuse"))
    (picture,) = final_card(play.game).all(Scoreboard)
    assert [(str(each.name), each.totals) for each in picture.runners] == [("Team 1", (7, 12)), ("Team 2", (6, 6))]


def level_after_one_round():
    play = Rehearsal(LETTERS)
    play.play_round((ALICE, "abuse"), (BOB, "abuse"))
    assert "a tie-break follows" in plain(reveal_card(play.game, play.game.round))
    play.wait_for_deadline()
    return play


def test_a_tie_break_is_explained_until_a_ruling_makes_it_needless():
    play = level_after_one_round()
    word = play.game.round.board.answer
    play.play_round((BOB, word))
    assert f"Level on 5, bob won the tie-break with {word}." in plain(final_card(play.game))
    play.do(Ruled(HOST, Ruling(HOST.id, player=ALICE.id, points=1, reason="style")))
    assert "tie-break" not in plain(final_card(play.game))


def test_tie_breaks_that_part_nobody_are_explained_too():
    play = level_after_one_round()
    play.wait(600)
    assert "Still level on 5 after 3 tie-breaks." in plain(final_card(play.game))


def test_what_was_erased_is_said_to_be_in_rulings_and_files():
    play = Rehearsal(LETTERS, LETTERS)
    play.play_round((ALICE, "pastrues"), (BOB, "abuse"))
    play.do(Ruled(HOST, Ruling(HOST.id, "PASTRUES", allow=True)))
    play.do(Ruled(HOST, Ruling(HOST.id, player=ALICE.id, points=1, reason="for style!")))
    assert "gives 1 point to alice: for style! alice is first" in plain(ruling_card(play.game, 2))
    game = forget(play.game, ALICE.id)
    assert "allows (an erased word). " in plain(ruling_card(game, 1))
    assert ": (erased). " in plain(ruling_card(game, 2))
    assert written(export_file(game, 0, sees_all=True), ENGLISH).data.decode().count(",(erased),") == 2
    assert ": (erased) (8)\n" in written(recap_file(game), ENGLISH).data.decode()


def test_a_recaps_file_has_a_blank_line_between_its_parts_and_ends_its_last_line():
    play = Rehearsal(LETTERS, LETTERS)
    play.play_round((ALICE, "abuse"))
    text = written(recap_file(play.game), ENGLISH).data.decode()
    assert text.endswith("\nScore: 5 (max 8)\n\nSo far:\n1. alice 5\n\nMaximums: none, in 1 round\n")
