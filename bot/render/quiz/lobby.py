"""The part of an opening where people gather: who is in which team, and when it starts."""

from collections.abc import Iterable, Sequence

from bot.game.modes.channel import mode_of
from bot.game.play import clock
from bot.game.state import Game
from bot.render.actions import ChooseTeam
from bot.render.kit import amounts
from bot.render.kit.cards import Button, Buttons, Card, Tip
from bot.render.kit.spans import Bold, Moment, Text
from bot.render.play.boards import next_button
from bot.render.quiz.teams import roster, rosters_line
from solvers.phrases import Phrase, Words, phrase, phrase_as, plural
from solvers.wording import listed

NAMES_SHOWN = 25
_CHOOSE_A_TEAM = phrase("Choose a team, or be put in the smallest. A team scores its best answer each round.")


def lobby_card(game: Game) -> Card:
    """Its team buttons stay when it has started, for latecomers."""
    teams = game.setup.teams_by_number
    buttons = [Button(name, ChooseTeam(game.id, number), "primary") for number, name in teams.items()]
    may_join, rosters = game.in_lobby and not teams, mode_of(game).rosters
    return Card(
        _CHOOSE_A_TEAM if teams and not rosters.are_locked else None,
        rosters_line(rosters),
        who_is_here(game),
        _new_teams(game) if mode_of(game).standing_teams and game.in_lobby and not rosters.are_locked else None,
        _when_it_starts(game) if game.in_lobby else None,
        None if game.over else Buttons(*buttons),
        Buttons(
            Button(phrase_as("a button", "Join"), ChooseTeam(game.id, 0), "primary") if may_join else None,
            start_button(game),
        ),
    )


def start_button(game: Game) -> Button | None:
    return next_button(game) if game.in_lobby and (game.setup.host_paced or mode_of(game).runs_itself) else None


def lobby_receipt(game: Game, team: int) -> Card:
    if team:
        name, size = Bold(game.team_name(team)), amounts.players(len(_members(game, team)))
        return Card(phrase("You are in {team}, which has {players}.", team=name, players=size))
    if others := len(game.players) - 1:
        return Card(plural("You are in, with {n:,} other so far.", "You are in, with {n:,} others so far.", n=others))
    return Card(phrase("You are in, and the first."))


def who_is_here(game: Game) -> Card:
    teams = {name: _members(game, number) for number, name in game.setup.teams_by_number.items()}
    if teams:
        return roster({name: members for name, members in teams.items() if members})
    here = [game.name(player) for player in _still_in(game, game.players)]
    return Card(Text(Bold(phrase_as("who is in the lobby", "Here:")), " ", listed(here, NAMES_SHOWN)) if here else None)


def _members(game: Game, team: int) -> Sequence[Words]:
    return [game.name(player) for player in _still_in(game, game.people) if game.side(player) == team]


def _still_in(game: Game, people: Iterable[int]) -> list[int]:
    out = game.taken_out
    return [player for player in people if player > 0 and player not in out]


def _new_teams(game: Game) -> Phrase | Tip:
    if len(game.setup.teams_by_number) < 2:
        return phrase("Make a team with /team create. With fewer than two, everyone plays alone.")
    return Tip(phrase("/team create makes another. You stay in your team from week to week."))


def _when_it_starts(game: Game) -> Phrase:
    if game.paused:
        return phrase("⏸️ Paused.")
    if game.setup.host_paced:
        return phrase("The host starts it with Next.")
    return phrase("It starts {when}.", when=Moment(clock.wait_ends_at(game)))
