"""Fit the ease and chance models to televised rounds, and measure them on days left out.

    python -m tools.fit_ease televised_numbers.csv [--tuning]

One broadcast day in five is kept for the figures that are reported. Try out traits with --tuning, which
never looks at those days and saves nothing.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize  # type: ignore[import-untyped]
from sklearn.feature_extraction import DictVectorizer  # type: ignore[import-untyped]
from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]
from sklearn.metrics import roc_auc_score  # type: ignore[import-untyped]

from solvers.numbers.chance import signals, solve_chance
from solvers.numbers.ease import WEIGHTS_FILE, Weights, rank
from solvers.numbers.traits import traits_of
from tools.televised import REPORTING_FOLD, TUNING_FOLD, Round, read_rounds

SHRINKAGE = 2.0  # the L2 penalty, which keeps the weights of rare traits near zero

Vector = NDArray[np.float64]


def fit_ease(rounds: list[Round]) -> Weights:
    """A conditional logit: among a round's methods, make the one on record as likely as possible."""
    traits: list[Counter[str]] = []
    starts, chosen = [], []
    for played in rounds:
        if played.recorded is not None and played.recorded in played.methods:
            starts.append(len(traits))
            chosen.append(len(traits) + played.methods.index(played.recorded))
            traits += map(Counter, traits_of(played.methods, played.puzzle.tiles))
    vectorizer = DictVectorizer()
    counts = vectorizer.fit_transform(traits)
    sizes = np.diff([*starts, len(traits)])
    on_record = np.asarray(counts[chosen].sum(axis=0)).ravel()

    def loss_and_slope(weights: Vector) -> tuple[float, Vector]:
        odds = np.exp(counts @ weights)
        totals = np.add.reduceat(odds, starts)
        expected = counts.T @ (odds / np.repeat(totals, sizes))
        loss = np.log(totals).sum() - on_record @ weights + SHRINKAGE / 2 * weights @ weights
        return loss, expected - on_record + SHRINKAGE * weights

    fitted = minimize(loss_and_slope, np.zeros(len(on_record)), jac=True, method="L-BFGS-B")
    return _named(vectorizer.feature_names_, fitted.x)


def fit_chance(rounds: list[Round], ease: Weights) -> Weights:
    vectorizer = DictVectorizer(sparse=False)
    rows = vectorizer.fit_transform([signals(played.puzzle, _eases(played, ease)) for played in rounds])
    model = LogisticRegression(fit_intercept=False, max_iter=1000)  # "large tiles" gives one for each count
    model.fit(rows, [played.contestant_exact for played in rounds])
    return _named(vectorizer.feature_names_, model.coef_[0])


def _named(names: list[str], weights: Vector) -> Weights:
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def _eases(played: Round, ease: Weights) -> list[float]:
    return list(rank(played.methods, played.puzzle.tiles, ease).values())


def report_ease(rounds: list[Round], ease: Weights) -> None:
    on_record = [played for played in rounds if played.recorded is not None]
    print(f"Ease: {len(ease)} weights; {len(on_record):,} left-out rounds have a legal, exact method on record")
    orders = {
        "by ease": [list(rank(played.methods, played.puzzle.tiles, ease)) for played in on_record],
        "by fewest tiles": [sorted(played.methods, key=lambda m: m.tile_count) for played in on_record],
    }
    for name, ranked in orders.items():
        first, three = (
            np.mean([played.recorded in order[:top] for played, order in zip(on_record, ranked, strict=True)])
            for top in (1, 3)
        )
        print(f"  {name}: it comes first in {first:.1%}, and in the first three in {three:.1%}")


def report_chance(rounds: list[Round], ease: Weights, chance: Weights) -> None:
    chances = np.array([solve_chance(played.puzzle, _eases(played, ease), chance) for played in rounds])
    exact = np.array([played.contestant_exact for played in rounds])
    by_count = roc_auc_score(exact, [len(played.methods) for played in rounds])
    print(f"Chance: {len(chance)} weights; {len(rounds):,} left-out rounds")
    print(f"  AUC {roc_auc_score(exact, chances):.3f}; counting methods gives {by_count:.3f}")
    for fifth in range(5):
        inside = np.floor(chances * 5) == fifth
        if inside.any():
            print(
                f"  {fifth / 5:.1f} to {(fifth + 1) / 5:.1f}: {inside.sum():5,} rounds,"
                f" forecast {chances[inside].mean():.3f}, solved {exact[inside].mean():.3f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the televised rounds, as CSV")
    parser.add_argument("--tuning", action="store_true", help="measure on other days, and save nothing")
    arguments = parser.parse_args()
    if not arguments.data.is_file():
        parser.error(f"there is no file {arguments.data}")

    rounds = list(read_rounds(arguments.data))
    measured_fold = TUNING_FOLD if arguments.tuning else REPORTING_FOLD
    fitting = [played for played in rounds if played.fold not in (REPORTING_FOLD, measured_fold)]
    left_out = [played for played in rounds if played.fold == measured_fold]
    print(f"Fitting to {len(fitting):,} of {len(rounds):,} rounds")
    ease = fit_ease(fitting)
    chance = fit_chance(fitting, ease)
    report_ease(left_out, ease)
    report_chance(left_out, ease, chance)
    if not arguments.tuning:
        WEIGHTS_FILE.write_text(json.dumps({"ease": ease, "chance": chance}, indent=1) + "\n", encoding="utf-8")
        print(f"Saved {WEIGHTS_FILE.name}")


if __name__ == "__main__":
    main()
