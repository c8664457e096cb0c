"""Each entry shows the fault that its heading names, and a fix that works."""

import re
import runpy

import matplotlib as mpl
import numpy as np
import pytest
from pytest import approx

from built_site import ROOT, english_source

PAGE = english_source("troubleshooting")
MESSAGES = re.findall(
    r'^### `\w+(?:Error|Warning): (.+?)`.*?"troubleshooting/(\w+)\.py:fault"', PAGE, re.M | re.S
)


@pytest.fixture
def entry(run):
    return lambda name: run(f"troubleshooting/{name}.py")


def test_every_heading_that_is_a_message_is_checked():
    assert len(MESSAGES) == len(re.findall(r"^### `\w+: ", PAGE, re.M)) > 0


@pytest.mark.parametrize(("message", "name"), MESSAGES, ids=[m[1] for m in MESSAGES])
def test_a_heading_is_the_message_that_python_prints(entry, message, name):
    assert message in entry(name).printed["fault"]


@pytest.mark.parametrize(
    ("name", "variable", "expected"),
    [
        ("negative", "labels", [0, 1]),
        ("sparse", "labels", ["ham", "spam"]),
        ("blanks", "labels", [0, 1]),
        ("strings", "labels", [0, 0, 1, 1]),
        ("flat_row", "labels", [1]),
        ("refitted", "labels", ["spam"]),
        ("first_batch", "counts", [1, 1, 0]),
        ("pickling", "tokens", ["我", "喜欢", "电影"]),
        ("swapped", "swapped", [[1, 0], [2, 1]]),
        ("swapped", "matrix", [[1, 2], [0, 1]]),
    ],
)
def test_labels_and_counts(entry, name, variable, expected):
    assert getattr(entry(name), variable) == expected


@pytest.mark.parametrize(
    ("name", "variable", "expected"),
    [
        ("new_category", "posterior", [[0.5, 0.5]]),
        ("pos_label", "f1", 4 / 5),
        ("constant", "posterior", 1 / (1 + np.exp([[-1.5, 1.5]]))),
        ("no_smoothing", "posterior", [[2 / 3, 1 / 3]]),
        ("zero_variance", "before", [[1, 0], [0, 1]]),
        ("zero_variance", "after", [[1, 0], [1, 0]]),
        ("complement", "before", [[0.5, 0.5]]),
        ("complement", "after", [[0.99, 0.01]]),
        ("truncated", "before", [[0.5, 0.5], [0.5, 0.5]]),
        ("truncated", "after", [[3 / 4, 1 / 4], [1 / 4, 3 / 4]]),
        ("by_hand", "likelihood", 2 / 3),
        ("by_hand", "variance", 1),
        ("by_hand", "sample", 2),
    ],
)
def test_values_worked_by_hand(entry, name, variable, expected):
    assert np.array(getattr(entry(name), variable)) == approx(np.array(expected), abs=1e-6)


@pytest.mark.parametrize(
    ("name", "fault", "fix"),
    [
        ("strings", "invalid literal for int()", "[0 0 1 1]"),
        ("not_utf8", "can't decode", "東京"),
        ("garbled", "搶嫗\n控儔", "東京\n北京"),
        ("short_words", "['喜欢']", "['我', '不', '喜欢']"),
        ("negation", "['good']", "'not good'"),
        ("accents", "unicode ['カス', 'カス']\nascii []", "['ガス', 'ガス']"),
        ("constant", "[[nan nan]]", "[[0.82 0.18]]"),
        ("no_smoothing", "[[nan nan]]", "[[0.67 0.33]]"),
        ("new_label", "[1. 1.]\n[2. 1.]", "[1. 1. 1.]"),
        ("by_hand", "0.750 or 0.667", "likelihood 0.667\nvariance 1.000"),
        ("glyphs", "Glyph", "warnings: []"),
    ],
)
def test_printed_faults_and_fixes(entry, name, fault, fix):
    printed = entry(name).printed
    assert fault in printed["fault"]
    assert fix in printed["fix"]


def test_the_font_fix_runs_on_a_machine_with_no_such_font(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("matplotlib.font_manager.get_font_names", lambda: ["DejaVu Sans"])
    mpl.use("agg")
    with mpl.rc_context():
        values = runpy.run_path(str(ROOT / "snippets/troubleshooting/glyphs.py"))
    assert values["title"] == "Class"
    assert capsys.readouterr().out.endswith("warnings: []\n")


def test_the_font_fix_draws_the_characters_where_it_can(entry):
    assert entry("glyphs").title == "分類"


def test_word_weights_are_log_likelihood_ratios(entry):
    ratios = {"call": (2 / 6) / (2 / 5), "mum": (1 / 6) / (2 / 5), "win": (3 / 6) / (1 / 5)}
    assert entry("coef").weights["log LR"] == approx({w: np.log(r) for w, r in ratios.items()})


def test_a_frozen_model_is_calibrated(entry):
    assert 0.01 < entry("prefit").posterior[0][0] < 0.5


def test_characters_rescue_text_without_spaces(entry):
    printed = entry("no_spaces").printed
    assert printed["fault"].count("[0.5 0.5]") == 3
    assert printed["fix"].count("[0.89 0.11]") == 3  # Three features, each twice as likely: 8/9.


def test_calibration_lowers_the_log_loss(entry):
    result = entry("overconfident")
    assert (result.rows, result.extreme, result.wrong) == (569, 530, 15)
    expected = {"priors alone": 0.660, "raw": 0.652, "calibrated": 0.215}
    assert result.loss == approx(expected, abs=5e-4)


def test_scores_on_the_irises(entry):
    units, ones = entry("units"), entry("all_ones")
    assert (units.before, units.after, units.fixed) == approx((0.953, 0.727, 0.953), abs=5e-4)
    assert (ones.before, ones.baseline, ones.after) == approx((1 / 3, 1 / 3, units.before))


def test_noise_scores_well_only_with_a_leak(entry):
    result = entry("leakage")
    assert np.mean(result.leaked) > 0.8
    assert np.mean(result.honest) == approx(0.5, abs=0.1)


def test_equal_priors_change_the_threshold_and_not_the_ranking(entry):
    result = entry("rare_class")
    default, equal = result.scores["default"], result.scores["equal"]
    assert default["found"] == 0
    # The cut falls half a standard deviation from each mean: 69% found, 31% falsely flagged.
    assert (equal["found"] / 100, equal["false alarms"] / 1900) == approx((0.69, 0.31), abs=0.05)
    assert equal["AUC"] == approx(default["AUC"])
    assert result.costs["tuned"] < 0.7 * result.costs["equal"]
    assert result.costs["tuned"] == approx(result.costs["always 0"], rel=0.1)
