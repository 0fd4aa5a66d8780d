"""Random events in any order, with the bot's own work arriving late or not at all."""

import contextlib
import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.game import events
from bot.game.days import DAY_SECONDS
from bot.game.engine import step
from bot.game.hosting.disputes import open_disputes
from bot.game.modes.duel import Replied
from bot.game.modes.quiz import Quiz
from bot.game.modes.tournament import Left, Tournament
from bot.game.play import clock
from bot.game.play.dealer import deal, order_for
from bot.game.play.flow import MOVES
from bot.game.play.formats import KINDS
from bot.game.play.judge import judge
from bot.game.quiz.lobby import Disbanded, Enrolled, RostersChanged
from bot.game.quiz.seasons import player_places
from bot.game.quiz.teams import Rosters
from bot.game.records.results import results
from bot.game.rounds import Board, Interval, Kind, Pack
from bot.game.scores.marks import marks, rulings_in_force
from bot.game.scores.standings import player_standings
from bot.game.solver.solver_lock import board_on_show
from bot.game.state import Ending, Game, Level, Obstacle, Phase, Ruling, Scoring, Topic
from bot.render.console.disputes import game_page
from bot.render.hosting.disputes import queue_card
from bot.render.kit.markdown import markdown
from bot.render.play.posts import display_card, post_card
from bot.render.scores.recap import recap_page
from bot.render.scores.scores import scores_card
from bot.storage.documents import document, read
from solvers import AgainstTheRules, Variant, load_lexicon
from tests.rehearsal import ALICE, BOB, CAROL, HOST, MODERATOR, Rehearsal, player

PEOPLE = (HOST, HOST, ALICE, BOB, CAROL, MODERATOR)
QUESTION = Board(Kind.QUESTION, answer="zzzz", clue="What does a bee say?")
PACK = Pack((QUESTION, Board(Kind.NUMBERS, times=2)), (Interval(0, "Hello", 5), Interval(1), Interval(2, "", 5)))


def random_tournament(rng):
    play = Rehearsal.tournament(
        ALICE, BOB, CAROL, *map(player, range(rng.randrange(5))), games=rng.randint(1, 2), format=rng.choice("LNC")
    )
    play.control("skip")
    return play


def random_game(rng):
    quiz = {"mode": Quiz(standing_teams=True)}
    if rng.random() < 0.25:
        return random_tournament(rng)
    kind = rng.choice([{}, {"teams": 2}, {"opponent": BOB}, {"computer": Level.EXPERT}, quiz, quiz | {"pack": PACK}])
    return Rehearsal(
        format=None if "pack" in kind else "".join(rng.choices(list(KINDS), k=rng.randint(1, 4))),
        seed=str(rng.random()),
        variant=rng.choice([None, None, None, *Variant]),
        scoring=rng.choice(list(Scoring)),
        players_pick=rng.random() < 0.5,
        host_paced=rng.random() < 0.3,
        **kind,
    )


def random_event(rng, play):
    game, who = play.game, rng.choice(PEOPLE)
    number = len(game.rounds) - (rng.random() < 0.1)
    if game.next_post and rng.random() < 0.5:
        if rng.random() < 0.1:
            return events.Refused(Obstacle.MUTED)
        return events.Posted(game.next_post, rng.randrange(1, 10**6))
    if game.phase is Phase.DEALING and rng.random() < 0.5:
        return deal(order_for(game, play.house), load_lexicon())
    if game.phase is Phase.PLANNING and rng.random() < 0.5:
        return game.mode.planning(game)()
    if game.taking_answers and rng.random() < 0.5:
        board, corner = game.round.board, game.round.corner
        text = rng.choice([*corner.words[:2], corner.expression, *board.tiles[:1], "".join(board.tiles), "zzz"])
        answer = replace(judge(board, corner, text, load_lexicon()), stamp=play.now - rng.random() * 2)
        return events.Answered(who, number, answer)
    words = [answer.read_as for round_ in game.rounds for answer in round_.answers.values()] or ["CAT"]
    rare = [events.Controlled(who, events.Control.STOP), events.ChannelLost(), Replied(who, False)]
    return rng.choice([
        *[events.Ticked()] * 6,
        *(rare if rng.random() < 0.03 else []),
        *([events.DisplayDeleted(shown), events.DisplayMoved(shown)] if (shown := game.outbox.display) else []),
        events.Controlled(who, rng.choice(list(events.Control)[:3])),
        events.Controlled(who, events.Control.RESUME),
        events.Extended(who, 10),
        events.LockedIn(who, number, play.now),
        events.Advanced(who, number, game.mode.breaks_passed(game)),
        Replied(who, True),
        events.ChoseTeam(who, rng.randint(0, 3)),
        *[Enrolled(who, rng.choice(["", "Owls", "Larks", "Wrens"]))] * (4 if game.in_lobby else 1),
        Disbanded("Owls"),
        *([Left(who)] if isinstance(game.mode, Tournament) else []),
        events.Appealed(who, len(game.closed_rounds)),
        *(events.Ruled(who, each.ruling(who.id, allow=True, value=each.round.board.target or None))
          for each in open_disputes(game)),
        events.Picked(who, number, rng.choice(["vowel", "consonant", "0", "3", "4", "5"])),
        events.HostNamed(who, rng.choice(PEOPLE), rng.random() < 0.2),
        events.Ruled(who, Ruling(who.id, rng.choice(words), rng.random() < 0.5)),
        events.Ruled(who, Ruling(who.id, player=ALICE.id, points=3, reason="why not")),
        events.Undone(who, None),
        *([events.Ruled(MODERATOR, Ruling(MODERATOR.id, player=who.id, takes_out=True))] * (rng.random() < 0.3)),
        *([RostersChanged(Rosters(rng.choice([None, 1]), rng.random() < 0.3))] * (rng.random() < 0.3)),
        events.ChannelChanged(),
        events.Recovered(play.now - rng.choice([5, 1000])),
    ])  # fmt: skip


