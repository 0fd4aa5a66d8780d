"""A server's settings."""

from bot.game.days import local
from bot.game.house_rules import HouseRules
from bot.game.state import Scoring
from bot.render.kit.cards import Card, Heading, Listing
from bot.render.kit.spans import Bold, Channel, Role, Text, joined
from bot.render.solver.numbers import DIFFICULTIES
from solvers.languages import Language
from solvers.letters.accents import spelt
from solvers.phrases import Phrase, Words, capital, phrase, phrase_as
from solvers.wording import listed

_SCORINGS = {
    Scoring.EVERYONE: phrase_as("a way of scoring", "everyone"),
    Scoring.SHOW: phrase_as("a way of scoring", "show"),
}
_ANY_DIFFICULTY = phrase_as("how hard some numbers are", "any")


def settings_card(house: HouseRules, now: float) -> Card:
    def yes_no(value: bool) -> Phrase:
        return phrase("yes") if value else phrase("no")

    def word_in(language: Language, word: str) -> str:
        return spelt(word, language) + ("" if language is house.language else f" ({language})")

    def ruled(allow: bool) -> Phrase:
        words = [word_in(*Language.of_key(key)) for key, value in sorted(house.rulings.items()) if value is allow]
        return listed(words) or phrase_as("no words", "none")

    def moderators_and(role: int | None, otherwise: Phrase) -> Phrase:
        return phrase("{role} and moderators", role=Role(role)) if role else otherwise

    daily = phrase_as("where the daily is posted", "nowhere")
    if house.daily_channel:
        daily = phrase("in {channel} at {time:%H:%M}", channel=Channel(house.daily_channel), time=house.daily_time)
    settings: dict[Phrase, Words | Text] = {
        phrase("Language:"): capital(house.language.rules.said),
        phrase("Format:"): house.format,
        phrase("Clock:"): phrase("{seconds} seconds, and half as long again for numbers", seconds=house.seconds),
        phrase("Scoring:"): _SCORINGS[house.scoring],
        phrase("Obscure words count:"): yes_no(house.obscure),
        phrase("Numbers difficulty:"): DIFFICULTIES[house.difficulty] if house.difficulty else _ANY_DIFFICULTY,
        phrase("Solvable numbers only:"): yes_no(house.solvable_only),
        phrase("Text-only boards:"): yes_no(house.text_only),
        phrase("Who may start games:"): moderators_and(house.starter_role, phrase("anyone")),
        phrase("Officials:"): moderators_and(house.officials_role, phrase("moderators")),
        phrase("Where:"): joined(", ", map(Channel, house.channels)) or phrase("any channel"),
        phrase("Time zone:"): phrase("{zone}, where it is {time:%H:%M}", zone=house.zone, time=local(now, house.zone)),
        phrase("The daily is posted:"): daily,
        phrase("Words allowed:"): ruled(True),
        phrase("Words rejected:"): ruled(False),
    }
    lines = (Text(Bold(label), " ", value) for label, value in settings.items())
    return Card(Heading(phrase("This server's settings")), Listing(lines))
