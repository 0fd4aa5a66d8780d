import gc
import os

import pytest
from hypothesis import settings

from tests.postgres import VARIABLE, empty_database

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # the default collects so often that it slows the imports by a third


def pytest_configure(config):
    config.addinivalue_line("markers", "bot_of_its_own(**settings): the file's tests share a bot with no other's")


def pytest_collection_finish():
    gc.freeze()  # or each full collection, of which pytest makes several as it ends, would walk every module


def pytest_generate_tests(metafunc):
    for marker, kinds in (("both_databases", ["sqlite", "postgresql"]), ("postgresql", ["postgresql"])):
        if metafunc.definition.get_closest_marker(marker):
            metafunc.parametrize("database_kind", kinds, indirect=True)


@pytest.fixture
def database_kind(request):
    """SQLite, unless the test is marked `postgresql` or `both_databases`."""
    kind = getattr(request, "param", "sqlite")
    if kind == "postgresql" and not os.environ.get(VARIABLE):
        pytest.skip(f"no PostgreSQL in {VARIABLE}; `uv run python -m tests.postgres pytest` starts one")
    return kind


@pytest.fixture
async def database_url(database_kind, tmp_path):
    async with empty_database(database_kind, tmp_path) as url:
        yield url
