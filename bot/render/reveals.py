"""Parts of a round's results: everyone's answers, Dictionary Corner, and the long list for a crowd."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.game.judge import over_the_corner
from bot.game.maximum import game_maximum, maximum, players_worth
from bot.game.rounds import Mark, Round
from bot.game.scoring import Standing, marks, player_standings
from bot.game.state import Game
from bot.render.actions import EveryonePage
from bot.render.cards import Card, File, Listing, Page, Subheading
from bot.render.kinds import in_public, wording_of
from bot.render.plain import plain
from bot.render.reasons import in_words
from bot.render.spans import Bold, Text
from bot.render.standings import is_crowd, share, standing_line
from bot.render.text import count, listed

GROUPS_IN_A_CROWD = 5
NAMES_IN_A_CROWD = 3
PLAYERS_PER_PAGE = 10
REASON_LENGTH = 90  # on a page, which must fit one message


class _Verdict(NamedTuple):
    """Players whose verdicts read the same share a line."""

    sign: str
    points: int
    answer: str
    reason: str


def all_answers(game: Game, round_: Round) -> Card:
    groups: dict[_Verdict, list[str]] = defaultdict(list)
    for place, (player, mark) in enumerate(marks(game, round_).items()):
        groups[_verdict(round_, player, mark, first=place == 0)].append(game.name(player))
    if not groups:
        return Card("No answers.")
    most_groups, most_names = (GROUPS_IN_A_CROWD, NAMES_IN_A_CROWD) if is_crowd(game) else (None, None)
    shown = list(groups.items())[:most_groups]
    left_out = len(round_.answers) - sum(len(names) for _, names in shown)
    return Card(
        Listing(_group_line(verdict, listed(names, most_names)) for verdict, names in shown),
        f"…and {count(left_out, 'more answer')}" if left_out else None,
    )


def corner_beaten(game: Game, round_: Round) -> str | None:
    valid = (player for player, mark in marks(game, round_).items() if mark.valid)
    names = [game.name(player) for player in valid if over_the_corner(round_, round_.answers[player]) > 0]
    return f"🌟 {listed(names, NAMES_IN_A_CROWD)} beat Dictionary Corner!" if names else None


def dictionary_corner(game: Game, round_: Round) -> Card:
    return Card(Subheading("Dictionary Corner"), wording_of(round_.board).corner(round_, maximum(game, round_)))


def everyone_page(game: Game, round_: Round | None, number: int) -> Card:
    standings = player_standings(game)
    page = Page.of(number, PLAYERS_PER_PAGE, len(standings))
    return Card(
        Subheading(f"Standings, with the answers to round {round_.number}" if round_ else "Standings"),
        _listing(game, round_, [standings[index] for index in page.span]),
        page.pager(lambda wanted: EveryonePage(game.id, round_.number if round_ else 0, wanted)),
    )


def everyone_file(game: Game, round_: Round | None) -> File | None:
    if not is_crowd(game):
        return None
    text = plain(Card(_listing(game, round_, player_standings(game))))
    return File(f"round-{round_.number}.txt" if round_ else "final-scores.txt", text.encode())


def _listing(game: Game, round_: Round | None, standings: Sequence[Standing]) -> Listing:
    """Each with the player's answer to the round, or with no round, their share of the maximum."""
    if round_:
        marked = marks(game, round_)
        details = [_answer_of(round_, each.side, marked.get(each.side)) for each in standings]
    else:
        worth, most = players_worth(game), game_maximum(game)
        details = [share(worth.get(each.side, 0), most) for each in standings]
    lines = zip(standings, details, strict=True)
    return Listing(standing_line(each, f"{game.name(each.side)}:", detail) for each, detail in lines)


def _answer_of(round_: Round, player: int, mark: Mark | None) -> str:
    if mark is None:
        return ""
    reason = f", {in_words(mark.reason)[:REASON_LENGTH].strip()}" if mark.reason else ""
    answer = in_public(round_.board, round_.answers[player]) or "refused"
    return f" · {answer} (+{mark.points}{reason})"


def _verdict(round_: Round, player: int, mark: Mark, *, first: bool) -> _Verdict:
    board, answer, reason = round_.board, round_.answers[player], in_words(mark.reason)
    if not mark.valid:
        return _Verdict("❌", mark.points, in_public(board, answer), reason)
    shown = wording_of(board).in_results(board, answer, first=first)
    return _Verdict("✅" if mark.points else "▫️", mark.points, shown, reason)


def _group_line(verdict: _Verdict, names: str) -> Text:
    return Text(
        f"{verdict.sign} ",
        Bold(str(verdict.points)),
        f" · {names}",
        f": {verdict.answer}" if verdict.answer else None,
        f" ({verdict.reason})" if verdict.reason else None,
    )
