import pytest

from tests.computer import Computer
from tests.school.campus import Campus, Classroom


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def _shared_campus(request, tmp_path_factory):
    on_postgres = request.param == "postgres"
    settings = {"database_url": request.getfixturevalue("cluster").new_database()} if on_postgres else {}
    with Computer(tmp_path_factory.mktemp("school")) as computer:
        campus = Campus(computer, **settings)
        yield campus
        campus.stop()


@pytest.fixture
def campus(_shared_campus):
    """One server for all tests, each of which brings its own people. None may leave a fault in its log."""
    before = _shared_campus.errors.stat().st_size
    yield _shared_campus
    assert b"Traceback" not in _shared_campus.errors.read_bytes()[before:], _shared_campus.errors.read_text()[-3000:]


@pytest.fixture
def room(campus):
    return Classroom(campus, students=2)
