import re

import pytest
from opencc import OpenCC

from snippets.datasets import (
    LANGUAGES,
    load_dermatology,
    load_messages,
    load_titanic,
)


def test_titanic_matches_the_published_training_set():
    passengers = load_titanic()
    assert list(passengers) == [
        *("survived", "passenger_class", "sex", "age"),
        *("siblings_spouses", "parents_children", "fare", "port"),
    ]
    by_class = passengers.groupby("passenger_class")["survived"]
    assert by_class.size().tolist() == [216, 184, 491]
    assert by_class.sum().tolist() == [136, 87, 119]
    blanks = passengers.isna().sum()
    assert blanks[blanks > 0].to_dict() == {"age": 177, "port": 2}


def test_federalist_authors_follow_mosteller_and_wallace(essays):
    assert essays.index.tolist() == list(range(1, 86))
    numbers = {name: group.tolist() for name, group in essays.groupby("written_by").groups.items()}
    assert numbers["Jay"] == [2, 3, 4, 5, 64]
    assert numbers["joint"] == [18, 19, 20]
    assert numbers["Madison"] == [10, 14, *range(37, 49)]
    assert numbers["disputed"] == [*range(49, 59), 62, 63]
    assert len(numbers["Hamilton"]) == 51


def test_federalist_is_only_word_counts_once_the_label_is_dropped(essays):
    counts = essays.drop(columns="written_by")
    assert set(counts.dtypes.astype(str)) == {"int64"}
    assert all(word.replace("'", "").isalpha() and word.islower() for word in counts)
    assert (counts[["author", "number", "null"]].sum() > 0).all()


def test_federalist_bylines_and_signatures_are_not_counted(essays):
    assert not {"hamilton", "madison", "jay", "publius"} & set(essays)


def test_upon_marks_hamilton_as_mosteller_and_wallace_found(essays):
    totals = essays.drop(columns="written_by").groupby(essays["written_by"]).sum()
    per_thousand = 1000 * totals["upon"] / totals.sum(axis=1)
    assert per_thousand["Hamilton"] > 3
    assert per_thousand[["Madison", "disputed"]].max() < 0.3


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_are_plentiful_distinct_and_about_two_fifths_spam(language):
    messages = load_messages(language)
    assert list(messages) == ["text", "label"]
    assert len(messages) >= 220
    assert messages["text"].is_unique
    assert set(messages["label"]) == {"spam", "ham"}
    assert (messages["label"] == "spam").mean() == pytest.approx(0.4, abs=0.03)


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_hold_no_address_or_phone_number(language):
    contact = re.compile(r"http|www|@|[a-z]\.[a-z]{2}|\d[\d -]{5,}\d")
    assert [text for text in load_messages(language)["text"] if contact.search(text)] == []


@pytest.mark.parametrize(
    ("language", "word"), [("en", "free"), ("zh-Hant", "免費"), ("zh-Hans", "免费"), ("ja", "無料")]
)
def test_free_suggests_spam_without_proving_it(language, word):
    messages = load_messages(language)
    labels = messages.loc[messages["text"].str.lower().str.contains(word), "label"]
    assert 0.5 < (labels == "spam").mean() < 1


def test_each_chinese_set_keeps_to_its_own_script():
    simplified = "".join(load_messages("zh-Hans")["text"])
    assert OpenCC("t2s").convert(simplified) == simplified
    # Big5, Taiwan's character set, has no simplified forms.
    traditional = "".join(load_messages("zh-Hant")["text"])
    assert traditional.encode("cp950", "replace").decode("cp950") == traditional


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="zh-Hant.*not 'zh'"):
        load_messages("zh")


def test_the_skin_diseases_have_their_published_counts():
    patients = load_dermatology()
    assert patients["diagnosis"].value_counts().tolist() == [111, 71, 60, 48, 48, 20]
    assert (patients.query("diagnosis == 'psoriasis'")["knees_and_elbows"] > 0).sum() == 88
