import inspect
from math import log2, prod
from statistics import NormalDist, fmean, pstdev

import numpy as np
import pytest
from sklearn.impute import SimpleImputer
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import SplineTransformer

from sections import imported
from snippets.datasets import load_cancer, load_iris, load_titanic
from snippets.toolkit import MixedNB, WeightedNB


@pytest.fixture(scope="module")
def small():
    return imported("mixed_data/small.py")


def test_the_sum_by_hand(run, passengers):
    ages = [passengers["age"][passengers["survived"] == k].tolist() for k in (0, 1)]
    density = [NormalDist(fmean(a), pstdev(a)).pdf(4) for a in ages]
    # Of 549 who died and 342 who lived, 468 and 109 were male, and 97 and 87 in second class.
    died, lived = prod([549, 469 / 551, 98 / 552]), prod([342, 110 / 344, 88 / 345])
    chance = lived * density[1] / (lived * density[1] + died * density[0])
    page = run("mixed_data/passenger.py")
    assert page.posterior["survived"] == pytest.approx(chance)
    assert page.ageless == pytest.approx(lived / (lived + died))
    assert page.chances[:2] == pytest.approx([chance, page.ageless])
    assert run("mixed_data/small.py").chances[:2] == pytest.approx(page.chances)
    assert page.odds == pytest.approx(chance / (1 - chance))
    assert page.only_age == pytest.approx(342 * density[1] / np.dot([549, 342], density))
    assert page.ageless < chance < 0.5
    assert [value > 0 for value in page.reasons.values()] == [True, True, False, False]
    assert page.lived == page.boys > 5


@pytest.mark.parametrize("load, label", [(load_titanic, "survived"), (load_iris, "species")])
@pytest.mark.parametrize("seed", range(3))
def test_the_small_model_equals_mixednb(small, load, label, seed):
    random = np.random.default_rng(seed)
    X = load().sample(frac=1, random_state=seed)
    y = X.pop(label)
    X["colour"] = [*random.choice(["red", "blue"], len(X) - 1), "unseen"]
    X = X.mask(random.random(X.shape) < 0.2)
    ours, full = small.SmallNB(X[:100], y[:100]), MixedNB().fit(X[:100], y[:100])
    np.testing.assert_allclose(ours.predict_proba(X), full.predict_proba(X), atol=1e-9)


def test_the_model_is_about_forty_lines(small):
    parts = small.Numbers, small.Categories, small.SmallNB
    assert 30 <= sum(len(inspect.getsourcelines(part)[0]) for part in parts) <= 45


def test_the_knots_count_as_linear_splines_do(run, passengers):
    page, table = run("mixed_data/weighted.py"), passengers
    splines = SplineTransformer(degree=1, knots=np.c_[page.knots])
    shares = splines.fit_transform(table[["age"]])
    died, lived = (shares[table["survived"] == k].mean(axis=0) for k in (0, 1))
    points = np.log2(lived / died)
    assert list(page.points.values()) == pytest.approx(points)
    assert page.totals == pytest.approx({"died": 424, "survived": 290})
    assert page.at_four == pytest.approx(7 / 8 * points[0] + 1 / 8 * points[1])
    assert page.at_ten == pytest.approx(points[:2].mean())
    assert 1.5 < page.at_four / page.normal[page.years.index(4)] < 2.5
    assert page.normal[-1] > 0 > points[-1]


def test_a_copy_shares_its_weight_and_the_tilt_explains_the_rest(run):
    page = run("mixed_data/weighted.py")
    assert [page.weights["sex"], page.weights["sex_copy"]] == pytest.approx([0.5, 0.5], abs=0.07)
    assert page.hand["points"]["sex"] == pytest.approx(log2(109 / 342 / (468 / 549)))
    assert page.tilt > 0.3
    assert page.total + page.tilt == pytest.approx(log2(page.chance / (1 - page.chance)), abs=0.15)
    mixed, weighted = page.brier["mixed"], page.brier["weighted"]
    assert weighted["original"] < mixed["original"] < mixed["copied"] - 0.01
    assert weighted["copied"] == pytest.approx(weighted["original"], abs=0.002)


def test_the_tilt_of_age_comes_from_the_ticket():
    table = load_titanic()
    assert table.groupby("passenger_class")["age"].mean().is_monotonic_decreasing

    def advantage_of_youth(columns):
        model = WeightedNB().fit(table[columns], table["survived"])
        young, old = model.explain(table[columns][:2].assign(age=[4, 60]))["age"]
        return young - old

    assert advantage_of_youth(["age", "passenger_class"]) > advantage_of_youth(["age"]) + 0.5


def test_noise_is_mostly_shrunk_to_the_prior():
    flat = []
    for seed in range(20):
        X = np.random.default_rng(seed).normal(size=(60, 3))
        flat.append(np.ptp(WeightedNB().fit(X, np.arange(60) % 2).predict_proba(X)) < 1e-9)
    assert np.mean(flat) > 0.5


def test_filling_invents_evidence(run):
    blanks = run("mixed_data/blanks.py")
    assert blanks.blanks["insulin"] == 374
    assert blanks.skipped == pytest.approx(268 / 768)
    assert blanks.filled < blanks.skipped - 0.03
    gaps = np.subtract(*(list(blanks.loss[name].values()) for name in ("fill", "skip")))
    assert abs(gaps[0]) < 0.01 and (np.diff(gaps) > 0).all()
    *_, worst_skip = blanks.high["skip"].values()
    *_, best_fill = blanks.low["fill"].values()
    assert worst_skip < 268 / 768 * 500 / 768 < best_fill


@pytest.mark.parametrize("strategy", ["mean", "median"])
def test_skipping_beats_filling_on_the_tumours_too(strategy):
    X = load_cancer()
    y = X.pop("malignant")
    X = X.mask(np.random.default_rng(0).random(X.shape) < 0.5)
    skip, fill = (
        -cross_val_score(model, X, y, scoring="neg_brier_score").mean()
        for model in (MixedNB(), make_pipeline(SimpleImputer(strategy=strategy), MixedNB()))
    )
    assert skip < fill - 0.01


def test_a_blank_age_is_a_clue(run):
    page = run("mixed_data/telling_blank.py")
    assert (page.with_age, page.without_age) == pytest.approx((290 / 714, 52 / 177))
    assert page.prior == pytest.approx(342 / 891)
    assert page.flagged == pytest.approx(52 / 177, abs=0.005)
    assert page.in_third == pytest.approx(136 / 177) and page.others < 0.5


def test_exercises(run):
    fare = run("mixed_data/fare.py")
    assert fare.alone > 0.4 and fare.beside < 0.15
    codes = run("mixed_data/codes.py")
    assert abs(codes.as_number[0] - codes.as_number[1]) > 0.1
    assert codes.as_category[0] == pytest.approx(codes.as_category[1])
    first = run("mixed_data/two_models.py").first
    assert first["twice"] < first["once"] == pytest.approx(first["MixedNB"])
