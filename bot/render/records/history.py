"""A player's games, and the record between two players."""

from collections.abc import Sequence

from bot.game.events import Who
from bot.game.modes.channel import mode_of
from bot.game.names import told_apart
from bot.game.records.leaderboards import Appearance, Rivalry
from bot.game.records.rivalries import MOST_PLAYERS
from bot.game.state import DELETED_PLAYER, Ending
from bot.render.actions import HistoryPage, Recap
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Beside, Button, Card, Note, Page, Subheading, Tip
from bot.render.kit.spans import Bold, Moment, Text, joined
from bot.render.kit.text import figure, ordinal, place
from bot.render.modes.registry import messages_of
from solvers.phrases import Joined, Phrase, capital, phrase, phrase_as, plural

GAMES_PER_PAGE = 5
_RECAP = phrase("Recap")
_FRIENDLY, _UNFINISHED = phrase_as("a game", "friendly"), phrase_as("a game", "unfinished")


def history_card(asker: int, player: Who, games: Sequence[Appearance], number: int, waiting: Card) -> Card:
    """`games` are the page's, and the one after them if there is one."""
    title = phrase("🗂️ {name}: games here", name=player.name or DELETED_PLAYER)
    heading = Card(colours.CORAL, Subheading(title), waiting)
    if not games:
        return Card(heading, phrase("None has been finished yet."), Tip(phrase("/game start begins one.")))
    page = Page(number, GAMES_PER_PAGE, number * GAMES_PER_PAGE + len(games))

    def line(each: Appearance) -> Beside | Card:
        """What was played in private has a recap for its player alone."""
        has_a_recap = asker == player.id or mode_of(each.game).is_in_a_channel
        return Beside(_entry(each), Button(_RECAP, Recap(each.game.id, player.id))) if has_a_recap else _entry(each)

    return Card(
        heading,
        *map(line, games[:GAMES_PER_PAGE]),
        page.pager(lambda wanted: HistoryPage(player.id, wanted), is_open_ended=True),
    )


def versus_card(asker: Who, rival: Who, rivalry: Rivalry | None) -> Card:
    what_counts = Note(phrase("From tournament matches, and rated games of up to {most} players.", most=MOST_PLAYERS))
    one, other = told_apart({asker.id: asker.name, rival.id: rival.name}).values()
    if rivalry is None:
        return Card(phrase("{one} and {other} have not met here.", one=one, other=other), what_counts)
    wins, draws, losses = (rivalry.counts[name] for name in ("wins", "draws", "losses"))
    met, (mine, theirs) = wins + draws + losses, rivalry.ratings
    points, against = rivalry.counts["points"], rivalry.counts["against"]
    drawn = plural("{games}, {n:,} drawn.", "{games}, {n:,} drawn.", games=amounts.games(met), n=draws)
    return Card(
        colours.CORAL,
        Subheading(Joined(" ", ("⚔️", one, _score(wins, losses), other))),
        drawn if draws else Text(amounts.games(met), "."),
        phrase(
            "Points: {totals}, or {mine:.0f} – {theirs:.0f} a game",
            totals=Bold(_score(points, against)),
            mine=points / met,
            theirs=against / met,
        ),
        _ratings(mine, theirs) if mine and theirs else None,
        what_counts,
    )


def _score(mine: int, theirs: int) -> Phrase:
    return Joined(" – ", (figure(mine), figure(theirs)))


def _ratings(mine: int, theirs: int) -> Phrase:
    return phrase("Ratings: {mine} and {theirs}", mine=Bold(figure(mine)), theirs=Bold(figure(theirs)))


def _entry(each: Appearance) -> Card:
    game, setup = each.game, each.game.setup
    was_cut_short = game.ending is not Ending.FINISHED or game.stood
    is_a_friendly = game.friendly and not (game.stood and game.stood.rounds)
    details = (
        Moment(game.ended_at or 0),
        messages_of(game).in_a_history(game),
        setup.variant and capital(setup.variant.said),
    )
    remarks = (_FRIENDLY if is_a_friendly else None, _UNFINISHED if was_cut_short else None)
    return Card(_result(each), Note(joined(" · ", (*details, *remarks))))


def _result(each: Appearance) -> Phrase:
    points = amounts.points(each.points)
    if each.players == 1:
        return (
            phrase("{points}, alone", points=Bold(points))
            if mode_of(each.game).is_a_contest
            else Joined("", [Bold(points)])
        )
    if each.rival:
        score = Bold(f"{each.points} – {each.against}")
        return phrase("{place} {score} v {rival}", place=place(each.place), score=score, rival=each.rival)
    return phrase(
        "{place} of {players:,}, with {points}", place=Bold(ordinal(each.place)), players=each.players, points=points
    )
