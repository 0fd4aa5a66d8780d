"""`/help`. Each page must fit one screen of a phone. Whatever is in a code span can be pasted, or tapped."""

from collections.abc import Callable, Mapping

from bot.files.packs.other_languages import name_in
from bot.render.actions import HelpPage, HelpTopic, TryExample
from bot.render.kinds.variants import variant_line
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Listing, Note, Subheading
from bot.render.kit.spans import Bold, Command, Link, Text, joined
from bot.render.kit.text import as_typed
from bot.render.languages import NamingItsLanguage
from solvers.languages import Language
from solvers.phrases import Phrase, Template, phrase, phrase_as
from solvers.variants import Variant

Mention = Callable[[str], Command]

PUZZLE = "100 8 1 8 2 10 719"
_LOCK_IN = Bold(phrase("Lock in"))


def help_card(
    topic: HelpTopic,
    command_ids: Mapping[str, int],
    privacy_policy: str | None = None,
    language: Language = Language.EN,
) -> Card:
    def command(name: str) -> Command:
        return Command(name, command_ids.get(name.split()[0]))

    others = [Button(label, HelpPage(other)) for other, (label, _) in _PAGES.items() if other != topic]
    return Card(
        colours.CORAL,
        _PAGES[topic][1](command, language),
        _privacy(command, privacy_policy) if topic == "start" else None,
        Buttons(*others[:3]),
        Buttons(*others[3:]),
    )


def _privacy(command: Mention, policy: str | None) -> Note:
    """The operator's own policy, or else ours in brief."""
    in_brief = phrase("Privacy: I store your Discord id, name, answers and scores, and send them nowhere but Discord.")
    rights = phrase(
        "{export} shows your data, and {delete} erases it.",
        export=command("privacy export"),
        delete=command("privacy delete"),
    )
    return Note(Text(phrase("Privacy: {link}", link=Link(policy)) if policy else in_brief, " ", rights))


def _side_by_side(*commands: Command) -> Text:
    return joined(" ", commands)


def _letters_rule(language: Language) -> Template:
    if language.rules.doubles:
        return phrase("{label} make the longest word. A point a letter; nine letters score 18.")
    if language.rules.fewest_to_score > 1:
        return phrase("{label} make the longest word, of {fewest:words} letters or more. A point a letter.")
    if not language.rules.has_conjugations:
        return phrase("{label} make the longest word, with no conjugated verbs. A point a letter.")
    return phrase("{label} make the longest word. A point a letter.")


def _start(command: Mention, language: Language) -> Card:
    rack, answer, word = language.rules.examples
    examples = (
        (TryExample("letters"), {"rack": rack}),
        (TryExample("numbers"), {"tiles": PUZZLE}),
        (TryExample("check"), {"puzzle": rack, "answer": answer}),
        (TryExample("define"), {"word": word}),
    )
    tries = [Button(phrase("Try /{command}", command=each.command), each, "primary") for each, _ in examples]
    return Card(
        Subheading(phrase("⏱️ Countdown")),
        NamingItsLanguage(
            _letters_rule(language).of(
                label=Bold(phrase_as("a kind of round", "Letters:")), fewest=language.rules.fewest_to_score
            ),
            language,
        ),
        phrase(
            "{label} reach the target with + − × ÷, using each tile once. Exact 10, within five 7, within ten 5.",
            label=Bold(phrase_as("a kind of round", "Numbers:")),
        ),
        phrase(
            "{label} a nine-letter anagram. One guess, 10 points.",
            label=Bold(phrase_as("a kind of round", "Conundrum:")),
        ),
        Subheading(phrase_as("a heading in the help", "Play")),
        phrase("{menu} has every way to play.", menu=command("countdown")),
        _side_by_side(
            command("game start"),
            command("daily"),
            command("practice start"),
            command("game board"),
            command("leaderboard"),
            command("stats"),
        ),
        Subheading(phrase_as("a heading in the help", "Solve")),
        Listing(Text(as_typed(each.command, **options)) for each, options in examples),
        Buttons(*tries[:2]),
        Buttons(*tries[2:]),
    )


def _duels(command: Mention, language: Language) -> Card:
    menu, start, stop = command("countdown"), command("game start"), command("game stop")
    return Card(
        Subheading(phrase("⚔️ Duels")),
        phrase("Tap Duel in {menu}, or give {start} an opponent.", menu=menu, start=start),
        phrase("They are pinged, and have two minutes to accept. As on TV, only the better answer scores."),
        phrase("A safe word never ends your round. Tap {lock_in} when you have finished.", lock_in=_LOCK_IN),
        phrase("To pause, skip or overrule takes you both. Whoever uses {stop} loses.", stop=stop),
        phrase("With {option}, you each play in private, when you like within a day.", option=Bold("pace: later")),
        phrase(
            "No rival? Tap {anyone}, or join the {league}.", anyone=Bold(phrase("Anyone")), league=command("league")
        ),
    )


