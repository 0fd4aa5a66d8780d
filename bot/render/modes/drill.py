"""The coach's messages: a lesson's board, how it went, and how far the player has come."""

from bot.game.coach.lessons import Lesson, Progress
from bot.game.modes.drill import was_right
from bot.game.rounds import Round
from bot.game.state import Game
from bot.render.actions import Train
from bot.render.kinds import in_public, wording_of
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading
from bot.render.kit.spans import Bold, Moment, Text
from bot.render.kit.text import count, percent
from bot.render.modes.private import PrivateMessages
from bot.render.play import boards

_VERDICTS = {True: "✅ Right!", False: "❌ Not this time", None: "⌛ Put away, with nothing counted"}


class DrillMessages(PrivateMessages):
    pass_label = "Reveal"
    locked_by = "your open drill; answer it, or tap Reveal"

    def title(self, game: Game, round_: Round) -> str:
        board = round_.board
        return f"Training: {count(len(board.letters), 'letter') if board.letters else board.kind}"

    def folded_board(self, game: Game, round_: Round) -> Card:
        return boards.folded_board(round_, "Training")

    def clock(self, game: Game, now: float) -> None:
        return None

    def outcome(self, game: Game, lesson: Lesson | None, progress: Progress) -> Card:
        round_, is_right = game.round, was_right(game)
        wording, answer = wording_of(round_.board), round_.saved_answer(game.hosts[0])
        yours = Text("You had ", Bold(in_public(round_.board, answer)), ".") if answer else None
        returns = Text("This one comes back ", Moment(lesson.due_at), ".") if lesson and is_right is not None else None
        return Card(
            wording.colour,
            Subheading(_VERDICTS[is_right]),
            Note(wording.tiles(round_.board)),
            yours,
            None if is_right else wording.idea(round_),
            wording.taught(round_),
            returns,
            progress_line(progress),
            Buttons(Button("Next", Train(), "success")),
        )


DRILL = DrillMessages()
NOTHING_LEFT = Card("Nothing is due, and I have no new word for you. Play a game, or come back tomorrow.")


def origin_line(lesson: Lesson) -> Note:
    if lesson.missed_at is None:
        return Note("This is one of the likeliest words to come up.")
    return Note(Text("You missed this in a game ", Moment(lesson.missed_at, "earlier"), "."))


def progress_line(progress: Progress) -> Note:
    record = f" · {percent(progress.right, progress.tries)} right of {progress.tries:,}" if progress.tries else ""
    return Note(f"📈 {progress.due:,} due · {progress.learning:,} learning · {progress.learnt:,} learnt{record}")
