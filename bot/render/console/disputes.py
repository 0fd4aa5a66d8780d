"""The console's pages for disputes, and for ruling on any game that is still open to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.game.hosting.disputes import open_disputes
from bot.game.hosting.rulings import OFFICIALS_DAYS, OpenGame, open_until
from bot.game.modes.channel import mode_of
from bot.game.scores.standings import player_standings, side_standings
from bot.game.state import Game
from bot.render.actions import Action, Export, OpenDisputes, Recap
from bot.render.console.actions import Console, Fill, GamePage, Submit, TakeBack
from bot.render.console.parts import POINTS_FIELD, REASON_FIELD, back, day_and_time
from bot.render.hosting.rulings import decision
from bot.render.kit import colours
from bot.render.kit.cards import (
    MOST_OPTIONS,
    Beside,
    Button,
    Buttons,
    Card,
    Chooser,
    Field,
    Form,
    ListField,
    Listing,
    Note,
    Option,
    Page,
    PickerField,
    Subheading,
)
from bot.render.kit.plain import Plain
from bot.render.kit.spans import Bold, Channel, Moment, Text
from bot.render.modes.registry import messages_of
from bot.render.scores.standings import and_more, side_name, standing_line
from solvers.phrases import Joined, Phrase, Words, capital, phrase, phrase_as, plural
from solvers.wording import listed

QUEUES_SHOWN, LEADERS_SHOWN, NAMES_SHOWN = 5, 3, 2
LONGEST_ANSWER = 200
ALLOW, REJECT = "allow", "reject"


@dataclass(frozen=True)
class Whereabouts:
    """What it takes to say when and where a game was, in a list."""

    zone: str
    channel_name: Callable[[int], str]

    def when(self, game: Game) -> Phrase:
        return day_and_time(mode_of(game).known_by(game), self.zone) if game.over else phrase("Being played")

    def option(self, listed_game: OpenGame, action: Action) -> Option:
        game = listed_game.game
        details = [self.channel_name(game.channel), listed(listed_game.players, NAMES_SHOWN) or None]
        return Option.leading_to(
            action, Joined(" · ", [self.when(game), name_of(game)]), Joined(" · ", details) or None
        )


def name_of(game: Game) -> Words:
    return messages_of(game).in_a_history(game)


def disputes_page(
    waiting: int, disputed: Sequence[OpenGame], games: Sequence[OpenGame], page: Page, where: Whereabouts
) -> Card:
    def queue(each: OpenGame) -> Beside:
        game = each.game
        about = Note(Text(where.when(game), " · ", Channel(game.channel), " · ", _disputes(each.disputes)))
        return Beside(
            Card(Text(Bold(name_of(game))), about), Button(phrase("Settle"), OpenDisputes(game.id), "primary")
        )

    unshown = waiting - sum(each.disputes for each in disputed)
    return Card(
        colours.CORAL,
        Subheading(phrase("⚖️ Disputes")),
        *map(queue, disputed),
        and_more(unshown),
        None if waiting else phrase("No disputes are waiting."),
        Chooser(
            phrase("Open a game of the last {days} days", days=OFFICIALS_DAYS),
            [where.option(each, GamePage(each.game.id)) for each in games],
        ),
        page.pager(lambda wanted: Console("disputes", wanted)),
        Buttons(back("home")),
    )


def game_page(game: Game) -> Card:
    waiting, until = len(open_disputes(game)), open_until(game)
    leading = (standing_line(each, side_name(game, each.side)) for each in side_standings(game)[:LEADERS_SHOWN])
    rulings = [
        Option.leading_to(
            TakeBack(game.id, number),
            capital(Plain(decision(game, ruling))),
            game.name(ruling.by) if ruling.by else None,
        )
        for number, ruling in enumerate(game.rulings, 1)
        if ruling.undone_by is None
    ]
    return Card(
        colours.CORAL,
        Subheading(Joined(" ", ["⚖️", name_of(game)])),
        Note(Text(Moment(mode_of(game).known_by(game), in_full=True), " · ", Channel(game.channel))),
        Listing(leading) if game.closed_rounds and side_standings(game) else None,
        Note(phrase("Its scores become final {when}.", when=Moment(until))) if until else None,
        Buttons(
            Button(phrase("Rule on an answer"), Fill("rule", game.id)),
            Button(phrase_as("a button", "Adjust"), Fill("adjust", game.id)),
        ),
        Buttons(Button(_disputes(waiting), OpenDisputes(game.id), "primary")) if waiting else None,
        Chooser(phrase("Undo a ruling"), rulings[::-1][:MOST_OPTIONS]),
        Buttons(
            Button(phrase("Recap"), Recap(game.id)),
            Button(phrase_as("a button", "Export"), Export(game.id)),
            back("disputes"),
        ),
    )


def rule_form(game_id: str) -> Form:
    verdicts = [Option(phrase("Allow"), ALLOW), Option(phrase("Reject"), REJECT)]
    as_given = phrase("A word, or an answer to a question, as somebody gave it")
    latest = phrase("Blank for the latest that had that answer")
    return Form(
        phrase("Rule on an answer"),
        Submit("rule", game_id),
        Field(phrase_as("in a form", "Answer"), "", LONGEST_ANSWER, as_given, name="answer"),
        ListField("verdict", phrase("For everyone who gave it"), verdicts, ALLOW),
        Field(phrase_as("in a form", "Round"), "", 8, latest, name="round", required=False),
    )


def adjust_form(game: Game) -> Form:
    """If they fit a list, it has the players, who may have left the server since."""
    teams = [Option(name, str(number)) for number, name in game.setup.teams_by_number.items()]
    players = [Option(game.name(each.side), str(each.side)) for each in player_standings(game)]
    label = phrase("Or a player") if teams else phrase_as("in a form", "Player")
    return Form(
        phrase("Adjust a score"),
        Submit("adjust", game.id),
        ListField("team", phrase_as("in a form", "Team"), teams, required=False) if teams else None,
        ListField("player", label, players, required=not teams)
        if 0 < len(players) <= MOST_OPTIONS
        else PickerField("member", label, required=not teams),
        POINTS_FIELD,
        REASON_FIELD,
    )


def _disputes(n: int) -> Phrase:
    return plural("{n:,} dispute", "{n:,} disputes", n=n)
