"""A wrong answer to a host's question never scores. A right one scores, or else goes to the hosts."""

import unicodedata
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game import events
from bot.game.hosting.disputes import open_disputes
from bot.game.kinds.choice import as_tapped
from bot.game.kinds.question import NEAR_MISS, WRONG
from bot.game.play.judge import judge
from bot.game.records.erasure import forget
from bot.game.rounds import Board, Corner, Kind
from bot.game.state import Ruling
from bot.render.kinds.wording import NearestMiss
from bot.render.kit.files import written
from bot.render.kit.layout import messages
from bot.render.kit.plain import plain
from bot.render.modes.registry import messages_of
from bot.render.play.my_result import my_result
from bot.render.scores.recap import recap_file
from solvers import load_lexicon
from solvers.phrases import ENGLISH
from tests.rehearsal import ALICE, BOB, CAROL, HOST, LETTERS, Rehearsal


def question(answer, asked="Well?"):
    return Board(Kind.QUESTION, answer=answer, clue=asked)


def choices(*texts, right=1):
    return Board(Kind.QUESTION, answer=texts[right], clue="Well?", choices=texts, right=(right,))


def judged(board, typed):
    return judge(board, Corner(), typed, load_lexicon())


def faults(pairs):
    """Each pair is a key, an arrow and what was typed."""
    return {pair: judged(question(pair.split(" → ")[0]), pair.split(" → ")[1]).fault for pair in pairs.split("; ")}


@pytest.mark.parametrize(
    "pairs",
    [
        "The Beatles → beatles; Beatles →  THE BEATLES! ; Côte d'Ivoire|Ivory Coast → cote d’ivoire; A → a.",
        "Ivory Coast → the ivory-coast; Marks & Spencer → marks and spencer; A-ha → a ha; A-ha → aha",
        "Stonehenge → stone henge; AC/DC → acdc; M*A*S*H → mash; J.K. Rowling → jk rowling; U.S.A. → usa",
        "Catch-22 → catch 22; R2-D2 → r2d2; Straße → STRASSE; Paris → “Ｐａｒｉｓ”; Москва → москва; バス → ﾊﾞｽ",
        "Eight → 8; 8.0 → 8; 8 → eight; 8 → 8!; 1.5 → 1.50; 0.5 → .5; 1,000 → 1000; 1000 → 1 000; 7 → 07; 3 → ٣",
        "Louis XIV → louis 14; Henry VIII → henry the eighth; World War 2 → world war ii; Charles X → charles 10",
        "Third → 3rd; 21st → twenty-first; 206 → two hundred and six; 1984 → nineteen eighty four; 100 → a hundred",
        "1.5 million → 1,500,000; ½ → 0.5; 3/4 → three quarters; 2.5 → two and a half; 1/3 → a third; 12 → a dozen",
        "3.14 → three point one four; -40 → minus forty; −5 → -5; 50% → 50 per cent; £5 → 5 pounds; 0 → nil",
        "F♯ → f#; F# → F sharp; B♭ → b flat; B- → b minus; O+ → o positive; C++ → c plus plus; 10² → 10^2",
        "E=mc² → e = mc2; H₂O → h2o; 4 July 1776 → July 4th, 1776; 3-1 → 3 - 1; 2, 3, 5 → 2,3,5; 1960s → 1960's",
        "St Lucia → saint lucia; Mount Everest → Mt. Everest; Doctor Who → dr who; Baker Street → baker st",
        "Mercury (the metal) → mercury; (Winston) Churchill → churchill; (Winston) Churchill → winston churchill",
        "Lion → lions; Tomatoes → tomato; Mouse → mice; Dalek → daleks; Aluminium → aluminum",
        "Picasso → picaso; Canberra → Canbera; Emily Brontë → emily bronet; Pikachu → pikacho",
    ],
)
def test_what_scores(pairs):
    found = faults(pairs)
    assert found == dict.fromkeys(found)


@pytest.mark.parametrize(
    "pairs",
    [
        "Winston Churchill → churchill; Paris → paris or rome; Pacific Ocean → pacific; 206 → 206 bones; 25% → 25",
        "Ireland → iceland; Gambia → zambia; Monet → manet; Paris → pari; Williams → william; Picasso → pikaso",
        "United States of America → usa; World War II → ww2; Bill Clinton → william clinton; True → yes",
        "1966 → 66; 3.14159 → 3.14; 1.5 → 1,5; 007 → 7; 1.5 km → 1500 m; 50% → half; XIV → 14; Third → 3",
        "1990s → the nineties; E♭ → Eb; Pi → π; No. 10 → number 10; 1.000 → 1000",
        "World War II → WWII; WWII → world war 2; WWII → ww2; Vitamin A → a; A → vitamin a; 12 → twelv; 90° → ninty",
        "Marks & Spencer → m&s; A flat → Ab; 1,000,000 → 1.000.000; Korea (South) → korea; Tin (IV) → tin",
        "Salt and pepper → pepper and salt; Leonardo Bonacci → leonadro bonaci; Αθήνα → αθηνα",
    ],
)
def test_what_goes_to_the_hosts(pairs):
    found = faults(pairs)
    assert found == dict.fromkeys(found, NEAR_MISS)


