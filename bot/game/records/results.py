"""What a finished game adds to each player's record, and to their rating."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime

from bot.game.kinds import SHOW_KINDS, rules_of
from bot.game.kinds.numbers import LARGE_SHARES
from bot.game.modes.channel import Record, mode_of
from bot.game.rounds import Round
from bot.game.scores.marks import marks
from bot.game.scores.maximum import is_the_maximum, maximum
from bot.game.scores.standings import leaders, standings_for_the_record, up_to
from bot.game.state import COMPUTER, Ending, Game
from solvers.letters.rack import SHOW_TILES

# `got` is what a player's answers were worth, and `best` the maximum in the rounds since they joined.
SHARES = tuple(f"{kind}_{part}" for kind in (*SHOW_KINDS, *LARGE_SHARES) for part in ("got", "best"))
COUNTS = ("points", "games", "wins", "practice", "rounds", "maximums", "nines", *SHARES)
SOLO_ROUNDS = 5
RATED_SHARE = 5  # those who join in the first fifth of the rounds are rated
PERIODS = {"week": "%G-W%V", "month": "%Y-%m", "all": "all"}


@dataclass(frozen=True)
class Result:
    counts: Counter[str]  # of COUNTS
    best_word: str
    early_points: int = 0  # from the rounds that count in a game alone


def results(game: Game) -> dict[int, Result]:
    """For people only: not the computer, nor anyone who has been erased. A friendly adds nothing."""
    game = for_the_record(game)
    if game.friendly or mode_of(game).record is Record.NOTHING:
        return {}
    players = took_part(game)
    standings = [each for each in standings_for_the_record(game) if each.side in players and each.side > 0]
    if mode_of(game).record is Record.PRACTICE:
        return {each.side: Result(Counter(points=1, practice=1), "") for each in standings if each.points}
    found = _from_the_rounds(game, [each.side for each in standings])
    winners = leaders(game) if has_a_winner(game) and not is_a_draw(game) else ()
    is_witnessed = len(answerers(game)) > 1  # or else a bonus adds nothing
    for each in standings:
        counts = found[each.side].counts
        points = each.points if is_witnessed else min(each.points, counts["points"])
        has_won = game.side(each.side) in winners and may_gain(game, each.side)
        counts["points"], counts["wins"] = max(0, points), int(has_won)
    return found


def rated_places(game: Game, also: Collection[int] = ()) -> dict[int, int]:
    """Where each person came, if at least two of them played it from near the start, or are `also` rated already.

    An erased player keeps their place, so that what others gained or lost against them stands.
    """
    game = for_the_record(game)
    if not mode_of(game).is_a_contest or game.friendly or game.setup.computer or not has_a_winner(game):
        return {}
    in_time = max(1, mode_of(game).rounds_planned(game) // RATED_SHARE)
    people = {each for each in took_part(game) if mode_of(game).first_round(game, each) <= in_time or each in also}
    places = {each.side: each.place for each in standings_for_the_record(game) if each.side in people}
    return places if len(places) > 1 else {}


def may_gain(game: Game, player: int) -> bool:
    """A win or a rating. Or a host could bank a lead, by leaving the game waiting or having a friend stop it."""
    is_answerable = game.stood is not None and player in (game.stood.last, *game.stood.answerable)
    return not is_answerable and player not in game.taken_out


def is_too_short_to_lose(game: Game) -> bool:
    """It ended before half-way, and none of its players stopped it. So it costs only those who are answerable."""
    stood = game.stood
    return stood is not None and stood.last is None and 2 * stood.rounds < mode_of(game).rounds_planned(game)


def as_it_may_move(game: Game, player: int, change: float) -> float:
    """A change to their rating."""
    if not may_gain(game, player):
        return min(change, 0)
    return max(change, 0) if is_too_short_to_lose(game) else change


def has_a_winner(game: Game) -> bool:
    """Not if an official called it off, or if nobody so much as answered."""
    has_answers = any(round_.answers for round_ in game.closed_rounds)
    is_decided = has_answers and (game.ending is Ending.FINISHED or game.stood is not None)
    return (is_decided or game.resigned is not None) and len(game.players) > 1 and bool(leaders(game))


def is_a_draw(game: Game) -> bool:
    """A duel that ends level. In any other game, those who are level share the win."""
    return len(game.setup.seats) == len(leaders(game)) == 2


def is_solo(game: Game) -> bool:
    """Whether it was played alone, or against the computer."""
    return len(took_part(game)) < 2


def period_key(period: str, moment: float) -> str:
    """Weeks start on Monday, and days at midnight UTC."""
    return datetime.fromtimestamp(moment, UTC).strftime(PERIODS[period])


def daily_period_key(period: str, day: str) -> str:
    """The dailies are tallied apart from games, and by their own dates."""
    return date.fromisoformat(day).strftime(f"daily {PERIODS[period]}")


def _from_the_rounds(game: Game, players: Collection[int]) -> dict[int, Result]:
    """Each one's points before any adjustment, their shares of the maximum, and their best word."""
    counts = {player: Counter(games=1) for player in players}
    words, early = dict.fromkeys(players, ""), dict.fromkeys(players, 0)
    for round_ in game.closed_rounds:
        rules, marked, most = rules_of(round_.board), marks(game, round_), maximum(game, round_)
        shares = [(f"{share}_got", f"{share}_best") for share in rules.shares(round_.board)]
        for player, count in counts.items():
            mark = marked.get(player)
            if shares and most and (mark or had_the_chance(game, round_, player)):
                count["rounds"] += 1
                count["maximums"] += is_the_maximum(mark, most)
                for got, best in shares:
                    count[best] += most
                    count[got] += mark.worth if mark else 0
            if mark and mark.valid:
                count["points"] += mark.points
                early[player] += mark.points if round_.number <= SOLO_ROUNDS else 0
                word = rules.word_for_the_record(round_.board, round_.answers[player])
                count["nines"] += len(word) >= SHOW_TILES
                words[player] = max(words[player], word, key=len)
    return {player: Result(counts[player], words[player], early[player]) for player in players}


def for_the_record(game: Game) -> Game:
    """The game as the records see it. Its own result is its host's to settle, but here only answers move it.

    So it has only officials' rulings; and if it was cut short, only the rounds before that, with whoever did it last.
    """
    game = replace(game, rulings=tuple(ruling for ruling in game.rulings if ruling.official))
    if game.stood is None:
        return game
    record = up_to(game, game.stood.rounds)
    return replace(record, resigned=game.stood.last, friendly=None if record.rounds else game.friendly)


def had_the_chance(game: Game, round_: Round, player: int) -> bool:
    was_taken_away = round_ is game.round and round_.cut is not None and game.resigned not in (None, player)
    has_joined = round_.number >= (game.people[player].joined or 1)
    return has_joined and mode_of(game).is_in(round_, player) and not was_taken_away


def answerers(game: Game) -> set[int]:
    return {player for round_ in game.closed_rounds for player in round_.answers} - {COMPUTER}


def took_part(game: Game) -> set[int]:
    has_begun = game.closed_rounds or game.resigned is not None
    seated = {seat for seat in game.setup.seated_people if has_begun and game.people[seat].joined}
    return answerers(game) | seated
