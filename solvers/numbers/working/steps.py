"""Read tokens as steps, and check the arithmetic of each. The tiles do not come into it yet."""

from dataclasses import dataclass, field

from solvers.errors import AgainstTheRules, Unreadable
from solvers.numbers.working import refusals
from solvers.numbers.working.chains import Chain, readings
from solvers.numbers.working.doubts import Doubts, Guess
from solvers.numbers.working.phrases import ALL_RESULTS, LAST_RESULT, SIGNS
from solvers.numbers.working.sums import Sum
from solvers.numbers.working.tokens import BREAK, GAP
from solvers.wording import clip

_EQUALS = ("=", "→")
_END = ""

Step = list[Sum]
"""One result, in each form that was given for it: (100 + 6) × 3 = 106 × 3."""


@dataclass
class Page:
    """What the player wrote down."""

    steps: list[Step] = field(default_factory=list)
    declared: list[int] = field(default_factory=list)
    """Numbers that stand alone. Each must turn out to be a result."""
    stated: set[int] = field(default_factory=set)
    """Results that the player gave after an equals sign."""


def read_steps(tokens: list[str], doubts: Doubts) -> Page:
    reader = _Reader(tokens, doubts)
    reader.lines()
    return reader.page


class _Reader:
    """Recursive descent. A running chain, 75 + 5 = 80 × 10, becomes the steps 75 + 5 and 80 × 10."""

    def __init__(self, tokens: list[str], doubts: Doubts) -> None:
        self.tokens = [*tokens, _END]
        self.at = 0
        self.doubts = doubts
        self.page = Page()
        self.last: int | None = None
        self.unused: list[int] = []

    @property
    def token(self) -> str:
        return self.tokens[self.at]

    def lines(self, first: Chain | None = None) -> None:
        """Read up to the end of the text or of the bracket."""
        if first:
            self._line(first)
        while self.token not in (_END, ")"):
            if self.token in (BREAK, GAP, *_EQUALS):
                self.at += 1
            else:
                self._line(self._chain())

    def _line(self, chain: Chain) -> None:
        """Read on through every equals sign after `chain`."""
        forms: Step = []
        if chain.is_number:
            self.last = chain.first
            self.page.declared.append(chain.first)
            if not self._another_side():
                return
            if self.token in SIGNS:
                self._line(self._chain())
                return
            explained, chain = chain.first, self._chain()
            if made := next((way for way in self._legal(chain) if way.value == explained), None):
                forms = [made]
            elif self.page.steps and self.token not in _EQUALS and not chain.is_number:
                raise _wrong(self._likeliest(chain), explained)
        while equals := self._another_side():
            if self.token in SIGNS:  # 75 + 5 = × 10
                break
            following = self._chain()
            forms = self._equate(chain, forms, following, loosely=equals == "→")
            chain = following
        if chain.is_number and not forms:
            self.last = chain.first
            if chain.first not in self.page.stated:
                self.page.declared.append(chain.first)
        else:
            self._write(forms or [self._likeliest(chain)])

    def _another_side(self) -> str | None:
        equals = self.token
        if equals not in _EQUALS:
            return None
        self.at += 1
        while self.token in (BREAK, *_EQUALS):
            self.at += 1
        return None if self.token in (_END, ")") else equals

    def _equate(self, chain: Chain, forms: Step, following: Chain, *, loosely: bool) -> Step:
        """Settle `chain` by what follows its equals sign. Returns the forms of a step being restated."""
        ways = forms[:1] or self._legal(chain)
        for way in ways:
            if following.first == way.value:
                self.page.stated.add(way.value)
                self._write(forms or [way])
                return []
        onward = self._legal(following)
        for way in ways:
            if same := next((other for other in onward if other.value == way.value), None):
                return [*(forms or [way]), same]
        way = forms[0] if forms else self._likeliest(chain)
        carried = bool(onward) and way.value in onward[0].numbers()  # 10 − 1 = 75 × 9
        if not carried and not (loosely and not following.is_number):
            if onward and not following.is_number and following.first in way.numbers():
                raise AgainstTheRules(
                    refusals.UNEQUAL_SIDES.of(step=clip(way), value=clip(way.value), other=clip(onward[0]))
                )
            raise _wrong(way, following.first)
        self._write(forms or [way])
        return []

    def _write(self, step: Step) -> None:
        self.last = step[0].value
        if forms := [form for form in step if form.parts]:
            self.page.steps.append(forms)
            for number in forms[0].numbers():
                if number in self.unused:
                    self.unused.remove(number)
            self.unused.append(self.last)

    def _legal(self, chain: Chain) -> list[Sum]:
        return [way for way in readings(chain, left_to_right=False) if isinstance(way, Sum)]

    def _likeliest(self, chain: Chain) -> Sum:
        left_to_right = chain.order_matters() and self.doubts.suppose(Guess.LEFT_TO_RIGHT)
        way = readings(chain, left_to_right=left_to_right)[0]
        if isinstance(way, AgainstTheRules):
            raise way
        return way

    def _chain(self) -> Chain:
        is_result = self.tokens[self.at - 1] in _EQUALS
        if self.token in SIGNS and self.tokens[self.at + 1] == ALL_RESULTS:
            return self._all_results()
        terms = [self._carried() if self.token in SIGNS else self._term()]
        signs: list[str] = []
        while sign := self._sign(after_result=is_result and not signs):
            signs.append(sign)
            terms.append(self._term())
        return terms[0] if not signs and isinstance(terms[0], Chain) else Chain(terms, signs)

    def _all_results(self) -> Chain:
        plans = {step[0].value for step in self.page.steps if set(step[0].numbers()) <= set(self.unused)}
        results = sorted((result for result in self.unused if result not in plans), reverse=True)
        if len(results) < 2:
            raise Unreadable(refusals.UNCLEAR_NUMBERS.of(typed=refusals.THEM))
        self.at += 2
        return Chain([*results], [self.tokens[self.at - 2]] * (len(results) - 1))

    def _carried(self) -> int | Chain:
        """The number that a step such as "× 10" works on."""
        if self.last is None or self.tokens[self.at - 1] == "(":
            if self.token == "−":
                raise AgainstTheRules(refusals.MINUS_FIRST)
            raise Unreadable(refusals.NO_NUMBER_BEFORE.of(sign=refusals.sign_said(self.token)))
        return self._take_last(self.last)

    def _take_last(self, last: int) -> int:
        """A number that stood alone and is now worked on was not a declaration after all."""
        if self.page.declared[-1:] == [last] and last not in self.unused:
            self.page.declared.pop()
        return last

    def _sign(self, *, after_result: bool) -> str | None:
        """The sign before the next term, typed or implied; None where the chain ends."""
        token = self.token
        if token in SIGNS:
            self.at += 1
            return token
        if token == "(" or (token.isdecimal() and self.tokens[self.at - 1] == ")"):
            return "×"
        if token != GAP:
            return None
        explains = self.doubts.guess is Guess.FROM_EXPLAINS
        if self.tokens[self.at + 1] == "(" and (explains or self.doubts.suppose(Guess.GAP_EXPLAINS)):
            return self._aside()
        if after_result:
            multiplies = self.doubts.suppose(Guess.GAP_MULTIPLIES)
        else:
            multiplies = not self.doubts.suppose(Guess.GAP_PARTS)
        self.at += multiplies
        return "×" if multiplies else None

    def _aside(self) -> str | None:
        """Read a bracket that explains a number, 9 (6 + 3), or gives a result, 6 + 3 (9)."""
        inside = self.tokens[self.at + 2 : self.at + 4]
        if inside[0].isdecimal() and inside[1] == ")":
            self.tokens[self.at : self.at + 4] = ["=", inside[0]]
            return None
        self.at += 2
        self.lines()
        self.at += 1
        return None if self.token.isdecimal() else self._sign(after_result=False)

    def _term(self) -> int | Chain:
        token, before = self.token, self.tokens[self.at - 1]
        self.at += 1
        if token.isdecimal():
            return int(token)
        if token == LAST_RESULT and self.last is not None:
            return self._take_last(self.last)
        if token == "(":
            return self._bracket()
        if token == "−":
            raise AgainstTheRules(refusals.MINUS_AFTER.of(sign=refusals.sign_said(before)))
        if before not in SIGNS:
            raise Unreadable(refusals.NO_NUMBER_IN_A_STEP)
        number = next((earlier for earlier in self.tokens[: self.at - 1][::-1] if earlier.isdecimal()), "")
        raise Unreadable(refusals.NO_NUMBER_AFTER.of(typed=f"{number} {before}"))

    def _bracket(self) -> int | Chain:
        chain = self._chain()
        if self.token == ")":
            self.at += 1
            return chain.first if chain.is_number else chain
        unused = len(self.unused)
        self.lines(chain)  # steps of its own: (75 + 5 = 80) × 10
        self.at += 1
        if self.last is None or (len(self.unused) > unused + 1 and self.token in SIGNS):
            raise Unreadable(refusals.NO_SIGN_IN_A_BRACKET)
        return self.last


def _wrong(step: Sum, stated: int) -> AgainstTheRules:
    if not step.parts:
        return AgainstTheRules(refusals.STEP_MISSING.of(value=step.value, stated=stated))
    return AgainstTheRules(refusals.WRONG_RESULT.of(step=clip(step), value=clip(step.value), stated=stated))
