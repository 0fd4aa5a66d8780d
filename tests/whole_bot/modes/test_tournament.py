"""Seven players, two kills and an overrule, from the lobby to the final."""

import csv
import io
import re
from collections import Counter

import pytest

import solvers
from tests.harness import labels, tiles_of
from tests.stored import tables_holding

pytestmark = pytest.mark.both_databases


def pairs_in(draw):
    return re.findall(r"^\*\*(\w+)\*\* v \*\*(\w+)\*\*", draw.text, re.MULTILINE)


def bye_in(draw):
    return re.findall(r"\*\*(\w+)\*\* has a bye", draw.text)


def table_in(message):
    rows = re.findall(r" (\w+): \*\*(\d+) wins?\*\*, (\d+) point", message.text)
    return {name: (int(wins), int(points)) for name, wins, points in rows}


class Evening:
    """In each match the first named finds the best word, and the second a shorter one."""

    def __init__(self, bot, host, people):
        self.bot, self.host, self.people = bot, host, {person["username"]: person for person in people}
        self.wins, self.points, self.met = Counter(), Counter(), []

    async def board_of(self, game, draw):
        await self.bot.discord.click(draw, label="Next", by=self.host)
        self.board = await self.bot.offering("Answer", f"{game} · Round 1 of 1")
        self.solution = solvers.solve_letters(tiles_of(self.board))

    async def answer(self, draw):
        pairs, solution = pairs_in(draw), self.solution
        for winner in [*(first for first, _ in pairs), *bye_in(draw)]:
            await self.bot.answer(solution.best[0], by=self.people[winner])
            self.wins[winner] += 1
            self.points[winner] += solution.points
        for winner, loser in pairs:
            receipt = await self.bot.answer(solution.words[-1], by=self.people[loser])
            assert f"you play **{winner}**" in receipt.text
        self.met += map(frozenset, pairs)

    async def finish(self, words):
        await self.bot.say("game skip", by=self.host)
        return await self.bot.discord.hurry(self.bot.post(words))

    @property
    def table(self):
        return {name: (self.wins[name], self.points[name]) for name in self.people}


async def test_seven_play_through_two_kills_and_an_overrule(bot, discord, host, database_url):
    people = [discord.user, *map(discord.add_user, ("bob", "carol", "dave", "erin", "frank", "ginaquux"))]
    evening = Evening(bot, host, people)
    lobby = await bot.say("tournament start", games=3, format="L", seconds=600, by=host)
    for person in people:
        await bot.press(lobby, "Join", by=person)
    assert "only the host" in (await bot.press(lobby, "Next")).text.lower()
    await discord.click(lobby, label="Next", by=host)

    # In the first game one loser offers all nine tiles, and the bot is killed with every answer in.
    first = await bot.offering("Next", "Game 1 of 3")
    winner, loser = pairs_in(first)[0]
    assert f"you play **{winner}**" in (await bot.press(first, "My opponent", by=evening.people[loser])).text
    await evening.board_of("Game 1", first)
    await evening.answer(first)
    rack, won = tiles_of(evening.board), evening.solution.points
    await bot.answer(rack, by=evening.people[loser])
    await bot.restart()
    first_table = await evening.finish("Table after 1 of 3")
    assert table_in(first_table) == evening.table
    mine = await bot.press(
        await bot.post("Game 1 · Round 1 of 1: Letters results"), "My result", by=evening.people[loser]
    )
    assert f"Your match: {loser} **0 – {won}** {winner}" in mine.text

    # It is killed again as the second is being drawn, which is then posted once.
    await discord.click(first_table, label="Next", by=host)
    await bot.restart()
    second = await bot.offering("Next", "Game 2 of 3")
    await evening.board_of("Game 2", second)
    await evening.answer(second)
    second_table = await evening.finish("Table after 2 of 3")

    # The nine is allowed, which turns the first match round in both tables.
    await bot.say("game rule", word=rack, allow=True, by=host)
    evening.wins.update({loser: 1, winner: -1})
    evening.points.update({loser: 18, winner: -won})
    await discord.hurry(discord.until(lambda: table_in(second_table) == evening.table))
    assert table_in(first_table)[loser] == (1, 18)

    await discord.click(second_table, label="Next", by=host)
    third = await bot.offering("Next", "Game 3 of 3")
    await evening.board_of("Game 3", third)
    await evening.answer(third)
    last_table = await evening.finish("Table after 3 of 3")
    swiss = evening.table
    assert table_in(last_table) == table_in(await bot.say("tournament table")) == swiss
    assert len(set(evening.met)) == len(evening.met) == 9
    assert len({name for draw in (first, second, third) for name in bye_in(draw)}) == 3

    await discord.click(last_table, label="Next", by=host)
    final = await bot.offering("Next", "The final")
    ((champion, runner_up),) = pairs_in(final)
    assert [swiss[champion], swiss[runner_up]] == sorted(swiss.values(), reverse=True)[:2]
    await evening.board_of("Final", final)
    await evening.answer(final)
    end = await evening.finish("Tournament over")
    assert f"**{champion}** wins!" in end.text
    assert end.files["tournament.png"].startswith(b"\x89PNG")
    sheet = csv.DictReader(io.StringIO(end.files["tournament.csv"].decode("utf-8-sig")))
    assert {row["player"]: (int(row["wins"]), int(row["points"])) for row in sheet} == swiss
    assert [len(bot.posts(words)) for words in (": pairings", "Table after", " results\n", "Tournament over")] == [
        3,
        3,
        4,
        1,
    ]

    record = await bot.say("versus", player=evening.people[winner], by=evening.people[loser])
    assert re.search(rf"{loser} [12] – [01] {winner}", record.text)
    recap = await bot.press(end, "Recap", by=evening.people[loser])
    assert f"{rack} (+18)" in recap.text
    assert recap.files["recap.txt"].decode().count("\n== ") == 3 * 4 + 1

    await bot.erase(by=people[-1])
    assert await tables_holding(database_url, people[-1]["id"], "quux") == {}
    assert "Deleted player" in (await bot.say("tournament table")).text


async def test_a_latecomer_comes_and_a_leaver_goes_at_the_next_game(bot, discord, host, bob, carol):
    dave = discord.add_user("dave")
    lobby = await bot.say("tournament start", games=2, format="L", variant="omelette", by=host)
    for person in (discord.user, bob, carol):
        await bot.press(lobby, "Join", by=person)
    await discord.click(lobby, label="Next", by=host)
    assert "Omelette: " in (await discord.hurry(bot.board())).text
    assert "tap Join" in (await bot.answer("anything", by=dave)).text
    assert "from the next game" in (await bot.press(lobby, "Join", by=dave)).text
    assert "You have left" in (await bot.say("tournament leave", by=bob)).text
    assert "not in this tournament" in (await bot.say("tournament leave", by=bob)).text
    assert "already a tournament" in (await bot.say("game start")).text

    table = await discord.hurry(bot.offering("Next", "Table after 1 of 2"))  # nobody has answered
    await discord.click(table, label="Next", by=host)
    draw = await bot.post("Game 2 of 2")
    assert {*sum(pairs_in(draw), ()), *bye_in(draw)} == {"alice", "carol", "dave"}
    assert "Rematch" in labels(await discord.hurry(bot.post("Tournament over")))
