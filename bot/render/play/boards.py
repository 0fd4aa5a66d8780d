"""Parts of a game in play that every mode shows alike: the pick, the top of the board and its clock."""

import math

from bot.game.kinds import rules_of
from bot.game.kinds.choice import LETTERS
from bot.game.modes.channel import mode_of
from bot.game.play import clock
from bot.game.rounds import Board, Round
from bot.game.state import COMPUTER, Game, Phase
from bot.render.actions import Choose, MoveOn, OpenPad, Pick
from bot.render.kinds import wording_of
from bot.render.kit import amounts, colours
from bot.render.kit.amounts import duration
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Moment, Text, joined, with_links
from solvers.phrases import Phrase, Words, phrase, phrase_as, plural

LIGHTS = "🟢🟡🔴"  # for each third of the clock


def round_name(game: Game, round_: Round) -> Words:
    return phrase("Tie-break") if round_.contenders else mode_of(game).round_name(round_)


def next_button(game: Game) -> Button:
    return Button(
        phrase_as("a button", "Next"),
        MoveOn(game.id, len(game.closed_rounds), mode_of(game).breaks_passed(game)),
        "success",
    )


def pad_button(game: Game) -> Button | None:
    if not rules_of(game.round.board).has_a_pad:
        return None
    return Button(phrase("Tap tiles"), OpenPad(game.id, game.round.number), "primary")


def choice_buttons(game: Game) -> list[Button]:
    places = range(len(game.round.board.choices))
    return [Button(LETTERS[place], Choose(game.id, game.round.number, place), "primary") for place in places]


def pick_card(game: Game, round_: Round, title: Words) -> Card:
    picks, wording = rules_of(round_.board).picks, wording_of(round_.board).picks
    assert picks
    assert wording
    assert round_.picker is not None
    picker, colour = game.name(round_.picker), wording_of(round_.board).colour
    if game.phase is not Phase.PICKING or round_ is not game.round:
        return Card(colour, Subheading(title), phrase("{picker} has picked. Here come the tiles…", picker=picker))
    allowed = picks.choices(round_)
    patience = phrase("After {seconds} I'll pick for you.", seconds=amounts.seconds(clock.PICK_SECONDS))

    def button(choice: str, label: Words) -> Button:
        action = Pick(game.id, round_.number, choice)
        return Button(label, action, "primary" if choice in wording.leading else "secondary", choice in allowed)

    return Card(
        colour,
        Subheading(title),
        wording.question.of(picker=Bold(picker)),
        Note(rule) if (rule := wording_of(round_.board).rule(round_.board)) else None,
        wording.so_far(round_),
        *(Buttons(*(button(choice, label) for choice, label in row.items())) for row in wording.rows),
        Tip(phrase("Paused.") if game.paused else patience),
    )


def board_head(board: Board, title: Words, *, pictures: bool) -> Card:
    wording = wording_of(board)
    return Card(
        wording.colour,
        wording.picture(board) if pictures else None,
        Subheading(title),
        wording.in_full(board),
        wording.rule(board),
        phrase("Clue: {clue}", clue=with_links(board.clue)) if wording.clue(board) else None,
        Text("⭐ ", worth) if (worth := worth_of(board)) else None,
    )


def interval_card(game: Game, now: float) -> Card:
    assert game.interval
    seconds = clock.break_seconds(game)
    back = phrase("Back {when}.", when=after(duration(seconds), now + seconds)) if seconds else None
    return Card(
        colours.CORAL,
        Subheading(phrase("☕ Break")),
        *map(with_links, game.interval.message.splitlines()),
        back or phrase("The host carries on with Next."),
        Buttons(next_button(game)),
    )


def after(wait: Phrase, at: float) -> Moment:
    """Where nothing can count down, it says how long the wait is."""
    return Moment(at, phrase_as("from now", "in {wait}", wait=wait))


def worth_of(board: Board) -> Words:
    """Blank unless a pack has changed it."""
    if board.points:
        return phrase("The best answer is worth {points}.", points=amounts.points(board.points))
    usual: dict[int, Words] = {1: "", 2: phrase("Double points!"), 3: phrase("Treble points!")}
    return usual.get(board.times, phrase("Points × {times}!", times=board.times))


def folded_board(round_: Round, label: Words) -> Card:
    """What is left of a board when its time is up, or it has moved: its tiles, to paste into a solver."""
    board, wording = round_.board, wording_of(round_.board)
    return Card(Note(joined(" · ", [Text(label, " ", wording.tiles(board)), wording.clue(board)])))


def clock_line(game: Game, now: float) -> Text:
    """A phone may freeze a countdown until the next edit, so it is worded as a limit, which stays true."""
    seconds = game.round.seconds or 1
    left = max(0, seconds - clock.reading(game, now))
    if game.paused:
        return Text(plural("⏸️ Paused with {n:,} second left", "⏸️ Paused with {n:,} seconds left", n=math.ceil(left)))
    light = LIGHTS[min(int(len(LIGHTS) * (1 - left / seconds)), len(LIGHTS) - 1)]
    return Text(light, " ", phrase("Ends {when} at the latest", when=after(amounts.seconds(round(left)), now + left)))


def answered_so_far(game: Game) -> Phrase | None:
    answered = len(game.round.answers) - (COMPUTER in game.round.answers)
    return plural("{n:,} answered.", "{n:,} answered.", n=answered) if answered else None
