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
from bot.render.kit import colours
from bot.render.kit.cards import Beside, Button, Buttons, Card, Heading, MemberChooser, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Text


def _choice(title: str, detail: str, button: Button) -> Beside:
    return Beside(Card(Text(Bold(title)), Note(detail)), button)


MENU = Card(
    colours.CORAL,
    Heading("⏱️ Countdown"),
    _choice(
        "A game, right here", "Anyone can join in", Button("Play", StartGame("", hosted=False, teams=0), "primary")
    ),
    _choice("Today's three puzzles", "In private, against the clock", Button("Daily", PlayDaily())),
    _choice("Puzzle after puzzle", "No clock, with hints", Button("Practice", OpenMenu("practice"))),
    _choice("One against one", "A friend, or the computer", Button("Duel", OpenMenu("duel"))),
    _choice("A quiz night", "You set the pace", Button("Host", OpenMenu("host"))),
    Tip("/countdown brings this back. /help has the rules."),
)
_KINDS = [Button(kind.title(), StartPractice(kind)) for kind in DEALT_KINDS]
PRACTICE_MENU = Card(
    colours.CORAL,
    Subheading("What shall this channel practise?"),
    Buttons(Button("Mixed", StartPractice("mixed"), "primary"), *_KINDS[:1]),
    Buttons(*_KINDS[1:]),
    _choice("Or by yourself", "On what you have missed", Button("Train", Train())),
)
HOST_MENU = Card(
    colours.CORAL,
    Subheading("Host a game here"),
    "Each round waits for you to press Next.",
    Buttons(
        Button("5 rounds", StartGame("quick", hosted=True, teams=0), "primary"),
        Button("9 rounds", StartGame("nine", hosted=True, teams=0)),
        Button("15 rounds", StartGame("fifteen", hosted=True, teams=0)),
    ),
    "Or nine rounds in teams:",
    Buttons(*(Button(f"{teams} teams", StartGame("nine", hosted=True, teams=teams)) for teams in (2, 3, 4))),
    _choice("One against one", "Game after game, to a final", Button("Tournament", StartTournament())),
    _choice("Your own rounds", "From a spreadsheet", Button("Packs", HelpPage("packs"))),
    _choice("Every week", "With teams and a season", Button("Quizzes", HelpPage("quizzes"))),
)


def duel_menu(*, in_a_server: bool) -> Card:
    levels = [Button(level.title(), PlayComputer(level)) for level in Level]
    return Card(
        colours.CORAL,
        Subheading("Who will you play?"),
        MemberChooser("Challenge a member", ChooseOpponent()) if in_a_server else None,
        "Or the computer:" if in_a_server else "Here, only the computer can play you:",
        Buttons(*levels[:2]),
        Buttons(*levels[2:]),
    )
