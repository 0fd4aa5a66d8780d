"""What lasts longer than a game goes on too. `record.py` has the story so far."""

import csv
import io

import pytest

from tests.harness import DAY, method_for, scores_in, seconds_left, tiles_of, utc
from tests.released import FIRST_RELEASE, RELEASES
from tests.released.record import ENTRANTS, FRIDAY, play_alone, sent, word_of

pytestmark = [
    pytest.mark.both_databases,
    pytest.mark.parametrize("release", [each for each in RELEASES if each != FIRST_RELEASE], ids=lambda r: r.name),
]

SUNDAY = utc("2030-03-31 19:00")  # 8pm in London, where the clocks have just gone forward
SATURDAY = utc("2030-03-30 19:00")
FIRST_NIGHT = {"Owls": 25, "Larks": 20, "carol": 25, "dave": 20, "erin": 16}


async def play_the_night(upgraded, name, **words):
    """To its buzzer, as it needs no host. Returns the tiles, the night's scores and the season's."""
    bot, at = upgraded.bot, upgraded.at[name]
    board = await bot.discord.hurry(bot.board(1, at, timeout=60))
    tiles = tiles_of(board)
    for player, word in words.items():
        await bot.fill_in(board, word, by=upgraded.who[player])
    table = await bot.discord.hurry(bot.post("Spring: the table", at, timeout=60))
    return tiles, scores_in((await bot.post("Game over", at)).text), scores_in(table.text)


async def test_a_weekly_quiz_opens_on_time_with_its_reminders_and_its_pack(upgraded, discord):
    bot, at, who = upgraded.bot, upgraded.at["weekly"], upgraded.who
    await bot.press(await bot.offering("Remind me", at=at), "Remind me", by=who["dave"])
    await bot.restart_at(SUNDAY - 630)
    await discord.settle()
    assert not bot.posts("Hosted by", at)
    call = await discord.hurry(bot.post("is open", at, timeout=60))
    assert call.pinged == {*discord.roles, who["erin"]["id"], who["dave"]["id"]}
    await bot.post("Hosted by host", at)

    await bot.restart_at(SUNDAY - 10)
    assert await play_the_night(upgraded, "weekly", erin="reactions", dave="section", carol="cart") == (
        "CTRAEINOS",
        {"Owls": 18, "Larks": 7, "erin": 18, "dave": 7, "carol": 4},
        {"Owls": 25 + 25, "Larks": 20 + 20, "carol": 25 + 16, "dave": 20 + 20, "erin": 16 + 25},
    )
    assert f"<t:{SUNDAY + 7 * DAY:.0f}:F>" in (await bot.say("quiz list", at=at)).text


async def test_the_console_has_the_weekly_quiz_with_its_pack_and_its_season_and_can_move_its_night(upgraded):
    bot, at, host = upgraded.bot, upgraded.at["weekly"], upgraded.who["host"]
    await bot.say("game stop", by=host, at=upgraded.at["lobby"])
    console = await bot.manage("Quizzes", "Sunday Quiz", by=host, at=at)
    for words in (
        "Counts for Spring",
        "1 reminder",
        "31 Mar 20:00**: 1 round from host",
        "7 Apr 20:00**: dealt rounds",
    ):
        assert words in console.text
    await console.fill("Move a night", when="saturday 7pm")

    await bot.restart_at(SATURDAY - 10)
    tiles, _, season = await play_the_night(upgraded, "weekly", dave="section", carol="cart")
    assert (tiles, season["Larks"], season["Owls"]) == ("CTRAEINOS", 20 + 25, 25 + 20)
    console = await bot.manage("Seasons", "Spring", by=host, at=at)
    assert ("2 nights" in console.text, console.options[0]) == (True, "Strike out Sat 30 Mar 19:00")
    assert "from host" not in (await console.tap("Back", "Back", "Quizzes", "Sunday Quiz")).text


async def test_an_open_lobby_takes_a_change_of_team_and_starts_with_its_pack(upgraded):
    bot, at, who = upgraded.bot, upgraded.at["lobby"], upgraded.who
    await bot.press(await bot.offering("Larks", at=at), "Larks", by=who["erin"])
    await bot.restart_at(FRIDAY - 10)
    assert await play_the_night(upgraded, "lobby", erin="winkle", carol="blame", dave="lake") == (
        "MLKWIABNE",
        {"Larks": 6, "Owls": 5, "erin": 6, "carol": 5, "dave": 4},
        {"Owls": 25 + 20, "Larks": 20 + 25, "carol": 25 + 20, "dave": 20 + 16, "erin": 16 + 25},
    )
    assert [len(bot.posts(words, at)) for words in ("Hosted by", "is open")] == [1, 1]
    assert "**Larks**: dave and erin" in (await bot.say("team list", at=at)).text


