"""What the dictionary says of one word."""

from dataclasses import replace

from bot.render.kit import colours
from bot.render.kit.cards import Buttons, Card, Listing
from bot.render.kit.spans import Bold, Text, joined
from bot.render.languages import page_button
from solvers.letters.accents import spelt
from solvers.letters.entries import ABBREVIATION, AMERICAN, CONJUGATED, JOINED, NAME, Entry
from solvers.phrases import Phrase, phrase, plural
from solvers.wording import listed

ANAGRAMS_SHOWN = 8
NEAREST_SHOWN = 3
NO_SENSE = phrase("I have no definition for it.")
CAUSES = {
    AMERICAN: phrase("it is an American spelling"),
    NAME: phrase("it is a name, or has a capital letter"),
    ABBREVIATION: phrase("it is an abbreviation"),
    JOINED: phrase("it needs a hyphen or an apostrophe"),
    CONJUGATED: phrase("it is a conjugated verb, and only infinitives and participles count"),
}


def entry_card(entry: Entry) -> Card:
    if entry.offensive and entry.accepted:
        return Card(phrase("That word is accepted, but it is offensive, so I won't repeat it."))
    if entry.offensive:
        return Card(phrase("That word is not accepted."))
    entry, look_up = _printed(entry), page_button(entry.page)
    word, label = Bold(entry.word), Bold(plural("Anagram:", "Anagrams:", n=len(entry.anagrams)))
    anagrams = Text(label, " ", listed(entry.anagrams, ANAGRAMS_SHOWN)) if entry.anagrams else None
    if not entry.accepted:
        cause = CAUSES.get(entry.cause, phrase("it is not in the dictionary"))
        return Card(phrase("❌ {word} is not accepted: {cause}.", word=word, cause=cause), _instead(entry), anagrams)
    verdict = phrase("✅ {word} is accepted, but obscure.") if entry.obscure else phrase("✅ {word} is accepted.")
    senses = Listing(entry.senses, first=1) if len(entry.senses) > 1 else Listing(entry.senses, quoted=True)
    return Card(
        colours.TEAL,
        verdict.of(word=word),
        senses if entry.senses else NO_SENSE,
        anagrams,
        Buttons(look_up) if look_up else None,
    )


def _printed(entry: Entry) -> Entry:
    anagrams, meant = (tuple(spelt(word, entry.language) for word in some) for some in (entry.anagrams, entry.meant))
    return replace(entry, word=spelt(entry.word, entry.language), anagrams=anagrams, meant=meant)


def _instead(entry: Entry) -> Phrase | None:
    if entry.joined:
        return phrase("It is written {word}.", word=Bold(entry.joined))
    if not entry.meant:
        return None
    if entry.cause == AMERICAN:
        return phrase("The British spelling is {word}.", word=Bold(entry.meant[0]))
    return phrase("The nearest I have: {words}.", words=joined(", ", map(Bold, entry.meant[:NEAREST_SHOWN])))
