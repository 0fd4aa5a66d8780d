"""The conundrum: a race for the one word that uses every tile. With a clue it is a teaser."""

from collections import Counter
from dataclasses import replace
from random import Random

from bot.game.coach.lessons import Lesson
from bot.game.coach.syllabus import Syllabus
from bot.game.house_rules import HouseRules
from bot.game.kinds.rules import Order, PackRow, stray_target
from bot.game.kinds.words import WordRules, with_words, word_lesson
from bot.game.reasons import Reason
from bot.game.rounds import Answer, Board, Corner, Kind, Round
from bot.game.state import Level
from solvers.errors import AgainstTheRules, BadInput, Unreadable
from solvers.languages import Language
from solvers.letters.conundrums import Twist, deal_conundrum, scramble, twist_of
from solvers.letters.lexicon import Lexicon
from solvers.letters.offensive import is_unfit_to_offer
from solvers.letters.rack import BLANK, MAX_TILES, check_fits, read_rack, read_word
from solvers.letters.variants import CAN_ADD_ONE, CAN_SWAP_ONE, check_one_is_enough
from solvers.phrases import Phrase, coded, phrase, sentence
from solvers.variants import Variant
from solvers.wording import clip

POINTS = 10
SHORTEST = 4
NOT_THE_ANSWER = coded("not-the-answer", phrase("not the answer"))
USES_ALL = coded("uses-all", phrase("a conundrum uses all {n} letters"))
WRONG_LENGTH = coded("wrong-length", phrase("the word has {n} letters"))
COMPUTERS_CHANCE = {Level.BEGINNER: 0.10, Level.AMATEUR: 0.30, Level.EXPERT: 0.55, Level.CHAMPION: 0.85}


class Conundrum(WordRules):
    letter = "C"
    names = ("conundrum", "conundrums", "c", "crucialconundrum", "teaser", "teatimeteaser", "teatime", "ttt", "t")
    counts_as = Kind.CONUNDRUM
    is_a_race = True
    never_repeats = True

    def __init__(self, variant: Variant | None = None) -> None:
        self.variant, self.twist = variant, twist_of(variant)

    def deal(self, order: Order, lexicon: Lexicon) -> Board:
        board = order.round.board
        if board.letters:
            return board
        rejected = (word for word, allow in order.house.rulings_in(board.language).items() if not allow)
        dealt = deal_conundrum(order.rng, lexicon, {*order.used_answers, *rejected}, variant=self.variant)
        return replace(board, letters=dealt.tiles, answer=dealt.answer)

    def corner(self, board: Board, house: HouseRules, lexicon: Lexicon) -> Corner:
        corner, answers = self.house_corner(board, house), self.twist.answers(board.letters, lexicon)
        others = [word for word in answers if word not in (board.answer, board.letters)]
        shown = [
            word for word in others if corner.rulings.get(word, True) and not is_unfit_to_offer(word, board.language)
        ]
        return with_words(corner, [board.answer, *shown], POINTS, lexicon)

    def from_pack(self, row: PackRow, kind: Kind, lexicon: Lexicon) -> Board:
        tiles = row.read("tiles", lambda text: read_rack(text, lexicon.language)) or ""
        answer = row.read("answer", lambda text: _read_answer(text, lexicon.language)) or ""
        if row.is_alone("conundrum") and tiles in lexicon:  # a list of them may be of either
            tiles, answer = "", tiles
        is_from_its_answer = bool(answer and not tiles)
        if (tiles or answer) and not row.faults:
            try:
                tiles, answer = _completed(tiles, answer, self.twist, lexicon)
            except BadInput as error:
                row.faults.append(sentence(error.cause))
        return Board(kind, letters=tiles, answer=answer, is_from_its_answer=is_from_its_answer)

    def misplaced(self, row: PackRow) -> list[Phrase]:
        faults = stray_target(row)
        if (row.has("clue") or row.has("question")) and not row.has("answer") and not row.has("tiles"):
            faults.append(phrase("It has a clue but no answer."))
        return faults

    def check_fits(self, word: str, board: Board) -> None:
        twist, length = self.twist, self.twist.answer_length(board.letters)
        if not twist.taken:
            check_fits(word, board.letters)
        if len(word) != length:
            raise AgainstTheRules((USES_ALL if twist.is_an_anagram else WRONG_LENGTH).of(n=length))
        check_one_is_enough(word, board.letters, CAN_SWAP_ONE if twist.added else CAN_ADD_ONE)

    def fault(self, word: str, board: Board, corner: Corner, lexicon: Lexicon) -> Reason | None:
        """Another anagram counts too, unless it is the tiles as they stand."""
        if word == board.answer:
            return None
        if word not in corner.rulings and (word not in lexicon or word == board.letters):
            return NOT_THE_ANSWER
        return super().fault(word, board, corner, lexicon)

    def worth(self, board: Board, value: int) -> int:
        return POINTS

    def computer_types(self, level: Level, round_: Round, rng: Random, lexicon: Lexicon) -> str:
        return round_.board.answer if rng.random() < COMPUTERS_CHANCE[level] else ""

    def distinction(self, round_: Round, answer: Answer) -> float:
        return -answer.after

    def lesson(self, round_: Round, valid: Answer | None, syllabus: Syllabus) -> Lesson | None:
        """A pack's answer may be anything, so it must be a word that we would teach."""
        word = round_.board.answer
        return (
            word_lesson(word, round_.board.letters, round_.board.language) if word in syllabus and not valid else None
        )


