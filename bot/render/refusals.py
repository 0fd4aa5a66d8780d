"""Telling somebody why what they asked for was not done."""

from bot.render.kit.cards import Card
from bot.render.kit.spans import Code, Text
from solvers.errors import BadInput
from solvers.phrases import sentence


def refusal_card(error: BadInput, example: str | None = None) -> Card:
    first, *rest = [sentence(line) for line in str(error).splitlines()] or [""]
    return Card(f"⚠️ {first}", *rest, Text("For example: ", Code(example)) if example else None)
