"""A tournament is one long game. Each draw adds a game's rounds to its plan, and says who is marked against whom."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from bot.game.days import DAY_SECONDS
from bot.game.events import Event, HostEvent, ModeEvent, Ruled, Who
from bot.game.play import flow
from bot.game.records.leaderboards import Meeting
from bot.game.rounds import Bout, Round
from bot.game.scores.places import Score
from bot.game.scores.standings import standings_for_the_record
from bot.game.state import Ending, Friendly, Game, Mode, Phase, Ruling, Scoring, Setup, Topic
from bot.game.tournament import entrants, matches
from bot.game.tournament.draws import (
    PLAYERS_FOR_A_FINAL,
    Draw,
    Swiss,
    awaits_a_draw,
    games_planned,
    present,
    takes_players,
)
from bot.game.tournament.pairing import Lineup, pair
from solvers.errors import AgainstTheRules
from solvers.phrases import Words, phrase

DRAW_SECONDS = 15  # to find your opponent


@dataclass(frozen=True)
class Tournament(Swiss):
    name = "tournament"
    ends_when_silent = False  # it stops for its host after each game anyway
    patience = 7 * DAY_SECONDS
    has_its_own_table = True

    # Starting

    def has_a_lobby(self, setup: Setup) -> bool:
        return True

    def admit(self, game: Game, who: Who) -> Game:
        return entrants.admit(game, who)

    def close_lobby(self, game: Game) -> Game:
        entrants.check_it_can_begin(game)
        return game

    def for_a_rematch(self, setup: Setup) -> Setup:
        return replace(setup, plan=(), mode=Tournament(self.each_game, self.games))

    # From game to game

    def after_a_round(self, game: Game) -> Game:
        return entrants.without_no_shows(game) if awaits_a_draw(game) else game

    def has_another_round(self, game: Game) -> bool | None:
        return entrants.next_lineup(game) is not None if awaits_a_draw(game) else None

    def needs_planning(self, game: Game) -> bool:
        return awaits_a_draw(game)

    def planning(self, game: Game) -> Callable[[], Event]:
        return partial(_paired, entrants.next_lineup(game))

    def break_seconds(self, game: Game) -> int | None:
        has_just_been_drawn = len(game.rounds) == len(game.setup.plan) - len(self.each_game)
        return DRAW_SECONDS if has_just_been_drawn else None

    def breaks_passed(self, game: Game) -> int:
        return len(self.draws)

    # Answers

    def is_in(self, round_: Round, player: int) -> bool:
        return player in self.matches(round_)

    def why_not_in(self, game: Game, who: Who) -> Words:
        if self.is_at_its_final:
            one, other = map(game.name, self.draws[-1].pairs[0])
            return phrase("the final is just for {one} and {other}", one=one, other=other)
        if not takes_players(game):
            return phrase("you have no opponent in this game, and it is the last")
        if who.id in present(game):
            return phrase("you joined after this game's draw, so you play from the next")
        return phrase("you have no opponent in this game; tap Join in /tournament table to play from the next")

    def why_closed(self, game: Game, round_number: int) -> Words:
        has_been = not game.over and 0 < round_number <= len(game.closed_rounds)
        return phrase("that round is over") if has_been else super().why_closed(game, round_number)

    # Scores and records

    def matches(self, round_: Round) -> Mapping[int, tuple[int, ...]]:
        return self.draw_of(round_).matches

    def is_one_race(self, round_: Round) -> bool:
        """Before the final, other matches may still be at it."""
        return self.draw_of(round_).is_the_final

    def own_scores(self, game: Game, tie_breaks_won: Mapping[int | None, int]) -> dict[int, Score] | None:
        """By wins, then points. The final adds to neither: it puts its two players in order, above the rest."""
        final = matches.final_points(game)

        def score(player: int, card: matches.Scorecard) -> Score:
            if player in final:
                return Score(card.points, (1, final[player], tie_breaks_won[player]))
            return Score(card.points, (0, card.half_wins, card.points))

        return {player: score(player, card) for player, card in matches.scorecards(game).items()} or None

    def bouts(self, game: Game) -> list[Bout]:
        found: list[Bout] = []
        for number, draw in enumerate(self.draws, 1):
            if rounds := matches.rounds_of(game, number):
                found += (Bout(rounds, match) for match in dict.fromkeys(draw.matches.values()))
        return found

    def meetings(self, game: Game) -> Iterator[Meeting]:
        """Only opponents meet."""
        places = {standing.side: standing.place for standing in standings_for_the_record(game)}
        for each in matches.finished_outcomes(game):
            if each.opponent is not None and (each.answered or each.was_opposed):
                is_the_final = self.draws[each.number - 1].is_the_final  # which a tie-break may have settled
                lead = places[each.opponent] - places[each.player] if is_the_final else each.half_wins - matches.TIED
                yield Meeting(each.player, each.opponent, lead, each.points, each.against)

    def round_name(self, round_: Round) -> Words:
        which = self.game_name(self.draw_number(round_))
        return phrase("{game}, round {number}", game=which, number=self.number_in_its_game(round_))

    def rounds_planned(self, game: Game) -> int:
        """Its plan has only the games that have been drawn."""
        return max(len(game.setup.plan), len(self.each_game) * games_planned(game))

    def first_round(self, game: Game, player: int) -> int:
        return (min(self.opponents(player)) - 1) * len(self.each_game) + 1

    def up_to(self, rounds: int) -> Mode:
        return replace(self, draws=self.draws[: math.ceil(rounds / len(self.each_game))])

    # People

    def with_ids_swapped(self, swap: Callable[[int], int]) -> Mode:
        def in_draw(draw: Draw) -> Draw:
            pairs = tuple((swap(one), swap(other)) for one, other in draw.pairs)
            return replace(draw, pairs=pairs, bye=draw.bye and swap(draw.bye))

        return replace(self, draws=tuple(map(in_draw, self.draws)), absent=tuple(map(swap, self.absent)))

    def is_absent(self, player: int) -> bool:
        return player in self.absent

    def opponents(self, player: int) -> dict[int, int | None]:
        return {number: draw.opponent(player) for number, draw in enumerate(self.draws, 1) if player in draw.matches}

    # Running it

    def check_adjustment(self, game: Game, ruling: Ruling) -> None:
        if ruling.player is not None and not (game.closed_rounds and self.is_in(game.closed_rounds[-1], ruling.player)):
            raise AgainstTheRules(
                phrase("in a tournament, points go to the match of the latest round, and they were not in one")
            )

    def needs_agreeing(self, game: Game, event: HostEvent) -> bool:
        """Its host is told first that their ruling would make it a friendly."""
        return isinstance(event, Ruled) and not event.who.is_official and self._could_be_rigged(game)

    def ruled(self, game: Game, *, official: bool) -> Game:
        return replace(game, friendly=Friendly.RULING) if not official and self._could_be_rigged(game) else game

    def _could_be_rigged(self, game: Game) -> bool:
        """Once its last draw is made, such a ruling is just left out of the records, so a loser cannot void them."""
        has_a_final_to_come = len(game.players) >= PLAYERS_FOR_A_FINAL and not (game.over or self.is_at_its_final)
        return not game.friendly and (takes_players(game) or has_a_final_to_come)


@dataclass(frozen=True)
class Left(ModeEvent):
    who: Who

    is_a_players = True

    def happen(self, game: Game, now: float) -> Game:
        return entrants.leave(game, self.who)


@dataclass(frozen=True)
class Paired(ModeEvent):
    """A worker has made the draw. With no line-up, there was nobody left to pair."""

    lineup: Lineup | None
    draw: Draw | None

    def happen(self, game: Game, now: float) -> Game:
        if game.phase is not Phase.PLANNING or game.paused or self.lineup != entrants.next_lineup(game):
            return game  # somebody has come or gone, or been overruled, so it is made again
        mode = Tournament.of(game)
        if self.draw is None:
            return flow.end(game, Ending.FINISHED if mode.draws else Ending.ABANDONED, now)
        game = game.with_setup(
            plan=game.setup.plan + mode.each_game, mode=replace(mode, draws=(*mode.draws, self.draw))
        )
        return flow.owe(flow.enter(game, Phase.BREAK, now), Topic.DRAW)


def as_a_tournament(setup: Setup, games: int | None) -> Setup:
    """Each of whose games is that one. Nobody picks, as a room would wait for them."""
    mode = Tournament(setup.plan, games or 0)
    return replace(setup, plan=(), mode=mode, scoring=Scoring.SHOW, players_pick=False, host_paced=False)


def _paired(lineup: Lineup | None) -> Paired:
    return Paired(lineup, pair(lineup) if lineup else None)
