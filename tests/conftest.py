import os

import pytest
from hypothesis import settings

from tests.postgres import VARIABLE, fresh_database

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_generate_tests(metafunc):
    for marker, kinds in (("both_databases", ["sqlite", "postgresql"]), ("postgresql", ["postgresql"])):
        if metafunc.definition.get_closest_marker(marker):
            metafunc.parametrize("database_url", kinds, indirect=True)


@pytest.fixture
async def database_url(request, tmp_path):
    """An empty database: SQLite, unless the test is marked `postgresql` or `both_databases`."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield f"sqlite:///{tmp_path}/countdown.db"
    elif server := os.environ.get(VARIABLE):
        async with fresh_database(server) as url:
            yield url
    else:
        pytest.skip(f"no PostgreSQL in {VARIABLE}; `uv run python -m tests.postgres pytest` starts one")