def check_step(before, after):
    assert after.closed_rounds[: len(before.closed_rounds)] == before.closed_rounds
    assert after.phase in (before.phase, *MOVES[before.phase], Phase.OVER)
    for old, new in zip(before.rounds, after.rounds, strict=False):
        assert all(new.answers[player].fits >= answer.fits for player, answer in old.answers.items())
    assert after.over or clock.due_at(after) is not None, "the game is stuck"
    assert not (after.over and board_on_show(after))
    assert len(after.rounds) <= len(after.setup.plan) + 3


def check_whoever_is_taken_out_gains_nothing(game, now):
    """It holds for whoever is taken out afterwards too, down to the last, and every message can still be corrected."""
    for user in filter(lambda user: user > 0, set(game.players) - game.taken_out):
        game = step(game, events.Ruled(MODERATOR, Ruling(MODERATOR.id, player=user, takes_out=True)), game.ended_at)
        assert not game.taken_out & {standing.side for standing in player_standings(game)}
        gains = [result.counts for each, result in results(game).items() if each in game.taken_out]
        assert all(counts["points"] == counts["wins"] == 0 for counts in gains)
        assert all(player_places(game).get(each, 0) == 0 for each in game.taken_out)
        corrected = (each for each in game.outbox.corrections if each.post.topic is not Topic.SEASON)
        assert all(markdown(display_card(game, each, now)) for each in corrected)
        assert all(markdown(card(game)) for card in (scores_card, game_page))
        assert not game.closed_rounds or markdown(recap_page(game, ALICE.id, 0))


@pytest.mark.parametrize("seed", range(110))
def test_whatever_happens_the_game_ends_and_each_answer_is_scored_once(seed):
    rng = Random(seed)
    play = random_game(rng)
    for _ in range(150):
        play.now += rng.choice([0, 0.5, 2, 10])
        before, event = play.game, random_event(rng, play)
        untouched = pickle.loads(pickle.dumps(before))
        with contextlib.suppress(AgainstTheRules):
            play.step(event)
            assert step(before, event, play.now) == play.game
            if isinstance(event, events.Posted):
                play.posted.append(event.post)
                assert event.post.topic is Topic.SEASON or markdown(post_card(before, event.post, play.now))
        assert all(markdown(card(play.game)) for card in (scores_card, queue_card))
        assert before == untouched
        check_step(before, play.game)
    assert read(document(play.game), Game) == play.game

    play.catch_up()
    play.wait(20 * DAY_SECONDS)
    game = play.game
    assert game.over
    assert all(round_.closed for round_ in game.rounds if any(player > 0 for player in round_.answers))
    if game.ending is not Ending.CHANNEL_LOST and game.outbox.display:
        reveals = [post.round for post in play.posted if post.topic is Topic.REVEAL]
        assert reveals == [round_.number for round_ in game.closed_rounds]
    assert not game.closed_rounds or markdown(recap_page(game, ALICE.id, 0))
    check_whoever_is_taken_out_gains_nothing(game, play.now)
    if isinstance(game.mode, Tournament):  # test_tournament.py adds up the table
        return
    owed = Counter()
    for round_ in game.closed_rounds:
        assert marks(game, round_).keys() == round_.answers.keys()
        owed.update({player: mark.points for player, mark in marks(game, round_).items()})
    owed[ALICE.id] += sum(ruling.points for ruling in rulings_in_force(game))
    assert all(standing.points == owed[standing.side] for standing in player_standings(game))
