import pytest

from snippets.datasets import load_federalist, load_titanic


@pytest.fixture(scope="module")
def essays():
    return load_federalist()


@pytest.fixture
def passengers():
    """Those of the Titanic whose age is known."""
    return load_titanic().dropna(subset="age")
