"""Who is winning."""

from bot.game.maximum import game_maximum, players_worth, teams_worth
from bot.game.scoring import Standing, player_standings, team_standings
from bot.game.state import Game
from bot.render.actions import EveryonePage
from bot.render.cards import Button, Card, Listing
from bot.render.spans import Bold, Text
from bot.render.text import percent, place

ALL_NAMED = 25  # up to this many players, everyone is named in the channel
LEADERS_NAMED = 10


def side_name(game: Game, side: int) -> str:
    return f"Team {side}" if game.setup.teams else game.name(side)


def is_crowd(game: Game) -> bool:
    return len(game.players) > ALL_NAMED


def everyone_button(game: Game, round_number: int = 0) -> Button | None:
    """Round 0 lists the standings alone."""
    return Button("Everyone", EveryonePage(game.id, round_number, 0)) if is_crowd(game) else None


def standing_line(standing: Standing, label: str, after: str = "") -> Text:
    return Text(f"{place(standing.place)} {label} ", Bold(str(standing.points)), after)


def share(worth: int, most: int) -> str:
    return f" ({percent(worth, most)})" if most else ""


def standings(game: Game, *, with_shares: bool = False) -> Card:
    players = player_standings(game)
    if not players:
        return Card("Nobody has answered." if game.over else "Nobody has answered yet.")
    shown = players[:LEADERS_NAMED] if len(players) > ALL_NAMED else players
    most = game_maximum(game) if with_shares else 0
    worth = players_worth(game) if most else {}

    def line(player: Standing) -> Text:
        team = f" (Team {game.side(player.side)})" if game.setup.teams else ""
        return standing_line(player, game.name(player.side) + team, share(worth.get(player.side, 0), most))

    return Card(
        _teams(game, most) if game.setup.teams else None,
        Listing(map(line, shown)),
        f"…and {len(players) - len(shown)} more" if len(shown) < len(players) else None,
    )


def _teams(game: Game, most: int) -> Card:
    worth = teams_worth(game) if most else {}
    lines = (
        standing_line(team, f"Team {team.side}", share(worth.get(team.side, 0), most)) for team in team_standings(game)
    )
    return Card(Listing(lines), Text(Bold("Players")))
