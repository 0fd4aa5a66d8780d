"""A host's question with choices, in words."""

import textwrap
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from bot.game.kinds.choice import LETTERS, lettered
from bot.game.kinds.question import LONGEST_CHOICE
from bot.game.records.erased_text import as_shown
from bot.game.rounds import Answer, Board, Mark, Round
from bot.render.kinds.question import DESCRIPTION_LENGTH, QuestionWording
from bot.render.kinds.wording import InBrief
from bot.render.kit.cards import Card, Field, Listing
from bot.render.kit.spans import Bold, Text, with_links
from bot.render.kit.text import figure
from solvers.phrases import Words, phrase
from solvers.wording import COLON, any_of, clip


class MultipleChoiceWording(QuestionWording):
    task = phrase("Choose a letter.")

    def in_full(self, board: Board) -> Card:
        choices = zip(LETTERS, board.choices, strict=False)
        return Card(
            super().in_full(board), Listing(Text(Bold(letter), COLON, with_links(each)) for letter, each in choices)
        )

    def field(self, board: Board) -> Field:
        placeholder = textwrap.shorten(" · ".join(lettered(board)), DESCRIPTION_LENGTH, placeholder="…")
        return replace(super().field(board), placeholder=placeholder, max_length=LONGEST_CHOICE)

    def in_public(self, board: Board, answer: Answer) -> Words:
        return as_shown(clip(answer.read_as))

    def tally(self, round_: Round, marks: Mapping[int, Mark]) -> Card:
        """The ticks follow the hosts' rulings."""
        board = round_.board
        chosen = Counter(answer.value - 1 for answer in round_.answers.values() if answer.fits)
        scored = {round_.answers[player].value - 1 for player, mark in marks.items() if mark.valid}

        def line(place: int, choice: str) -> Text:
            is_right = place in scored if chosen[place] else place in board.right
            return Text(f"{'✅' if is_right else '❌'} {clip(choice)} · ", Bold(figure(chosen[place])))

        return Card(Listing(line(*each) for each in enumerate(lettered(board))))

    def corner_in_brief(self, round_: Round, maximum: int) -> InBrief:
        return InBrief(Text(any_of([Bold(lettered(round_.board)[place]) for place in round_.board.right])))
