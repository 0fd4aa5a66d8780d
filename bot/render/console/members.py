"""The console's pages and forms for one member."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.game.console.suspensions import Suspension
from bot.game.days import local
from bot.game.events import Who
from bot.game.hosting.rulings import OpenGame
from bot.game.names import told_apart
from bot.game.quiz.teams import Team, tag_of
from bot.game.quiz.when import in_words
from bot.game.records.leaderboards import Stats
from bot.game.state import DELETED_PLAYER, Game
from bot.render.actions import KeepRecords, RemovePlayer, ResetRecords
from bot.render.console import actions
from bot.render.console.actions import MARK_LENGTH, Console, Fill, MemberPage, MoveMember, Submit, TakeOut, carried
from bot.render.console.disputes import Whereabouts, name_of
from bot.render.console.parts import LONGEST_NAME, back, question
from bot.render.kit import colours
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
    Page,
    Subheading,
    Tip,
)
from bot.render.kit.spans import Bold, Channel
from bot.render.records.leaderboards import totals
from solvers.phrases import Joined, Phrase, phrase, phrase_as, plural


@dataclass(frozen=True)
class About:
    member: Who
    team: Team | None
    stats: Stats | None
    suspension: Suspension | None
    games: Sequence[OpenGame]


def members_page(barred: Sequence[Suspension], zone: str, number: int, *, may_reset: bool) -> Card:
    page = Page.of(number, MOST_OPTIONS, len(barred))
    names = told_apart({each.member.id: each.member.name for each in barred if each.member})

    def lifting(each: Suspension) -> Option:
        return Option.leading_to(
            _lift(each), names[each.member.id] if each.member else DELETED_PLAYER, _how_long(each, zone)
        )

    return Card(
        colours.CORAL,
        Subheading(phrase("🙋 Members")),
        plural("{n:,} member is barred.", "{n:,} members are barred.", n=len(barred)) if barred else None,
        MemberChooser(phrase("Choose a member"), actions.ChooseMember()),
        Chooser(phrase("Lift a bar"), [lifting(barred[index]) for index in page.span]),
        page.pager(lambda wanted: Console("members", wanted)),
        Buttons(Button(phrase("Find by name"), Fill("find")), back("home")),
        Buttons(Button(phrase("Reset all records"), actions.OfferReset(), "danger")) if may_reset else None,
        Tip(phrase("Find by name also finds those who have left the server.")),
    )


def found_page(found: Mapping[int, str]) -> Card:
    shown_as = told_apart(found)
    ordered = sorted(found, key=lambda user: shown_as[user].casefold())[:MOST_OPTIONS]
    options = [Option.leading_to(MemberPage(*carried(Who(user, found[user]))), shown_as[user]) for user in ordered]
    counted = plural("{n:,} name has that in it.", "{n:,} names have that in them.", n=len(found))
    return Card(
        colours.CORAL,
        counted if found else phrase("Nobody with a record or a team here has that in their name."),
        Chooser(phrase("Choose a member"), options),
        Tip(phrase("Give more of the name to see the rest.")) if len(found) > MOST_OPTIONS else None,
        Buttons(Button(phrase("Find by name"), Fill("find")), back("members")),
    )


def member_page(about: About, teams: Sequence[Team], where: Whereabouts) -> Card:
    member, team, suspension = about.member, about.team, about.suspension
    games = [each for each in about.games if member.id not in each.game.taken_out]
    live = next((each.game for each in games if not each.game.over), None)
    moves = [
        Option.leading_to(MoveMember(*carried(member), tag_of(each.name)), each.name) for each in teams if each != team
    ]
    if team:
        moves.insert(0, Option.leading_to(MoveMember(*carried(member), ""), phrase("Drop from {team}", team=team.name)))
    return Card(
        colours.CORAL,
        Subheading(Joined(" ", ["🙋", member.name])),
        Note(Joined(" · ", [team and team.name, totals(about.stats) if about.stats else phrase("No record here")])),
        Joined(" ", ["🚫", _how_long(suspension, where.zone)]) if suspension else None,
        phrase("In the game in {channel} now.", channel=Channel(live.channel)) if live else None,
        Buttons(
            Button(phrase("Take out"), TakeOut(live.id, member.id), "danger") if live else None,
            Button(
                phrase("Change the bar") if suspension else phrase_as("a button", "Bar"),
                Fill("bar", *map(str, carried(member))),
            ),
            Button(phrase("Lift the bar"), _lift(suspension), "success") if suspension else None,
        ),
        Chooser(
            phrase("Take them out of a game"), [where.option(each, TakeOut(each.game.id, member.id)) for each in games]
        ),
        Chooser(phrase("Move them to a team"), moves),
        Buttons(
            back("members"), Button(phrase("Take off the records"), actions.OfferRemoval(*carried(member)), "danger")
        ),
    )


def taking_out_question(game: Game, member: Who) -> Card:
    warning = Card(
        phrase(
            "Take {member} out of {game} in {channel}?",
            member=Bold(member.name),
            game=Bold(name_of(game)),
            channel=Channel(game.channel),
        ),
        phrase("None of their answers will count, for them or their team. The channel is told."),
    )
    return question(
        warning, phrase("Take them out"), TakeOut(game.id, member.id, is_sure=True), MemberPage(*carried(member))
    )


def removal_question(member: Who) -> Card:
    warning = Card(
        phrase(
            "This removes {name} from this server's leaderboards, ratings, stats, seasons and leagues.",
            name=Bold(member.name),
        ),
        phrase("What others gained or lost against them stays. It cannot be undone."),
    )
    return question(warning, phrase_as("a player from the records", "Remove"), RemovePlayer(member.id), KeepRecords())


def lifting_question(mark: str) -> Card:
    warning = phrase("Lift this bar? They have erased their data, so I could not tell you whom to bar again.")
    return question(Card(warning), phrase("Lift it"), actions.LiftBar(mark, is_sure=True), Console("members"))


def reset_question() -> Card:
    warning = phrase(
        "This clears {everyones} points, ratings and stats in this server. It cannot be undone.",
        everyones=Bold(phrase_as("whose points, ratings and stats are cleared", "everyone's")),
    )
    return question(Card(warning), phrase_as("the records", "Reset"), ResetRecords(), KeepRecords())


def find_form() -> Form:
    field = Field(phrase("Name"), "", LONGEST_NAME, phrase("Or part of it, or their id"), name="name")
    return Form(phrase("Find by name"), Submit("find"), field)


def bar_form(member: Who) -> Form:
    hint = phrase("Leave it blank to bar them for good. They are taken out of any game that they are in")
    days = Field(phrase("For how many days"), "7", 8, hint, name="days", required=False)
    return Form(phrase("Bar {member}", member=member.name), Submit("bar", *map(str, carried(member))), days)


def _lift(suspension: Suspension) -> actions.LiftBar:
    """It asks first if there would be no name to bar again."""
    return actions.LiftBar(suspension.mark[:MARK_LENGTH], is_sure=suspension.member is not None)


def _how_long(suspension: Suspension, zone: str) -> Phrase:
    if suspension.until is None:
        return phrase("Barred for good")
    return phrase("Barred until {when}", when=in_words(local(suspension.until, zone)))
