"""`/countdown`: every way to play, a tap or two away."""

from bot.game.kinds import DEALT_KINDS
from bot.game.play.formats import FORMATS, format_label, read_format
from bot.game.state import Level
from bot.render.actions import (
    ChallengeAnyone,
    ChooseLanguage,
    ChooseOpponent,
    DuelMenu,
    HelpPage,
    LeaguePage,
    OpenMenu,
    PlayComputer,
    PlayDaily,
    StartGame,
    StartPractice,
    StartTournament,
    Train,
)
from bot.render.kinds.variants import GAMES
from bot.render.kit import amounts, colours
from bot.render.kit.cards import (
    Beside,
    Button,
    Buttons,
    Card,
    Chooser,
    Heading,
    MemberChooser,
    Note,
    Option,
    Subheading,
    Tip,
)
from bot.render.kit.spans import Bold, Text
from solvers.languages import Language
from solvers.phrases import Phrase, capital, phrase, phrase_as
from solvers.variants import Variant


def _choice(title: Phrase, detail: Phrase, button: Button) -> Beside:
    return Beside(Card(Text(Bold(title)), Note(detail)), button)


def menu(language: Language) -> Card:
    what_it_is = phrase("The TV game: make the longest word from {tiles:words} letters, or a target from six numbers.")
    rules = Beside(Card(what_it_is.of(tiles=language.rules.tiles)), Button(phrase("Rules"), HelpPage("start")))
    return Card(colours.CORAL, Heading(phrase("⏱️ Countdown")), rules, _WAYS_TO_PLAY)


def greeting(language: Language) -> Card:
    """Each language goes by its own name, so that those who speak it can find it."""
    others = (Button(other.rules.name, ChooseLanguage(other)) for other in Language if other is not language)
    return Card(menu(language), Buttons(*others))


_WAYS_TO_PLAY = Card(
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
        phrase("With hints, or a coach"),
        Button(phrase_as("in the menu", "Practice"), OpenMenu("practice")),
    ),
    _choice(
        phrase("One against one"),
        phrase("Anyone, a friend, or the computer"),
        Button(phrase_as("in the menu", "Duel"), OpenMenu("duel")),
    ),
    _choice(
        phrase("A quiz night"), phrase("You set the pace"), Button(phrase_as("in the menu", "Host"), OpenMenu("host"))
    ),
    Tip(phrase("/countdown brings this back.")),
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


def duel_menu(
    terms: DuelMenu, usual_format: str, waiting: Card, language: Language = Language.EN, *, in_a_server: bool
) -> Card:
    """`waiting` has the open challenges that they could take up. The computer cannot be played later."""
    is_later, length, variant = terms.is_later, terms.format, terms.variant
    levels = [Button(capital(level.said), PlayComputer(level, length, variant)) for level in Level]
    computer = phrase("Or the computer:") if in_a_server else phrase("Here, only the computer can play you:")
    pace = Button(
        phrase_as("a duel's pace", "Now") if is_later else phrase_as("a duel's pace", "Later"),
        DuelMenu(not is_later, length, variant),
    )
    people = Card(
        waiting,
        _choice(
            phrase("An open challenge"),
            phrase("You play now, and a rival later"),
            Button(phrase("Anyone"), ChallengeAnyone(length, variant), "primary"),
        ),
        _choice(phrase("A rival every week"), phrase("In your own time"), Button(phrase("League"), LeaguePage())),
        _choice(phrase("A member"), phrase("Each within a day") if is_later else phrase("Both at once, now"), pace),
        MemberChooser(phrase("Challenge a member"), ChooseOpponent(is_later, length, variant)),
    )
    return Card(  # it has five rows at most, as the plain form allows
        colours.CORAL,
        Subheading(phrase("Who will you play?")),
        _length_chooser(terms, usual_format),
        _variant_chooser(terms, language),
        people if in_a_server else None,
        None if is_later else Card(computer, Buttons(*levels)),
    )


def _length_chooser(terms: DuelMenu, usual_format: str) -> Chooser:
    options = [
        Option.leading_to(DuelMenu(terms.is_later, name, terms.variant), format_label(read_format(name)))
        for name in FORMATS
    ]
    rounds = amounts.rounds(len(read_format(terms.format or usual_format)))
    return Chooser(phrase("Length: {rounds}", rounds=rounds), options)


def _variant_chooser(terms: DuelMenu, language: Language) -> Chooser:
    def name(variant: Variant | None) -> Phrase:
        return capital(variant.said) if variant else phrase("As on TV")

    options = [
        Option.leading_to(DuelMenu(terms.is_later, terms.format, each), name(each), each and GAMES[each])
        for each in (None, *Variant)
        if each not in language.rules.lacks
    ]
    return Chooser(phrase("Rules: {variant}", variant=name(terms.variant)), options)
