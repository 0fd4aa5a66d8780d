"""Who is winning."""

from bot.game.scoring import Standing, best_possible, player_standings, team_standings
from bot.game.state import Game
from bot.render.cards import Button, Card, rows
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


def possible_score(game: Game) -> int:
    return sum(best_possible(game, round_) for round_ in game.closed_rounds)


def standing_line(standing: Standing, label: str, possible: int = 0) -> str:
    share = f" ({percent(standing.points, possible)})" if possible else ""
    return f"{place(standing.place)} {label} **{standing.points}**{share}"


def standings_text(game: Game, possible: int = 0) -> str:
    """With `possible`, each score's share of it."""
    players = player_standings(game)
    if not players:
        return "Nobody has answered." if game.over else "Nobody has answered yet."
    shown = players[:LEADERS_NAMED] if is_crowd(game) else players
    teams = team_standings(game) if game.setup.teams else []

    def label(player: int) -> str:
        return name(game, player) + (f" (Team {game.side(player)})" if teams else "")

    return lines(
        *(standing_line(team, f"Team {team.side}", possible) for team in teams),
        "**Players**" if teams else None,
        *(standing_line(each, label(each.side), possible) for each in shown),
        f"…and {len(players) - len(shown)} more" if is_crowd(game) else None,
    )


def scores_card(game: Game) -> Card:
    played = min(len(game.closed_rounds), len(game.setup.plan))
    heading = "Final scores" if game.over else f"Standings after {played} of {len(game.setup.plan)} rounds"
    return Card(
        lines(f"### {heading}{' (paused)' if game.paused else ''}", standings_text(game)),
        rows(everyone_button(game, 0)),
    )
