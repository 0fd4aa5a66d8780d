"""A sitting's summary, and how far the player has come."""

from bot.game.coach.lessons import Progress
from bot.game.coach.sittings import Trainee
from bot.render.kit.cards import Card, Note, Subheading
from bot.render.kit.spans import Bold, Text, joined
from solvers.phrases import Joined, phrase, plural


def summary(trainee: Trainee) -> Card:
    sitting = trainee.sitting
    right = sum(asked.was_right for asked in sitting)
    words = {asked.word: asked.was_right for asked in sitting if asked.word}  # by their latest try
    found = joined(", ", (word for word in words if words[word]))
    missed = joined(", ", (Bold(word) for word in words if not words[word]))
    solved = [asked.was_right for asked in sitting if not asked.word]
    numbers = phrase("Numbers solved: {solved} of {asked}.", solved=sum(solved), asked=len(solved))
    return Card(
        Subheading(phrase("🎓 Sitting over: {right} of {asked} right", right=right, asked=len(sitting))),
        phrase("You found {words}.", words=found) if found else None,
        phrase("You have still to learn {words}.", words=missed) if missed else None,
        numbers if solved else None,
        Note(phrase("Your level is {level}; /train can change it.", level=trainee.vocabulary.said)),
    )


def progress_line(progress: Progress) -> Note:
    parts = [
        plural("{n:,} due", "{n:,} due", n=progress.due),
        plural("{n:,} learning", "{n:,} learning", n=progress.learning),
        plural("{n:,} learnt", "{n:,} learnt", n=progress.learnt),
    ]
    return Note(Text("📈 ", Joined(" · ", parts)))
