"""What Discord shows outside any message: the descriptions of commands, and suggestions."""

import pytest

from tests.tour.made_up import in_greek_letters, write_catalogue


@pytest.fixture(scope="module")
def messages(tmp_path_factory):
    return write_catalogue(tmp_path_factory.mktemp("language") / "made_up.po")


@pytest.fixture
async def bot(unstarted, messages):
    await unstarted.start(COUNTDOWN_MESSAGES=str(messages))
    return unstarted


def with_their_options(parts):
    for part in parts:
        yield part
        yield from with_their_options(part.get("options", ()))


async def test_commands_are_described_in_the_language_and_keep_their_names(bot, discord):
    parts = list(with_their_options(each for each in discord.commands[None] if each["type"] == 1))
    assert [part["name"] for part in parts if part["description"] != in_greek_letters(part["description"])] == []
    assert ("pause", in_greek_letters("Stop the clock")) in [(part["name"], part["description"]) for part in parts]


async def test_a_formats_label_can_be_pasted_in_the_language_or_in_english(bot, discord, moderator):
    (suggestion,) = (await discord.autocomplete("game start", "format", format="nin")).choices
    assert (suggestion["name"], suggestion["value"]) == (f"nine: 9 {in_greek_letters('rounds')} LLLNLLLNC", "nine")
    for label in (suggestion["name"], "nine: 9 rounds LLLNLLLNC"):
        assert "nine" in (await bot.say("settings games", format=label, by=moderator)).text
        assert "nine" not in (await bot.say("settings games", format="quick", by=moderator)).text
        opening = await bot.say("game start", format=label, at=discord.open_channel())
        assert f"9 {in_greek_letters('rounds')}" in opening.text


async def test_a_quiz_with_no_title_is_known_by_its_label_in_the_language(bot, moderator):
    await bot.say("quiz schedule", when="friday 8pm", by=moderator)
    console = await bot.manage(in_greek_letters("Quizzes"), by=moderator)
    assert console.options == [in_greek_letters("Quiz night")]
    await console.tap(*map(in_greek_letters, ("Quiz night", "Cancel the quiz", "Take it off")))
    assert (console.options, in_greek_letters("No quiz is on the calendar.") in console.text) == ([], True)
