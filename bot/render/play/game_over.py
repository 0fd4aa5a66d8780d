"""The end of a game: the winner, the race and the awards."""

from collections.abc import Mapping, Sequence
from itertools import islice, takewhile

from bot.game.days import DAY_SECONDS
from bot.game.hosting.disputes import open_disputes
from bot.game.modes.channel import mode_of
from bot.game.play.flow import human_answered
from bot.game.records.results import (
    has_a_winner,
    is_a_draw,
)
from bot.game.rounds import Round
from bot.game.scores.awards import Award, awards
from bot.game.scores.marks import valid_answers
from bot.game.scores.maximum import game_maximum, players_worth, teams_worth
from bot.game.scores.standings import Standing, leaders, player_standings, running_totals, side_standings
from bot.game.state import Ending, Game
from bot.render.actions import MyResult, Recap, Rematch
from bot.render.hosting.disputes import disputes_button
from bot.render.hosting.friendlies import friendly_line
from bot.render.kinds import in_public, wording_of
from bot.render.kinds.wording import InBrief
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading
from bot.render.kit.spans import Bold, Text
from bot.render.pictures import Runner, Scoreboard
from bot.render.play.reveals import everyone_file
from bot.render.play.what_lasts import what_lasts
from bot.render.scores.standings import WINNERS_NAMED, Details, everyone_button, mention, share, side_name, standings
from solvers.phrases import Joined, Phrase, Words, phrase, plural
from solvers.wording import COLON, listed

RUNNERS = 5
ROUNDS_BESIDE_A_NAME = 5
_HEADINGS = {
    Ending.FINISHED: phrase("Game over"),
    Ending.STOPPED: phrase("Game stopped"),
    Ending.ABANDONED: phrase("Game over: nobody seems to be playing"),
    Ending.LEFT: phrase("Game over: nobody seems to be playing"),
    Ending.GAVE_WAY: phrase("Game over"),
}


def final_card(game: Game) -> Card:
    rematch = Button(phrase("Rematch"), Rematch(game.id), "primary")
    if game.ending is Ending.MISSED:
        missed = phrase("The quiz was missed, as I was away at its start.")
        if game.setup.title:
            missed = phrase("{quiz} was missed, as I was away at its start.", quiz=game.setup.title)
        return Card(Text("⌛ ", mention(game, game.hosts[0]), COLON, missed))
    if game.ending is Ending.STOPPED and mode_of(game).runs_itself and not game.rounds:
        return Card(phrase("🚪 The lobby has closed, and nothing was played."))
    if game.ending not in _HEADINGS:
        return Card(phrase("The duel was not accepted, so it is off."), Buttons(rematch))
    heading, winners = _HEADINGS[game.ending], winners_line(game) if has_a_winner(game) else None
    title = game.setup.title
    top = Card(
        colours.CORAL,
        Subheading(Joined(" ", ["🏁", heading])),
        Note(title) if title else None,
        why_it_ended(game),
        Text("🏆 ", winners) if winners else None,
    )
    if not game.closed_rounds or not player_standings(game):
        return Card(top, Buttons(rematch))
    most, tie_break, runners = game_maximum(game), _tie_break(game), _runners(game)
    of_player = _details(players_worth(game), most, {} if game.setup.teams else runners)
    return Card(
        Scoreboard(tuple(runners.values())) if game.setup.pictures and runners else None,
        top,
        tie_break,
        standings(game, of_player, _details(teams_worth(game), most, runners)),
        award_lines(game),
        Note(phrase("Percentages are of a maximum of {most}.", most=most)) if most else None,
        friendly_line(game),
        everyone_file(game, None),
        what_lasts(game),
        last_buttons(game),
    )


