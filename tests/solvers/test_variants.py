"""Each variant's search against an obvious one, and its deals against its rule."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from random import Random

import pytest

import solvers
from solvers import AgainstTheRules, BadInput, Puzzle, Variant, load_lexicon
from solvers.languages import Language
from solvers.letters.conundrums import dealt_answers, twist_of
from solvers.letters.offensive import is_offensive
from solvers.letters.piles import likelihood
from solvers.letters.word_file import pack_words


def lacking(word, rack):
    return (Counter(word) - Counter(rack)).total()


FITS = {
    Variant.GOATDOWN: lambda word, rack: lacking(word, rack) <= 1,
    Variant.TOUCHDOWN: lambda word, rack: lacking(word, rack) <= 1 and len(word) <= len(rack),
    Variant.LOCKDOWN: lambda word, rack: not lacking(word, rack) and not lacking(rack[0] + rack[-1], word),
    Variant.HYPER: lambda word, rack: not lacking(word, rack),
    Variant.NASTY: lambda word, rack: not lacking(word, rack),
    Variant.OMELETTE: lambda word, rack: not lacking(rack, word),
}


@pytest.fixture(scope="module")
def short_list(tmp_path_factory):
    """Short enough to try every word, with some that are obscure and some too long for the index."""
    rng, words = Random(1), sorted(load_lexicon())
    chosen = {*rng.sample(words, 1500), *rng.sample([word for word in words if len(word) < 7], 1000)}
    path = tmp_path_factory.mktemp("words") / "words.gz"
    path.write_bytes(pack_words({word: rng.choice([10, 50, 80]) for word in sorted(chosen)}, obscure_above=70))
    return load_lexicon(path)


@pytest.mark.parametrize("variant", Variant)
def test_the_letters_search_finds_just_the_words_that_fit_and_the_judge_agrees(variant, short_list):
    rng, words, found_any = Random(variant), list(short_list), False
    dealt = [solvers.deal_rack(rng, variant=variant, lexicon=short_list) for _ in range(6)]
    for rack in [*dealt, *(rack[:-1] + rack[0] for rack in dealt)]:  # and with a letter at both ends
        solution = solvers.solve_letters(rack, short_list, variant=variant)
        fitting = [word for word in words if FITS[variant](word, rack)]
        assert sorted(solution.words + solution.obscure) == sorted(
            w for w in fitting if not is_offensive(w, Language.EN)
        ), rack
        points = {
            word: solvers.score_word(word, rack, short_list, variant=variant)
            for word in fitting[:30] + list(solution.best)
        }
        assert all(points[word] == solution.points for word in solution.best)
        assert all(points[word] <= solution.points for word in points if word in solution.words)
        for word in set(rng.sample(words, 100)) - set(fitting):
            with pytest.raises(AgainstTheRules):
                solvers.score_word(word, rack, short_list, variant=variant)
        found_any |= bool(solution.best)
    assert found_any


@pytest.mark.parametrize(
    ("variant", "rack", "word", "points"),
    [
        ("goatdown", "stpbuaer", "abruptest", 18),
        ("Goat-down", "s t p b u a e r ?", "pastures", 8),
        ("touchdown", "stpbuaers", "superstar", 18),
        ("lockdown", "stpbuaers", "buses", 5),
        ("hyper", "stpbuaersint", "abruptness", 10),
        ("hyper", "curterresign", "resurrecting", 24),
        ("nasty", "evilparty", "privately", 18),
        ("omelette", "hkw", "hawk", 10),
        ("omelet", "hkw", "hacksaw", 7),
        ("omelette", "tac", "characteristically", 0),
    ],
)
def test_what_a_word_scores(variant, rack, word, points):
    assert solvers.score_word(word, rack, variant=variant) == points


@pytest.mark.parametrize(
    ("variant", "rack", "word", "reason"),
    [
        ("goatdown", "stpbuaer", "buzzes", "you can add one letter, and that needs Z and Z"),
        ("goatdown", "stpbuaers", "pastures", "eight tiles"),
        ("goatdown", "stpbua??", "pub", "no second blank"),
        ("touchdown", "stpbuaers", "superstars", "there are only nine tiles"),
        ("touchdown", "stpbuaer?", "pub", "without blanks"),
        ("lockdown", "stpbuaers", "abuse", "needs another S"),
        ("lockdown", "stpbuaerz", "pub", "needs S and Z"),
        ("omelette", "hkw", "walk", "needs H"),
        ("omelette", "stpbua", "abrupt", "three to five letters"),
        ("scrambled", "hkw", "hawk", "A variant is one of goatdown"),
    ],
)
def test_a_refusal_names_its_cause(variant, rack, word, reason):
    with pytest.raises(BadInput, match=reason):
        solvers.score_word(word, rack, variant=variant)


@pytest.mark.parametrize(
    ("variant", "sizes", "vowels"),
    [
        ("goatdown", {8}, {2, 3, 4}),
        ("lockdown", {9}, {3, 4, 5}),
        ("hyper", {12}, {4, 5, 6}),
        ("omelette", {3, 4, 5}, {0, 1}),
    ],
)
def test_a_dealt_rack_has_its_variants_shape_and_a_word(variant, sizes, vowels):
    racks = [solvers.deal_rack(Random(seed), variant=variant) for seed in range(30)]
    assert set(map(len, racks)) == sizes
    assert {sum(letter in "AEIOU" for letter in rack) for rack in racks} == vowels
    points = {solvers.solve_letters(rack, variant=variant).points for rack in racks}
    assert points == {10} if variant == "omelette" else min(points) > 0


def test_picked_letters_are_turned_round_if_no_word_has_both_ends():
    rack = solvers.deal_rack(Random(1), drawn="QSTAREONJ", variant="lockdown")
    assert rack != "QSTAREONJ"
    assert rack in "QSTAREONJ" * 2
    assert solvers.solve_letters(rack, variant="lockdown").best


@cache
def by_their_letters(length, taken):
    """Every accepted word of that length, under each set of letters that it leaves when so many are taken away."""
    words = defaultdict(set)
    for word in load_lexicon().of_lengths([length]):
        for letters in combinations(sorted(word), length - taken):
            words[letters].add(word)
    return words


@pytest.mark.parametrize("variant", [None, "goatdown", "touchdown", "lockdown", "hyper"])
@pytest.mark.slow
def test_every_conundrum_that_can_be_dealt_has_one_answer(variant):
    """An answer is only ever dealt on its `fair_letters`, so this tries them all."""
    lexicon, twist = load_lexicon(), twist_of(variant)
    words = by_their_letters(twist.length, twist.taken)
    dealt = {
        answer: letters
        for answer in dealt_answers(twist.length, lexicon)
        if (letters := twist.fair_letters(answer, lexicon))
    }
    for answer, letters in dealt.items():
        assert len(letters) == twist.length - twist.taken + twist.added
        kept = combinations(sorted(letters), twist.length - twist.taken)
        assert set().union(*(words.get(each, ()) for each in kept)) == {answer}
        assert (sorted(letters) == sorted(answer)) == twist.is_an_anagram
    assert len(dealt) > 500  # a server's memory
    for seed in range(20):
        conundrum = solvers.deal_conundrum(Random(seed), lexicon, variant=variant)
        assert sorted(conundrum.tiles) == sorted(dealt[conundrum.answer])


def test_when_only_unfair_answers_are_fresh_a_fair_one_comes_round_again():
    lexicon, twist = load_lexicon(), twist_of("goatdown")
    answers = dealt_answers(9, lexicon)
    unfair = next(answer for answer in answers if not twist.fair_letters(answer, lexicon))
    dealt = solvers.deal_conundrum(Random(1), lexicon, set(answers) - {unfair}, variant="goatdown")
    assert twist.answers(dealt.tiles, lexicon) == (dealt.answer,)


def made_with_the_first(tiles):
    """Every step on every pair, remembering which numbers have the first tile in them."""
    made, seen = set(), set()

    def search(numbers):
        made.update(value for value, has_it in numbers if has_it)
        if numbers not in seen:
            seen.add(numbers)
            for i, j in combinations(range(len(numbers)), 2):
                (a, in_a), (b, in_b), rest = (
                    numbers[i],
                    numbers[j],
                    [n for k, n in enumerate(numbers) if k not in (i, j)],
                )
                for value in {a + b, a * b, b - a, 0 if b % a else b // a} - {0}:
                    search(tuple(sorted([*rest, (value, in_a or in_b)])))

    search(tuple(sorted((tile, place == 0) for place, tile in enumerate(tiles))))
    return made


@pytest.mark.parametrize("seed", range(12))
def test_the_lockdown_search_gets_as_close_as_any_method_with_the_first_tile(seed):
    rng = Random(seed)
    tiles = tuple(rng.choices([1, 1, 2, 3, 5, 7, 9, 25, 100], k=rng.randint(3, 5)))
    made = made_with_the_first(tiles)
    for target in [*rng.sample(range(1, 400), 10), *tiles]:
        puzzle, best = Puzzle(tiles, target), min(abs(value - target) for value in made)
        solution = solvers.solve_numbers(puzzle, variant="lockdown")
        for method in (solvers.closest(puzzle, variant="lockdown"), *solution.methods[:5]):
            assert abs(method.value - target) == solution.distance == best
            assert solvers.read_working(method.expression, puzzle, variant="lockdown").value == method.value


def test_lockdown_working_must_use_the_first_tile_and_not_just_mention_it():
    puzzle = Puzzle((7, 100, 8, 1, 2, 10), 719)
    assert solvers.read_working("100x7+10+8+1", puzzle, variant="lockdown").value == 719
    for working in ("(100-10)x8-1", "7+2=9, 100-10=90, 90x8=720, 720-1=719"):
        with pytest.raises(AgainstTheRules, match="must use the 7"):
            solvers.read_working(working, puzzle, variant="lockdown")


def test_numbers_are_dealt_by_each_variants_rule():
    def deals(variant, large=None):
        return [solvers.deal_puzzle(Random(seed), large, variant=variant) for seed in range(40)]

    assert {tile for each in deals("nasty") for tile in each.tiles if tile > 10} == {12, 37, 62, 87}
    assert all(len(each.tiles) == 8 and 1000 <= each.target <= 9999 for each in deals("hyper"))
    assert any(len(set(each.tiles[:4])) < 4 for each in deals("touchdown", large=4))
    assert all(solvers.closest(each, variant="lockdown").value == each.target for each in deals("lockdown"))
    assert deals("goatdown") == deals(None)
    with pytest.raises(AgainstTheRules, match="no numbers round"):
        deals("omelette")


def test_a_words_likelihood_follows_how_often_it_is_dealt():
    rng = Random(1)
    racks = [Counter(solvers.deal_rack(rng)) for _ in range(4000)]
    words = ("RATE", "STONE", "PLUM", "JUMPY")
    dealt = [sum(not Counter(word) - rack for rack in racks) for word in words]
    assert dealt == sorted(dealt, reverse=True)
    assert sorted(words, key=lambda word: likelihood(word, Language.EN), reverse=True) == list(words)
