"""What the dictionary says of one word."""

from bot.render.kit import colours
from bot.render.kit.cards import Card, Listing
from bot.render.kit.spans import Bold, Text, joined
from solvers.letters.entries import ABBREVIATION, AMERICAN, JOINED, NAME, Entry
from solvers.wording import listed

ANAGRAMS_SHOWN = 8
NEAREST_SHOWN = 3
NO_SENSE = "I have no definition for it."
CAUSES = {
    AMERICAN: "it is an American spelling",
    NAME: "it is a name, or has a capital letter",
    ABBREVIATION: "it is an abbreviation",
    JOINED: "it needs a hyphen or an apostrophe",
}


def entry_card(entry: Entry) -> Card:
    if entry.offensive:
        verdict = "accepted, but it is offensive, so I won't repeat it" if entry.accepted else "not accepted"
        return Card(f"That word is {verdict}.")
    label = "Anagram:" if len(entry.anagrams) == 1 else "Anagrams:"
    anagrams = Text(Bold(label), f" {listed(entry.anagrams, ANAGRAMS_SHOWN)}") if entry.anagrams else None
    if not entry.accepted:
        cause = CAUSES.get(entry.cause, "it is not in the dictionary")
        return Card(Text("❌ ", Bold(entry.word), f" is not accepted: {cause}."), _instead(entry), anagrams)
    verdict = " is accepted, but obscure." if entry.obscure else " is accepted."
    senses = Listing(entry.senses, first=1) if len(entry.senses) > 1 else Listing(entry.senses, quoted=True)
    return Card(colours.TEAL, Text("✅ ", Bold(entry.word), verdict), senses if entry.senses else NO_SENSE, anagrams)


def _instead(entry: Entry) -> Text | None:
    if entry.joined:
        return Text("It is written ", Bold(entry.joined), ".")
    if not entry.meant:
        return None
    if entry.cause == AMERICAN:
        return Text("The British spelling is ", Bold(entry.meant[0]), ".")
    return Text("The nearest I have: ", joined(", ", map(Bold, entry.meant[:NEAREST_SHOWN])), ".")
