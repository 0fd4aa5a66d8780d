"""A player's games, and the record between two players."""

from collections.abc import Sequence

from bot.game.events import Who
from bot.game.names import told_apart
from bot.game.records.leaderboards import Appearance, Rivalry
from bot.game.records.rivalries import MOST_PLAYERS
from bot.game.state import Ending
from bot.render.actions import HistoryPage, Recap
from bot.render.kit import colours
from bot.render.kit.cards import Beside, Button, Card, Note, Page, Subheading, Tip
from bot.render.kit.spans import Bold, Moment, Text, joined
from bot.render.kit.text import count, ordinal, place
from bot.render.modes.registry import messages_of

GAMES_PER_PAGE = 5


def history_card(player: Who, games: Sequence[Appearance], number: int, waiting: Card) -> Card:
    """`games` are the page's, and the one after them if there is one."""
    heading = Card(colours.CORAL, Subheading(f"🗂️ {player.name}: games here"), waiting)
    if not games:
        return Card(heading, "None has been finished yet.", Tip("/game start begins one."))
    page = Page(number, GAMES_PER_PAGE, number * GAMES_PER_PAGE + len(games))
    return Card(
        heading,
        *(Beside(_entry(each), Button("Recap", Recap(each.game.id, player.id))) for each in games[:GAMES_PER_PAGE]),
        page.pager(lambda wanted: HistoryPage(player.id, wanted), is_open_ended=True),
    )


def versus_card(asker: Who, rival: Who, rivalry: Rivalry | None) -> Card:
    what_counts = Note(f"From tournament matches, and rated games of up to {MOST_PLAYERS} players.")
    one, other = told_apart({asker.id: asker.name, rival.id: rival.name}).values()
    if rivalry is None:
        return Card(f"{one} and {other} have not met here.", what_counts)
    wins, draws, losses = (rivalry.counts[name] for name in ("wins", "draws", "losses"))
    met, (mine, theirs) = wins + draws + losses, rivalry.ratings
    points, against = rivalry.counts["points"], rivalry.counts["against"]
    return Card(
        colours.CORAL,
        Subheading(f"⚔️ {one} {wins:,} – {losses:,} {other}"),
        f"{count(met, 'game')}{f', {draws:,} drawn' if draws else ''}.",
        Text("Points: ", Bold(f"{points:,} – {against:,}"), f", or {points / met:.0f} – {against / met:.0f} a game"),
        Text("Ratings: ", Bold(f"{mine:,}"), " and ", Bold(f"{theirs:,}")) if mine and theirs else None,
        what_counts,
    )


def _entry(each: Appearance) -> Card:
    game, setup = each.game, each.game.setup
    was_cut_short = game.ending is not Ending.FINISHED or game.stood
    is_a_friendly = game.friendly and not (game.stood and game.stood.rounds)
    details = (
        Moment(game.ended_at or 0),
        messages_of(game).in_a_history(game),
        setup.variant and setup.variant.title(),
    )
    remarks = ("friendly" if is_a_friendly else None, "unfinished" if was_cut_short else None)
    return Card(_result(each), Note(joined(" · ", (*details, *remarks))))


def _result(each: Appearance) -> Text:
    if each.players == 1:
        return Text(Bold(count(each.points, "point")), ", alone")
    if each.rival:
        return Text(f"{place(each.place)} ", Bold(f"{each.points} – {each.against}"), f" v {each.rival}")
    return Text(Bold(ordinal(each.place)), f" of {each.players:,}, with {count(each.points, 'point')}")
