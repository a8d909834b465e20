import pytest

from curriculum.catalogue import speaking


@pytest.fixture(autouse=True)
def english():
    with speaking("en"):
        yield
