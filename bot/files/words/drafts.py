"""Writing a file whole or not at all."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

DRAFT = ".draft-"


@contextlib.contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Somewhere private to write, which takes the path's place only if the block ends well."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=DRAFT) as folder:
        draft = Path(folder, path.name)
        yield draft
        draft.replace(path)
