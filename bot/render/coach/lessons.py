"""Why a lesson is asked, and what helps to remember it."""

from collections import Counter
from collections.abc import Sequence

from bot.game.coach.lessons import Lesson
from bot.game.vocabulary import Vocabulary
from bot.render.kit.cards import Note
from bot.render.kit.spans import Bold, Moment
from solvers.languages import Language
from solvers.letters.accents import spelt
from solvers.phrases import Phrase, phrase, plural
from solvers.wording import listed

TAKING_AN = "AEFHILMNORSX"
MOST_ANAGRAMS = 4


def origin_line(lesson: Lesson, vocabulary: Vocabulary) -> Note:
    if lesson.missed_at is None:
        return Note(phrase("It is one of the likeliest winners at the {level} level.", level=vocabulary.said))
    when = Moment(lesson.missed_at, phrase("earlier"))
    if lesson.is_numbers:
        return Note(phrase("You missed a puzzle like this {when}.", when=when))
    return Note(phrase("You missed this word {when}.", when=when))


def stem_line(stem: str, word: str, language: Language = Language.EN) -> Phrase:
    (letter,) = Counter(word) - Counter(stem)
    stem, word = spelt(stem, language), spelt(word, language)
    if letter in TAKING_AN:
        return phrase("💡 {stem} and an {letter} make {word}.", stem=stem, letter=letter, word=Bold(word))
    return phrase("💡 {stem} and a {letter} make {word}.", stem=stem, letter=letter, word=Bold(word))


def anagrams_line(anagrams: Sequence[str], language: Language) -> Phrase:
    words = listed([spelt(word, language) for word in anagrams], MOST_ANAGRAMS)
    return plural("It has an anagram, {words}.", "Its anagrams are {words}.", words=words, n=len(anagrams))
