"""The end of a round: everyone's answers, Dictionary Corner and the standings."""

from collections import defaultdict

from bot.game.judge import face_value
from bot.game.rounds import Kind, Round
from bot.game.scoring import Mark, marks, player_standings
from bot.game.state import Game, Mode, Phase
from bot.render.answers import in_public
from bot.render.boards import next_button, round_title
from bot.render.cards import Button, Card, File, Page, rows
from bot.render.numbers import method_lines
from bot.render.plain import plain
from bot.render.standings import everyone_button, is_crowd, name, possible_score, standing_line, standings_text
from bot.render.text import count, difficulty, distance, escape, lines, listed, meaning, tiles_line

GROUPS_IN_A_CROWD = 5
NAMES_IN_A_CROWD = 3
PLAYERS_PER_PAGE = 10
REASON_LENGTH = 90  # on a page, which must fit one message


def reveal_card(game: Game, round_: Round) -> Card:
    if game.mode is Mode.PRACTICE:
        return _practice_reveal(game, round_)
    is_latest = game.phase is Phase.BREAK and round_ is game.round
    has_standings = game.mode is Mode.GAME and not (game.over and round_ is game.round)
    text = lines(
        f"## {round_title(game, round_)} results",
        tiles_line(round_.board.tiles, round_.board.target),
        _answers(game, round_),
        "### Dictionary Corner",
        corner_text(round_),
        lines("### Standings", standings_text(game)) if has_standings and game.players else None,
    )
    buttons = [Button("My result", ("mine", game.id, round_.number)), *everyone_button(game, round_.number)]
    if is_latest and game.setup.host_paced:
        buttons.append(next_button(game))
    return Card(text, rows(buttons), files=everyone_file(game, round_))


def corner_text(round_: Round) -> str:
    board, corner = round_.board, round_.corner
    if board.kind is Kind.NUMBERS:
        closest = f"{board.target} cannot be made. The closest is **{corner.value}**."
        return lines(
            closest if corner.value != board.target else None,
            method_lines(corner.steps, corner.expression, corner.value),
            difficulty(corner.difficulty, corner.solve_chance),
        )
    if not corner.words:
        return "There is no familiar word in these letters."
    words = ", ".join(f"**{word}**" for word in corner.words)
    return lines(
        f"{words} ({count(corner.points, 'point')})",
        meaning(corner.words[0], corner.definition),
        f"Longer, but obscure: {corner.obscure}" if corner.obscure else None,
    )


def everyone_page(game: Game, round_: Round | None, number: int) -> Card:
    everyone = _everyone(game, round_)
    page = Page.of(number, PLAYERS_PER_PAGE, len(everyone))
    heading = f"### Standings{f', with the answers to round {round_.number}' if round_ else ''}"
    text = lines(heading, *(everyone[index] for index in page.span))
    return page.card(text, "everyone", game.id, round_.number if round_ else 0)


def everyone_file(game: Game, round_: Round | None) -> tuple[File, ...]:
    if not is_crowd(game):
        return ()
    text = plain(lines(*_everyone(game, round_)))
    return (File(f"round-{round_.number}.txt" if round_ else "final-scores.txt", text.encode()),)


def _everyone(game: Game, round_: Round | None) -> list[str]:
    marked, possible = (marks(game, round_), 0) if round_ else ({}, possible_score(game))

    def answer_of(player: int) -> str:
        if not round_ or player not in marked:
            return ""
        mark = marked[player]
        reason = f", {escape(mark.reason[:REASON_LENGTH])}" if mark.reason else ""
        answer = in_public(round_.board, round_.answers[player]) or "refused"
        return f" · {answer} (+{mark.points}{reason})"

    return [standing_line(s, f"{name(game, s.side)}:", possible) + answer_of(s.side) for s in player_standings(game)]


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
    verdict = next(winners, "Nobody found the best answer.")
    return Card(lines(verdict, tiles_line(round_.board.tiles, round_.board.target), corner_text(round_)))
