"""A drill's messages: its board, and how it went."""

from bot.game.coach.lessons import Lesson, Progress
from bot.game.coach.sittings import QUESTIONS, Trainee
from bot.game.modes.drill import Drill, was_right, word_in_its_place
from bot.game.rounds import Round
from bot.game.state import Game
from bot.render.actions import Train
from bot.render.coach.lessons import anagrams_line, stem_line
from bot.render.coach.sittings import progress_line, summary
from bot.render.kinds import in_public, wording_of
from bot.render.kit import amounts
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading
from bot.render.kit.spans import Bold, Moment
from bot.render.languages import NamingItsLanguage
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

    def task(self, round_: Round) -> Phrase:
        word = round_.board.answer
        task = phrase("Find a word of {letters}.", letters=amounts.letters(len(word)))
        return NamingItsLanguage(task, round_.board.language) if word else super().task(round_)

    def outcome(self, game: Game, lesson: Lesson | None, trainee: Trainee, progress: Progress) -> Card:
        """One that was put away keeps its answer, as it will be asked again."""
        round_, is_right = game.round, was_right(game)
        wording = wording_of(round_.board)
        onward = phrase("Another sitting") if trainee.has_finished else phrase_as("a button", "Next")
        return Card(
            wording.colour,
            Subheading(_VERDICTS[is_right]),
            Note(wording.tiles(round_.board)),
            None if is_right is None else _what_it_teaches(game, lesson),
            summary(trainee) if trainee.has_finished else None,
            progress_line(progress),
            Buttons(Button(onward, Train(), "success"), None if is_right is None else wording.look_up_button(round_)),
        )


DRILL = DrillMessages()
NOTHING_LEFT = Card(phrase("Nothing is due, and I have no new word for you. Play a game, or come back tomorrow."))


def _what_it_teaches(game: Game, lesson: Lesson | None) -> Card:
    round_, drill, wording = game.round, Drill.of(game), wording_of(game.round.board)
    return Card(
        _their_answer(game),
        wording.idea(round_),
        wording.taught(round_),
        anagrams_line(drill.anagrams, game.setup.language) if drill.anagrams else None,
        stem_line(drill.stem, round_.board.answer, game.setup.language) if drill.stem else None,
        _when_it_returns(lesson) if lesson else None,
    )


def _their_answer(game: Game) -> Phrase | None:
    """With why it fell short. Nothing, if it is the very word that follows."""
    board, answer = game.round.board, game.round.saved_answer(game.starter)
    if answer is None or answer.read_as == board.answer:
        return None
    shown = Bold(in_public(board, answer))
    if word_in_its_place(game):
        return phrase("You had {answer}, but I was hiding another:", answer=shown)
    if was_right(game):
        return phrase("You had {answer}.", answer=shown)
    return phrase(
        "You had {answer} ({why}).", answer=shown, why=answer.fault or wording_of(board).measure(board, answer)
    )


def _when_it_returns(lesson: Lesson) -> Phrase:
    if lesson.is_numbers:
        return phrase("A new puzzle with this idea comes {when}.", when=Moment(lesson.due_at))
    return phrase("This one comes back {when}.", when=Moment(lesson.due_at))
