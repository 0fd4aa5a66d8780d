"""The console's pages and forms for the server's teams."""

from collections.abc import Sequence

from bot.game.events import Who
from bot.game.names import LONGEST_TEAM_NAME, told_apart
from bot.game.quiz.teams import Rosters, Team, tag_of
from bot.render.console.actions import AddToTeam, Fill, LockRosters, MemberPage, RemoveTeam, Submit, TeamPage, carried
from bot.render.console.parts import back, question
from bot.render.kit import amounts, colours
from bot.render.kit.cards import (
    MOST_OPTIONS,
    Button,
    Buttons,
    Card,
    Chooser,
    Field,
    Form,
    MemberChooser,
    Note,
    Option,
    Subheading,
    Tip,
)
from bot.render.kit.spans import Bold
from bot.render.quiz.teams import rosters_line
from solvers.phrases import Joined, phrase, plural
from solvers.wording import listed

NAMES_SHOWN = 12
LISTS_OF_MEMBERS = 3


def teams_page(teams: Sequence[Team], removed: Sequence[str], rosters: Rosters) -> Card:
    """Those that have been removed are still in the seasons' tables."""
    standing = [
        Option.leading_to(TeamPage(tag_of(each.name)), each.name, amounts.players(len(each.members))) for each in teams
    ]
    former = [Option.leading_to(TeamPage(tag_of(name)), name) for name in removed[:MOST_OPTIONS]]
    players = amounts.players(sum(len(team.members) for team in teams))
    counted = plural("{n} team, with {players}.", "{n} teams, with {players}.", players=players, n=len(teams))
    return Card(
        colours.CORAL,
        Subheading(phrase("👥 Teams")),
        counted if teams else phrase("This server has no teams yet."),
        rosters_line(rosters),
        Chooser(phrase("Open a team"), standing),
        Chooser(phrase("Or one that has been removed"), former),
        Buttons(
            Button(phrase("Cap the size"), Fill("cap")),
            Button(
                phrase("Unlock rosters") if rosters.are_locked else phrase("Lock rosters"),
                LockRosters(not rosters.are_locked),
            ),
        ),
        Buttons(Button(phrase("New team"), Fill("team")), back("home")),
    )


def team_page(team: Team) -> Card:
    tag, names = tag_of(team.name), told_apart(team.members)
    options = [
        Option.leading_to(MemberPage(*carried(Who(user, team.members[user]))), name) for user, name in names.items()
    ]
    lists = [options[start : start + MOST_OPTIONS] for start in range(0, len(options), MOST_OPTIONS)]
    return Card(
        colours.CORAL,
        Subheading(Joined(" ", ["👥", team.name])),
        listed(list(names.values()), NAMES_SHOWN) if names else phrase("Nobody is in it."),
        *(Chooser(phrase("Move or drop a member"), some) for some in lists[:LISTS_OF_MEMBERS]),
        Tip(phrase("Members, and then Find by name, has the rest.")) if len(lists) > LISTS_OF_MEMBERS else None,
        MemberChooser(phrase("Add a member"), AddToTeam(tag)),
        Buttons(
            Button(phrase("Rename"), Fill("rename", tag)),
            Button(phrase("Remove"), RemoveTeam(tag), "danger"),
            back("teams"),
        ),
    )


def former_team_page(name: str) -> Card:
    return Card(
        colours.CORAL,
        Subheading(Joined(" ", ["👥", name])),
        phrase("It has been removed, and is still in a season's table."),
        Buttons(Button(phrase("Rename"), Fill("rename", tag_of(name))), back("teams")),
    )


def removal_question(name: str) -> Card:
    warning = Card(
        phrase("Remove {team}? Its members will be in no team.", team=Bold(name)),
        Note(phrase("The season points that it has won stay in the table.")),
    )
    return question(warning, phrase("Remove it"), RemoveTeam(tag_of(name), is_sure=True), TeamPage(tag_of(name)))


def name_form(name: str = "") -> Form:
    """For a new team, or for the one that has this name."""
    everywhere = phrase("It keeps its points, and old tables get the new name") if name else None
    return Form(
        phrase("Rename the team") if name else phrase("New team"),
        Submit("rename", tag_of(name)) if name else Submit("team"),
        Field(phrase("Name"), "", LONGEST_TEAM_NAME, everywhere, name="name", value=name),
    )


def cap_form(rosters: Rosters) -> Form:
    hint = phrase("Blank for any size. A team that is larger already keeps its members")
    most = Field(
        phrase("Most members in a team"), "", 8, hint, name="most", value=str(rosters.most or ""), required=False
    )
    return Form(phrase("Cap the size"), Submit("cap"), most)
