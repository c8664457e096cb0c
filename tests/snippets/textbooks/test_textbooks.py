"""Posteriors are the exact values of each source's own table; joints are as printed."""

import numpy as np
import pytest
from pytest import approx
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB
from sklearn.preprocessing import OrdinalEncoder

from sections import run_of
from snippets.datasets import load_textbook

tables = run_of("textbooks/tables.py")


def close(expected):
    return approx(expected, abs=1e-9)


def test_the_mammogram_differs_only_by_rounding(run):
    mammogram = run("textbooks/mammogram.py")
    assert (mammogram.exact, mammogram.rounded) == close((10 / 109, 9 / 98))


def test_play_tennis(tables):
    assert tables.tennis_joints == approx({"No": 0.0206, "Yes": 0.0053}, abs=5e-5)
    assert tables.tennis_no == close(0.7954173486)
    assert tables.tennis_default == approx(0.72007, abs=5e-6)


def test_li_hang(tables):
    assert list(tables.li_plain["-1"].values()) == ["6/15", "2/6", "3/6", "1/15"]
    assert list(tables.li_plain["1"].values()) == ["9/15", "3/9", "1/9", "1/45"]
    assert list(tables.li_smoothed["-1"].values()) == ["7/17", "3/9", "4/9", "28/459"]
    assert list(tables.li_smoothed["1"].values()) == ["10/17", "4/12", "2/12", "5/153"]
    assert tables.li_book == close([0.75, 28 / 43])
    assert (tables.li_default, tables.li_matched) == close((0.64, 28 / 43))


def test_the_watermelon_and_its_printed_figures(tables):
    assert tables.melon_book == close(0.9986923209)
    assert tables.melon_joints == approx({"是": 0.052379, "否": 6.8584e-5}, rel=1e-4)
    assert tables.melon_working["是"]["脐部"] == tables.melon_working["是"]["根蒂"] == "5/8"
    assert (tables.one_slip, tables.two_slips) == approx((0.063, 0.038), abs=5e-4)
    assert tables.bad_melon[1] == approx(6.80, abs=5e-3)


def test_the_watermelon_default_is_two_scikit_learn_models_combined(tables):
    X = load_textbook("watermelon").to_numpy()
    codes, numbers, y = OrdinalEncoder().fit_transform(X[:, :6]), X[:, 6:8].astype(float), X[:, 8]
    categories, curves = CategoricalNB().fit(codes, y), GaussianNB().fit(numbers, y)
    joint = np.exp(
        categories.predict_joint_log_proba(codes)[0]
        + curves.predict_joint_log_proba(numbers)[0]
        - categories.class_log_prior_
    )
    assert tables.melon_default == approx(joint[1] / joint.sum())


def test_oku(tables):
    assert tables.oku_plain == approx([0.030, 0], abs=5e-4)
    printed = {"10": 0.9646054787625311, "11": 0.05517691284650013, "12": 0.18936236007174223}
    assert tables.liked["by_hand"] == close(printed)
    for item, p in printed.items():
        odds = p / (1 - p) / (7 / 5) * (6 / 4)  # The smoothed prior out, the plain one in.
        assert tables.liked["library"][item] == close(odds / (1 + odds))


def test_the_china_joints_are_as_printed(run):
    texts = run("textbooks/texts.py")
    assert list(texts.china_counts["joint"].values()) == approx([0.0003, 0.0001], abs=5e-5)
    assert list(texts.china_presence["joint"].values()) == approx([0.005, 0.022], abs=5e-4)
    for absent in ["Beijing", "Macao", "Shanghai"]:
        assert [column[absent] for column in texts.by_presence.values()] == ["3/5", "2/3"]


@pytest.mark.parametrize(
    ("book", "kind", "label", "posterior"),
    [
        ("china", "counts", "China", 0.6897586118),
        ("china", "presence", "China", 0.1910667888),
        ("takamura", "counts", "P", 0.6126091604),
        ("takamura", "presence", "P", 0.25),
    ],
)
def test_the_texts_match_the_defaults_of_scikit_learn(run, book, kind, label, posterior):
    texts = run("textbooks/texts.py")
    ours = getattr(texts, f"{book}_{kind}")["posterior"]
    assert ours[label] == close(posterior)
    table, words = load_textbook(book), CountVectorizer()
    model = MultinomialNB() if kind == "counts" else BernoulliNB()
    model.fit(words.fit_transform(table["text"]), table["label"])
    new = words.transform([texts.document if book == "china" else texts.review])
    assert list(ours.values()) == close(model.predict_proba(new)[0])
