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
from bot.render.kit import amounts, colours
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
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import ordinal, place
from bot.render.pictures import Ladder, Rung
from bot.render.play.boards import after, next_button
from bot.render.scores.standings import LEADERS_NAMED, and_more, is_crowd
from solvers.phrases import ENGLISH, Phrase, Words, phrase, phrase_as, plural
from solvers.wording import COLON, listed

RUNGS = 8
NAMES_SHOWN = 5
_RESULTS = {
    matches.WIN: phrase_as("a result", "won"),
    matches.TIED: phrase_as("a result", "drew"),
    0: phrase_as("a result", "lost"),
}


def join_button(game: Game) -> Button | None:
    return Button(phrase_as("a button", "Join"), ChooseTeam(game.id, 0), "primary") if takes_players(game) else None


def draw_card(game: Game, number: int, now: float) -> Card:
    draw, is_to_come = Swiss.of(game).draws[number - 1], game.phase is Phase.BREAK and not game.paused
    lines = [phrase("{one} v {other}", one=Bold(game.name(a)), other=Bold(game.name(b))) for a, b in draw.pairs]
    shown = lines[:LEADERS_NAMED] if is_crowd(game) else lines
    unshown, bye = len(lines) - len(shown), None
    if draw.bye is not None:
        bye = phrase("{player} has a bye: a win, if they answer.", player=Bold(game.name(draw.bye)))
    heading = phrase("⚔️ The final")
    if not draw.is_the_final:
        heading = phrase("⚔️ Game {number} of {games}: pairings", number=number, games=games_planned(game))
    starts = after(duration(DRAW_SECONDS), now + DRAW_SECONDS)
    return Card(
        colours.CORAL,
        Subheading(heading),
        Listing(shown),
        plural("…and {n:,} more pair", "…and {n:,} more pairs", n=unshown) if unshown else None,
        bye,
        Note(phrase("The first round starts {when}.", when=starts)) if is_to_come else None,
        TextFile("pairings.txt", Card(Listing(lines), bye)) if unshown else None,
        Buttons(
            Button(phrase("My opponent"), MyOpponent(game.id)),
            join_button(game),
            next_button(game) if is_to_come else None,
        ),
    )


def opponent_line(game: Game, player: int) -> Text:
    """In the latest draw."""
    swiss = Swiss.of(game)
    draw, opponent = swiss.draws[-1], None
    if player not in draw.matches:
        in_the_final, in_a_game = phrase("You are not in the final."), phrase("You are not in game {number}.")
    elif (rival := draw.opponent(player)) is None:
        in_the_final = phrase("You have the bye in the final: a win if you answer, and the points that you score.")
        in_a_game = phrase("You have the bye in game {number}: a win if you answer, and the points that you score.")
    else:
        opponent = Bold(game.name(rival))
        in_the_final = phrase("In the final you play {opponent}.")
        in_a_game = phrase("In game {number} you play {opponent}.")
    return Text((in_the_final if swiss.is_at_its_final else in_a_game).of(number=len(swiss.draws), opponent=opponent))


def score_line(game: Game, outcome: Outcome) -> Text:
    name = game.name(outcome.player)
    if outcome.opponent is None:
        return Text(phrase("{player} {points} (bye)", player=name, points=Bold(str(outcome.points))))
    return Text(name, " ", Bold(f"{outcome.points} – {outcome.against}"), " ", game.name(outcome.opponent))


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
    heading = phrase("🏆 Final table")
    if not is_the_last:
        heading = phrase("🏆 Table after {played} of {games}", played=played, games=amounts.games(games_planned(game)))
    return Card(colours.CORAL, Subheading(heading), table_lines(game, asker))


def table_lines(game: Game, asker: int | None = None) -> Card:
    table = player_standings(game)
    shown = table[:LEADERS_NAMED] if is_crowd(game) else table
    return Card(
        Listing(_line(game, standing) for standing in shown),
        and_more(len(table) - len(shown)),
        *(place_line(game, each) for each in table[len(shown) :] if each.side == asker),
    )


def place_line(game: Game, standing: Standing) -> Phrase:
    return phrase(
        "You are {place} of {players}, with {wins} and {points}.",
        place=Bold(ordinal(standing.place)),
        players=len(player_standings(game)),
        wins=_wins(game, standing.side),
        points=amounts.points(standing.points),
    )


def table_picture(game: Game, headline: Words) -> Ladder:
    leading = player_standings(game)[:RUNGS]
    rungs = (Rung(each.place, game.name(each.side), each.points, _wins(game, each.side)) for each in leading)
    return Ladder(headline, tuple(rungs), "tournament")


def spreadsheet(game: Game) -> Spreadsheet:
    """A row for each player, with their opponent, result and score in each game."""
    numbers, records = range(1, matches.games_finished(game) + 1), matches.scorecards(game)
    parts = ("opponent", "result", "points", "against")
    names = [ENGLISH.words(Swiss.of(game).game_name(number)).lower() for number in numbers]  # programs read these
    rows: list[list[Cell]] = [
        ["place", "player", "wins", "points", *(f"{name} {part}" for name in names for part in parts)]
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
        return None, phrase_as("a result", "bye") if outcome.answered else phrase("bye, unplayed"), outcome.points, None
    return game.name(outcome.opponent), _RESULTS[outcome.half_wins], outcome.points, outcome.against


def _line(game: Game, standing: Standing) -> Text:
    gone = (
        Text(" · ", phrase_as("of a player who has gone", "left")) if standing.side in Swiss.of(game).absent else None
    )
    name, wins, points = game.name(standing.side), _wins(game, standing.side), amounts.points(standing.points)
    return Text(place(standing.place), " ", name, COLON, Bold(wins), ", ", points, gone)


def _wins(game: Game, player: int) -> Phrase:
    whole, half = divmod(matches.scorecards(game)[player].half_wins, 2)
    if half:
        return plural("{n}½ wins", "{n}½ wins", n=whole) if whole else phrase("½ win")
    return amounts.wins(whole)


def _what_is_next(game: Game) -> Card:
    field = entrants.next_lineup(game)
    is_the_final = field is not None and field.is_the_final
    silent = [
        game.name(player)
        for player in Swiss.of(game).absent
        if player > 0 and player in Swiss.of(game).draws[-1].matches
    ]
    left_out = phrase("Not in the next draw, unless they tap Join: {players}.", players=listed(silent, NAMES_SHOWN))
    way_on = (
        phrase("The host draws the final with Next.")
        if is_the_final
        else phrase("The host draws the next game with Next.")
    )
    return Card(
        left_out if silent and join_button(game) else None,
        cut_short_line(game) if is_the_final else None,
        Tip(Text(way_on, " ", how_long_it_waits(game))),
    )


def how_long_it_waits(game: Game) -> Phrase:
    wait = duration(mode_of(game).idle_seconds)
    if is_protected(game):
        return phrase("It waits for a week, but after {wait} a scheduled quiz can take this channel.", wait=wait)
    return phrase("It waits for a week, but after {wait} another game can take this channel.", wait=wait)


def cut_short_line(game: Game) -> Phrase | None:
    """For one that has no Swiss game to come."""
    if entrants.swiss_games_drawn(game) >= games_planned(game):
        return None
    if len(present(game)) > 1:
        return phrase("There are fewer games than were planned, as everyone has had a bye.")
    return phrase("There are fewer games than were planned, as too few players are left.")
