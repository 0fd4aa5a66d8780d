"""The end of a game: the winner, the race and the awards."""

from collections.abc import Mapping, Sequence
from itertools import islice, takewhile

from bot.game.days import DAY_SECONDS
from bot.game.hosting.disputes import open_disputes
from bot.game.modes.channel import mode_of
from bot.game.play.flow import human_answered
from bot.game.records.results import (
    SOLO_ROUNDS,
    for_the_record,
    has_a_winner,
    is_solo,
    is_too_short_to_lose,
    may_gain,
    rated_places,
)
from bot.game.rounds import Round
from bot.game.scores.awards import Award, awards
from bot.game.scores.marks import rulings_in_force, valid_answers
from bot.game.scores.maximum import game_maximum, players_worth, teams_worth
from bot.game.scores.standings import Standing, leaders, running_totals, side_standings
from bot.game.state import Ending, Game
from bot.render.actions import MyResult, Recap, Rematch
from bot.render.hosting.disputes import disputes_button
from bot.render.hosting.friendlies import friendly_line
from bot.render.kinds import in_public, wording_of
from bot.render.kinds.wording import InBrief
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading, Tip
from bot.render.kit.plain import plain
from bot.render.kit.spans import Bold, Text, joined
from bot.render.kit.text import count
from bot.render.pictures import Runner, Scoreboard
from bot.render.play.reveals import everyone_file
from bot.render.scores.standings import Details, everyone_button, mention, share, side_name, standings
from solvers.wording import listed

WINNERS_NAMED = 5
RUNNERS = 5
ROUNDS_BESIDE_A_NAME = 5
_HEADINGS = {
    Ending.FINISHED: "Game over",
    Ending.STOPPED: "Game stopped",
    Ending.ABANDONED: "Game over: nobody seems to be playing",
    Ending.LEFT: "Game over: nobody seems to be playing",
    Ending.GAVE_WAY: "Game over",
}


def final_card(game: Game) -> Card:
    rematch = Button("Rematch", Rematch(game.id), "primary")
    if game.ending is Ending.MISSED:
        missed = f"{game.setup.title or 'The quiz'} was missed, as I was away at its start."
        return Card(Text("⌛ ", mention(game, game.hosts[0]), f": {missed}"))
    if game.ending not in _HEADINGS:
        return Card("The duel was not accepted, so it is off.", Buttons(rematch))
    heading, winners = _HEADINGS[game.ending], winners_line(game) if has_a_winner(game) else None
    title = game.setup.title
    top = Card(
        colours.CORAL,
        Subheading(f"🏁 {heading}"),
        Note(title) if title else None,
        why_it_ended(game),
        Text("🏆 ", winners) if winners else None,
    )
    if not game.closed_rounds or not game.players:
        return Card(top, Buttons(rematch))
    most, tie_break, runners = game_maximum(game), _tie_break(game), _runners(game)
    scoreboard = Scoreboard(plain(Card(winners or f"{heading}.")), tuple(runners.values()), tie_break)
    of_player = _details(players_worth(game), most, {} if game.setup.teams else runners)
    return Card(
        scoreboard if game.setup.pictures else None,
        top,
        tie_break,
        standings(game, of_player, _details(teams_worth(game), most, runners)),
        award_lines(game),
        Note(f"Percentages are of a maximum of {most}.") if most else None,
        friendly_line(game),
        everyone_file(game, None),
        what_lasts(game),
        last_buttons(game),
    )


