"""Why working is turned down. Each has a code, as it is stored with the answer.

A gap is called `typed` when, and only when, it quotes the player: such a refusal may have to be kept from others.
"""

from solvers.phrases import Words, coded, phrase, phrase_as

TOO_LONG = coded("working-too-long", phrase("working can be at most {most} characters long"))
TOO_MANY_NUMBERS = coded("too-many-numbers", phrase("working can have at most {most} numbers in it"))
TOO_DEEP = coded("too-deep", phrase("brackets can go at most {most} deep"))
NO_WORKING = coded("no-working", phrase("there is no working to check"))

# Operations that the game does not have
NO_POWERS = coded("no-powers", phrase("powers are not allowed, only + − × and ÷"))
NO_FACTORIALS = coded("no-factorials", phrase("factorials are not allowed, only + − × and ÷"))
NO_ROOTS = coded("no-roots", phrase("roots are not allowed, only + − × and ÷"))
NO_ROUNDING = coded("no-rounding", phrase("rounding down with // is not allowed, only + − × and ÷"))
OTHER_SIGN = coded("other-sign", phrase("the only signs allowed are + − × and ÷"))
OTHER_OPERATION = coded("other-operation", phrase("“{typed}” is not allowed, only + − × and ÷"))

# What cannot be read
NOT_IN_FULL = coded("not-in-full", phrase("numbers must be written out in full"))
HIDDEN_TILE = coded("hidden-tile", phrase("“{typed}” does not say which tile is used, so write it with × or ÷"))
NEVER_OPENED = coded("never-opened", phrase("the bracket that ends “{typed}” was never opened"))
NEVER_CLOSED = coded("never-closed", phrase("the bracket that starts “{typed}” is never closed"))
NOT_A_NUMBER = coded("not-a-number", phrase("“{typed}” comes after {sign}, where a number should be"))
UNCLEAR_WORD = coded("unclear-word", phrase("it is not clear what “{typed}” means here"))
UNCLEAR_NUMBERS = coded("unclear-numbers", phrase("it is not clear which numbers “{typed}” means"))
THEM = coded("them", phrase_as("the results so far", "them"))
NO_NUMBER_BEFORE = coded("no-number-before", phrase("there is no number before the {sign}"))
NO_NUMBER_AFTER = coded("no-number-after", phrase("a number is missing after “{typed}”"))
NO_NUMBER_IN_A_STEP = coded("no-number-in-step", phrase("a number is missing from one of the steps"))
NO_SIGN_BESIDE = coded("no-sign-beside", phrase("a sign is missing beside the {number}"))
NO_SIGN_IN_A_BRACKET = coded("no-sign-in-bracket", phrase("a sign is missing inside a bracket"))
WITH_BRACKETS = coded("with-brackets", phrase("{refusal}; if you meant {value}, use brackets: {method}"))

# Arithmetic
NOT_WHOLE = coded("not-whole", phrase("{number} is not a whole number"))
MAKES_ZERO = coded("makes-zero", phrase("{step} is 0, and every step must stay above zero"))
BELOW_ZERO = coded("below-zero", phrase("{step} goes below zero"))
MINUS_FIRST = coded("minus-first", phrase("a step cannot start with a minus, as negative numbers are not allowed"))
MINUS_AFTER = coded("minus-after", phrase("{sign} is followed by a minus, and negative numbers are not allowed"))
WRONG_RESULT = coded("wrong-result", phrase("{step} is {value}, not {stated}"))
UNEQUAL_SIDES = coded("unequal-sides", phrase("{step} is {value}, but {other} is not"))
STEP_MISSING = coded("step-missing", phrase("{value} is not {stated}, so a step is missing between them"))

# The tiles
NOT_A_TILE = coded("not-a-tile", phrase("{number} is not a tile, so show how you made it"))
NEITHER_TILE = coded("neither-tile", phrase("there is no {tile} and no {other}"))
MADE_ONCE = coded("made-once", phrase("{number} was made only once, so it can be used only once"))
USED_TOO_OFTEN = coded("used-too-often", phrase("{number} is used more often than it is on the board or made"))
FIRST_IS_LOCKED = coded("first-is-locked", phrase("the first tile is locked, so the working must use the {tile}"))

_SIGNS_IN_WORDS = {
    "from": coded("sign-from", phrase_as("as in 3 from 10", "from")),
    "into": coded("sign-into", phrase_as("as in 4 into 100", "into")),
}


def sign_said(sign: str) -> Words:
    return _SIGNS_IN_WORDS.get(sign, sign)
