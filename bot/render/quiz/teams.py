"""Who is in which team."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from bot.game.names import told_apart
from bot.game.quiz.teams import Team, team_of
from bot.render.kit import colours
from bot.render.kit.cards import Card, Heading, Listing, Tip
from bot.render.kit.layout import message_length
from bot.render.kit.markdown import markdown
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import count
from solvers.wording import listed

ROOM = 1400  # characters, so that the largest lobby is one message
LINE = 24  # of those, for a line's punctuation and numbers


def roster(teams: Mapping[str, Sequence[str]], room: int = ROOM) -> Card:
    """Each team has an equal share of the room, and names as many as fit."""

    def line(name: str, members: Sequence[str]) -> Text:
        share = room // len(teams) - _length(name) - LINE
        fitting = sum(length <= share for length in accumulate(_length(member) + 2 for member in members))
        names = listed(members, fitting) if fitting else count(len(members), "player")
        return Text(Bold(name), f": {names if members else 'nobody yet'}")

    return Card(Listing(line(name, members) for name, members in teams.items()) if teams else None)


def _length(name: str) -> int:
    """As Discord may count it: escaped, and with an emoji as two."""
    return message_length(markdown(Card(name)))


def teams_card(teams: Sequence[Team], asker: int) -> Card:
    if not teams:
        return Card("This server has no teams yet.", Tip("/team create makes one."))
    mine = team_of(teams, asker)
    names = told_apart({user: name for team in teams for user, name in team.members.items()})
    return Card(
        colours.CORAL,
        Heading("👥 Teams"),
        roster({team.name: [names[user] for user in team.members] for team in teams}, 4 * ROOM),
        Text("You are in ", Bold(mine.name), ".") if mine else Tip("/team join puts you in one."),
    )


def joined_card(name: str, team: str, left: Team | None, *, is_new: bool = False) -> Card:
    leaving = f", and has left {left.name}" if left and left.name != team else ""
    return Card(Text(f"👥 {name} {'has made the team' if is_new else 'is now in'} ", Bold(team), f"{leaving}."))


def staying_line(team: str) -> str:
    return f"In the quiz that is under way, they stay with {team}."
