"""Commands that are pasted whole, as the client reads them."""

import re
from pathlib import Path

import pytest

from tests.harness import tiles_of

pytestmark = pytest.mark.asyncio(loop_scope="session")

ROOT = Path(__file__).parents[3]


async def test_every_example_gets_its_answer_when_it_is_pasted(bot, discord):
    async def pasted(text):
        return await (await discord.paste(text)).reply()

    refused = [
        await pasted(text) for text in ("/letters rack:1", "/numbers tiles:x", "/define 1", "/check puzzle:1 answer:1")
    ]
    shown = [(await bot.say("help")).text, (await pasted("/numbers")).text, *(each.text for each in refused)]
    shown += [page.read_text(encoding="utf-8") for page in (ROOT / "README.md", ROOT / "docs/first-run.md")]
    answers = {"letters": "ABSTRUSE", "numbers": "(100 − 10) × 8 − 1", "check": "✅", "define": "✅"}
    examples = set(re.findall(rf"`(/({'|'.join(answers)}) [^`]+)`", "\n".join(shown))) - {
        ("/letters rack:12", "letters")
    }
    assert {command for _, command in examples} == answers.keys()
    for example, command in examples:
        assert answers[command] in (await pasted(example)).text, example


@pytest.mark.parametrize("private", [False, True])
async def test_tiles_that_the_client_drops_are_said_to_be_dealt_and_can_be_entered(bot, discord, private):
    dealt = await (await discord.paste(f"/numbers 100 8 1 8 2 10 719 private:{private}")).reply()
    assert "I dealt these" in dealt.text
    form = await discord.click(dealt, label="Enter my own")
    solved = await (await discord.submit(form, {"text": "100 8 1 8 2 10 719"})).reply()
    assert (tiles_of(solved), solved.ephemeral, "dealt" in solved.text) == ("100 8 1 8 2 10 719", private, False)


async def test_a_suggestions_label_is_taken_for_its_value(bot, discord):
    (suggestion,) = (await discord.autocomplete("game start", "format", format="qui")).choices
    assert "5 rounds" in (await (await discord.paste(f"/game start format:{suggestion['name']}")).reply()).text
