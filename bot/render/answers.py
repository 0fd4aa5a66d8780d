"""One player's answer: its form, its receipt, and its verdict."""

from bot.game.judge import face_value, mask
from bot.game.maximum import maximum
from bot.game.rounds import Answer, Board, Kind, Round
from bot.game.scoring import marks, player_standings, standing_of
from bot.game.state import Game, Mode
from bot.render.cards import Card, Field, Form
from bot.render.numbers import method_lines
from bot.render.text import count, distance, escape, lines, ordinal, sentence, tiles_line
from bot.render.yardsticks import praise
from solvers.numbers.working import MAX_LENGTH


def in_public(board: Board, answer: Answer) -> str:
    """An answer as the channel may see it."""
    if board.kind is Kind.NUMBERS and answer.fits:
        return f"{answer.read_as} = {answer.value}" if answer.read_as != str(answer.value) else answer.read_as
    return mask(answer.read_as) if answer.offensive else answer.read_as


def answer_form(game: Game) -> Form:
    """A form hides the board on a phone, so it repeats the tiles."""
    board = game.round.board
    tiles, action = " ".join(board.tiles), ("submit", game.id, game.round.number)
    if board.kind is Kind.NUMBERS:
        example = "Your working, such as (75+5)x10-3, or one step to a line"
        return Form(
            f"Target {board.target}", action, Field(f"{tiles} → {board.target}", example, MAX_LENGTH, None, True)
        )
    prompt = "Your longest word" if board.kind is Kind.LETTERS else "The word that uses every letter"
    return Form(board.kind.title(), action, Field(tiles, prompt, 100, board.clue[:100] or None))


def check_card(board: Board, answer: Answer) -> Card:
    """The verdict of `/check`."""
    tiles = tiles_line(board.tiles, board.target)
    if answer.fault:
        return Card(lines(tiles, _refusal(board, answer)))
    worth = f"{_measure(board, answer)}, **{count(face_value(board, answer), 'point')}**"
    return Card(lines(tiles, f"✅ **{in_public(board, answer)}**: {worth}", _hint(answer)))


def receipt(game: Game, player: int, answer: Answer) -> Card:
    """How an answer was read. In a game it never tells whether a word is in the dictionary."""
    board, standing = game.round.board, game.round.answers[player]
    if game.mode is Mode.PRACTICE:
        return _practice_verdict(game, answer)
    if not answer.fits:
        kept = f"Your answer is still **{in_public(board, standing)}**." if standing.fits else "You can try again."
        return Card(lines(_refusal(board, answer), kept, _as_typed(board, answer)))
    if board.kind is Kind.CONUNDRUM:
        outlook = "That is your one guess."
    elif game.setup.seats:
        outlook = "The round ends when everyone has answered." if len(game.setup.seats) > 1 else ""
    else:
        outlook = "You can answer again until time is up; the last one counts."
    team = f"You play for Team {game.side(player)}." if game.setup.teams else None
    saved = f"📝 Saved: **{in_public(board, standing)}** ({_measure(board, standing)})"
    return Card(lines(saved, _hint(standing), team), tip=outlook)


def my_result(game: Game, round_: Round, player: int, longer_word: str, lexicon_says: str | None) -> Card:
    """A player's mark and place, and what they missed."""
    board, answer, mark = round_.board, round_.answers.get(player), marks(game, round_).get(player)
    verdict, praised = "You did not answer.", None
    if answer and mark:
        reason = f" ({escape(mark.reason)})" if mark.reason else ""
        verdict = f"{in_public(board, answer) or 'Your answer'}: **{count(mark.points, 'point')}**{reason}"
        praised = praise(game, round_, answer) if mark.valid else None
    coaching = praised or _missed(game, round_, longer_word, lexicon_says)
    return Card(lines(tiles_line(board.tiles, board.target), verdict, coaching, _overall(game, player)))


def _missed(game: Game, round_: Round, longer_word: str, lexicon_says: str | None) -> str:
    board, corner = round_.board, round_.corner
    if board.kind is Kind.NUMBERS:
        way = "The easiest way to" if corner.value == board.target else "The closest possible was"
        return lines(f"{way} {corner.value}:", method_lines(corner.steps, corner.expression, corner.value))
    if board.kind is Kind.CONUNDRUM:
        return f"It was **{board.answer}**."
    return lines(
        lines(f"You could have had **{longer_word}** ({len(longer_word)}).", lexicon_says) if longer_word else None,
        f"Dictionary Corner had {count(corner.points, 'point')}, and the maximum was {maximum(game, round_)}.",
    )


def _overall(game: Game, player: int) -> str | None:
    standing = standing_of(game, player) if game.mode is Mode.GAME else None
    if standing is None:
        return None
    players = len(player_standings(game))
    return f"You are **{ordinal(standing.place)}** of {players} with {count(standing.points, 'point')}."


def _practice_verdict(game: Game, answer: Answer) -> Card:
    round_, board = game.round, game.round.board
    if answer.fault:
        return Card(_refusal(board, answer))
    verdict = "Good, but there is better in Dictionary Corner."
    if round_.closed:
        verdict = lines(praise(game, round_, answer), "🏆 So the point is yours!")
    return Card(lines(f"✅ **{in_public(board, answer)}** ({_measure(board, answer)})", verdict, _hint(answer)))


def _refusal(board: Board, answer: Answer) -> str:
    if answer.read_as:
        return f"❌ **{in_public(board, answer)}**: {escape(answer.fault)}."
    return f"❌ {escape(sentence(answer.fault))}"


def _as_typed(board: Board, answer: Answer) -> str | None:
    """Working is slow to type on a phone, so it is given back to be copied and mended."""
    return f"You typed: {escape(answer.typed.replace(chr(10), '; '))}" if board.kind is Kind.NUMBERS else None


def _measure(board: Board, answer: Answer) -> str:
    return distance(answer.value, board.target) if board.kind is Kind.NUMBERS else count(answer.value, "letter")


def _hint(answer: Answer) -> str | None:
    return f"💡 {escape(sentence(answer.hint))}" if answer.hint else None
