"""The end of a round: everyone's answers, Dictionary Corner and the standings."""

from collections import defaultdict
from collections.abc import Sequence

from bot.game.judge import face_value
from bot.game.maximum import game_maximum, maximum, players_worth
from bot.game.rounds import Kind, Round
from bot.game.scoring import Mark, Standing, as_it_stood, marks, over_the_corner, player_standings
from bot.game.state import Game, Mode, Phase
from bot.render.answers import in_public
from bot.render.boards import next_button, round_title
from bot.render.cards import Button, Card, File, Page, rows
from bot.render.numbers import method_lines
from bot.render.plain import plain
from bot.render.standings import everyone_button, is_crowd, name, share, standing_line, standings_text
from bot.render.text import count, difficulty, distance, escape, lines, listed, meaning, tiles_line
from bot.render.yardsticks import maximum_line

GROUPS_IN_A_CROWD = 5
NAMES_IN_A_CROWD = 3
PLAYERS_PER_PAGE = 10
REASON_LENGTH = 90  # on a page, which must fit one message


def reveal_card(game: Game, round_: Round) -> Card:
    if game.mode is Mode.PRACTICE:
        return _practice_reveal(game, round_)
    is_latest = game.phase is Phase.BREAK and round_ is game.round
    has_standings = game.mode is Mode.GAME and not (game.over and round_ is game.round)
    then = as_it_stood(game, round_)
    text = lines(
        f"## {round_title(game, round_)} results",
        tiles_line(round_.board.tiles, round_.board.target),
        _answers(game, round_),
        _corner_beaten(game, round_),
        "### Dictionary Corner",
        corner_text(game, round_),
        lines("### Standings", standings_text(then)) if has_standings and then.players else None,
    )
    buttons = [Button("My result", ("mine", game.id, round_.number)), *everyone_button(game, round_.number)]
    if is_latest and game.setup.host_paced:
        buttons.append(next_button(game))
    return Card(text, rows(buttons), files=everyone_file(then, round_))


def corner_text(game: Game, round_: Round) -> str:
    board, corner = round_.board, round_.corner
    if board.kind is Kind.NUMBERS:
        closest = f"{board.target} cannot be made. The closest is **{corner.value}**."
        return lines(
            closest if corner.value != board.target else None,
            method_lines(corner.steps, corner.expression, corner.value),
            difficulty(corner.difficulty, corner.solve_chance),
        )
    if not corner.words:
        return lines("There is no familiar word in these letters.", maximum_line(game, round_))
    words = ", ".join(f"**{word}**" for word in corner.words)
    is_the_maximum = board.kind is Kind.LETTERS and corner.points == maximum(game, round_)
    return lines(
        f"{words} ({count(corner.points, 'point')}){', the maximum' if is_the_maximum else ''}",
        meaning(corner.words[0], corner.definition),
        f"Longer, but obscure: {corner.obscure}" if corner.obscure else None,
        maximum_line(game, round_),
    )


def everyone_page(game: Game, round_: Round | None, number: int) -> Card:
    standings = player_standings(game)
    page = Page.of(number, PLAYERS_PER_PAGE, len(standings))
    heading = f"### Standings{f', with the answers to round {round_.number}' if round_ else ''}"
    text = lines(heading, *_lines_for(game, round_, [standings[index] for index in page.span]))
    return page.card(text, "everyone", game.id, round_.number if round_ else 0)


def everyone_file(game: Game, round_: Round | None) -> tuple[File, ...]:
    if not is_crowd(game):
        return ()
    text = plain(lines(*_lines_for(game, round_, player_standings(game))))
    return (File(f"round-{round_.number}.txt" if round_ else "final-scores.txt", text.encode()),)


def _lines_for(game: Game, round_: Round | None, standings: Sequence[Standing]) -> list[str]:
    """Each with the player's answer to the round, or with no round, their share of the maximum."""
    if round_ is None:
        worth, most = players_worth(game), game_maximum(game)
        return [standing_line(s, f"{name(game, s.side)}:", share(worth.get(s.side, 0), most)) for s in standings]
    marked = marks(game, round_)

    def answer_of(player: int) -> str:
        if player not in marked:
            return ""
        mark = marked[player]
        reason = f", {escape(mark.reason[:REASON_LENGTH])}" if mark.reason else ""
        answer = in_public(round_.board, round_.answers[player]) or "refused"
        return f" · {answer} (+{mark.points}{reason})"

    return [standing_line(s, f"{name(game, s.side)}:") + answer_of(s.side) for s in standings]


def _corner_beaten(game: Game, round_: Round) -> str | None:
    valid = (player for player, mark in marks(game, round_).items() if mark.valid)
    names = [name(game, player) for player in valid if over_the_corner(round_, round_.answers[player]) > 0]
    return f"🌟 {listed(names, NAMES_IN_A_CROWD)} beat Dictionary Corner!" if names else None


def _answers(game: Game, round_: Round) -> str:
    groups: dict[tuple[str, Mark], list[str]] = defaultdict(list)
    for place, (player, mark) in enumerate(marks(game, round_).items()):
        groups[_shown(round_, player, mark, first=place == 0), mark].append(name(game, player))
    if not groups:
        return "No answers."
    most_groups, most_names = (GROUPS_IN_A_CROWD, NAMES_IN_A_CROWD) if is_crowd(game) else (None, None)
    shown = list(groups.items())[:most_groups]
    left_out = len(round_.answers) - sum(len(names) for _, names in shown)
    return lines(
        *(_group_line(answer, mark, listed(names, most_names)) for (answer, mark), names in shown),
        f"…and {count(left_out, 'more answer')}" if left_out else None,
    )


def _shown(round_: Round, player: int, mark: Mark, *, first: bool) -> str:
    answer, board = round_.answers[player], round_.board
    text = in_public(board, answer)
    if board.kind is Kind.NUMBERS and mark.valid and answer.value != board.target and face_value(board, answer):
        return f"{text}, {distance(answer.value, board.target)}"
    if board.kind is Kind.CONUNDRUM and mark.valid and first:
        return f"{text} in {answer.after:.1f} s"
    return text


def _group_line(answer: str, mark: Mark, names: str) -> str:
    sign = "✅" if mark.points else "▫️" if mark.valid else "❌"
    reason = f"({escape(mark.reason)})" if mark.reason else ""
    return " ".join(filter(None, [sign, f"**{mark.points}** · {names}{':' if answer else ''}", answer, reason]))


def _practice_reveal(game: Game, round_: Round) -> Card:
    winners = (
        f"🏆 **{name(game, player)}** wins the point with **{in_public(round_.board, round_.answers[player])}**."
        for player, mark in marks(game, round_).items()
        if mark.points
    )
    verdict = next(winners, "Nobody matched Dictionary Corner.")
    tiles = tiles_line(round_.board.tiles, round_.board.target)
    return Card(lines(verdict, _corner_beaten(game, round_), tiles, "### Dictionary Corner", corner_text(game, round_)))