async def test_teams_stand_and_a_season_follows_a_ruling_on_its_first_night(upgraded, discord):
    bot, at, host = upgraded.bot, upgraded.at["season"], upgraded.who["host"]
    teams = (await bot.say("team list", at=at)).text.splitlines()
    assert {"**Owls**: carol and erin", "**Larks**: dave"} <= set(teams)
    posted = await bot.post("Spring: the table", at)
    assert scores_in((await bot.say("season table", at=at)).text) == FIRST_NIGHT

    await bot.say("game rule", word="pastures", allow=False, by=host, at=at)
    await discord.hurry(discord.until(lambda: scores_in(posted.text) != FIRST_NIGHT))
    assert scores_in(posted.text) == FIRST_NIGHT | {"dave": 25, "carol": 20}  # erin's word keeps the Owls ahead

    await bot.say("game stop", by=host, at=upgraded.at["lobby"])  # a season need not end with a quiz under way
    await bot.manage("Seasons", "Spring", "End the season", "End it now", by=host, at=at)
    ended = await discord.hurry(bot.post("Spring: final table", at))
    assert "Champion team: **Owls**" in ended.text
    assert "Champion: **dave**" in ended.text


async def test_a_tournament_keeps_its_games_and_answers_and_is_played_out(upgraded, discord):
    bot, at, who, form = upgraded.bot, upgraded.at["tournament"], upgraded.who, upgraded.forms["tournament"]
    receipt = await sent(discord, form, word_of(ENTRANTS["ann"])(form.source))
    mine = await bot.press(await bot.offering("My opponent", "Game 2 of 3", at), "My opponent", by=who["ann"])
    assert "you play **ben**" in receipt.text
    assert "you play **ben**" in mine.text
    await bot.say("game skip", by=who["host"], at=at)

    for words in ("Table after 2 of 3", "Game 3 of 3"):
        await discord.click(await discord.hurry(bot.offering("Next", words, at)), label="Next", by=who["host"])
    board = await bot.offering("Answer", "Game 3 · Round 1", at)
    for name, length in ENTRANTS.items():
        await bot.fill_in(board, word_of(length)(board), by=who[name])
    await bot.say("game skip", by=who["host"], at=at)

    # Only a draw that remembers the first two games has each meet each of the others once.
    end = await discord.hurry(bot.post("Tournament over", at))
    sheet = csv.DictReader(io.StringIO(end.files["tournament.csv"].decode("utf-8-sig")))
    table = [(row["player"], int(row["wins"]), int(row["points"])) for row in sheet]
    assert table == [("ann", 3, 18), ("ben", 2, 10), ("cat", 1, 4), ("dan", 0, 0)]
    ratings = await bot.leaderboard(ranking="rating", at=at)
    assert [ratings[name] for name in ENTRANTS] == [1032, 1011, 989, 968]


async def test_an_opponent_takes_up_a_later_duel_on_the_challengers_tiles(upgraded, discord):
    bot, at, eve, fay = upgraded.bot, upgraded.at["challenged"], upgraded.who["eve"], upgraded.who["fay"]
    challenge = await bot.offering("Play", at=at)
    eves_tiles = [tiles_of(m) for m in discord.visible(at, eve) if m.text.startswith("-# Round")]
    assert "That was your turn" in (await bot.press(challenge, "Play", by=eve)).text

    message, tiles = challenge, []
    for label, answerer in (("Play", word_of(6)), ("Next", method_for), ("Next", None)):
        board = await bot.press(message, label, by=fay)
        tiles.append(tiles_of(board))
        message = await play_alone(bot, board, fay, answerer)
    assert tiles == eves_tiles
    result = await discord.hurry(bot.post("here is your duel", at))
    assert (scores_in(result.text), result.pinged) == ({"eve": 0 + 10 + 10, "fay": 6 + 10 + 0}, {eve["id"], fay["id"]})
    ratings = await bot.leaderboard(ranking="rating", at=at)
    assert (ratings["eve"], ratings["fay"]) == (1032, 968)


