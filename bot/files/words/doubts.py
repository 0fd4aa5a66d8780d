"""The signs that an imported list is not the one that was meant, or is not in the language that was named."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random

from solvers.languages import Language
from solvers.letters import bundled
from solvers.letters.entries import CONJUGATED
from solvers.letters.lexicon import load_lexicon
from solvers.letters.offensive import is_unfit_to_offer

FEWEST_FOR_A_GAME = 2_000
EVERYDAY_LETTERS = 7  # some lists stop at eight
_SAMPLE = 500


def doubts(words: Collection[str], shortest: int, known: Mapping[str, int], language: Language) -> Iterator[str]:
    """`known` is the language's bundled list, with its levels."""
    sample, name = Random(0).sample(sorted(words), min(len(words), _SAMPLE)), language.rules.said
    if likelier := _likelier_language(sample, language):
        yield (
            f"Its words look {likelier.rules.said}, but were taken as {name}. "
            f"Import it again with --language {likelier}."
        )
        return
    if len(words) < FEWEST_FOR_A_GAME:
        yield f"So few words will not make a game, which needs {FEWEST_FOR_A_GAME:,} at least. Is it the right file?"
        return
    lengths, commonest = range(shortest, EVERYDAY_LETTERS + 1), min(known.values())
    everyday = [word for word, level in known.items() if level == commonest and len(word) in lengths]
    missing = [word for word in everyday if word not in words and not is_unfit_to_offer(word, language)]
    if 5 * len(missing) > len(everyday):
        yield f"It lacks {len(missing) / len(everyday):.0%} of the commonest {name} words, such as {missing[0]}."
    conjugated = [word for word in sample if _is_conjugated(word, language)]
    if 20 * len(conjugated) > len(sample):
        yield f"It has conjugated verbs, such as {conjugated[0]}. The bundled list refuses those, but yours will not."
    strange = sum(word not in known for word in words) / len(words) - len(conjugated) / len(sample)
    if strange > 0.5:
        yield f"{strange:.0%} of its words are not in the bundled list. They may not be {name} words."


def _likelier_language(sample: Sequence[str], language: Language) -> Language | None:
    """The languages share many words, so another must know clearly more of them."""
    if (own := _share_in(sample, language)) > 0.8:
        return None
    shares = {other: _share_in(sample, other) for other in Language if other is not language}
    likeliest = max(shares, key=shares.__getitem__)
    return likeliest if shares[likeliest] > max(0.5, own + 0.2) else None


def _share_in(sample: Sequence[str], language: Language) -> float:
    lexicon = load_lexicon(language=language)
    return sum(word in lexicon or _is_conjugated(word, language) for word in map(language.fold, sample)) / len(sample)


def _is_conjugated(word: str, language: Language) -> bool:
    if language.rules.has_conjugations:
        return False
    return CONJUGATED in load_lexicon(language=language).in_book(bundled.REFUSALS, word)
