from tests.workers.explaining.conftest import english  # noqa: F401
