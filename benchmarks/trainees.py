"""A simulated player, and their month with a coach."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

from bot.game.days import DAY_SECONDS
from bot.game.rounds import Board, Kind
from solvers import deal_rack, load_lexicon, solve_letters
from solvers.letters.rack import word_points
from tests.rehearsal import ALICE, Rehearsal

DAYS, ROUNDS_A_DAY, QUESTIONS_A_DAY, SECONDS_A_QUESTION = 30, 6, 10, 40
DRILLS_TO_KEEP = 3
EASY_LENGTH = 4
FRESH_RACKS = 50_000


class Player:
    """They know the words up to a level. Each letter past the fourth multiplies their chance of seeing one by `eye`.

    A word that has been drilled three times, rightly or wrongly, they see every time.
    """

    def __init__(self, level, eye, seed):
        self.level, self.eye, self.rng = level, eye, Random(f"player {seed}")
        self.drills, self.kept = Counter(), set()

    def chance_of_seeing(self, word, level):
        if word in self.kept:
            return 1
        return self.eye ** max(0, len(word) - EASY_LENGTH) if level <= self.level else 0

    def finds(self, tiles):
        seen = (word for word, level in words_in(tiles) if self.rng.random() < self.chance_of_seeing(word, level))
        return next(seen, "")

    def is_drilled(self, word, tiles):
        """Whether they got it right."""
        found = self.finds(tiles)
        self.drills[word] += 1
        if self.drills[word] >= DRILLS_TO_KEEP:
            self.kept.add(word)
        return len(found) >= len(word)

    def points_expected(self, words):
        points, unseen = 0, 1
        for word, level in words:
            chance = self.chance_of_seeing(word, level)
            points, unseen = points + unseen * chance * word_points(word), unseen * (1 - chance)
            if not unseen:
                break
        return points


def words_in(tiles):
    """The longest first, each with its level."""
    levels = _levels()
    return [(word, levels[word]) for word in solve_letters(tiles).words]


def a_month(coach, player, seed):
    """Each day has a game of letters, on racks that depend only on the seed, and then one sitting."""
    rng = Random(f"games {seed}")
    for day in range(DAYS):
        racks = [deal_rack(rng) for _ in range(ROUNDS_A_DAY)]
        play = Rehearsal(*(Board(Kind.LETTERS, rack) for rack in racks))
        for rack in racks:
            play.play_round((ALICE, player.finds(rack) or rack[0]))
        assert play.game.over
        coach.look_through(replace(play.game, ended_at=day * DAY_SECONDS + play.now), ALICE.id)
        for question in range(QUESTIONS_A_DAY):
            coach.drill(player, day * DAY_SECONDS + 3600 + question * SECONDS_A_QUESTION)


def points_gained(player):
    """In a letters round, on racks that are no part of any month."""
    untaught, (racks, holding) = Player(player.level, player.eye, 0), _fresh_racks()
    changed = [racks[place] for place in {place for word in player.kept for place in holding.get(word, ())}]
    return sum(player.points_expected(words) - untaught.points_expected(words) for words in changed) / len(racks)


@cache
def _levels():
    lexicon = load_lexicon()
    return {word: lexicon.level(word) for word in lexicon.of_lengths(range(1, 10), 70)}


@cache
def _fresh_racks():
    """The words in each, and the racks that hold each word."""
    rng, holding = Random("fresh"), {}
    racks = [words_in(deal_rack(rng)) for _ in range(FRESH_RACKS)]
    for place, words in enumerate(racks):
        for word, _ in words:
            if len(word) > EASY_LENGTH:
                holding.setdefault(word, []).append(place)
    return racks, holding
