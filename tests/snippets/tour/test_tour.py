import pytest
from pytest import approx

from sections import run_of
from snippets.datasets import LANGUAGES, load_messages

tour = run_of("tour/tour.py")


def test_each_positive_multiplies_the_odds_by_eighteen(tour):
    assert (tour.sick, tour.healthy) == approx((90, 495))
    assert tour.after_one == approx(18 / (18 + 99))
    assert tour.after_two == approx(18**2 / (18**2 + 99))


def test_the_classifier_has_the_published_confusion_matrix(tour):
    # [[90, 0], [8, 45]]
    assert (tour.missed, tour.n_cancers) == (8, 53)
    assert tour.accuracy == approx(135 / 143)
    assert tour.baseline == approx(90 / 143)


def test_malignant_nuclei_are_larger_but_overlap(tour):
    benign, malignant = (
        sorted(radius for row, radius in enumerate(tour.radius) if tour.y[row] == label)
        for label in (0, 1)
    )
    assert benign[len(benign) // 2] < malignant[len(malignant) // 2]
    assert malignant[0] < benign[-1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_quoted_word_is_a_clue_to_spam(run, language):
    spam, messages = run("tour/spam.py", language), load_messages(language)
    found = messages["text"].str.lower().str.contains(spam.clue, regex=False)
    counts = found.groupby(messages["label"]).sum()
    assert (spam.in_spam, spam.in_ham) == (counts["spam"], counts["ham"])
    assert spam.in_spam / spam.n_spam > 3 * spam.in_ham / spam.n_ham


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_filter_beats_the_baseline(run, language):
    spam = run("tour/spam.py", language)
    assert spam.right - spam.baseline > spam.n_test / 5
