"""Turn the words among the tokens into signs, and set the chatter aside."""

from itertools import pairwise

from solvers.errors import Unreadable
from solvers.numbers.working import refusals
from solvers.numbers.working.doubts import Doubts, Guess
from solvers.numbers.working.tokens import BREAK, GAP, NEW_LINE
from solvers.wording import clip

LAST_RESULT = "it"
ALL_RESULTS = "them"
SIGNS = frozenset({"+", "−", "×", "÷", "from", "into"})
"""In "3 from 10" and "4 into 100" the second number comes first in the sum."""

_VERBS = {
    **dict.fromkeys(("add", "plus"), "+"),
    **dict.fromkeys(("take", "minus"), "−"),
    **dict.fromkeys(("multiply", "times"), "×"),
    "divide": "÷",
}
# These are signs only with a number on each side: "over the moon" divides nothing.
_PREPOSITIONS = {"less": "−", "over": "÷", "by": "×", "from": "from", "into": "into"}
_LINKS = {
    "+": {"to": "+", "onto": "+", "and": "+", "with": "+"},
    "−": {"from": "from", "off": "from"},
    "×": {"by": "×", "and": "×", "with": "×"},
    "÷": {"by": "÷", "into": "into"},
}
_FILLERS = frozenset(
    {"the", "a", "an", "my", "your", "our", "other", "another", "second", "remaining", "spare", "leftover"}
    | {"last", "on", "up", "away", "all", "just", "of", "more"}
)
_CONNECTIVES = frozenset(
    {"then", "and", "so", "now", "next", "first", "finally", "lastly", "also", "where", "with", "but", "or"}
    | {"because", "since", "as", "using", "i", "you", "we", "do", "did", "got", "off", "separately"}
)
_OPERATORS = SIGNS | _VERBS.keys() | _PREPOSITIONS.keys()
_KNOWN = _OPERATORS | {"is", "to", "and", "then", "off", "with", "onto", ALL_RESULTS}


def arithmetic_only(tokens: list[str], doubts: Doubts) -> tuple[list[str], str | None]:
    """The tokens with chatter turned into breaks, and the first unknown word inside the working."""
    stray = None
    if any(token[0].isalpha() for token in tokens):
        words = _pronouns([token for token in tokens if token not in _FILLERS])
        tokens, stray = _signs(_commands(words, doubts), doubts)
    return _joined(tokens), stray


def _starts_number(token: str) -> bool:
    return token.isdecimal() or token in ("(", LAST_RESULT)


def _ends_number(token: str) -> bool:
    return token.isdecimal() or token in (")", LAST_RESULT)


def _is_chatter(token: str) -> bool:
    return token[0].isalpha() and token not in _KNOWN


def _pronouns(tokens: list[str]) -> list[str]:
    """Keep "it", "them" and "one" only where they are worked on."""
    kept: list[str] = []
    started = False
    for token, after in zip(tokens, [*tokens[1:], BREAK], strict=False):
        before = kept[-1] if kept else BREAK
        if token == ALL_RESULTS:
            if _VERBS.get(before) not in ("+", "−", "×") or not started:
                continue
        elif token in (LAST_RESULT, "one"):
            follows_sign = before in _OPERATORS or before in ("to", "onto")
            is_dash = before == "−" and _is_chatter(after)
            if is_dash:
                kept.pop()
            if token == "one":
                leads = after in _OPERATORS and (before in _CONNECTIVES or not _is_chatter(before))
                listed = before == "and" and len(kept) > 1 and kept[-2].isdecimal() and not _is_chatter(after)
                token = "1" if (follows_sign and not is_dash) or leads or listed else BREAK
            elif not started or is_dash or not (follows_sign or after in _OPERATORS):
                token = BREAK
            elif not follows_sign:
                kept.append(BREAK)
        started = started or token.isdecimal()
        kept.append(token)
    return kept


def _commands(tokens: list[str], doubts: Doubts) -> list[str]:
    """Reword "multiply 100 by 7" as 100 × 7, "take 3 from it" as 3 from it, "75 and 5 is" as 75 + 5."""
    done: list[str] = []
    padded = [*tokens, BREAK, BREAK, BREAK, BREAK]
    at, paired = 0, False
    while at < len(tokens):
        token, before = tokens[at], done[-1] if done else BREAK
        at += 1
        if token == "and" and before.isdecimal() and padded[at].isdecimal() and padded[at + 1] in ("is", "="):
            opens_step = len(done) == 1 or done[-2] not in _OPERATORS | {"is", "=", "→"}
            token = "+" if opens_step else token
        elif sign := _VERBS.get(token):
            end = _end_of_sum(padded, at)
            link = _LINKS[sign].get(padded[end])
            if link and end == at:  # "multiply by 7"
                at += 1
            elif link and _starts_number(padded[end + 1]) and _is_command(token, before, padded[end]):
                pair, later, is_a_pair = padded[at : end + 2], padded[end + 2 :], padded[end] == "and"
                in_doubt = is_a_pair and LAST_RESULT not in pair and not _OPERATORS.isdisjoint(done)
                if in_doubt and _carries_on(done, sign, pair, later, paired) != doubts.suppose(Guess.AND_OTHERWISE):
                    done += [BREAK, token, *padded[at:end], sign]
                else:
                    done += [BREAK, "(", *padded[at:end], ")", link]
                    paired |= is_a_pair
                at = end + 1
                continue
        done.append(token)
    return done


