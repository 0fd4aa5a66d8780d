"""What a row of a pack has for a question's answer: those to be typed, or choices."""

import re
from functools import cached_property

from bot.files.packs.choices import Keying, Offer, in_order, listed_in, shuffled, true_or_false, without_labels
from bot.files.packs.columns import Columns
from bot.files.packs.headings import ALSO, CHOICE, WRONG
from bot.files.packs.pack_rows import LEFT_BLANK, Cells
from bot.files.packs.rows import Row, one_line
from bot.game.kinds.question import LONGEST_CHOICE, MOST_CHOICES
from bot.game.kinds.rules import Choices
from solvers.errors import BadInput
from solvers.phrases import Joined, phrase

_OFFERING = (CHOICE, "choices", WRONG)


class PackCells(Cells):
    """A row's cells, with all that a kind of round may ask of them."""

    keying: Keying  # the whole sheet's, once every row is in

    def __init__(self, row: Row, columns: Columns) -> None:
        super().__init__(row, columns.names)
        self._columns = columns
        self._type = re.sub("[^a-z]", "", self.naming("type").lower())

    @property
    def has_choices(self) -> bool:
        return any(map(self.has, _OFFERING)) and not self._options_are_answers

    @property
    def has_no_right_answer(self) -> bool:
        return self._type in ("poll", "draw", "openended", "survey", "wordcloud") and not self.has("answer")

    @cached_property
    def offer(self) -> Offer:
        """Too many or too long, they are cut to what is still too many or too long."""
        listed = [each for cell in self.texts("choices") for each in listed_in(cell)] if self.has("choices") else []
        choices = [
            one_line(each)[: LONGEST_CHOICE + 1] for each in (listed or self._in_their_order())[: 2 * MOST_CHOICES]
        ]
        key = one_line("".join(self.texts("answer")))[: LONGEST_CHOICE + 1]
        return Offer(key, without_labels(choices) if self.has_choices else [], self.language)

    def read_answers(self, longest: int) -> str:
        """Parted by |."""
        columns = ("answer", ALSO, *([CHOICE] if self._options_are_answers else []))
        answers = "|".join(text for column in columns if self.has(column) for text in self.read_each(column) if text)
        self.check_length("answer", answers, longest)
        return answers

    def read_choices(self) -> Choices | None:
        is_true_or_false = self._type in ("boolean", "truefalse", "trueorfalse", "tf")
        key, choices, language = self.offer
        both = true_or_false(key, language)
        if not self.has_choices and not (is_true_or_false and both):
            return None
        for column in ("answer", CHOICE, "choices"):
            self.read_each(column)
        wrong = self._wrong_answers()
        if not key:
            self.faults.append(phrase("It has choices, but its answer cell does not say which is right."))
        if self.faults:
            return Choices((), ())
        try:
            return self._made_of(Offer(key, choices if self.has_choices else both, language), wrong)
        except BadInput as error:
            self.faults.append(Joined(" ", error.lines))
            return Choices((), ())

    @property
    def _options_are_answers(self) -> bool:
        """As Quizizz has it."""
        return self._type.startswith("fillin") and not self.has("answer")

    def _in_their_order(self) -> list[str]:
        numbered = dict(zip(self._columns.choice_numbers, self.texts(CHOICE), strict=True))
        return [numbered.get(number, "") for number in range(0 if 0 in numbered else 1, max(numbered, default=0) + 1)]

    def _wrong_answers(self) -> list[str]:
        cells, headings = self.read_each(WRONG), self._columns.headings_of(WRONG)
        if len(headings) == 1 and re.search(r"(?i)(answer|option|choice|distractor)s", headings[0]):
            cells = listed_in(cells[0])
        return list(map(one_line, filter(None, cells)))

    def _made_of(self, offer: Offer, wrong: list[str]) -> Choices:
        key, choices, language = offer
        if wrong or self.keying.choices_are_all_wrong:
            others = _without_fillers([key, *wrong, *choices], (0,))[1:]
            made = shuffled(key, list(filter(None, others)), self.peek("question") or self.peek("clue"), language)
        else:
            right = self.keying.right(offer)
            made = in_order(_without_fillers(choices, right), right)
        if len(made.right) > 1 and re.search("checkbox|select|response", self._type):
            self.warnings.append(phrase("A player picks one choice, so any one of the right ones scores."))
        return made


def _without_fillers(choices: list[str], right: tuple[int, ...]) -> list[str]:
    """Dashes at the end stand for no choice, unless one is the answer, or they are among other signs."""
    real = [place for place, choice in enumerate(choices) if choice.lower() not in LEFT_BLANK]
    if any(not re.search(r"\w", choices[place]) for place in real):
        return choices
    return choices[: max([*real, *right]) + 1]
