import re

import pytest

from tests.harness import DAY


class Club:
    """A server whose league has one letters round to a fixture."""

    def __init__(self, bot, official):
        self.bot, self.discord, self.official, self.members = bot, bot.discord, official, {}

    async def open(self, *names):
        await self.bot.say("settings games", format="L", by=self.official)
        await self.bot.press(await self.page(), "Open a league", by=self.official)
        await self.discord.settle()
        opening = await self.bot.post("open to all")
        for name in names:
            self.members[name] = self.members.get(name) or self.discord.add_user(name)
            assert "You are in" in (await self.bot.press(opening, "Join", by=self.members[name])).text

    async def begin(self, *names):
        await self.open(*names)
        await self.bot.press(await self.page(), "Begin", by=self.official)
        return await self.discord.hurry(self.bot.post("it has begun"))

    async def page(self, name=None):
        return await self.bot.say("league", by=self.members.get(name, self.official))

    async def tap(self, name, label):
        return await self.bot.press(await self.page(name), label, by=self.members[name])

    async def rival_of(self, name):
        found = re.search(r"You play \*\*(.+?)\*\*", (await self.page(name)).text)
        return found and found[1]

    async def play(self, name, answerer):
        (tiles,), end = await self.bot.take_turn(await self.page(name), self.members[name], answerer)
        return tiles, end

    async def week_ends_at(self):
        console = await self.bot.manage("League", by=self.official)
        return int(re.search(r"ends <t:(\d+)", console.text)[1]) + 1

    async def come_to_the_reminder(self):
        await self.bot.come_to(await self.week_ends_at() - DAY)

    async def end_week(self, week, at=None):
        await self.bot.come_to(await self.week_ends_at())
        return await self.discord.hurry(self.bot.post(f"week {week} results", at))


@pytest.fixture
def club(bot, moderator):
    return Club(bot, moderator)
