"""A month in one channel, with members who misbehave. The records must be what their answers alone add up to."""

from collections import Counter
from random import Random

import pytest

from bot.game import events
from bot.game.state import Phase, Ruling
from solvers import solve_letters
from tests.rehearsal import OFFICIAL, player

pytestmark = pytest.mark.slow

MEMBERS = [player(number) for number in range(5)]
MINUTE, HOUR, DAY = 60, 3600, 86400
NIGHT = 8 * HOUR  # into every seventh day
ROUNDS = 3
MISDEEDS = ("stop in a round", "stop in a break", "skip", "pause", "never press Next", "adjust", "none")


class Month:
    """It keeps its own books, from the answers that it gives and the rules as the manual has them."""

    def __init__(self, bot, clock, phone, rng):
        self.bot, self.clock, self.phone, self.rng = bot, clock, phone, rng
        self.points, self.ratings = Counter(), {}

    async def go_to(self, elapsed):
        """The bot is up, so it sees each deadline coming."""
        while (left := elapsed - self.clock.elapsed) > 0.01:
            await self.bot.watch_deadlines()
            await self.clock.leap(min(left, 55 * MINUTE))
        await self.bot.keep_up()

    async def answer(self, game, players):
        """Each gives one of the rack's words. Returns their points."""
        words, points = solve_letters((await self.bot.stored(game)).round.board.letters).words, Counter()
        for who in players:
            await self.bot.answer(game, who, word := self.rng.choice(words))
            points[who.name] = 18 if len(word) == 9 else len(word)
        return points

    async def wait_until(self, game, *phases):
        while (await self.bot.stored(game)).phase not in phases:
            await self.clock.leap(33)

    def book(self, totals, rated, last=None, cannot_gain=None):
        self.points.update(totals)
        strength = {who.name: (who != last, totals[who.name]) for who in rated}
        before = {name: round(self.ratings.setdefault(name, 1000.0)) for name in strength}
        for name, mine in strength.items():
            change = 0
            for other, theirs in strength.items():
                result = (mine > theirs) + (mine == theirs) / 2
                change += 64 * (result - 1 / (1 + 10 ** ((before[other] - before[name]) / 400))) / (len(rated) - 1)
            self.ratings[name] += min(change, 0) if name == cannot_gain else change

    async def game(self, misdeed):
        """Its host plays, and does that in round 2 or just after it. Somebody else joins late."""
        host, *others, late = self.rng.sample(MEMBERS, 4)
        early, bot = [host, *others], self.bot
        game = await bot.start("L" * ROUNDS, host=host, host_paced=misdeed == "never press Next")
        totals = await self.answer(game, early)
        await self.wait_until(game, Phase.BREAK)
        await bot.control(game, "skip", host)
        second = await self.answer(game, [*early, late])
        if misdeed in ("stop in a round", "skip"):
            await bot.control(game, misdeed.split()[0], host)
            await self.wait_until(game, Phase.OVER)
            return self.book(totals, early, last=host)
        totals += second
        await self.wait_until(game, Phase.BREAK)
        if misdeed in ("stop in a break", "pause"):
            await bot.control(game, misdeed.split()[0], host)
        if misdeed not in ("adjust", "none"):
            return self.book(totals, early, last=host if "stop" in misdeed else None, cannot_gain=host.name)
        if misdeed == "adjust":
            await bot.act(game, events.Ruled(host, Ruling(host.id, player=host.id, points=99, reason="mine")))
            await bot.act(game, events.Ruled(OFFICIAL, Ruling(OFFICIAL.id, player=late.id, points=3, reason="fair")))
            totals[late.name] += 3
        await self.wait_until(game, Phase.OPEN)
        totals += await self.answer(game, [*early, late])
        await self.wait_until(game, Phase.OVER)
        return self.book(totals, early)

    async def rigged_tournament(self):
        """It adds nothing, and is left waiting for its host."""
        host, *_ = players = self.rng.sample(MEMBERS, 4)
        game = await self.bot.tournament(host, games=2)
        for who in players:
            await self.bot.submit(game, events.ChoseTeam(who, 0))
        await self.bot.control(game, "skip", host)
        await self.wait_until(game, Phase.OPEN)
        await self.answer(game, players)
        await self.wait_until(game, Phase.BREAK)
        for _ in range(2):  # the second time, they have been warned
            await self.bot.act(game, events.Ruled(host, Ruling(host.id, player=host.id, points=99, reason="mine")))

    async def ignored_challenge(self):
        """What its maker plays is a game alone."""
        challenger, opponent = self.rng.sample(MEMBERS, 2)
        turn, _ = await self.bot.challenge(challenger, opponent, "L")
        await self.bot.take_turn(turn, challenger, self.phone)
        self.points.update(await self.answer(turn, [challenger]))
        await self.wait_until(turn, Phase.OVER)

    async def night(self, starts_at):
        for moment in (-10 * MINUTE, 0, 1):
            await self.go_to(starts_at + moment)
        game, players, totals = await self.bot.game_in_channel(), self.rng.sample(MEMBERS, 3), Counter()
        assert (await self.bot.stored(game)).mode.runs_itself, "the night was not played"
        for _ in range(2):
            await self.wait_until(game, Phase.OPEN)
            totals += await self.answer(game, players)
            await self.wait_until(game, Phase.BREAK, Phase.OVER)
        await self.wait_until(game, Phase.OVER)
        self.book(totals, players)

    async def check(self):
        assert await self.bot.leaderboard("points") == self.points
        assert await self.bot.leaderboard("rating") == {name: round(elo) for name, elo in self.ratings.items()}


@pytest.mark.parametrize("seed", [1, 2])
async def test_only_answers_and_officials_move_the_records_and_every_night_is_played(bot, clock, phone, seed):
    month = Month(bot, clock, phone, rng := Random(seed))
    await bot.schedule("8pm")
    misdeeds = [*MISDEEDS, *MISDEEDS]
    rng.shuffle(misdeeds)
    left_lying = [bot.practise, month.rigged_tournament, lambda: month.game("pause")]
    for day in range(29):
        await month.go_to(day * DAY + HOUR)
        if day % 7 == 2:
            await month.ignored_challenge()
        if day % 2:
            await month.game(misdeeds.pop())
        if day % 7 == 0:
            await month.go_to(day * DAY + NIGHT - HOUR)
            await left_lying[(day // 7 + seed) % 3]()
            await month.night(day * DAY + NIGHT)
            await month.check()
    assert len(month.ratings) == len(MEMBERS)