@pytest.mark.parametrize(("is_bettered", "points"), [(False, 5), (True, 6)], ids=["saved answer", "open form"])
async def test_a_turn_whose_board_is_up_is_finished(upgraded, discord, is_bettered, points):
    bot, at, hal, form = upgraded.bot, upgraded.at["turn"], upgraded.who["hal"], upgraded.forms["turn"]
    receipt = await bot.told("Saved", hal, at)
    if is_bettered:
        receipt = await sent(discord, form, word_of(6)(form.source))
    board = await bot.press(await bot.press(receipt, "Lock in", by=hal), "Next", by=hal)
    assert "That was your turn" in (await play_alone(bot, board, hal, method_for)).text
    result = await discord.hurry(bot.post("here is your duel", at))
    assert scores_in(result.text) == {"hal": points + 10, "gus": 0 + 10}


async def test_a_turns_board_is_locked_for_its_player_until_they_lock_in(upgraded, discord):
    bot, at, hal, board = upgraded.bot, upgraded.at["turn"], upgraded.who["hal"], upgraded.forms["turn"].source
    rack, word, dm = tiles_of(board), word_of(6)(board), discord.open_channel(dm=True)
    to_come = tiles_of(await bot.told("Target", upgraded.who["gus"], at))

    async def locks(by):
        return [
            await bot.is_locked("letters", rack=rack, by=by, at=dm),
            await bot.is_locked("letters", rack=rack[:-1], by=by, at=dm),
            await bot.is_locked("define", word=word, by=by, at=dm),
            await bot.is_locked("numbers", tiles=to_come, by=by, at=dm),
        ]

    assert await locks(hal) == [True] * 4
    assert await locks(upgraded.who["gus"]) == [False] * 4
    await bot.press(await bot.told("Saved", hal, at), "Lock in", by=hal)
    assert await locks(hal) == [False, False, False, True]


async def test_a_finished_later_duel_keeps_its_records_recap_and_rematch(upgraded):
    bot, at, ivy, jon = upgraded.bot, upgraded.at["duelled"], upgraded.who["ivy"], upgraded.who["jon"]
    assert await bot.leaderboard(at=at) == {"carol": 18, "dave": 13, "ivy": 10, "jon": 6, "erin": 5}
    versus = (await bot.say("versus", player=jon, by=ivy, at=at)).text
    assert "ivy 1 – 0 jon" in versus
    assert "**1,032** and **968**" in versus
    assert "**6 – 10** v ivy" in (await bot.say("history", by=jon, at=at)).text

    (result,) = bot.posts("here is your duel", at)
    assert "Score: 10–6" in (await bot.press(result, "Recap", by=ivy)).files["recap.txt"].decode()
    again = await bot.press(result, "Rematch", by=jon)
    assert again.pinged == {ivy["id"]}
    assert "Round 1 of 2: Letters" in (await bot.press(again, "Play", by=ivy)).text


@pytest.mark.parametrize("by_the_pad", [False, True], ids=["open form", "pad"])
async def test_a_drill_is_answered_and_adds_to_the_lessons_before_it(upgraded, discord, by_the_pad):
    bot, dave, form = upgraded.bot, upgraded.who["dave"], upgraded.forms["drill"]
    if by_the_pad:
        pad = await bot.press(form.source, "Tap tiles", by=dave)
        outcome = await bot.tap(pad, "100", "−", "10", "×", "8", "−", "1", by=dave)
    else:
        outcome = await sent(discord, form, "(100-10)x8-1")
    assert "Right!" in outcome.text
    assert "0 due · 2 learning · 0 learnt" in outcome.text
    assert "one of the likeliest" in (await bot.press(outcome, "Next", by=dave)).text


async def test_a_stored_lesson_comes_back_in_todays_form(upgraded):
    bot, dave = upgraded.bot, upgraded.who["dave"]
    await bot.restart(later=2 * DAY)
    word = await bot.say("train", by=dave)
    assert len(tiles_of(word)) == 9
    outcome = await bot.fill_in(word, "pastures", by=dave)
    assert ("Right!" in outcome.text, seconds_left(bot.discord, outcome) > 2 * DAY) == (True, True)  # its second box
    outcome = await bot.press(await bot.press(outcome, "Next", by=dave), "Reveal", by=dave)
    outcome = await bot.press(await bot.press(outcome, "Next", by=dave), "Reveal", by=dave)
    assert "subtract before you multiply" in outcome.text
    assert "719" not in outcome.text
