"""The variants, in words: a line for a whole game, and one for each kind of round that a variant changes."""

from collections.abc import Mapping

from bot.render.kit import colours
from bot.render.pictures import Tiles
from solvers.letters.variants import letter_rules
from solvers.variants import Variant

GAMES = {
    Variant.GOATDOWN: "eight letters, and a ninth of your own",
    Variant.TOUCHDOWN: "swap any one letter",
    Variant.LOCKDOWN: "some tiles must be used",
    Variant.HYPER: "twelve letters, and eight numbers",
    Variant.NASTY: "the large numbers are 12, 37, 62 and 87",
    Variant.OMELETTE: "the shortest word wins, and every round is letters",
}
LETTERS = {
    Variant.GOATDOWN: "add any one letter of your own",
    Variant.TOUCHDOWN: "you may swap one tile for any letter",
    Variant.LOCKDOWN: "use the first and last tiles",
    Variant.HYPER: "only a twelve scores double",
    Variant.OMELETTE: "the shortest scores 10, less 1 for each letter more",
}
NUMBERS = {
    Variant.TOUCHDOWN: "any number may come up again and again",
    Variant.LOCKDOWN: "use the first tile",
    Variant.HYPER: "more tiles, and a larger target",
    Variant.NASTY: GAMES[Variant.NASTY],
}
CONUNDRUMS = {
    Variant.GOATDOWN: "one letter is missing",
    Variant.TOUCHDOWN: "one letter is wrong",
    Variant.LOCKDOWN: "one letter is spare",
    Variant.HYPER: "a long one, that uses every tile",
}


def variant_line(variant: Variant | None, rules: Mapping[Variant, str] = GAMES) -> str:
    """Blank for the usual game."""
    return f"{variant.title()}: {rules.get(variant, 'this round is as usual')}." if variant else ""


def rack_picture(rack: str, variant: Variant | None) -> Tiles:
    caption, locked = variant_line(variant, LETTERS), letter_rules(variant).locked(rack)
    return Tiles(tuple(rack), colours.TEAL, 0, caption, locked, has_a_gap=variant is Variant.GOATDOWN)
