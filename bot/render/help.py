"""`/help`. Each page must fit one screen of a phone. Whatever is in a code span can be pasted, or tapped."""

from collections.abc import Callable, Mapping

from bot.render.actions import HelpPage, HelpTopic, TryExample
from bot.render.kinds.variants import variant_line
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Listing, Note, Subheading
from bot.render.kit.spans import Bold, Code, Command, Link, Text, joined
from solvers.variants import Variant

Mention = Callable[[str], Command]

RACK, PUZZLE, ANSWER, WORD = "stpbuaers", "100 8 1 8 2 10 719", "pastures", "abstruse"
_EXAMPLES = (
    (TryExample("letters"), f"rack:{RACK}"),
    (TryExample("numbers"), f"tiles:{PUZZLE}"),
    (TryExample("check"), f"puzzle:{RACK} answer:{ANSWER}"),
    (TryExample("define"), f"word:{WORD}"),
)


def help_card(topic: HelpTopic, command_ids: Mapping[str, int], privacy_policy: str | None = None) -> Card:
    def command(name: str) -> Command:
        return Command(name, command_ids.get(name.split()[0]))

    others = [Button(label, HelpPage(other)) for other, (label, _) in _PAGES.items() if other != topic]
    return Card(
        colours.CORAL,
        _PAGES[topic][1](command),
        _privacy(command, privacy_policy) if topic == "start" else None,
        Buttons(*others[:3]),
        Buttons(*others[3:]),
    )


def _privacy(command: Mention, policy: str | None) -> Note:
    """The operator's own policy, or else ours in brief."""
    in_brief = "I store your Discord id, name, answers and scores, and send them nowhere but Discord."
    rights = Text(command("privacy export"), " shows your data, and ", command("privacy delete"), " erases it.")
    return Note(Text("Privacy: ", Link(policy) if policy else in_brief, " ", rights))


def _start(command: Mention) -> Card:
    tries = [Button(f"Try /{example.command}", example, "primary") for example, _ in _EXAMPLES]
    return Card(
        Subheading("⏱️ Countdown"),
        Text(Bold("Letters:"), " make the longest word. A point a letter; nine letters score 18."),
        Text(
            Bold("Numbers:"),
            " reach the target with + − × ÷, using each tile once. Exact 10, within five 7, within ten 5.",
        ),
        Text(Bold("Conundrum:"), " a nine-letter anagram. One guess, 10 points."),
        Subheading("Play"),
        Text(command("countdown"), " has every way to play."),
        joined(" ", map(command, ("game start", "daily", "practice start", "game board", "leaderboard", "stats"))),
        Subheading("Solve"),
        Listing(Text(Code(f"/{example.command} {options}")) for example, options in _EXAMPLES),
        Buttons(*tries[:2]),
        Buttons(*tries[2:]),
    )


def _duels(command: Mention) -> Card:
    return Card(
        Subheading("⚔️ Duels"),
        Text("Tap Duel in ", command("countdown"), ", or give ", command("game start"), " an opponent."),
        "They are pinged, and have two minutes to accept. As on TV, only the better answer scores.",
        Text("A safe word never ends your round. Tap ", Bold("Lock in"), " when you have finished."),
        Text("To pause, skip or overrule takes you both. Whoever uses ", command("game stop"), " loses."),
        Text("With ", Bold("pace: later"), ", you each play in private, when you like within a day."),
    )


def _computer(command: Mention) -> Card:
    return Card(
        Subheading("🤖 The computer"),
        Text("Tap Duel in ", command("countdown"), ", or give ", command("game start"), " a computer."),
        "It plays as a beginner, an amateur, an expert or a champion, and it can be beaten.",
        Text("Tap ", Bold("Lock in"), " to end a round as soon as you have finished."),
        "Your first such game each day counts on the leaderboard. It works in a direct message too.",
    )


def _teams(command: Mention) -> Card:
    return Card(
        Subheading("👥 Teams"),
        Text("Tap Host in ", command("countdown"), ", or give ", command("game start"), " 2 to 20 teams."),
        "Players tap a team, or are put in the smallest. A team scores its best answer in each round.",
        Text("The host runs it with ", joined(" ", map(command, ("game pause", "game extend", "game skip"))), "."),
        Text(command("game rule"), " settles a word, and ", command("game adjust"), " changes a score."),
    )


def _packs(command: Mention) -> Card:
    return Card(
        Subheading("📦 Packs"),
        "A pack is your own rounds: a CSV, TSV or xlsx file, with a row for each.",
        Text("Its columns are ", Bold("round, tiles, target, answer, seconds, points"), " and ", Bold("clue"), "."),
        "A round is letters, numbers, conundrum, question or break. What you leave blank is dealt.",
        "For a quiz, question and answer are enough, with any choices under A, B, C and D.",
        Text(command("quiz template"), " gives you one to start from."),
        Text("Check it in private with ", command("game preview"), ", and play it with ", command("quiz start"), "."),
        Text("Whoever supplies it cannot score. ", command("game export"), " gives every answer afterwards."),
    )


def _quizzes(command: Mention) -> Card:
    return Card(
        Subheading("📅 Quizzes"),
        Text(
            command("quiz start"), " opens a lobby now. ", command("quiz schedule"), " runs one every week by itself."
        ),
        Text(
            "Teams last from week to week: ", joined(" ", map(command, ("team create", "team join", "team list"))), "."
        ),
        Text(command("season start"), " adds up the nights, and ", command("season table"), " shows who leads."),
        Text("If your answer is refused, tap ", Bold("Challenge"), " on the results, and a host will look."),
    )


def _club(command: Mention) -> Card:
    return Card(
        Subheading("🏆 The club"),
        Text(command("tournament start"), " pairs up to 200 players, game after game, with a final."),
        Text(command("train"), " drills you on what you have missed."),
        Text("Look back with ", joined(" ", map(command, ("game recap", "history", "versus"))), "."),
        Text("A game, practice or the solver can take a ", Bold("variant"), ":"),
        *(Note(variant_line(variant)) for variant in Variant),
    )


_PAGES: dict[HelpTopic, tuple[str, Callable[[Mention], Card]]] = {
    "start": ("Rules", _start),
    "duels": ("Duels", _duels),
    "computer": ("Computer", _computer),
    "teams": ("Teams", _teams),
    "packs": ("Packs", _packs),
    "quizzes": ("Quizzes", _quizzes),
    "club": ("The club", _club),
}