def _read_answer(text: str, language: Language) -> str:
    try:
        return read_word(text, language)
    except Unreadable as error:
        refusal = phrase('The answer "{answer}" cannot be used. {why}', answer=clip(text), why=error.cause)
        raise Unreadable(refusal) from None


def _completed(tiles: str, answer: str, twist: Twist, lexicon: Lexicon) -> tuple[str, str]:
    """The tiles and the answer, working out either from the other."""
    length, most = len(answer) or twist.answer_length(tiles), MAX_TILES - max(0, twist.added - twist.taken)
    if not SHORTEST <= length <= most:
        raise AgainstTheRules(
            phrase("A conundrum has {least} to {most} letters, not {n}.", least=SHORTEST, most=most, n=length)
        )
    tiles = tiles or scramble(answer, Random(answer), lexicon, twist.letters(answer, lexicon))
    if BLANK in tiles:
        raise AgainstTheRules(phrase("A conundrum cannot have blanks."))
    answer = answer or _solution(tiles, twist, lexicon)
    if not twist.fits(answer, tiles):
        if twist.is_an_anagram:
            refusal = phrase("{answer} does not use exactly the tiles {tiles}: {why}.")
        else:
            refusal = phrase("{answer} does not fit this variant's tiles, {tiles}: {why}.")
        raise AgainstTheRules(refusal.of(answer=answer, tiles=tiles, why=_difference(answer, tiles)))
    if answer == tiles:
        raise AgainstTheRules(phrase("The tiles already spell the answer. Leave them blank to have it scrambled."))
    return tiles, answer


def _solution(tiles: str, twist: Twist, lexicon: Lexicon) -> str:
    for word in twist.answers(tiles, lexicon):
        if word != tiles and not is_unfit_to_offer(word, lexicon.language):
            return word
    if tiles in lexicon:
        refusal = phrase("{tiles} is not scrambled. Move it to the answer column, and leave the tiles blank.")
    elif twist.is_an_anagram:
        refusal = phrase("{tiles} has no anagram in the word list. Check the tiles, or give the answer.")
    else:
        refusal = phrase("{tiles} has no answer in the word list. Check the tiles, or give the answer.")
    raise AgainstTheRules(refusal.of(tiles=tiles))


def _difference(answer: str, tiles: str) -> Phrase:
    extra = " ".join((Counter(answer) - Counter(tiles)).elements())
    unused = " ".join((Counter(tiles) - Counter(answer)).elements())
    if extra and unused:
        return phrase("it adds {extra} and leaves out {unused}", extra=extra, unused=unused)
    if extra:
        return phrase("it adds {extra}", extra=extra)
    return phrase("it leaves out {unused}", unused=unused) if unused else phrase("it has just the same letters")