def why_it_ended(game: Game) -> Text | str | None:
    """For one that ended early by itself. A stop has been announced already."""
    match game.ending:
        case Ending.GAVE_WAY:
            return Text(mention(game, game.hosts[0]), ": it has ended as it stood, as this channel is needed.")
        case Ending.LEFT:
            waited = count(mode_of(game).patience // DAY_SECONDS, "day")
            return f"It has ended as it stood, as nobody moved it on for {waited}."
        case Ending.ABANDONED if game.closed_rounds:
            silent = list(takewhile(lambda round_: not human_answered(round_), reversed(game.closed_rounds)))
            return f"It has ended as it stood, after {count(len(silent), 'round')} with no answer."
        case Ending.ABANDONED:
            return "Too few players were left."
    return None


def last_buttons(game: Game) -> Card:
    """For a game that was played."""
    my_result = Button("My result", MyResult(game.id, len(game.closed_rounds)))
    return Card(
        Buttons(Button("Rematch", Rematch(game.id), "primary"), Button("Recap", Recap(game.id)), my_result),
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
        return InBrief(f"{theirs} · {race}" if len(totals) > 1 else theirs)

    return details


def _tie_break(game: Game) -> str:
    """Blank if there was none, or if a ruling has since parted the leaders."""
    played = [round_ for round_ in game.closed_rounds if round_.contenders]
    first, *others = side_standings(game)
    if not played or not others or others[0].points != first.points or game.resigned is not None:
        return ""
    if others[0].place == first.place:
        return f"Still level on {first.points} after {count(len(played), 'tie-break')}."
    word = _won_with(game, played, first.side)
    return f"Level on {first.points}, {side_name(game, first.side)} won the tie-break with {word}."


def _won_with(game: Game, tie_breaks: Sequence[Round], side: int) -> str:
    """The answer that last won one of them for that side."""
    words = {}
    for round_ in tie_breaks:
        for player, answer in islice(valid_answers(game, round_).items(), 1):
            words[game.side(player)] = in_public(round_.board, answer)
    return words[side]


def what_lasts(game: Game) -> Card:
    """What the records make of it, where that is not what its scores say."""
    if game.friendly:
        return Card()
    tips = []
    if game.resigned is not None and len(game.setup.seats) < 2:
        tips.append(f"{game.name(game.resigned)} is last, as they stopped the game.")
    record, rated = for_the_record(game), rated_places(game)
    if game.stood and game.stood.rounds < len(game.closed_rounds) and human_answered(game.round):
        tips.append("The round that was cut short counts for no leaderboard, rating or stats.")
        if record.rounds and leaders(record) != leaders(game):
            winners = [side_name(game, side) for side in leaders(record)]
            tips.append(f"So on the records, first place goes to {listed(winners, WINNERS_NAMED)}.")
    if barred := [game.name(player) for player in rated if not may_gain(game, player) and player != game.resigned]:
        tips.append(f"It was not played out, so it brings {listed(barred)} no win or rise in rating.")
    if rated and is_too_short_to_lose(game):
        tips.append("It ended before half-way, so only whoever started or paused it can lose rating.")
    if game.ending is Ending.STOPPED and not has_a_winner(game) and not game.stood and not is_solo(game):
        tips.append("It was called off, so the points count and nobody is rated.")
    if is_solo(game):
        rounds = f", for its first {SOLO_ROUNDS} rounds" if len(game.closed_rounds) > SOLO_ROUNDS else ""
        tips.append(
            f"Of your games alone or against the computer, the first each day counts on the leaderboard{rounds}."
        )
    elif any(not ruling.official for ruling in rulings_in_force(game)):
        tips.append("Leaderboards, ratings and stats leave out the rulings that no official made.")
    return Card(*map(Tip, tips))


def winners_line(game: Game) -> Text:
    names = [Bold(side_name(game, side)) for side in leaders(game)]
    if game.resigned is not None and game.ending is Ending.STOPPED and len(game.setup.seats) > 1:
        return Text(names[0], f" wins, as {game.name(game.resigned)} stopped the duel.")
    if len(names) == 1:
        return Text(names[0], " wins!")
    unnamed = len(names) - WINNERS_NAMED
    first, last = (names[:WINNERS_NAMED], f"{unnamed:,} more") if unnamed > 0 else (names[:-1], names[-1])
    return Text(joined(", ", first), " and ", last, " share the win!")


def award_lines(game: Game) -> Card:
    return Card(*(Note(_award_line(game, award)) for award in awards(game)))


def _award_line(game: Game, award: Award) -> str:
    names = listed([game.name(player) for player in award.winners], 3)
    return f"{wording_of(award.round.board).award(award)}, {names}"
