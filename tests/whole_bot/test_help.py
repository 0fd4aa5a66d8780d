import re

from tests.harness import labels


async def pages_of_help(bot):
    page = await bot.say("help")
    texts = [page.text]
    for label in [label for label in labels(page) if not label.startswith("Try")]:
        assert await bot.press(page, label) is page
        texts.append(page.text)
    return texts


async def test_every_example_in_the_help_can_be_pasted(bot, discord):
    commands = re.findall(r"`(/[^`]+)`", "\n".join(await pages_of_help(bot)))
    assert len(commands) == 4
    for command in commands:
        assert (await (await discord.paste(command)).reply()).text[0] not in "⚠🔒", command


async def test_every_example_can_be_tried_with_a_tap_and_leaves_the_help_where_it_is(bot, discord):
    page = await bot.say("help")
    for command in re.findall(r"`(/[^`]+)`", page.text):
        tapped, pasted = (
            await bot.press(page, f"Try {command.split()[0]}"),
            await (await discord.paste(command)).reply(),
        )
        assert re.sub(r"[\d.]+ ms", "", tapped.text) == re.sub(r"[\d.]+ ms", "", pasted.text)
        assert (tapped.ephemeral, len(page.history)) == (True, 1)


async def test_the_help_links_the_operators_privacy_policy_or_gives_ours_in_brief(bot, discord):
    assert "I store your Discord id" in (await bot.say("help")).text
    discord.portal = {"privacy_policy_url": "https://example.invalid/our_policy"}
    await bot.restart()
    page = (await bot.say("help")).text
    assert ("<https://example.invalid/our_policy>" in page, "I store" in page) == (True, False)


async def test_every_command_in_the_help_can_be_tapped_whether_or_not_it_had_to_sync(bot, discord):
    def names(command):
        subcommands = [option for option in command.get("options") or () if option["type"] == 1]
        return [f"{command['name']} {each['name']}" for each in subcommands] or [command["name"]]

    held = {(name, command["id"]) for command in discord.commands[None] for name in names(command)}
    synced = await pages_of_help(bot)
    await bot.restart()
    assert await pages_of_help(bot) == synced
    mentioned = set(re.findall(r"</([a-z ]+):(\d+)>", "\n".join(synced)))
    assert len(mentioned) >= 15
    assert mentioned <= held


async def test_the_help_has_a_page_for_each_way_to_play(bot):
    headings = [page.partition("\n")[0].split(maxsplit=2)[2] for page in await pages_of_help(bot)]
    assert headings == ["Countdown", "Duels", "The computer", "Teams", "Packs", "Quizzes", "The club"]
