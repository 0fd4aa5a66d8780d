"""What is stored about a person, as a file."""

import json
import zipfile
from io import BytesIO

from bot.render.kit.cards import File
from solvers.phrases import Catalogue

LARGEST_PLAIN_EXPORT = 5_000_000


def data_file(gathered: dict[str, object], catalogue: Catalogue) -> File:
    """Any phrases in it are put into words."""
    name = "countdown-data.json"
    data = json.dumps(gathered, indent=1, ensure_ascii=False, default=catalogue.words).encode()
    if len(data) <= LARGEST_PLAIN_EXPORT:
        return File(name, data)
    zipped = BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return File(f"{name}.zip", zipped.getvalue())
