"""A tournament's draws and its table, as text, a picture and a spreadsheet."""

from collections.abc import Sequence

from bot.game.modes.channel import mode_of
from bot.game.modes.tournament import DRAW_SECONDS
from bot.game.play.making_way import is_protected
from bot.game.rounds import Round
from bot.game.scores.standings import Standing, as_it_stood, player_standings
from bot.game.state import Game, Phase
from bot.game.tournament import entrants, matches
from bot.game.tournament.draws import (
    Swiss,
    awaits_a_draw,
    games_planned,
    present,
    takes_players,
)
from bot.game.tournament.matches import Outcome
from bot.render.actions import ChooseTeam, MyOpponent
from bot.render.kit import colours
from bot.render.kit.amounts import duration
from bot.render.kit.cards import (
    Button,
    Buttons,
    Card,
    Cell,
    Listing,
    Note,
    Spreadsheet,
    Subheading,
    TextFile,
    Tip,
)
from bot.render.kit.spans import Bold, Moment, Text
from bot.render.kit.text import count, ordinal, place
from bot.render.pictures import Ladder, Rung
from bot.render.play.boards import next_button
from bot.render.scores.standings import LEADERS_NAMED, is_crowd
from solvers.wording import listed

RUNGS = 8
NAMES_SHOWN = 5
_RESULTS = {matches.WIN: "won", matches.TIED: "drew", 0: "lost"}


def join_button(game: Game) -> Button | None:
    return Button("Join", ChooseTeam(game.id, 0), "primary") if takes_players(game) else None


def draw_card(game: Game, number: int, now: float) -> Card:
    draw, is_to_come = Swiss.of(game).draws[number - 1], game.phase is Phase.BREAK and not game.paused
    lines = [Text(Bold(game.name(one)), " v ", Bold(game.name(other))) for one, other in draw.pairs]
    shown = lines[:LEADERS_NAMED] if is_crowd(game) else lines
    bye = None if draw.bye is None else Text(Bold(game.name(draw.bye)), " has a bye: a win, if they answer.")
    starts = Moment(now + DRAW_SECONDS, f"in {duration(DRAW_SECONDS)}")
    return Card(
        colours.CORAL,
        Subheading("⚔️ The final" if draw.is_the_final else f"⚔️ Game {number} of {games_planned(game)}: pairings"),
        Listing(shown),
        f"…and {count(len(lines) - len(shown), 'more pair')}" if shown != lines else None,
        bye,
        Note(Text("The first round starts ", starts, ".")) if is_to_come else None,
        TextFile("pairings.txt", Card(Listing(lines), bye)) if shown != lines else None,
        Buttons(
            Button("My opponent", MyOpponent(game.id)), join_button(game), next_button(game) if is_to_come else None
        ),
    )


def opponent_line(game: Game, player: int) -> Text:
    """In the latest draw."""
    draw, which = (
        Swiss.of(game).draws[-1],
        "the final" if Swiss.of(game).is_at_its_final else f"game {len(Swiss.of(game).draws)}",
    )
    if player not in draw.matches:
        return Text(f"You are not in {which}.")
    if (opponent := draw.opponent(player)) is None:
        return Text(f"You have the bye in {which}: a win if you answer, and the points that you score.")
    return Text(f"In {which} you play ", Bold(game.name(opponent)), ".")


def score_line(game: Game, outcome: Outcome) -> Text:
    name = game.name(outcome.player)
    if outcome.opponent is None:
        return Text(f"{name} ", Bold(str(outcome.points)), " (bye)")
    return Text(f"{name} ", Bold(f"{outcome.points} – {outcome.against}"), f" {game.name(outcome.opponent)}")


def table_between_games(game: Game, round_: Round) -> Card:
    """After that round. Once the next game is drawn, it has no more to say of what is to come."""
    then, is_waiting = as_it_stood(game, round_), awaits_a_draw(game) and round_ is game.round and not game.over
    return Card(
        table_card(then),
        spreadsheet(then) if is_crowd(game) else None,
        _what_is_next(game) if is_waiting else None,
        Buttons(join_button(game), next_button(game)) if is_waiting else None,
    )