def why_it_ended(game: Game) -> Phrase | None:
    """For one that ended early by itself. A stop has been announced already."""
    match game.ending:
        case Ending.GAVE_WAY:
            return phrase(
                "{host}: it has ended as it stood, as this channel is needed.", host=mention(game, game.hosts[0])
            )
        case Ending.LEFT:
            waited = amounts.days(mode_of(game).patience // DAY_SECONDS)
            return phrase("It has ended as it stood, as nobody moved it on for {days}.", days=waited)
        case Ending.ABANDONED if game.closed_rounds:
            silent = list(takewhile(lambda round_: not human_answered(round_), reversed(game.closed_rounds)))
            return phrase(
                "It has ended as it stood, after {rounds} with no answer.", rounds=amounts.rounds(len(silent))
            )
        case Ending.ABANDONED:
            return phrase("Too few players were left.")
    return None


def last_buttons(game: Game) -> Card:
    """For a game that was played."""
    my_result = Button(phrase("My result"), MyResult(game.id, len(game.closed_rounds)))
    return Card(
        Buttons(
            Button(phrase("Rematch"), Rematch(game.id), "primary"), Button(phrase("Recap"), Recap(game.id)), my_result
        ),
        Buttons(everyone_button(game), disputes_button(game) if open_disputes(game) else None),
    )


def _runners(game: Game) -> dict[int, Runner]:
    leading = side_standings(game)[:RUNNERS]
    return {s.side: Runner(s.place, side_name(game, s.side), running_totals(game, s.side)) for s in leading}


def _details(worth: Mapping[int, int], most: int, runners: Mapping[int, Runner]) -> Details:
    """Each one's share of the maximum, and for those in the picture, their race."""

    def details(standing: Standing) -> InBrief:
        totals = runners[standing.side].totals if standing.side in runners else ()
        theirs, race = share(worth.get(standing.side, 0), most), " › ".join(map(str, totals))
        if len(totals) > ROUNDS_BESIDE_A_NAME:
            return InBrief(theirs, race)
        return InBrief(Text(theirs, " · ", race) if len(totals) > 1 else theirs)

    return details


def _tie_break(game: Game) -> Words:
    """Blank if there was none, or if a ruling has since parted the leaders."""
    played = [round_ for round_ in game.closed_rounds if round_.contenders]
    if not played or len(side_standings(game)) < 2 or game.resigned is not None:
        return ""
    first, second = side_standings(game)[:2]
    if second.points != first.points:
        return ""
    if second.place == first.place:
        return plural(
            "Still level on {points} after {n:,} tie-break.",
            "Still level on {points} after {n:,} tie-breaks.",
            points=first.points,
            n=len(played),
        )
    return phrase(
        "Level on {points}, {winner} won the tie-break with {word}.",
        points=first.points,
        winner=side_name(game, first.side),
        word=_won_with(game, played, first.side),
    )


def _won_with(game: Game, tie_breaks: Sequence[Round], side: int) -> Words:
    """The answer that last won one of them for that side."""
    words = {}
    for round_ in tie_breaks:
        for player, answer in islice(valid_answers(game, round_).items(), 1):
            words[game.side(player)] = in_public(round_.board, answer)
    return words[side]


def winners_line(game: Game) -> Phrase:
    names = [Bold(side_name(game, side)) for side in leaders(game)]
    if game.resigned is not None and game.ending is Ending.STOPPED and len(game.setup.seats) > 1:
        return phrase("{winner} wins, as {loser} stopped the duel.", winner=names[0], loser=game.name(game.resigned))
    if is_a_draw(game):
        return phrase("It is a draw.")
    if len(names) == 1:
        return phrase("{winner} wins!", winner=names[0])
    return phrase("{winners} share the win!", winners=listed(names, WINNERS_NAMED))


def award_lines(game: Game) -> Card:
    return Card(*(Note(_award_line(game, award)) for award in awards(game)))


def _award_line(game: Game, award: Award) -> Words:
    names = listed([game.name(player) for player in award.winners], 3)
    return wording_of(award.round.board).award(award, names)
