import pytest

from tests.harness import DAY, LETTERS_ROUND, labels, pack, scores_in
from tests.stored import tables_holding


@pytest.fixture
async def teams(bot, bob):
    await bot.say("team create", name="Owls")
    await bot.say("team create", name="Rude Larks", by=bob)


@pytest.mark.both_databases
async def test_a_new_name_reaches_old_and_live_games_and_the_old_one_is_nowhere(
    bot, discord, host, bob, teams, night, soon, database_url
):
    await bot.say("season start", name="Winter", by=host)
    old_table = await night((discord.user, "pub"), (bob, "pastures"), teams=True)
    old_lobby = await bot.post("Hosted by")
    await (await bot.manage("Seasons", "Winter", by=host)).fill("Adjust points", team="Rude", points="1", reason="Hat")
    await bot.restart(later=40 * DAY)
    await bot.say("quiz start", teams=True, by=host)
    lobby = await bot.offering("Rude Larks", "The host starts it")

    console = await bot.manage("Teams", "Rude Larks", by=host)
    assert "Another team is or was called OWLS" in (await console.fill("Rename", name="OWLS")).text
    await console.fill("Rename", name="Larks")
    await soon(lambda: "Larks" in labels(lobby) and "Rude" not in old_table.text + old_lobby.text)
    assert scores_in((await bot.say("season table")).text)["Larks"] == 25 + 1
    assert await tables_holding(database_url, "Rude") == {}

    await console.tap("Larks", "Remove", "Remove it", "Larks")
    await console.fill("Rename", name="Wrens")
    await (await bot.manage("Seasons", "Winter", by=host)).fill("Adjust points", team="Wrens", points="2", reason="Hat")
    assert scores_in((await bot.say("season table")).text)["Wrens"] == 25 + 1 + 2


async def test_a_cap_and_a_lock_hold_however_a_member_joins(bot, discord, host, bob, carol, teams):
    dave = discord.add_user("dave")
    console = await (await bot.manage("Teams", by=host)).fill("Cap the size", most="1")
    receipt = await bot.say("quiz start", pack=pack(LETTERS_ROUND), teams=True, by=host)
    lobby = await bot.offering("Owls")
    assert "Owls is full" in (await bot.say("team join", name="Owls", by=carol)).text
    assert "Owls is full" in (await bot.press(lobby, "Owls", by=carol)).text

    await (await console.fill("Cap the size", most="")).tap("Lock rosters")
    for refused in (
        await bot.say("team join", name="Owls", by=carol),
        await bot.say("team create", name="Wrens", by=carol),
        await bot.say("team leave", by=bob),
        await bot.press(lobby, "Owls", by=bob),
    ):
        assert "locked" in refused.text
    assert "You are in **Owls**" in (await bot.press(lobby, "Owls")).text
    await console.tap("Owls", dave)
    await discord.click(receipt, label="Next", by=host)
    await bot.board(1)
    assert "you play alone" in (await bot.answer("pastures", by=carol)).text
    assert "You play for Owls" in (await bot.answer("pub", by=dave)).text
    assert scores_in((await bot.skip(1, by=host)).text)["Owls"] == 3


async def test_a_member_is_moved_or_dropped_without_being_picked_from_the_server(bot, host, teams):
    await bot.manage("Teams", "Rude Larks", "bob", "Owls", by=host)
    assert "**Owls**: alice and bob" in (await bot.say("team list")).text
    await (await (await bot.manage("Members", by=host)).fill("Find by name", name="ALI")).tap("Drop from Owls")
    assert "**Owls**: bob" in (await bot.say("team list")).text


async def test_a_rounds_results_in_teams_have_the_players_behind_everyone(bot, discord, host):
    players = [discord.add_user(f"player{number}") for number in range(12)]
    await bot.quiz(LETTERS_ROUND, LETTERS_ROUND, host=host, teams=2)
    for player, word in zip(players, ["pastures", *["pub"] * 11], strict=True):
        await bot.answer(word, by=player)
    results = await bot.skip(1, by=host)
    assert scores_in(results.text) == {"Team 1": 8, "Team 2": 3}
    assert "PASTURES (+8)" in results.text
    assert "player" not in results.text
    assert "round-1.txt" not in results.files
    everyone = await bot.press(results, "Everyone")
    assert "player0: **8** pts · PASTURES" in everyone.text
    assert everyone.files["round-1.txt"].decode().count("PUB") == 11


async def test_a_place_that_is_left_in_mid_quiz_is_not_free_until_the_next(bot, discord, host, carol, teams):
    await (await bot.manage("Teams", by=host)).fill("Cap the size", most="1")
    await discord.click(
        await bot.say("quiz start", pack=pack(LETTERS_ROUND), teams=True, by=host), label="Next", by=host
    )
    await bot.board(1)
    await bot.answer("pub")
    await bot.say("team leave")
    assert "is now in **Owls**" in (await bot.say("team join", name="Owls", by=carol)).text
    assert "you play alone" in (await bot.answer("pastures", by=carol)).text


async def test_a_quiz_in_which_nobody_has_a_team_still_has_its_final_scores(bot, host, carol, teams, night):
    await bot.manage("Teams", "Lock rosters", by=host)
    assert scores_in((await night((carol, "pub"), teams=True)).text) == {"carol": 3}