def table_card(game: Game, asker: int | None = None, *, is_the_last: bool = False) -> Card:
    played = min(matches.games_finished(game), entrants.swiss_games_drawn(game))
    planned = games_planned(game)
    heading = "🏆 Final table" if is_the_last else f"🏆 Table after {played} of {count(planned, 'game')}"
    return Card(colours.CORAL, Subheading(heading), table_lines(game, asker))


def table_lines(game: Game, asker: int | None = None) -> Card:
    table = player_standings(game)
    shown = table[:LEADERS_NAMED] if is_crowd(game) else table
    return Card(
        Listing(_line(game, standing) for standing in shown),
        f"…and {len(table) - len(shown)} more" if len(shown) < len(table) else None,
        *(place_line(game, each) for each in table[len(shown) :] if each.side == asker),
    )


def place_line(game: Game, standing: Standing) -> Text:
    record = f"{_wins(game, standing.side)} and {count(standing.points, 'point')}"
    return Text("You are ", Bold(ordinal(standing.place)), f" of {len(player_standings(game))}, with {record}.")


def table_picture(game: Game, headline: str) -> Ladder:
    leading = player_standings(game)[:RUNGS]
    rungs = (Rung(each.place, game.name(each.side), each.points, _wins(game, each.side)) for each in leading)
    return Ladder(headline, tuple(rungs), "tournament")


def spreadsheet(game: Game) -> Spreadsheet:
    """A row for each player, with their opponent, result and score in each game."""
    numbers, records = range(1, matches.games_finished(game) + 1), matches.scorecards(game)
    parts = ("opponent", "result", "points", "against")
    rows: list[list[Cell]] = [
        [
            "place",
            "player",
            "wins",
            "points",
            *(f"{Swiss.of(game).game_name(n).lower()} {part}" for n in numbers for part in parts),
        ]
    ]
    by_game = [matches.outcomes(game, number) for number in numbers]
    for each in player_standings(game):
        half_wins = records[each.side].half_wins
        row: list[Cell] = [
            each.place,
            game.name(each.side),
            half_wins / 2 if half_wins % 2 else half_wins // 2,
            each.points,
        ]
        for outcomes in by_game:
            row += _cells(game, outcomes[each.side]) if each.side in outcomes else [None] * len(parts)
        rows.append(row)
    return Spreadsheet("tournament.csv", rows)


def _cells(game: Game, outcome: Outcome) -> Sequence[Cell]:
    if outcome.opponent is None:
        return None, "bye" if outcome.answered else "bye, unplayed", outcome.points, None
    return game.name(outcome.opponent), _RESULTS[outcome.half_wins], outcome.points, outcome.against


def _line(game: Game, standing: Standing) -> Text:
    gone = " · left" if standing.side in Swiss.of(game).absent else None
    name, points = game.name(standing.side), count(standing.points, "point")
    return Text(f"{place(standing.place)} {name}: ", Bold(_wins(game, standing.side)), f", {points}", gone)


def _wins(game: Game, player: int) -> str:
    whole, half = divmod(matches.scorecards(game)[player].half_wins, 2)
    if half:
        return f"{whole}½ wins" if whole else "½ win"
    return count(whole, "win")


def _what_is_next(game: Game) -> Card:
    field = entrants.next_lineup(game)
    is_the_final = field is not None and field.is_the_final
    silent = [
        game.name(player)
        for player in Swiss.of(game).absent
        if player > 0 and player in Swiss.of(game).draws[-1].matches
    ]
    return Card(
        f"Not in the next draw, unless they tap Join: {listed(silent, NAMES_SHOWN)}."
        if silent and join_button(game)
        else None,
        cut_short_line(game) if is_the_final else None,
        Tip(f"The host draws {'the final' if is_the_final else 'the next game'} with Next. {how_long_it_waits(game)}"),
    )


def how_long_it_waits(game: Game) -> str:
    rival = "a scheduled quiz" if is_protected(game) else "another game"
    return f"It waits for a week, but after {duration(mode_of(game).idle_seconds)} {rival} can take this channel."


def cut_short_line(game: Game) -> str | None:
    """For one that has no Swiss game to come."""
    if entrants.swiss_games_drawn(game) >= games_planned(game):
        return None
    cause = "everyone has had a bye" if len(present(game)) > 1 else "too few players are left"
    return f"There are fewer games than were planned, as {cause}."
