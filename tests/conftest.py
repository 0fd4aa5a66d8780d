import os

import pytest
from hypothesis import settings

from tests.postgres import VARIABLE, fresh_database

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_databases"):
        metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture
async def database_url(request, tmp_path):
    """An empty database: SQLite, and PostgreSQL as well for a test marked `both_databases`."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield f"sqlite:///{tmp_path}/countdown.db"
    elif server := os.environ.get(VARIABLE):
        async with fresh_database(server) as url:
            yield url
    else:
        pytest.skip(f"no PostgreSQL in {VARIABLE}; `uv run python -m tests.postgres pytest` starts one")
