"""The report on an imported word list. It is for whoever runs the bot, so it is in English."""

from collections.abc import Sequence
from pathlib import Path

from bot.files.words.word_import import Imported, LeftOut
from bot.files.words.word_sources import Form
from bot.render.kit import amounts
from bot.render.kit.cards import Card, Listing
from bot.render.kit.spans import Bold, Text
from solvers.languages import Language
from solvers.letters.offensive import is_unfit_to_offer
from solvers.wording import clip

EXAMPLES = 5
FORMS = {
    Form.LIST: "a list of words",
    Form.DEFINITIONS: "a list of words with definitions",
    Form.HUNSPELL: "a Hunspell dictionary",
    Form.PAGE: "a web page, and took every word that it shows, names too",
    Form.PROSE: "running text, and took every word in it, names too",
}
REASONS = {
    LeftOut.NAME: "with a capital, as a name has",
    LeftOut.JOINED: "with a hyphen or an apostrophe",
    LeftOut.PHRASE: "of more than one word",
    LeftOut.DAMAGED: "with a damaged letter",
    LeftOut.SYMBOLS: "with a digit, a symbol or a letter that has no tile",
    LeftOut.SHORT: "too short",
    LeftOut.LONG: "too long",
}


def import_card(imported: Imported, out: Path) -> Card:
    defined = f", {imported.defined:,} with a definition" if imported.defined else ""
    taken, left_out = amounts.words(len(imported.words)), imported.total_left_out
    language = imported.language
    in_its_language = "" if language is Language.EN else f" in {language.rules.said}"
    reasons = (f"{len(some):,} {REASONS[why]}{_such_as(some, language)}" for why, some in imported.left_out.items())
    return Card(
        f"Read it as {FORMS[imported.form]}.",
        f"Took {taken}{defined}{_such_as(imported.words, language)}",
        f"Left out {left_out:,} {'entry' if left_out == 1 else 'entries'}:" if left_out else "Left out nothing.",
        Listing(reasons, quoted=True) if left_out else None,
        f"Wrote {taken}{in_its_language}. To use them, set COUNTDOWN_WORDS={out}",
        *(Text(Bold("Warning:"), f" {warning}") for warning in imported.warnings),
    )


def import_json(imported: Imported, out: Path) -> dict[str, object]:
    reasons, language = imported.left_out, imported.language
    return {
        "form": imported.form,
        "language": language,
        "out": str(out),
        "taken": len(imported.words),
        "taken_examples": _examples(imported.words, language),
        "definitions": imported.defined,
        "left_out": imported.total_left_out,
        "left_out_by_reason": {
            why: {"count": len(some), "examples": _examples(some, language)} for why, some in reasons.items()
        },
        "warnings": imported.warnings,
    }


def _such_as(entries: Sequence[str], language: Language) -> str:
    examples = _examples(entries, language)
    return f": {', '.join(examples)}{', …' if len(entries) > len(examples) else ''}" if examples else ""


def _examples(entries: Sequence[str], language: Language) -> list[str]:
    """From all through the source, and not its first few."""
    spread = entries[:: max(1, len(entries) // EXAMPLES)][:EXAMPLES]
    shown = (entry for entry in spread if not is_unfit_to_offer(language.fold(entry), language))
    return [clip("".join(each if each.isprintable() else " " for each in entry)) for entry in shown]
