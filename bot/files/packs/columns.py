"""What each column of a table is for. Its heading says, unless what it holds says otherwise."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from string import ascii_uppercase

from bot.files.packs.cells import quoted
from bot.files.packs.headings import ALSO, ASIDE, CHOICE, HOLDING_TILES, WRONG, columns_named, number_in, one_of_each
from bot.files.packs.other_languages import in_english, name_in
from bot.files.packs.rows import MAX_COLUMNS, Row, one_line
from bot.game.kinds.question import MOST_CHOICES
from bot.game.trivia.asking import asks
from bot.game.trivia.wordings import WORDINGS
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.letters.rack import SHOW_TILES
from solvers.phrases import Joined, Phrase, phrase

HEADINGS_NAMED = 12

_PLAYED_AS_TILES = {*HOLDING_TILES, "target"}
_A_NUMBER = r"(?i)q?\W*(\d{1,6})(?:\.0?|\))?"
_TAKEN = {
    "question": phrase("{column:capital} is taken to hold the questions."),
    "answer": phrase("{column:capital} is taken to hold the answers."),
}


class Columns:
    """`names` has None for one that is not used. `meant` has the headings in English."""

    def __init__(self, headings: Sequence[str], rows: Sequence[Row], language: Language) -> None:
        self.headings, self.language = list(map(one_line, headings)), language
        headings = [in_english(heading, language, "headings") for heading in headings]
        self.meant = list(map(one_line, headings))
        self.warnings: list[Phrase] = []
        self._rows = [row for row in rows if len(row.filled) > 1 and not row.fault] or list(rows)
        self.names = columns_named(headings[:MAX_COLUMNS])
        self._held = [[cell for row in self._rows if (cell := row.cell(place))] for place in range(len(self.names))]
        self._find_the_numbering()
        self._refuse_a_row_for_each_choice()
        self.names = one_of_each(self.names, headings, language)
        self._find_the_questions()
        if self.are_for_questions and not {"answer", ALSO} & {*self.names}:
            self._find_the_answers()
        self._refuse_a_swap()
        self.names = [None if name == ASIDE else name for name in self.names]

    @property
    def are_for_questions(self) -> bool:
        return "question" in self.names and not _PLAYED_AS_TILES & {*self.names}

    def headings_of(self, column: str) -> list[str]:
        return [heading for heading, name in zip(self.meant, self.names, strict=False) if name == column]

    @cached_property
    def choice_numbers(self) -> list[int]:
        """Of the columns of choices, by their headings, whatever order they stand in. A is 1."""
        numbers = list(map(number_in, self.headings_of(CHOICE)))
        are_told = (
            len({*numbers} - {None}) == len(numbers) and max(filter(None, numbers), default=0) <= 2 * MOST_CHOICES
        )
        return [number or 0 for number in numbers] if are_told else list(range(1, len(numbers) + 1))

    def has_spilt(self, row: Row) -> bool:
        """Whether a separator in a cell has pushed the answer, or the end of 1,000, into an unused column."""
        if not self.are_for_questions or "answer" not in self.names:
            return False
        place = self.names.index("answer")
        if self.names[place + 1 : place + 2] != [None]:
            return False
        asked, answer, beside = row.cell(self.names.index("question")), row.cell(place), row.cell(place + 1)
        if re.fullmatch(r"\d{1,3},\d{3}", f"{answer},{beside}"):
            return beside.startswith("0") or 2 * sum(map(str.isdigit, self._held[place + 1])) <= len(self._rows)
        return bool(beside) and answer.endswith("?") and not asked.endswith(("?", "."))

    def called(self, place: int) -> Phrase:
        if heading := self.headings[place]:
            return phrase("the column {heading}", heading=quoted(heading))
        return phrase("column {number}, which has no heading,", number=place + 1)

    def _asks(self, place: int) -> bool:
        held = self._held[place]
        return 2 * sum(asks(cell, self.language) for cell in held) >= len(held) > 0

    def _places(self, *names: str | None) -> Iterator[int]:
        return (place for place, name in enumerate(self.names) if name in names and self._held[place])

    def _take(self, place: int, name: str) -> None:
        self.names[place] = name
        if self.headings[place]:
            self.warnings.append(_TAKEN[name].of(column=self.called(place)))

    def _find_the_numbering(self) -> None:
        """Without its heading, only the first column is taken for it: the answers might happen to be 1, 2 and 3."""
        first = next((place for place, held in enumerate(self._held) if held), 0)
        for place in self._places(None, ASIDE, "question"):
            found = [re.fullmatch(_A_NUMBER, cell) for cell in self._held[place]]
            numbers = [int(each[1]) for each in found if each]
            counts_up = numbers in (list(range(len(found))), list(range(1, len(found) + 1)))
            is_one_of_two = self.names[place] == "question" and self.names.count("question") > 1
            if (counts_up and place == first) or (is_one_of_two and all(found)):
                self.names[place] = "order"

    def _refuse_a_row_for_each_choice(self) -> None:
        marks = {"TRUE", "FALSE", "YES", "NO", "Y", "N", "X", "1", "0"}
        if wording := WORDINGS.get(self.language):
            marks |= wording.true | wording.false
        for place in list(self._places("answer"))[1:]:
            if {self.language.fold(cell) for cell in self._held[place]} <= marks:
                raise Unreadable(
                    phrase(
                        "{column:capital} says whether each answer is right. Give each question one row, with its "
                        "choices under A, B, C and D, and the right one under Answer.",
                        column=self.called(place),
                    )
                )

    def _refuse_a_swap(self) -> None:
        for place in self._places("answer") if self.are_for_questions else ():
            are_asked = all(cell.endswith("?") for cell in self._held[place])
            if are_asked and self._asks(place) and not self._asks(self.names.index("question")):
                raise Unreadable(
                    phrase(
                        "{column:capital} seems to hold the questions. Swap the headings; or if those are the "
                        "answers, take off their question marks.",
                        column=self.called(place),
                    )
                )

    def _find_the_questions(self) -> None:
        """A clue is for a teaser, unless most of them ask something, or most answers could not be a conundrum's.

        Any other text beside the answers is their questions, unless they are all nines and it is only a word or two.
        """
        if "question" in self.names:
            return
        answers = [cell for place in self._places("answer") for cell in self._held[place]]
        scrambled = [answer for answer in answers if re.fullmatch(r"[^\W\d]{4,12}", answer)]
        has_tiles = any(self._places(*_PLAYED_AS_TILES))
        for place in (*self._places("clue"), *self._places(None, *HOLDING_TILES)):
            is_asking = self._asks(place) or "question" in self.meant[place].lower().split()[-1:]
            if self.names[place] == "clue":
                if not has_tiles and (is_asking or 2 * len(scrambled) < len(answers)):
                    self.names[place] = "question"
                    return
            elif is_asking and not (has_tiles and self.names[place] is None):
                self._take(place, "question")
                return
        spare = list(self._places(None))
        if not spare or has_tiles or "clue" in self.names or not answers:
            return
        wordiest = max(spare, key=lambda place: sum(map(len, self._held[place])))
        are_nines = all(len(answer) == SHOW_TILES for answer in answers) and len(scrambled) == len(answers)
        may_be_conundrums = {"round", "type"} & {*self.names} or (
            are_nines and len(self._held[wordiest][0].split()) < 3
        )
        if {CHOICE, WRONG, "choices"} & {*self.names} or not may_be_conundrums:
            self._take(wordiest, "question")

    def _find_the_answers(self) -> None:
        if not self._rows or ({"round", "type"} & {*self.names} and not self._asks(self.names.index("question"))):
            return  # these may be only clues, for rounds of other kinds
        spare = [place for place in self._places(None) if place > self.names.index("question")]
        keys = [place for place in spare[-1:] + spare[:1] if self._is_the_key_to(place, spare)]
        if len(spare) == 1:
            self._take(spare[0], "answer")
        elif keys and not {CHOICE, WRONG} & {*self.names}:
            self.names = [CHOICE if place in spare else name for place, name in enumerate(self.names)]
            self._take(keys[0], "answer")
        else:
            advice = phrase(
                'I found the questions, but not which column holds the right answers. Head it "{answer}", and head any '
                'choices A, B, C and D, or "{wrong}".',
                answer=name_in(self.language, "answer"),
                wrong=name_in(self.language, "wrong answer"),
            )
            raise Unreadable(Joined(" ", [advice, headings_found(self.headings)]))

    def _is_the_key_to(self, key: int, spare: Sequence[int]) -> bool:
        choices = [place for place in spare if place != key]
        return 2 <= len(choices) <= MOST_CHOICES and all(
            row.cell(key) in (*ascii_uppercase[: len(choices)], *filter(None, map(row.cell, choices)))
            for row in self._rows
        )


def headings_found(headings: Sequence[str]) -> Phrase:
    named = [quoted(one_line(heading)) for heading in headings if heading]
    if not named:
        return phrase("It has no headings.")
    first = Joined(", ", named[:HEADINGS_NAMED])
    if len(named) > HEADINGS_NAMED:
        return phrase("The headings that I found are {headings}, and more.", headings=first)
    return phrase("The headings that I found are {headings}.", headings=first)
