"""`/countdown`: every way to play, a tap or two away."""

from bot.game.kinds import DEALT_KINDS
from bot.game.state import Level
from bot.render.actions import (
    ChooseOpponent,
    HelpPage,
    OpenMenu,
    PlayComputer,
    PlayDaily,
    StartGame,
    StartPractice,
    StartTournament,
    Train,
)
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Beside, Button, Buttons, Card, Heading, MemberChooser, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Text
from solvers.phrases import Phrase, capital, phrase, phrase_as


def _choice(title: Phrase, detail: Phrase, button: Button) -> Beside:
    return Beside(Card(Text(Bold(title)), Note(detail)), button)


MENU = Card(
    colours.CORAL,
    Heading(phrase("⏱️ Countdown")),
    _choice(
        phrase("A game, right here"),
        phrase("Anyone can join in"),
        Button(phrase_as("in the menu", "Play"), StartGame("", hosted=False, teams=0), "primary"),
    ),
    _choice(
        phrase("Today's three puzzles"),
        phrase("In private, against the clock"),
        Button(phrase_as("in the menu", "Daily"), PlayDaily()),
    ),
    _choice(
        phrase("Puzzle after puzzle"),
        phrase("No clock, with hints"),
        Button(phrase_as("in the menu", "Practice"), OpenMenu("practice")),
    ),
    _choice(
        phrase("One against one"),
        phrase("A friend, or the computer"),
        Button(phrase_as("in the menu", "Duel"), OpenMenu("duel")),
    ),
    _choice(
        phrase("A quiz night"), phrase("You set the pace"), Button(phrase_as("in the menu", "Host"), OpenMenu("host"))
    ),
    Tip(phrase("/countdown brings this back. /help has the rules.")),
)
_KINDS = [Button(capital(kind.said), StartPractice(kind)) for kind in DEALT_KINDS]
PRACTICE_MENU = Card(
    colours.CORAL,
    Subheading(phrase("What shall this channel practise?")),
    Buttons(Button(phrase_as("kinds of round", "Mixed"), StartPractice("mixed"), "primary"), *_KINDS[:1]),
    Buttons(*_KINDS[1:]),
    _choice(
        phrase("Or by yourself"), phrase("On what you have missed"), Button(phrase_as("in the menu", "Train"), Train())
    ),
)
HOST_MENU = Card(
    colours.CORAL,
    Subheading(phrase("Host a game here")),
    phrase("Each round waits for you to press Next."),
    Buttons(
        Button(amounts.rounds(5), StartGame("quick", hosted=True, teams=0), "primary"),
        Button(amounts.rounds(9), StartGame("nine", hosted=True, teams=0)),
        Button(amounts.rounds(15), StartGame("fifteen", hosted=True, teams=0)),
    ),
    phrase("Or nine rounds in teams:"),
    Buttons(
        *(
            Button(phrase("{teams} teams", teams=teams), StartGame("nine", hosted=True, teams=teams))
            for teams in (2, 3, 4)
        )
    ),
    _choice(
        phrase("One against one"),
        phrase("Game after game, to a final"),
        Button(phrase("Tournament"), StartTournament()),
    ),
    _choice(phrase("Your own rounds"), phrase("From a spreadsheet"), Button(phrase("Packs"), HelpPage("packs"))),
    _choice(phrase("Every week"), phrase("With teams and a season"), Button(phrase("Quizzes"), OpenMenu("quizzes"))),
)


def duel_menu(*, in_a_server: bool) -> Card:
    levels = [Button(capital(level.said), PlayComputer(level)) for level in Level]
    return Card(
        colours.CORAL,
        Subheading(phrase("Who will you play?")),
        MemberChooser(phrase("Challenge a member"), ChooseOpponent()) if in_a_server else None,
        phrase("Or the computer:") if in_a_server else phrase("Here, only the computer can play you:"),
        Buttons(*levels[:2]),
        Buttons(*levels[2:]),
    )
