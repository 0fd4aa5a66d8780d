"""Who is winning."""

from bot.game.maximum import game_maximum, players_worth, teams_worth
from bot.game.scoring import Standing, player_standings, team_standings
from bot.game.state import Game
from bot.render.cards import Button, Card, rows
from bot.render.obstacles import why_it_waits
from bot.render.text import escape, lines, percent, place

ALL_NAMED = 25  # up to this many players, everyone is named in the channel
LEADERS_NAMED = 10


def name(game: Game, player: int) -> str:
    return escape(game.name(player))


def side_name(game: Game, side: int) -> str:
    return f"Team {side}" if game.setup.teams else name(game, side)


def is_crowd(game: Game) -> bool:
    return len(game.players) > ALL_NAMED


def everyone_button(game: Game, round_number: int) -> list[Button]:
    """In a crowd, the way to those whom a message leaves out. Round 0 is the standings alone."""
    return [Button("Everyone", ("everyone", game.id, round_number, 0))] if is_crowd(game) else []


def standing_line(standing: Standing, label: str, after: str = "") -> str:
    return f"{place(standing.place)} {label} **{standing.points}**{after}"


def share(worth: int, most: int) -> str:
    return f" ({percent(worth, most)})" if most else ""


def standings_text(game: Game, *, with_shares: bool = False) -> str:
    players = player_standings(game)
    if not players:
        return "Nobody has answered." if game.over else "Nobody has answered yet."
    shown = players[:LEADERS_NAMED] if len(players) > ALL_NAMED else players
    teams = team_standings(game) if game.setup.teams else []
    most = game_maximum(game) if with_shares else 0
    team_worth, worth = (teams_worth(game), players_worth(game)) if most else ({}, {})

    def team_line(team: Standing) -> str:
        return standing_line(team, f"Team {team.side}", share(team_worth.get(team.side, 0), most))

    def player_line(player: Standing) -> str:
        team = f" (Team {game.side(player.side)})" if teams else ""
        return standing_line(player, name(game, player.side) + team, share(worth.get(player.side, 0), most))

    return lines(
        *map(team_line, teams),
        "**Players**" if teams else None,
        *map(player_line, shown),
        f"…and {len(players) - len(shown)} more" if len(shown) < len(players) else None,
    )


def scores_card(game: Game) -> Card:
    played = min(len(game.closed_rounds), len(game.setup.plan))
    heading = "Final scores" if game.over else f"Standings after {played} of {len(game.setup.plan)} rounds"
    hindered = f"⏸️ {why_it_waits(game)}" if game.hindrance and not game.over else None
    return Card(
        lines(f"### {heading}{' (paused)' if game.paused else ''}", standings_text(game), hindered),
        rows(everyone_button(game, 0)),
    )
