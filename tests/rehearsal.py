"""A game played straight through the engine, dealer and judge, on a clock that the test moves."""

from dataclasses import replace

from bot.game import events
from bot.game.engine import step
from bot.game.events import Control, Who
from bot.game.house_rules import HouseRules
from bot.game.modes.tournament import as_a_tournament
from bot.game.play import clock
from bot.game.play.dealer import deal, order_for
from bot.game.play.judge import judge
from bot.game.play.starting import Options, Place, game_setup, new_game
from bot.game.rounds import Board, Kind
from bot.game.scores.marks import marks
from bot.game.scores.standings import player_standings
from bot.game.state import Phase
from solvers import load_lexicon

HOST, ALICE, BOB, CAROL = Who(1, "host"), Who(2, "alice"), Who(3, "bob"), Who(4, "carol")
MODERATOR, OFFICIAL = Who(9, "moderator", moderator=True), Who(8, "official", appointed=True)
LETTERS = Board(Kind.LETTERS, "STPBUAERS")
NUMBERS = Board(Kind.NUMBERS, numbers=(100, 8, 1, 8, 2, 10), target=719)
CONUNDRUM = Board(Kind.CONUNDRUM, "EVILPARTY", answer="PRIVATELY")


def player(number):
    return Who(100 + number, f"player {number}")


class Rehearsal:
    def __init__(self, *boards, host=HOST, house=None, seed="seed", **options):
        """With boards, those are the rounds; unlike a pack's, the host may answer them."""
        self.now, self.house, self.posted, place = 1000.0, house or HouseRules(), [], Place(10, 20)
        setup = game_setup(Options(**{"players_pick": False, **options}), host, place, self.house, seed)
        setup = replace(setup, plan=boards or setup.plan)
        self.game = new_game("game", place, setup, host, self.now, options.get("opponent"))
        self.catch_up()

    @classmethod
    def tournament(cls, *players, games=None, boards=(), **options):
        """In its lobby, which they have joined."""
        play = cls(*boards, **options)
        setup = as_a_tournament(play.game.setup, games)
        play.game, play.posted = new_game("game", Place(10, 20), setup, options.get("host", HOST), play.now), []
        for who in players:
            play.do(events.ChoseTeam(who, 0))
        return play

    def step(self, event):
        self.game = step(self.game, event, self.now)

    def do(self, event):
        self.step(event)
        self.catch_up()

    def catch_up(self):
        """Do what the services would: deal, and send the posts."""
        while self.game.next_post or self.game.needs_a_worker:
            if post := self.game.next_post:
                self.posted.append(post)
                self.step(events.Posted(post, len(self.posted)))
            elif self.game.phase is Phase.PLANNING:
                self.step(self.game.mode.planning(self.game)())
            else:
                self.step(deal(order_for(self.game, self.house), load_lexicon()))

    def wait(self, seconds):
        end = self.now + seconds
        while (deadline := clock.deadline(self.game)) is not None and deadline <= end:
            self.now = max(self.now, deadline)
            self.do(events.Ticked())
        self.now = end

    def wait_for_deadline(self):
        self.wait(max(0, clock.deadline(self.game) - self.now) + 1e-6)

    def answer(self, who, text, ago=0, number=None):
        round_ = self.game.round
        answer = replace(judge(round_.board, round_.corner, text, load_lexicon()), stamp=self.now - ago)
        self.do(events.Answered(who, number or round_.number, answer))

    def lock_in(self, *people, ago=0):
        for who in people:
            self.do(events.LockedIn(who, self.game.round.number, self.now - ago))

    def control(self, control, who=HOST):
        self.do(events.Controlled(who, Control(control)))

    def play_round(self, *answers):
        """Wait for the next board, give (who, text) answers a second apart, and let the round run out."""
        while self.game.phase is not Phase.OPEN:
            self.wait_for_deadline()
        for who, text in answers:
            self.now += 1
            self.answer(who, text)
        self.wait_for_deadline()
        return {str(self.game.name(player)): mark.points for player, mark in marks(self.game, self.game.round).items()}

    @property
    def totals(self):
        return {str(self.game.name(each.side)): each.points for each in player_standings(self.game)}
