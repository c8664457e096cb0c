"""The conclusions of a study or a validation: which hold, and the figures that each one cites."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from snippets.toolkit.messages.findings import Finding, Loss, Name, Remedy, Score, Share, class_name
from snippets.toolkit.study import intervals
from snippets.toolkit.study.decisions import at_prevalence
from snippets.toolkit.study.performance import Performance

Summary = Mapping[str, Any]  # As `Results.to_dict` gives it.
CHANGES = ("worse", "prevalence", "miscalibrated")  # What a validation may find amiss.
LEFT_OUT_OF_SCORES = ("notes.tiny_class", "notes.no_risk")  # Rows that would have lowered them.
MANY_ROWS = 0.05  # The share of rows that may be set aside with only a note.
CLEARLY = 0.05  # A smaller gain in log loss is not worth changing models for.
NEARLY_PERFECT = 0.05  # Of the log loss with no model.
# However many rows show it, a smaller change than these would alter no one's use of a model.
NOTABLE_DROP, NOTABLE_RATIO = 0.02, 1.1


class Verdict(NamedTuple):
    headline: Finding
    why: Finding
    code: str


def codes(summary: Summary, models: Mapping[str, Performance]) -> list[str]:
    """The gravest first."""
    own, shares, rival = models["bayes"], models["shares"], models.get("logistic")
    main = "unproven"
    if own.auc.low > 0.5:
        main = "useful" if own.beats(shares) else "weak"
    changes = list(changes_since_development(summary, own))
    misses = main != "unproven" and own.accuracy(own.is_positive).value < 0.5
    found = {
        "padded": "notes.padded" in summary["findings"],
        "same_rows": "same_rows" in changes,
        "unproven": main == "unproven",
        **{code: code in changes for code in CHANGES},
        "weak": main == "weak",
        "misses": misses and own.is_binary,
        "aside": summary["share_set_aside"] >= MANY_ROWS,
        "outdone": rival is not None and rival.beats(own, CLEARLY),
        "useful": main == "useful",
        **{code: code in changes for code in ("holds", "older")},
        "misses_class": misses and not own.is_binary,
        **dict.fromkeys(no_better_than(own), True),
        "giveaway": "notes.giveaway_word" in summary["findings"],
    }
    is_perfect = own.losses.mean() < NEARLY_PERFECT * shares.losses.mean()
    found["too_good"] = main == "useful" and is_perfect and not found["giveaway"]
    if difference := summary.get("auc_difference"):
        found["above_marker"] = (difference["low"] or 0) > 0
        found["below_marker"] = (difference["high"] or 0) < 0
        found["like_marker"] = not (found["above_marker"] or found["below_marker"])
    if rival is not None and main != "unproven" and not found["outdone"]:
        found["ahead" if own.beats(rival, CLEARLY) else "level"] = True
    return [code for code, holds in found.items() if holds]


def no_better_than(own: Performance) -> Iterator[str]:
    """At its threshold, a model must beat the better of treating everyone and treating no one.

    Its net benefit is higher than treating everyone's just when the risk among those whom it
    clears is below the threshold, and than treating no one's when that among the rest is above.
    """
    if own.is_binary and own.is_positive.mean() > own.threshold:
        if not own.share(own.is_positive, ~own.called).high < own.threshold:
            yield "treat_everyone"
    elif own.is_binary and not own.share(own.is_positive, own.called).low > own.threshold:
        yield "treat_no_one"


def changes_since_development(summary: Summary, own: Performance) -> Iterator[str]:
    if (before := summary.get("development")) is None:
        return
    if "cohort" not in before:
        yield "older"
    elif before["cohort"] == summary["cohort"] and before["rows"] == summary["rows"]:
        yield "same_rows"
    # Prevalence alone moves the accuracy, so with two classes only the AUC can show a decline.
    measures = ["auc"] if own.is_binary else ["auc", "accuracy"]
    if is_worse := any(has_dropped(before[m], summary[m]) for m in measures if m in before):
        yield "worse"
    if own.is_binary and not is_calibrated(own):
        assumed, seen = summary["method"]["assumed_prevalence"], own.is_positive.mean()
        moved = replace(own, proba=at_prevalence(own.proba, own.positive, assumed, seen))
        has_moved = is_off(own.observed_expected) and not is_worse and is_calibrated(moved)
        yield "prevalence" if has_moved else "miscalibrated"
    elif "cohort" in before and not is_worse and own.auc.low > 0.5:
        yield "holds"


def has_dropped(before: Summary, now: Summary) -> bool:
    """For independent estimates, by Newcombe's rule for joining two intervals."""
    if None in (*before.values(), *now.values()):
        return False
    margin = math.hypot(before["value"] - before["low"], now["high"] - now["value"])
    return bool(before["value"] - now["value"] > max(margin, NOTABLE_DROP))


