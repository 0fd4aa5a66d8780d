"""A drill's messages: its board, and how it went."""

from bot.game.coach.lessons import Lesson, Progress
from bot.game.coach.sittings import QUESTIONS, Trainee
from bot.game.modes.drill import Drill, was_right
from bot.game.rounds import Round
from bot.game.state import Game
from bot.render.actions import Train
from bot.render.coach.lessons import anagrams_line, stem_line
from bot.render.coach.sittings import progress_line, summary
from bot.render.kinds import in_public, wording_of
from bot.render.kit import amounts
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading
from bot.render.kit.spans import Bold, Moment
from bot.render.modes.private import PrivateMessages
from bot.render.play import boards
from solvers.phrases import Phrase, phrase, phrase_as

_VERDICTS = {
    True: phrase("✅ Right!"),
    False: phrase("❌ Not this time"),
    None: phrase("⌛ Put away, with nothing counted"),
}


class DrillMessages(PrivateMessages):
    pass_label = phrase_as("a button", "Reveal")
    locked_by = phrase("your open drill; answer it, or tap Reveal")

    def title(self, game: Game, round_: Round) -> Phrase:
        number, kind = Drill.of(game).number, round_.board.kind.said
        return phrase("Training {number} of {questions}: {kind}", number=number, questions=QUESTIONS, kind=kind)

    def folded_board(self, game: Game, round_: Round) -> Card:
        return boards.folded_board(round_, phrase("Training"))

    def clock(self, game: Game, now: float) -> None:
        return None

    def status(self, game: Game, now: float) -> Card:
        word = game.round.board.answer
        return Card(phrase("Look for one of {letters}.", letters=amounts.letters(len(word))) if word else None)

    def outcome(self, game: Game, lesson: Lesson | None, trainee: Trainee, progress: Progress) -> Card:
        round_, drill, is_right = game.round, Drill.of(game), was_right(game)
        wording, answer = wording_of(round_.board), round_.saved_answer(game.hosts[0])
        yours = phrase("You had {answer}.", answer=Bold(in_public(round_.board, answer))) if answer else None
        onward = phrase("Another sitting") if trainee.has_finished else phrase_as("a button", "Next")
        return Card(
            wording.colour,
            Subheading(_VERDICTS[is_right]),
            Note(wording.tiles(round_.board)),
            yours,
            None if is_right else wording.idea(round_),
            wording.taught(round_),
            anagrams_line(drill.anagrams) if drill.anagrams else None,
            stem_line(drill.stem, round_.board.answer) if drill.stem else None,
            _when_it_returns(lesson) if lesson and is_right is not None else None,
            summary(trainee) if trainee.has_finished else None,
            progress_line(progress),
            Buttons(Button(onward, Train(), "success")),
        )


DRILL = DrillMessages()
NOTHING_LEFT = Card(phrase("Nothing is due, and I have no new word for you. Play a game, or come back tomorrow."))


def _when_it_returns(lesson: Lesson) -> Phrase:
    if lesson.is_numbers:
        return phrase("A new puzzle with this idea comes {when}.", when=Moment(lesson.due_at))
    return phrase("This one comes back {when}.", when=Moment(lesson.due_at))
