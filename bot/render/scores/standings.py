"""Who is winning."""

from collections.abc import Callable, Sequence
from functools import reduce

from bot.game.scores.standings import Standing, player_standings, team_standings
from bot.game.state import Game
from bot.render.actions import EveryonePage
from bot.render.kinds.wording import InBrief
from bot.render.kit import amounts
from bot.render.kit.cards import Button, Card, Note
from bot.render.kit.spans import Bold, Ping, Text
from bot.render.kit.text import percent, place
from solvers.phrases import Phrase, Words, phrase, plural

Details = Callable[[Standing], InBrief]

ALL_NAMED = 25  # up to this many players, everyone is named in the channel
ALL_NAMED_IN_TEAMS = 6  # the same for a round, when the teams have lines too
LEADERS_NAMED = 10
WINNERS_NAMED = 5


def side_name(game: Game, side: int) -> Words:
    return game.team_name(side) if game.setup.teams else game.name(side)


def versus(names: Sequence[Words]) -> Words:
    return reduce(lambda one, other: phrase("{one} v {other}", one=one, other=other), names)


def mention(game: Game, person: int) -> Ping | Words:
    """It notifies them, unless they have been erased."""
    return Ping(person, game.name(person)) if person > 0 else game.name(person)


def is_crowd(game: Game) -> bool:
    return len(game.players) > ALL_NAMED


def has_only_teams(game: Game) -> bool:
    """In a round's results. Its players are then behind Everyone."""
    return bool(game.setup.teams) and len(game.players) > ALL_NAMED_IN_TEAMS


def everyone_button(game: Game, round_number: int = 0) -> Button | None:
    """Round 0 lists the standings alone."""
    has_more = is_crowd(game) or (round_number and has_only_teams(game))
    return Button(phrase("Everyone"), EveryonePage(game.id, round_number, 0)) if has_more else None


def standing_line(standing: Standing, label: Words | Text, after: Words | Text = "") -> Text:
    return Text(place(standing.place), " ", label, " ", amounts.points_in_brief(standing.points), after)


def and_more(unnamed: int) -> Phrase | None:
    """To end a list."""
    return plural("…and {n:,} more", "…and {n:,} more", n=unnamed) if unnamed > 0 else None


def share(worth: int, most: int) -> Text:
    return Text(" (", percent(worth, most), ")") if most else Text()


def in_brief(lead: Words | Text, brief: InBrief) -> Card:
    return Card(Text(lead, brief.beside), Note(brief.beneath) if brief.beneath else None)


def standings(game: Game, of_player: Details | None = None, of_team: Details | None = None) -> Card:
    players = player_standings(game)
    if not players:
        return Card(phrase("Nobody has answered.") if game.over else phrase("Nobody has answered yet."))
    shown = players[:LEADERS_NAMED] if len(players) > ALL_NAMED else players

    def entry(standing: Standing, label: Words, details: Details | None) -> Card:
        return in_brief(standing_line(standing, label), details(standing) if details else InBrief())

    def label(player: int) -> Words:
        """A team's own name would wrap every line on a phone."""
        if "" not in game.setup.teams:
            return game.name(player)
        return phrase("{name} (Team {team})", name=game.name(player), team=str(game.side(player)))

    teams = (
        [entry(team, game.team_name(team.side), of_team) for team in team_standings(game)] if game.setup.teams else []
    )
    return Card(
        *teams,
        Text(Bold(phrase("Players"))) if teams else None,
        *(entry(player, label(player.side), of_player) for player in shown),
        and_more(len(players) - len(shown)),
    )
