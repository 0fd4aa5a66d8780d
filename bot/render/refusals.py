"""Telling somebody why what they asked for was not done."""

from bot.render.kit.cards import Card
from bot.render.kit.spans import Code, Text
from solvers.errors import BadInput
from solvers.phrases import phrase, sentence


def refusal_card(error: BadInput, example: str | None = None) -> Card:
    first, *rest = map(sentence, error.lines)
    for_example = phrase("For example: {example}", example=Code(example)) if example else None
    return Card(Text("⚠️ ", first), *rest, for_example)