def is_off(ratio: intervals.Estimate) -> bool:
    """Whether a ratio that should be 1 is clearly and notably not."""
    is_notable = not 1 / NOTABLE_RATIO < ratio.value < NOTABLE_RATIO
    return is_notable and (ratio.low > 1 or ratio.high < 1)


def is_calibrated(own: Performance) -> bool:
    return not is_off(own.observed_expected) and not is_off(own.calibration_slope)


def verdicts(summary: Summary) -> list[Verdict]:
    """From the summary alone, so that a saved model can give its verdict too."""
    values, remedies = figures(summary)
    is_binary = len(summary["classes"]) == 2

    def entry(code: str) -> str:
        has_two_forms = code in ("useful", "weak", "worse", "holds")
        return f"verdict.{code}_classes" if has_two_forms and not is_binary else f"verdict.{code}"

    def headline(code: str) -> str:
        has_slipped = any(other in summary["verdict"] for other in CHANGES)
        return "verdict.useful_still" if code == "useful" and has_slipped else entry(code)

    return [
        Verdict(
            headline=Finding(headline(code), values),
            why=Finding(f"{entry(code)}_why", values, remedies.get(code, {})),
            code=code,
        )
        for code in summary["verdict"]
    ]


def figures(summary: Summary) -> tuple[dict[str, Any], dict[str, dict[str, Remedy]]]:
    """The values that the verdicts cite, and the remedies of those that have one."""

    def cited(name: str, estimate: Summary | None, kind: type) -> dict[str, Any]:
        if estimate is None:
            return {}
        value, low, high = (kind(math.nan if x is None else x) for x in estimate.values())
        return {name: value, f"{name}_low": low, f"{name}_high": high}

    confusion, k = np.array(summary["confusion"]), summary["classes"].index(summary["positive"])
    cases, found = int(confusion[:, k].sum()), int(confusion[k, k])
    prevalence, before = cases / summary["rows"], summary.get("development", {})
    marker, baselines = summary.get("compare", {}), summary["baselines"]
    values = {
        "positive": class_name(summary["label"], summary["positive"]),
        "found": found,
        "total": cases,
        "alarms": int(confusion[k].sum()) - found,
        "others": summary["rows"] - cases,
        "prevalence": Share(prevalence),
        "assumed": Share(summary["method"].get("assumed_prevalence", math.nan)),
        "threshold": Share(summary["threshold"]),
        "aside": Share(summary["share_set_aside"]),
        "majority": Share(confusion.sum(axis=0).max() / summary["rows"]),
        "marker": Name(marker.get("column", "")),
        **{name: Loss(row["log_loss"]) for name, row in baselines.items()},
        **cited("auc", summary["auc"], Score),
        **cited("accuracy", summary["accuracy"], Share),
        **cited("ratio", summary.get("observed_expected"), Score),
        **cited("slope", summary.get("calibration_slope"), Score),
        **cited("auc_before", before.get("auc"), Score),
        **cited("accuracy_before", before.get("accuracy"), Share),
        **cited("marker_auc", marker.get("auc"), Score),
        **cited("model_auc", marker.get("model_auc"), Score),
        **cited("difference", summary.get("auc_difference"), Loss),
    }
    # A cost to suggest: twice the present one, or what puts the threshold at the prevalence.
    doubled, at_the_prevalence = 2 * (1 / summary["threshold"] - 1), 1 / max(prevalence, 1e-9) - 1
    dearer = round(max(2, doubled, at_the_prevalence))
    cost = {"class": Remedy("positive", summary["positive"]), "cost": Remedy("miss_cost", dearer)}
    moved = {"remedy": Remedy("prevalence", float(f"{prevalence:.3g}"))}
    return values, {"misses": cost, "misses_class": cost, "prevalence": moved}