def _computer(command: Mention, language: Language) -> Card:
    menu, start = command("countdown"), command("game start")
    return Card(
        Subheading(phrase("🤖 The computer")),
        phrase("Tap Duel in {menu}, or give {start} a computer.", menu=menu, start=start),
        phrase("It plays as a beginner, an amateur, an expert or a champion, and it can be beaten."),
        phrase("Tap {lock_in} to end a round as soon as you have finished.", lock_in=_LOCK_IN),
        phrase("Your first such game each day counts on the leaderboard. It works in a direct message too."),
    )


def _teams(command: Mention, language: Language) -> Card:
    menu, start = command("countdown"), command("game start")
    controls = _side_by_side(command("game pause"), command("game extend"), command("game skip"))
    rule, adjust = command("game rule"), command("game adjust")
    return Card(
        Subheading(phrase("👥 Teams")),
        phrase("Tap Host in {menu}, or give {start} 2 to 20 teams.", menu=menu, start=start),
        phrase("Players tap a team, or are put in the smallest. A team scores its best answer in each round."),
        phrase("The host runs it with {commands}.", commands=controls),
        phrase("{rule} settles a word, and {adjust} changes a score.", rule=rule, adjust=adjust),
    )


def _packs(command: Mention, language: Language) -> Card:
    def named(*names: str) -> list[str]:
        """As a pack in that language has them."""
        return [name_in(language, name) for name in names]

    *columns, last = named("round", "tiles", "target", "answer", "seconds", "points", "clue")
    *kinds, interval = named("letters", "numbers", "conundrum", "question", "break")
    question, answer = named("question", "answer")
    preview, start, export = command("game preview"), command("quiz start"), command("game export")
    return Card(
        Subheading(phrase("📦 Packs")),
        phrase("A pack is your own rounds: a CSV, TSV or xlsx file, with a row for each."),
        phrase("Its columns are {columns} and {last}.", columns=Bold(", ".join(columns)), last=Bold(last)),
        phrase("A round is {kinds} or {last}. What you leave blank is dealt.", kinds=", ".join(kinds), last=interval),
        phrase(
            "For a quiz, {question} and {answer} are enough, with any choices under A, B, C and D.",
            question=question,
            answer=answer,
        ),
        phrase("{template} gives you one to start from.", template=command("quiz template")),
        phrase("Check it in private with {preview}, and play it with {start}.", preview=preview, start=start),
        phrase("Whoever supplies it cannot score. {export} gives every answer afterwards.", export=export),
    )


def _quizzes(command: Mention, language: Language) -> Card:
    start, schedule = command("quiz start"), command("quiz schedule")
    teams = _side_by_side(command("team create"), command("team join"), command("team list"))
    season, table = command("season start"), command("season table")
    challenge = Bold(phrase_as("a button", "Challenge"))
    return Card(
        Subheading(phrase("📅 Quizzes")),
        phrase("{start} opens a lobby now. {schedule} runs one every week by itself.", start=start, schedule=schedule),
        phrase("Teams last from week to week: {commands}.", commands=teams),
        phrase("{season} adds up the nights, and {table} shows who leads.", season=season, table=table),
        phrase("Officials change or mend any of it in {manage}.", manage=command("manage")),
        phrase("If your answer is refused, tap {challenge} on the results, and a host will look.", challenge=challenge),
    )


def _club(command: Mention, language: Language) -> Card:
    records = _side_by_side(command("game recap"), command("history"), command("versus"))
    return Card(
        Subheading(phrase("🏆 The club")),
        phrase("{start} pairs up to 200 players, game after game, with a final.", start=command("tournament start")),
        phrase("{train} teaches the words that win rounds, and what you have missed.", train=command("train")),
        phrase("Look back with {commands}.", commands=records),
        phrase("A game, practice or the solver can take a {variant}:", variant=Bold("variant")),
        *(Note(variant_line(variant)) for variant in Variant if variant not in language.rules.lacks),
    )


_PAGES: dict[HelpTopic, tuple[Phrase, Callable[[Mention, Language], Card]]] = {
    "start": (phrase("Rules"), _start),
    "duels": (phrase("Duels"), _duels),
    "computer": (phrase("Computer"), _computer),
    "teams": (phrase("Teams"), _teams),
    "packs": (phrase("Packs"), _packs),
    "quizzes": (phrase("Quizzes"), _quizzes),
    "club": (phrase("The club"), _club),
}
