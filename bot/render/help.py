"""`/help`, which must fit one screen of a phone. Whatever is in a code span can be pasted as it stands."""

from bot.render.cards import Card, Heading, Listing, Subheading
from bot.render.spans import Bold, Code, Text, joined

_EXAMPLES = (
    "/letters rack:stpbuaers",
    "/numbers tiles:100 8 1 8 2 10 719",
    "/check puzzle:stpbuaers answer:pastures",
    "/define word:abstruse",
)
HELP = Card(
    Heading("⏱️ Countdown"),
    Text(Bold("Letters:"), " make the longest word. A point a letter; nine letters score 18."),
    Text(
        Bold("Numbers:"),
        " reach the target with + − × ÷, each tile once, whole numbers only. Exact 10, within five 7, within ten 5.",
    ),
    Text(Bold("Conundrum:"), " a nine-letter anagram. One guess, 10 points."),
    Subheading("Play"),
    Text(Code("/game start"), " then tap ", Bold("Answer"), ", or use /answer"),
    Text(Code("/practice start"), " no clock · ", Code("/daily"), " once a day"),
    joined(" · ", map(Code, ("/leaderboard", "/stats", "/privacy export"))),
    Subheading("Solve"),
    Listing(Text(Code(example)) for example in _EXAMPLES),
    Subheading("Host"),
    "/game has pause, skip, stop, rule, export and more. Moderators have /settings and /records.",
)
