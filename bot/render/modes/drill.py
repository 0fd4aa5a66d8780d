"""The coach's messages: a lesson's board, how it went, and how far the player has come."""

from bot.game.coach.lessons import Lesson, Progress
from bot.game.modes.drill import was_right
from bot.game.rounds import Round
from bot.game.state import Game
from bot.render.actions import Train
from bot.render.kinds import in_public, wording_of
from bot.render.kit import amounts
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading
from bot.render.kit.spans import Bold, Moment, Text
from bot.render.kit.text import percent
from bot.render.modes.private import PrivateMessages
from bot.render.play import boards
from solvers.phrases import Joined, Phrase, phrase, phrase_as, plural

_VERDICTS = {
    True: phrase("✅ Right!"),
    False: phrase("❌ Not this time"),
    None: phrase("⌛ Put away, with nothing counted"),
}


class DrillMessages(PrivateMessages):
    pass_label = phrase_as("a button", "Reveal")
    locked_by = phrase("your open drill; answer it, or tap Reveal")

    def title(self, game: Game, round_: Round) -> Phrase:
        board = round_.board
        return phrase(
            "Training: {what}", what=amounts.letters(len(board.letters)) if board.letters else board.kind.said
        )

    def folded_board(self, game: Game, round_: Round) -> Card:
        return boards.folded_board(round_, phrase("Training"))

    def clock(self, game: Game, now: float) -> None:
        return None

    def outcome(self, game: Game, lesson: Lesson | None, progress: Progress) -> Card:
        round_, is_right = game.round, was_right(game)
        wording, answer = wording_of(round_.board), round_.saved_answer(game.hosts[0])
        yours = phrase("You had {answer}.", answer=Bold(in_public(round_.board, answer))) if answer else None
        returns = phrase("This one comes back {when}.", when=Moment(lesson.due_at)) if lesson else None
        return Card(
            wording.colour,
            Subheading(_VERDICTS[is_right]),
            Note(wording.tiles(round_.board)),
            yours,
            None if is_right else wording.idea(round_),
            wording.taught(round_),
            None if is_right is None else returns,
            progress_line(progress),
            Buttons(Button(phrase_as("a button", "Next"), Train(), "success")),
        )


DRILL = DrillMessages()
NOTHING_LEFT = Card(phrase("Nothing is due, and I have no new word for you. Play a game, or come back tomorrow."))


def origin_line(lesson: Lesson) -> Note:
    if lesson.missed_at is None:
        return Note(phrase("This is one of the likeliest words to come up."))
    return Note(phrase("You missed this in a game {when}.", when=Moment(lesson.missed_at, phrase("earlier"))))


def progress_line(progress: Progress) -> Note:
    parts = [
        plural("{n:,} due", "{n:,} due", n=progress.due),
        plural("{n:,} learning", "{n:,} learning", n=progress.learning),
        plural("{n:,} learnt", "{n:,} learnt", n=progress.learnt),
    ]
    if tries := progress.tries:
        parts.append(phrase("{share} right of {tries:,}", share=percent(progress.right, tries), tries=tries))
    return Note(Text("📈 ", Joined(" · ", parts)))
