"""Finds every word in a rack by testing all the words at once.

A set of words is one big integer, with a bit for each word. For each letter and count we keep the set of
words that need that letter at most that often. A rack is then an AND for each of its letters, and seven more for
the letters that it lacks, which are taken four at a time.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, zip_longest
from typing import Any

from solvers.languages import Language
from solvers.letters.rack import BLANK, MAX_BLANKS, MAX_TILES

LONG_LIST = 200_000  # words
# For each of the five bits that tell the letters apart, a table from a byte to that bit as "0" or "1".
_BIT_AS_DIGIT = [(b"0" * 2**bit + b"1" * 2**bit) * (128 >> bit) for bit in range(5)]
_ANY_BIT = b"\0" + b"\1" * 255


class WordIndex:
    """Words of up to twelve letters, longest first. Results keep the order given.

    The first word has the highest bit, so a short rack works on short integers.

    A long list, such as the Spanish, gives up some speed for memory: a byte's eight words are one string, and the
    letters that a rack lacks are taken one at a time. In any list, words too long for the usual rack are joined so.
    """

    def __init__(self, by_length: Mapping[int, str], language: Language) -> None:
        """It is given the words of each length, with a space after each."""
        alphabet = language.alphabet
        self._letter_bits = {letter: 1 << place for place, letter in enumerate(alphabet)}
        is_long = sum(len(words) // (length + 1) for length, words in by_length.items()) > LONG_LIST
        self._by_byte: list[Any] = []
        self._parts: dict[int, list[tuple[Any, ...]]] = {}  # by the length of what is in `_by_byte`
        self._up_to_length = [0] * (MAX_TILES + 1)
        needing_more = {letter: [0] * (MAX_TILES + MAX_BLANKS + 1) for letter in alphabet}
        everything = 0
        for length, spaced in sorted(each for each in by_length.items() if each[1]):
            words = spaced.replace(" ", "")
            is_joined = is_long or length > language.rules.tiles
            number, rows = len(words) // length, _joined(words, length) if is_joined else _apart(spaced)
            below = 8 * len(self._by_byte) + -number % 8
            self._by_byte[:0], self._parts[len(rows[0])] = rows, _parts_for_each_byte(len(rows[0]) // 8)
            everything |= ((1 << number) - 1) << below
            self._up_to_length[length] = everything
            for letter, sets in _needing_more(_a_byte_each(words, language), length, alphabet).items():
                for count, found in enumerate(sets):
                    if found:
                        needing_more[letter][count] |= found << below
        self._up_to_length = list(accumulate(self._up_to_length, max))
        self._at_most = {
            letter: [everything ^ found if found else everything for found in sets]
            for letter, sets in needing_more.items()
        }
        self._at_a_time = step = 1 if is_long else 4
        groups = (alphabet[at : at + step] for at in range(0, len(alphabet), step))
        self._keeping_to = [self._table_for(letters, everything) for letters in groups]

    def _table_for(self, letters: str, everything: int) -> list[int]:
        """For each choice of these letters, as bits, the words that use none of the others."""
        table = [everything]
        for letter in letters:
            without = self._at_most[letter][0]
            table = [without if found is everything else found & without for found in table] + table
        return table

    def words_in(self, rack: str) -> list[str]:
        """Every word that the rack spells."""
        fitting = self._up_to_length[len(rack)]
        if BLANK in rack:
            return self._members(self._with_blanks(fitting, rack))
        letters = set(rack)
        held = sum(map(self._letter_bits.__getitem__, letters))
        step = self._at_a_time
        for table in self._keeping_to:
            fitting &= table[held % len(table)]
            held >>= step
        for letter in letters:
            fitting &= self._at_most[letter][rack.count(letter)]
        return self._members(fitting)

    def words_between(self, rack: str, shortest: int, longest: int) -> list[str]:
        """Those of these lengths that the rack spells. The rack itself may be longer than any word."""
        of_those_lengths = self._up_to_length[min(longest, MAX_TILES)] ^ self._up_to_length[shortest - 1]
        return self._members(self._with_blanks(of_those_lengths, rack))

    def words_holding(self, letters: str, length: int) -> list[str]:
        """Those of one length that have all these letters."""
        found = self._up_to_length[length] ^ self._up_to_length[length - 1]
        for letter in set(letters):
            found &= ~self._at_most[letter][letters.count(letter) - 1]
        return self._members(found)

    def _with_blanks(self, candidates: int, rack: str) -> int:
        """Keep, for each n, the words that need at most n blanks for the letters seen so far."""
        within = [candidates] * (rack.count(BLANK) + 1)
        for letter, at_most in self._at_most.items():
            held = rack.count(letter)
            for blanks in reversed(range(len(within))):
                within[blanks] &= at_most[held]
                for spent in range(1, blanks + 1):
                    within[blanks] |= within[blanks - spent] & at_most[held + spent]
        return within[-1]

    def _members(self, found: int) -> list[str]:
        """The words of a set. Few bytes have a bit set, so bytes methods skip the rest without a loop."""
        data = found.to_bytes((found.bit_length() + 7) // 8)
        by_byte, parts, members = self._by_byte, self._parts, []
        at = -len(data) - 1  # counted from the end, as the last word has the lowest bit
        for gap in data.translate(_ANY_BIT).split(b"\1")[:-1]:
            at += len(gap) + 1
            eight = by_byte[at]
            for part in parts[len(eight)][data[at]]:
                members.append(eight[part])
        return members


def _apart(spaced: str) -> Sequence[Sequence[str]]:
    return list(zip_longest(*[iter(spaced.split())] * 8, fillvalue=""))


def _joined(words: str, length: int) -> Sequence[Sequence[str]]:
    return [words[at : at + 8 * length].ljust(8 * length) for at in range(0, len(words), 8 * length)]


@cache
def _parts_for_each_byte(width: int) -> list[tuple[int | slice, ...]]:
    """Where the words are that it has a bit for, among eight that each take so many places."""
    table: list[tuple[int | slice, ...]] = [()]
    for place in reversed(range(8)):
        word = slice(place * width, (place + 1) * width) if width > 1 else place
        table += [(word, *later) for later in table]
    return table


def _a_byte_each(letters: str, language: Language) -> bytes:
    """Those beyond A to Z take the codes that follow Z's."""
    for code, letter in enumerate(language.rules.more_letters, ord("Z") + 1):
        letters = letters.replace(letter, chr(code))
    return letters.encode()


def _needing_more(text: bytes, length: int, alphabet: str) -> dict[str, list[int]]:
    """Given words of one length end to end, the sets that need each letter more than 0, 1, 2... times."""
    everything = (1 << len(text) // length) - 1
    more_than = {letter: [0] * length for letter in alphabet}
    for place in range(length):
        column = text[place::length]
        by_code = [everything]
        for table in _BIT_AS_DIGIT:
            ones = int(column.translate(table), 2)
            zeros = everything ^ ones
            by_code = [found & zeros for found in by_code] + [found & ones for found in by_code]
        for sets, here in zip(more_than.values(), by_code[1:], strict=False):
            for count in range(place, 0, -1):
                sets[count] |= sets[count - 1] & here
            sets[0] |= here
    return more_than
