"""What the doctor posts: every kind of block that Discord might refuse. Their buttons only open the help."""

from bot.render.actions import ChooseOpponent, HelpPage
from bot.render.kit import colours
from bot.render.kit.cards import Beside, Button, Buttons, Card, File, MemberChooser, Note, Subheading
from bot.render.kit.spans import Moment, Text
from bot.render.pictures import Tiles
from bot.render.pictures.painting import paint
from solvers.phrases import ENGLISH

_WHY = "🩺 A test by countdown doctor. It will be gone in a moment."

PLAIN = Card(_WHY, Buttons(Button("Help", HelpPage("start"))))
LAID_OUT = Card(
    colours.CORAL,
    Subheading(_WHY),
    Beside(Card(Note(Text("A time: ", Moment(0)))), Button("Duels", HelpPage("duels"))),
    MemberChooser("Challenge a member", ChooseOpponent()),
    Buttons(Button("Help", HelpPage("start"), "primary"), Button("Teams", HelpPage("teams"), enabled=False)),
)


def with_files() -> Card:
    tiles = paint(Tiles(tuple("COUNTDOWN"), colours.TEAL), ENGLISH)
    return Card(colours.TEAL, tiles, _WHY, File("test.csv", b"round\nletters\n"))
