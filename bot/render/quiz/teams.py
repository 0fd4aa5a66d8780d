"""Who is in which team."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from bot.game.names import told_apart
from bot.game.quiz.teams import Rosters, Team, team_of
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Card, Heading, Listing, Tip
from bot.render.kit.layout import message_length
from bot.render.kit.markdown import markdown
from bot.render.kit.spans import Bold
from solvers.phrases import Catalogue, Phrase, Words, phrase
from solvers.wording import listed

ROOM = 1400  # characters, so that the largest lobby is one message
LINE = 24  # of those, for a line's punctuation and numbers


class _AsManyAsFit(Phrase):
    """A team's members. The room that its name leaves for them is known only once that is in words."""

    def __init__(self, team: Words, members: Sequence[Words], room: int) -> None:
        self.team, self.members, self.room = team, tuple(members), room

    def pieces(self, catalogue: Catalogue) -> Iterator[str]:
        def length(name: Words) -> int:
            """As Discord may count it: escaped, and with an emoji as two."""
            return message_length(markdown(Card(name), catalogue))

        left = self.room - length(self.team) - LINE
        fitting = sum(so_far <= left for so_far in accumulate(length(member) + 2 for member in self.members))
        yield catalogue.words(listed(self.members, fitting) if fitting else amounts.players(len(self.members)))


def roster(teams: Mapping[Words, Sequence[Words]], room: int = ROOM) -> Card:
    """Each team has an equal share of the room, and names as many as fit."""

    def line(team: Words, members: Sequence[Words]) -> Phrase:
        if not members:
            return phrase("{team}: nobody yet", team=Bold(team))
        return phrase("{team}: {members}", team=Bold(team), members=_AsManyAsFit(team, members, room // len(teams)))

    return Card(Listing(line(team, members) for team, members in teams.items()) if teams else None)


def rosters_line(rosters: Rosters) -> Phrase | None:
    if rosters.are_locked:
        return phrase("🔒 The rosters are locked. Whoever has no team plays alone.")
    return phrase("A team can have {players}.", players=amounts.players(rosters.most)) if rosters.most else None


def teams_card(teams: Sequence[Team], asker: int, rosters: Rosters) -> Card:
    if not teams:
        return Card(phrase("This server has no teams yet."), Tip(phrase("/team create makes one.")))
    mine = team_of(teams, asker)
    names = told_apart({user: name for team in teams for user, name in team.members.items()})
    return Card(
        colours.CORAL,
        Heading(phrase("👥 Teams")),
        roster({team.name: [names[user] for user in team.members] for team in teams}, 4 * ROOM),
        rosters_line(rosters),
        phrase("You are in {team}.", team=Bold(mine.name)) if mine else Tip(phrase("/team join puts you in one.")),
    )


def joined_card(name: str, team: str, left: Team | None, *, is_new: bool = False) -> Card:
    if not left or left.name == team:
        said = phrase("👥 {name} has made the team {team}.") if is_new else phrase("👥 {name} is now in {team}.")
        return Card(said.of(name=name, team=Bold(team)))
    if is_new:
        said = phrase("👥 {name} has made the team {team}, and has left {old_team}.")
    else:
        said = phrase("👥 {name} is now in {team}, and has left {old_team}.")
    return Card(said.of(name=name, team=Bold(team), old_team=left.name))


def staying_line(team: Words) -> Phrase:
    return phrase("In the quiz that is under way, they stay with {team}.", team=team)
