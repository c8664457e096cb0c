import re

import pytest

from built_site import english_source
from snippets import datasets
from snippets.datasets.manifest import FILES
from snippets.datasets.mirrors import shareable

PAGE = english_source("data")


@pytest.mark.parametrize("source", datasets.SOURCES, ids=lambda source: source.title)
def test_every_source_has_its_credit_licence_and_link(run, source):
    values = run("data/credits.py")
    [key] = (key for key, credit in values.credit.items() if credit == source.credit)
    [entry] = (part for part in re.split("(?m)^#+ ", PAGE) if f"credits.credit[{key}]" in part)
    assert f"`{source.loader}(" in entry
    assert f"credits.licence[{key}]" in entry
    assert values.licence[key] == source.licence
    assert source.link is None or f"]({source.link})" in entry


def test_only_the_chinese_and_japanese_reviews_are_not_mirrored():
    assert set(FILES) - set(shareable()) == {"reviews/pn.tsv", "reviews/waimai_10k.csv"}


def test_the_corpora_have_their_known_sizes(run):
    assert run("data/repeats.py").sizes == {
        "rows": {"abstracts": 2888, "sms": 5574},
        "distinct": {"abstracts": 2770, "sms": 5171},
    }


def test_the_warnings_about_the_tables_hold():
    assert datasets.load_titanic()[["age", "port"]].isna().any().all()
    assert (datasets.load_digits() == 0).all().any()
    assert datasets.load_iris()["species"].is_monotonic_increasing
