"""What a comparison showed, as sentences and tables in the reader's language."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np
import pandas as pd

from snippets.toolkit.files.spelling import folded
from snippets.toolkit.messages import option, say
from snippets.toolkit.study import intervals
from snippets.toolkit.study.comparison import Comparison
from snippets.toolkit.study.intervals import Estimate
from snippets.toolkit.study.predictor import decide

BAYES, LOGISTIC, SHARES = MODELS = "bayes", "logistic", "shares"
CLEARLY = 0.05  # A smaller gain in log loss is not worth changing models for.
MANY_ROWS = 0.05  # The share of rows that may be set aside with only a note.
COSTS = (0.1, 0.25, 1, 2, 4, 9, 19, 49, 99)
PASSED_ON = (0, 0.1, 0.2, 0.3, 0.5)


def _places(share: float) -> int:
    return int(0 < min(share, 1 - share) < 0.0995)  # Near either end, a whole percent hides much.


def percent(share: float) -> str:
    return "–" if np.isnan(share) else f"{share:.{_places(share)}%}"


def shares(found: Estimate) -> tuple[str, str]:
    """The value and its interval, to the same digits."""
    if np.isnan(found.value):
        return "–", "–"
    places = max(*map(_places, found), int(found.high - found.low < 0.03))
    return f"{found.value:.{places}%}", f"{found.low:.{places}%}–{found.high:.{places}%}"


def cut_off(chance: float) -> str:
    """With the digits that tell it from 100%, since a reader will type it in."""
    places = int(np.clip(-np.log10(max(1 - chance, 1e-9)), 0, 8))
    return f"{chance:.{places}%}"


def decimals(found: Estimate) -> tuple[str, str]:
    places = 2 if found.high - found.low > 0.03 else 3
    return f"{found.value:.{places}f}", f"{found.low:.{places}f}–{found.high:.{places}f}"


def class_name(label: object, value: object) -> str:
    """A bare 1 or "yes" means little without the name of its column."""
    is_bare = re.fullmatch(r"[\d.+-]+|[yn]|yes|no|true|false|[有無无是否]|あり|なし", folded(value))
    return f"{label} = {value}" if is_bare else str(value)


def table(rows: dict, *headings: str, corner: str = "") -> pd.DataFrame:
    frame = pd.DataFrame(list(rows.values()), list(rows), [say(f"table.{h}") for h in headings])
    return frame.rename_axis(say(f"table.{corner}") if corner else None)


class Results:
    """Every figure comes from cross-validated probabilities and a threshold that the costs set."""

    def __init__(self, trial: Comparison) -> None:
        self.trial, self.truth, self.groups = trial, trial.truth, trial.data.groups
        self.proba, self.threshold = trial.proba[BAYES], trial.threshold(BAYES)
        self.is_binary = len(trial.classes) == 2
        self.is_positive = self.truth == trial.positive_index
        self.risk = self.proba[:, trial.positive_index]
        self.names = [class_name(trial.data.y.name, value) for value in trial.classes]
        self.chosen = self._decisions(BAYES)
        self.called, self.right = self.chosen == trial.positive_index, self.chosen == self.truth

    def _decisions(self, name: str) -> np.ndarray:
        return decide(self.trial.proba[name], self.trial.positive_index, self.threshold)

    def _losses(self, name: str) -> np.ndarray:
        given = self.trial.proba[name][np.arange(len(self.truth)), self.truth]
        return -np.log(np.maximum(given, 1e-15))

    def _share(self, hits: np.ndarray, among: np.ndarray | slice = slice(None)) -> Estimate:
        return intervals.proportion(hits[among], self.groups[among])

    def _hits(self, called: np.ndarray) -> tuple[int, int]:
        """The positives that are found, and the false alarms."""
        return (called & self.is_positive).sum(), (called & ~self.is_positive).sum()

    def _beats(self, name: str, other: str, margin: float = 0) -> bool:
        losses = self._losses(other)
        gain = intervals.mean(losses - self._losses(name), self.groups)
        return gain.low > 0 and gain.value > margin * losses.mean()

    @cached_property
    def auc(self) -> Estimate:
        return intervals.auc(self.risk, self.is_positive, self.groups)

    def verdict(self) -> list[tuple[str, str]]:
        """Each finding as a headline and its explanation, the gravest first."""
        found, alarms = self._hits(self.called)
        accuracy, accuracy_interval = shares(self._share(self.right))
        area, area_interval = decimals(self.auc)
        facts = {
            "positive": self.names[self.trial.positive_index],
            "found": f"{found:,}",
            "total": f"{self.is_positive.sum():,}",
            "alarms": f"{alarms:,}",
            "others": f"{(~self.is_positive).sum():,}",
            "prevalence": percent(self.is_positive.mean()),
            "threshold": percent(self.threshold),
            "cost": option(
                "miss_cost",
                max(2, round(2 * self.trial.miss_cost), round(1 / self.is_positive.mean() - 1)),
            ),
            "aside": percent(self.trial.data.findings.share_set_aside),
            "auc": area,
            "interval": area_interval if self.is_binary else accuracy_interval,
            "accuracy": accuracy,
            "majority": percent(np.bincount(self.truth).max() / len(self.truth)),
            "bayes": f"{self._losses(BAYES).mean():.3f}",
            "logistic": f"{self._losses(LOGISTIC).mean():.3f}",
        }
        whys = {
            key: say(f"verdict.{key}_why", **facts)
            for key in self._findings(found / self.is_positive.sum())
        }
        if "nothing" in whys:  # No threshold will rescue it, so advise none.
            whys |= dict.fromkeys(whys.keys() & {"misses", "misses_class"}, "")
        return [(say(f"verdict.{key}", **facts), why) for key, why in whys.items()]

    def _findings(self, sensitivity: float) -> Iterator[str]:
        is_useful = self._beats(BAYES, SHARES)
        if sensitivity < 0.5 and self.is_binary:
            yield "misses"
        if not is_useful:
            yield "nothing"
        if self.trial.data.findings.share_set_aside >= MANY_ROWS:
            yield "aside"
        if is_outdone := self._beats(LOGISTIC, BAYES, CLEARLY):
            yield "outdone"
        if is_useful:
            yield "useful" if self.is_binary else "useful_classes"
        if sensitivity < 0.5 and not self.is_binary:
            yield "misses_class"
        if self.trial.data.findings.has_giveaway_word:
            yield "giveaway"
        elif is_useful and self._losses(BAYES).mean() < 0.05 * self._losses(SHARES).mean():
            yield "too_good"
        if is_useful and not is_outdone:
            yield "ahead" if self._beats(BAYES, LOGISTIC, CLEARLY) else "level"

    def matrix(self) -> pd.DataFrame:
        """With the answers down the side and the truth across the top, as medical tables have."""
        n, positive = len(self.trial.classes), self.trial.positive_index
        counts = np.bincount(self.chosen * n + self.truth, minlength=n * n).reshape(n, n)
        order = [positive, 1 - positive] if self.is_binary else list(range(n))
        labels = self.trial.classes[order]
        return pd.DataFrame(
            counts[np.ix_(order, order)],
            [say("table.called", label=label) for label in labels],
            [say("table.truly", label=label) for label in labels],
        )

    def measures(self) -> pd.DataFrame:
        among = {
            "sensitivity": self.is_positive,
            "specificity": ~self.is_positive,
            "ppv": self.called,
            "npv": ~self.called,
        }
        found = {
            name: shares(self._share(self.right, rows))
            for name, rows in among.items()
            if self.is_binary
        }
        found["accuracy"] = shares(self._share(self.right))
        if self.is_binary:
            found["auc"] = decimals(self.auc)
        return table(
            {say(f"table.{name}"): row for name, row in found.items()}, "value", "interval"
        )

    def by_class(self) -> pd.DataFrame:
        rows = {
            label: [
                "{} ({})".format(*shares(self._share(self.right, side == k)))
                for side in (self.truth, self.chosen)
            ]
            for k, label in enumerate(self.trial.classes)
        }
        return table(rows, "sensitivity", "ppv")

    def choices(self) -> pd.DataFrame:
        """What each cost of a miss would find and miss. A rare outcome gets the larger costs."""
        odds, positive = 1 / self.is_positive.mean() - 1, self.trial.positive_index
        costs = (cost for cost in COSTS if odds / 25 <= cost <= 5 * odds or cost == 1)
        rows = {}
        for cost in sorted({self.trial.miss_cost, *costs}):
            threshold = 1 / (1 + cost)
            found, alarms = self._hits(decide(self.proba, positive, threshold) == positive)
            rows[f"{cost:.3g}"] = percent(threshold), found, self.is_positive.sum() - found, alarms
        return table(rows, "threshold", "found", "missed", "alarms", corner="cost")

    def baselines(self) -> pd.DataFrame:
        rows = {}
        for name in MODELS:
            row = [
                f"{self._losses(name).mean():.3f}",
                percent((self._decisions(name) == self.truth).mean()),
            ]
            if self.is_binary:
                risk = self.trial.proba[name][:, self.trial.positive_index]
                # The shares differ a little between folds, but give every row of a fold one risk.
                area = (
                    0.5
                    if name == SHARES
                    else intervals.auc(risk, self.is_positive, self.groups).value
                )
                row.append(f"{area:.2f}")
            rows[say(f"table.{name}")] = row
        return table(rows, "log_loss", "accuracy", *["auc"] * self.is_binary)

    def passed_on(self) -> pd.DataFrame:
        """The accuracy on the rest, when the least certain rows go to a person."""
        sureness = self.proba[np.arange(len(self.truth)), self.chosen]
        rows = {}
        for share in PASSED_ON:
            least = np.quantile(sureness, share) if share else 0
            kept = sureness >= least
            accuracy = shares(self._share(self.right, kept))
            rows[f"{1 - kept.mean():.0%}"] = [cut_off(least), *accuracy]
        return table(rows, "least", "accuracy", "interval", corner="passed")

    def roc(self, name: str) -> list[tuple[float, float]]:
        """Points at even steps through the rows, too few to show any one of them."""
        risk = self.trial.proba[name][:, self.trial.positive_index]
        steps = np.linspace(1, 0, int(np.clip(len(risk) // 5, 3, 60)))
        sides = [np.sort(risk[side]) for side in (~self.is_positive, self.is_positive)]
        x, y = (1 - np.searchsorted(side, np.quantile(risk, steps)) / len(side) for side in sides)
        return [(0, 0), *zip(x.tolist(), y.tolist(), strict=True)]

    def operating_point(self) -> tuple[float, float]:
        return self.called[~self.is_positive].mean(), self.called[self.is_positive].mean()

    def calibration(self) -> list[tuple[float, Estimate]]:
        """For bands of equal size, the mean probability given, and how often it came true."""
        said, came_true = self.risk, self.is_positive
        if not self.is_binary:
            said, came_true = self.proba.max(axis=1), self.proba.argmax(axis=1) == self.truth
        order = np.lexsort((np.random.default_rng(0).random(len(said)), said))
        bands = np.array_split(order, int(np.clip(len(said) // 40, 2, 10)))
        return [(float(said[rows].mean()), self._share(came_true, rows)) for rows in bands]
