"""The variants, in words: a line for a whole game, and one for each kind of round that a variant changes."""

from collections.abc import Mapping

from bot.render.kit import colours
from bot.render.pictures import Tiles
from solvers.languages import Language
from solvers.letters.variants import letter_rules
from solvers.phrases import Phrase, Words, phrase
from solvers.variants import Variant

GAMES = {
    Variant.GOATDOWN: phrase("one tile fewer, and a letter of your own"),
    Variant.TOUCHDOWN: phrase("swap any one letter"),
    Variant.LOCKDOWN: phrase("some tiles must be used"),
    Variant.HYPER: phrase("twelve letters, and eight numbers"),
    Variant.NASTY: phrase("the large numbers are 12, 37, 62 and 87"),
    Variant.OMELETTE: phrase("the shortest word wins, and every round is letters"),
}
LETTERS = {
    Variant.GOATDOWN: phrase("add any one letter of your own"),
    Variant.TOUCHDOWN: phrase("you may swap one tile for any letter"),
    Variant.LOCKDOWN: phrase("use the first and last tiles"),
    Variant.HYPER: phrase("only a twelve scores double"),
    Variant.OMELETTE: phrase("the shortest scores 10, less 1 for each letter more"),
}
NUMBERS = {
    Variant.TOUCHDOWN: phrase("any number may come up again and again"),
    Variant.LOCKDOWN: phrase("use the first tile"),
    Variant.HYPER: phrase("more tiles, and a larger target"),
    Variant.NASTY: GAMES[Variant.NASTY],
}
CONUNDRUMS = {
    Variant.GOATDOWN: phrase("one letter is missing"),
    Variant.TOUCHDOWN: phrase("one letter is wrong"),
    Variant.LOCKDOWN: phrase("one letter is spare"),
    Variant.HYPER: phrase("a long one, that uses every tile"),
}
AS_USUAL = phrase("this round is as usual")


def variant_line(variant: Variant | None, rules: Mapping[Variant, Phrase] = GAMES) -> Words:
    """Blank for the usual game."""
    if not variant:
        return ""
    return phrase("{variant:capital}: {rule}.", variant=variant.said, rule=rules.get(variant, AS_USUAL))


def for_letters(language: Language) -> Mapping[Variant, Phrase]:
    return LETTERS if language.rules.doubles else LETTERS | {Variant.HYPER: phrase("twelve tiles")}


def rack_picture(rack: str, variant: Variant | None, language: Language = Language.EN) -> Tiles:
    return Tiles(
        tuple(rack),
        colours.TEAL,
        0,
        letter_rules(variant, language).locked(rack),
        has_a_gap=variant is Variant.GOATDOWN,
    )
