"""What hosts and moderators see: rulings, a pack's preview and the server's settings."""

from collections.abc import Sequence

from bot.game.house import HouseRules
from bot.game.judge import mask
from bot.game.rounds import Board, Corner, Kind
from bot.game.state import Game, Ruling
from bot.render.cards import Button, Card, rows
from bot.render.standings import everyone_button, name, standings_text
from bot.render.text import count, escape, lines, listed, tiles_line


def ruling_card(game: Game, number: int) -> Card:
    """Announces a ruling, or its undoing, with the recount."""
    ruling = game.rulings[number - 1]
    if ruling.undone_by is None:
        news = f"⚖️ {name(game, ruling.by)} {_decision(game, ruling)}"
        buttons = [Button("Undo", ("undo", game.id, number))]
    else:
        news = f"↩️ {name(game, ruling.undone_by)} has undone the ruling that {_decision(game, ruling)}"
        buttons = []
    text = lines(news, "### Standings, recounted", standings_text(game))
    return Card(text, rows(buttons + everyone_button(game, 0)))


def _decision(game: Game, ruling: Ruling) -> str:
    from_now_on = ", for this server from now on" if ruling.remembered else ""
    if ruling.word:
        answers = (answer for round_ in game.rounds for answer in round_.answers.values())
        word = mask(ruling.word) if any(a.offensive and a.read_as == ruling.word for a in answers) else ruling.word
        return f"{'allows' if ruling.allow else 'rejects'} **{word}**{from_now_on}."
    to = f"Team {ruling.team}" if ruling.player is None else name(game, ruling.player)
    points = f"**{count(abs(ruling.points), 'point')}**"
    return f"{f'gives {points} to' if ruling.points > 0 else f'takes {points} from'} {to}: {escape(ruling.reason)}"


def warnings(board: Board, corner: Corner | None) -> list[str]:
    """What a host would want to know about a prepared round before the night."""
    if corner is None:
        return []
    if board.kind is Kind.NUMBERS and corner.value != board.target:
        return [f"unsolvable: {board.target} cannot be made, and the closest is {corner.value}"]
    if board.kind is Kind.CONUNDRUM and len(corner.words) > 1:
        return [f"second anagram: {listed(corner.words[1:])} will count too"]
    return [] if corner.value else ["these letters make no familiar word"]


def preview_card(rounds: Sequence[tuple[Board, Corner | None]]) -> Card:
    """A round with no corner is dealt on the night."""
    parts = [f"## The pack has {count(len(rounds), 'round')}"]
    for number, (board, corner) in enumerate(rounds, 1):
        tiles = tiles_line(board.tiles, board.target) if board.tiles else f"Target {board.target}" * bool(board.target)
        seconds = f"({board.seconds} s)" if board.seconds else ""
        parts.append(" ".join(filter(None, [f"**Round {number}: {board.kind}**", tiles, seconds])))
        if board.clue:
            parts.append(f"> Clue: {escape(board.clue)}")
        parts.append(f"> {_best(board, corner)}")
        parts += [f"> ⚠️ Warning, {warning}" for warning in warnings(board, corner)]
    return Card(lines(*parts))


def _best(board: Board, corner: Corner | None) -> str:
    if corner is None:
        return "Dealt on the night"
    if board.kind is Kind.NUMBERS:
        return f"{corner.expression} = {corner.value}" + (f" ({corner.difficulty})" if corner.difficulty else "")
    words = corner.words if board.kind is Kind.LETTERS else corner.words[:1]
    return f"{', '.join(words) or 'No word'} ({count(corner.points, 'point')})"


def settings_card(house: HouseRules) -> Card:
    def yes_no(value: bool) -> str:
        return "yes" if value else "no"

    def ruled(allow: bool) -> str:
        return listed(sorted(word for word, value in house.rulings.items() if value is allow)) or "none"

    settings = {
        "Format": house.format,
        "Clock": f"{house.seconds} seconds, and half as long again for numbers",
        "Scoring": house.scoring,
        "Obscure words count": yes_no(house.obscure),
        "Numbers difficulty": house.difficulty or "any",
        "Solvable numbers only": yes_no(house.solvable_only),
        "Text-only boards": yes_no(house.text_only),
        "Who may start games": f"<@&{house.starter_role}> and moderators" if house.starter_role else "anyone",
        "Where": ", ".join(f"<#{channel}>" for channel in house.channels) or "any channel",
        "Words allowed": ruled(True),
        "Words rejected": ruled(False),
    }
    return Card(lines("## This server's settings", *(f"**{label}:** {value}" for label, value in settings.items())))


def round_json(board: Board, corner: Corner | None) -> dict[str, object]:
    """A prepared round for `countdown pack check --json`. Whatever is blank is left out."""
    fields = {
        "kind": board.kind,
        "tiles": board.letters or board.numbers,
        "target": board.target,
        "answer": board.answer,
        "seconds": board.seconds,
        "clue": board.clue,
        "best": corner and (corner.words or [corner.expression] * bool(corner.expression)),
        "difficulty": corner and corner.difficulty,
        "warnings": warnings(board, corner),
    }
    return {name: value for name, value in fields.items() if value}
