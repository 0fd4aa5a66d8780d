import re


async def test_every_command_in_the_help_can_be_pasted(bot, discord):
    commands = re.findall(r"`(/[^`]+)`", (await bot.say("help")).text)
    assert len(commands) >= 10
    for command in sorted(commands, key=lambda each: each == "/daily"):  # last, as it might lock the others by chance
        assert (await (await discord.paste(command, at=discord.add_channel())).reply()).text[0] not in "⚠🔒", command