def test_what_is_simply_wrong():
    found = faults(
        "Canberra → Sydney; 1966 → 1967; 3.14 → 314; -5 → 5; B- → B; F♯ → F; 5 → .5; バス → パス; कुल → काल; "
        "Henry VIII → henry vii; Pacific Ocean → atlantic ocean; 26 miles → 25"
    )
    assert found == dict.fromkeys(found, WRONG)


@pytest.mark.parametrize(
    "pairs",
    [
        "10² → 102; ไม้ → ไม่; A* → A; C++ → C; C# → C; 5! → 5; £5 → $5; 50% → 50; = → ≠; != → =; 1½ → 11/2",
        "A minor → minor; Atheist → a theist; 12 → 1 2; 1/2 → 12; 6/8 → 3/4; 1960s → 1960; 2nd century → 2 centuries",
        "C → 100; Vitamin C → vitamin 100; Malcolm X → malcolm 10; Python 3.10 → python 3.1; MCMLXVI → MCMLXVII",
        "x-y → xy; 2a-2b → 2a+2b; (a+b)*c → a+b*c; O(n) → O; 6' → 6\"; EADGBE → eadgbf; HTTP → https; Cs → C",
        "News → new; Eighty → eighy; Saint Lucia → street lucia; Paris → Paris (or Rome); Мой → мои",
    ],
)
def test_what_never_scores(pairs):
    assert [pair for pair, fault in faults(pairs).items() if not fault] == []


@pytest.mark.parametrize(
    ("asked", "key", "typed"),
    [
        ("How do you spell it?", "Necessary", "neccessary"),
        ("What is the plural of mouse?", "Mice", "mouse"),
        ("Unscramble TRIANGEL", "Triangle", "triangel"),
        ("What do you call more than one mouse?", "Mice", "mouse"),
        ("What is the American word for colour?", "Color", "colour"),
        ("Which 1979 Ridley Scott film stars Sigourney Weaver?", "Alien", "aliens"),
        ("Write 0.75 as a fraction", "3/4", "0.75"),
    ],
)
def test_where_the_way_of_writing_is_the_question_another_way_goes_to_the_hosts(asked, key, typed):
    assert [judged(question(key, asked), text).fault for text in (typed, key.lower())] == [NEAR_MISS, None]


@pytest.mark.parametrize("typed", ["パス", "काल", "ไม่", "10²", "F♯", "B-", ".5", "2*3*4", "π"])
def test_marks_and_signs_are_shown_as_typed(typed):
    assert judged(question("x"), typed).read_as == typed


SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def in_words(number):
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = number % size
            tail = f"{' and' if rest < 100 else ''} {in_words(rest)}" if rest else ""
            return f"{in_words(number // size)} {name}{tail}"
    if number < 20:
        return SMALL[number]
    return TENS[number // 10 - 2] + (f"-{SMALL[number % 10]}" if number % 10 else "")


def forms(number):
    """Ways to write a Decimal."""
    written = {f"{number:f}", f"{number:,f}", f"{number:.4f}", str(Fraction(number))}
    if number == int(number):
        written.add(f"{'minus ' if number < 0 else ''}{in_words(abs(int(number)))}")
    return written


@settings(max_examples=150)
@given(st.integers(0, 120) | st.integers(0, 10**8), st.integers(0, 3), st.integers(1, 99))
def test_a_number_scores_in_any_form_and_no_other_number_does(digits, places, step):
    number = Decimal(digits).scaleb(-places)
    lookalikes = {-number, number * 10, number / 10, number + step, Decimal(digits), Decimal(str(digits)[::-1])}
    for key in forms(number):
        assert [typed for typed in forms(number) if judged(question(key), typed).fault] == []
        others = (typed for other in lookalikes - {number} for typed in forms(other))
        assert [typed for typed in others if not judged(question(key), typed).fault] == []


@given(st.text("0123456789", min_size=1, max_size=3), st.text("123456789", min_size=1, max_size=2))
def test_a_sign_between_two_numbers_always_counts(first, second):
    raised = second.translate(str.maketrans("123456789", "¹²³⁴⁵⁶⁷⁸⁹"))
    written = [f"1{first}{sign}{second}" for sign in ("", " ", ".", "-", ":", "+", "×")] + [f"1{first}{raised}"]
    for key in written:
        assert [typed for typed in written if not judged(question(key), typed).fault] == [key]


SCRIPTS = {
    "かきくけこはひふへほカキハヒス": "\u3099\u309a",
    "कखगलमनरस": "\u093e\u093f\u0941\u0947\u0902\u094d\u093c",
    "กขมวนบ": "\u0e48\u0e49\u0e4a\u0e34\u0e38",
    "еигкмо": "\u0306\u0308",
    "αεηιοκλ": "\u0301",
    "بتكلم": "\u064e\u064f\u0650\u0651",
    "אבלמש": "\u05b7\u05b8\u05bc",
}


@settings(max_examples=300)
@given(st.sampled_from(sorted(SCRIPTS.items())), st.data())
def test_no_two_words_that_differ_by_a_mark_are_the_same(script, data):
    letters, marks = script
    word = data.draw(st.text(letters, min_size=1, max_size=9))
    place = data.draw(st.integers(1, len(word)))
    spellings = [word[:place] + mark + word[place:] for mark in ("", *marks)]
    for key in spellings:
        board = question(unicodedata.normalize("NFC", key))
        assert [typed for typed in spellings if not judged(board, typed).fault] == [key]


PIECES = st.sampled_from([*"0123456789./-,:()'!²½ ", "one ", "hundred ", "th", "point ", "half ", "x", "a ", "the "])


@settings(max_examples=400)
@given(*[st.lists(PIECES | st.characters(exclude_characters="|"), min_size=1, max_size=8).map("".join)] * 2)
def test_anything_can_be_a_key_or_be_typed_and_the_key_itself_scores(key, typed):
    board = question(f"zebra|{key}")
    judged(board, typed)
    own = judged(board, key)
    assert not (own.fits and own.fault)


def test_a_ruling_on_a_near_miss_does_not_reach_a_right_answer_that_only_its_article_tells_apart():
    play = Rehearsal(question("A-ha"), LETTERS)
    play.play_round((ALICE, "a ha"), (BOB, "ha"))
    play.do(events.Ruled(HOST, open_disputes(play.game)[0].ruling(HOST.id, allow=False)))
    assert play.totals == {"alice": 10, "bob": 0}


PERU = choices("Quito", "Lima", "Cusco", "La Paz")


@pytest.mark.parametrize(
    ("board", "typed", "read_as"),
    [
        *(
            (PERU, typed, "B: Lima")
            for typed in ("b", "B)", "(b)", "B.", "🅱️", "option B", " LIMA!", "b) lima", "B Lima")
        ),
        *((PERU, typed, "D: La Paz") for typed in ("d", "lapaz", "paz")),
        (choices("4", "8", "2"), "2", "C: 2"),
        (choices("4", "8", "2"), "eight", "B: 8"),
        (choices("Co", "CO", "C0"), "CO", "B: CO"),
        (choices("C", "A", "K"), as_tapped(0), "A: C"),
        (choices("C", "A", "K"), "k", "C: K"),
        (choices("A", "B", "C"), "b", "B: B"),
        (choices("||", "&&"), "&&", "B: &&"),
    ],
)
def test_a_choice_by_its_letter_or_its_text(board, typed, read_as):
    answer = judged(board, typed)
    assert (answer.read_as, answer.fault) == (read_as, None if read_as[0] == "B" else WRONG)


@pytest.mark.parametrize(
    ("board", "typed", "cause"),
    [
        *((PERU, typed, "from A to D") for typed in ("E", "2", "Bogota", "not lima", "b or c", "C Lima", "")),
        (choices("C", "A", "K"), "a", "more than one"),
        (choices("John Adams", "John Tyler"), "john", "more than one"),
    ],
)
def test_what_is_not_one_choice_is_refused_at_once(board, typed, cause):
    answer = judged(board, typed)
    assert (answer.fits, cause in str(answer.fault)) == (False, True)


def results(play):
    return plain(messages_of(play.game).reveal(play.game, play.game.rounds[0]))


def test_results_lead_with_the_answer_which_is_not_dictionary_corners():
    play = Rehearsal(question("Lima|Ciudad de los Reyes"), LETTERS)
    play.play_round((ALICE, "lima"))
    assert results(play).splitlines()[2:4] == ["Answer: Lima", "Also accepted: Ciudad de los Reyes"]
    mine = plain(my_result(play.game, play.game.rounds[0], ALICE.id, NearestMiss()))
    recap = written(recap_file(play.game), ENGLISH).data.decode()
    assert all("Answer: Lima" in text and "Corner" not in text for text in (results(play), mine, recap))


def test_the_count_of_each_choice_follows_a_ruling_and_outlives_an_erasure():
    play = Rehearsal(PERU, LETTERS)
    play.play_round((ALICE, "a"), (ALICE, "c"), (ALICE, "nonsense"), (BOB, "lima"), (CAROL, "cusco"))
    assert open_disputes(play.game) == []
    play.do(events.Ruled(HOST, Ruling(HOST.id, "C: Cusco", allow=True, only_in=1)))
    play.game = forget(play.game, ALICE.id)
    assert results(play).splitlines()[2:7] == [
        *("Answer: B: Lima", "❌ A: Quito · 0", "✅ B: Lima · 1", "✅ C: Cusco · 2", "❌ D: La Paz · 0")
    ]
    assert set(play.totals.values()) == {10}


def test_the_longest_board_is_one_message():
    lines = "\n".join(["Which, of all these words, is"] * 15)
    texts = tuple(f"{number} {'word ' * 14}*_" for number in range(10))
    play = Rehearsal(Board(Kind.QUESTION, answer=texts[0], clue=lines, choices=texts, right=(0,), times=2))
    play.answer(ALICE, "a")
    assert len(messages(messages_of(play.game).board(play.game, play.game.round, play.now), ENGLISH)) == 1