def _is_command(verb: str, before: str, link: str) -> bool:
    """The verb comes before both its numbers, unlike those in "100 times 7 and 4 times 2"."""
    return not _ends_number(before) or (verb not in ("plus", "minus", "times") and link != "and")


def _end_of_sum(tokens: list[str], at: int) -> int:
    depth = 0
    while _starts_number(tokens[at]) or tokens[at] in ("+", "−", "×", "÷") or (depth and tokens[at] == ")"):
        depth += (tokens[at] == "(") - (tokens[at] == ")")
        at += 1
    return at


def _carries_on(done: list[str], sign: str, pair: list[str], later: list[str], follows_a_pair: bool) -> bool:
    """After a step, "add 4 and 2" adds both to its result.

    It is a step by itself if it names a result, if 6 comes up later, or if an earlier step was put in the same way.
    """
    results = {number for before, number in pairwise(done) if before in ("is", "=", "→") and number.isdecimal()}
    stands_alone = not results.isdisjoint(pair) or follows_a_pair
    if len(pair) == 3 and (pair[0] + pair[2]).isdecimal():
        first, second = int(pair[0]), int(pair[2])
        stands_alone |= str(first + second if sign == "+" else first * second) in later
    return not stands_alone


def _signs(tokens: list[str], doubts: Doubts) -> tuple[list[str], str | None]:
    done: list[str] = []
    stray = None
    numbers = [at for at, token in enumerate(tokens) if token.isdecimal()] or [len(tokens)]
    for at, (token, after) in enumerate(zip(tokens, [*tokens[1:], BREAK], strict=False)):
        before = done[-1] if done else BREAK
        started = at > numbers[0]
        if token in _VERBS and started:
            token = _VERBS[token]
        elif token in ("minus", "negative") and _starts_number(after):
            token = "−"
        elif token in _PREPOSITIONS and _starts_number(after) and started and not _follows_chatter(tokens, at):
            is_no_sum = after == LAST_RESULT and _OPERATORS.isdisjoint(tokens[at + 2 : at + 3])  # take 4 from it
            explains = token == "from" and not is_no_sum and doubts.suppose(Guess.FROM_EXPLAINS)
            token = "=" if explains else _PREPOSITIONS[token]
        elif token == "and" and started and _stands_alone(tokens, at + 1) and doubts.suppose(Guess.AND_CARRIES_ON):
            token = "−" if done[-2:-1] == ["−"] else "+"
        elif token == "is":
            token = "=" if _ends_number(before) else BREAK
        elif token == "−" and (_is_chatter(after) or after in _CONNECTIVES) and after != LAST_RESULT:
            token = BREAK
        elif token[0].isalpha() and token not in (LAST_RESULT, ALL_RESULTS):
            if before in SIGNS and started:
                raise Unreadable(refusals.NOT_A_NUMBER.of(typed=clip(token), sign=refusals.sign_said(before)))
            if started and stray is None and token not in _CONNECTIVES and at < numbers[-1]:
                stray = token
            token = BREAK
        done.append(token)
    return done, stray


def _stands_alone(tokens: list[str], at: int) -> bool:
    number, after = [*tokens[at : at + 2], BREAK, BREAK][:2]
    return number.isdecimal() and after not in _OPERATORS


def _follows_chatter(tokens: list[str], at: int) -> bool:
    before = tokens[at - 1]
    return _is_chatter(before) and before not in _CONNECTIVES and before != LAST_RESULT


def _joined(tokens: list[str]) -> list[str]:
    """Drop the breaks that part nothing, and the brackets that held only a remark."""
    done: list[str] = []
    for token in tokens:
        before = done[-1] if done else BREAK
        if token == NEW_LINE:
            if before in SIGNS or before in ("=", "→"):
                continue
            token = BREAK
        if token == ")":
            while done and done[-1] in (BREAK, GAP, "=", "→"):
                done.pop()
            if done and done[-1] == "(":
                done.pop()
                if done and done[-1] == GAP:
                    done.pop()
                continue
        elif token in (BREAK, GAP) and before in (BREAK, "("):
            continue
        elif token in ("=", "→"):
            if before in ("=", "→", "(") or not done:
                continue
            if before == BREAK:
                done.pop()
                token = "→"
        done.append(token)
    return done
