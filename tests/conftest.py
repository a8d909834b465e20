import os

import pytest
from hypothesis import settings

from curriculum.catalogue import speaking
from tests.computer import Computer
from tests.postgres import Cluster, require_postgres

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _nobody_s_computer(tmp_path_factory):
    """No test sees the settings, files or IBM account of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("QUANTUM_TUTOR_", "QISKIT_IBM_", "XDG_"))]:
            patch.delenv(name)
        home = tmp_path_factory.mktemp("home")
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(home))
        # Matplotlib would list the fonts again in every new home.
        patch.setenv("MPLCONFIGDIR", str(home / "matplotlib"))
        yield


@pytest.fixture
def in_english():
    with speaking("en"):
        yield


@pytest.fixture
def computer(tmp_path):
    with Computer(tmp_path) as made:
        yield made


@pytest.fixture(scope="session")
def cluster():
    require_postgres()
    with Cluster() as started:
        yield started


@pytest.fixture
def database_url(cluster):
    """Of an empty PostgreSQL database."""
    return cluster.new_database()
