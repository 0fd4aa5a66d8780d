"""Who is winning."""

from collections.abc import Callable

from bot.game.scores.standings import Standing, player_standings, team_standings
from bot.game.state import Game
from bot.render.actions import EveryonePage
from bot.render.kinds.wording import InBrief
from bot.render.kit.cards import Button, Card, Note
from bot.render.kit.spans import Bold, Ping, Text
from bot.render.kit.text import percent, place

Details = Callable[[Standing], InBrief]

ALL_NAMED = 25  # up to this many players, everyone is named in the channel
LEADERS_NAMED = 10


def side_name(game: Game, side: int) -> str:
    return game.team_name(side) if game.setup.teams else game.name(side)


def mention(game: Game, person: int) -> Ping | str:
    """It notifies them, unless they have been erased."""
    return Ping(person, game.name(person)) if person > 0 else game.name(person)


def is_crowd(game: Game) -> bool:
    return len(game.players) > ALL_NAMED


def everyone_button(game: Game, round_number: int = 0) -> Button | None:
    """Round 0 lists the standings alone."""
    return Button("Everyone", EveryonePage(game.id, round_number, 0)) if is_crowd(game) else None


def standing_line(standing: Standing, label: str, after: str = "") -> Text:
    return Text(f"{place(standing.place)} {label} ", Bold(str(standing.points)), after)


def share(worth: int, most: int) -> str:
    return f" ({percent(worth, most)})" if most else ""


def in_brief(lead: str | Text, brief: InBrief) -> Card:
    return Card(Text(lead, brief.beside), Note(brief.beneath) if brief.beneath else None)


def standings(game: Game, of_player: Details | None = None, of_team: Details | None = None) -> Card:
    players = player_standings(game)
    if not players:
        return Card("Nobody has answered." if game.over else "Nobody has answered yet.")
    shown = players[:LEADERS_NAMED] if len(players) > ALL_NAMED else players

    def entry(standing: Standing, label: str, details: Details | None) -> Card:
        return in_brief(standing_line(standing, label), details(standing) if details else InBrief())

    def label(player: int) -> str:
        """A team's own name would wrap every line on a phone."""
        is_numbered = "" in game.setup.teams
        return f"{game.name(player)} (Team {game.side(player)})" if is_numbered else game.name(player)

    teams = (
        [entry(team, game.team_name(team.side), of_team) for team in team_standings(game)] if game.setup.teams else []
    )
    return Card(
        *teams,
        Text(Bold("Players")) if teams else None,
        *(entry(player, label(player.side), of_player) for player in shown),
        f"…and {len(players) - len(shown)} more" if len(shown) < len(players) else None,
    )
