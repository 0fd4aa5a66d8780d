"""Reads a file or a web address, within a size limit and a time limit."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from solvers.errors import BadInput

MAX_BYTES = 20_000_000
MAX_SECONDS = 60.0
_CHUNK = 65_536

Progress = Callable[[int, int | None], None]


class _Download:
    """The bytes so far."""

    def __init__(self, total: int | None, progress: Progress | None) -> None:
        self.data = bytearray()
        self._total = total
        self._progress = progress
        self.add(b"")

    def add(self, chunk: bytes) -> None:
        self.data += chunk
        if max(len(self.data), self._total or 0) > MAX_BYTES:
            raise BadInput(f"The source is over the limit of {MAX_BYTES / 1e6:g} MB.")
        if self._progress:
            self._progress(len(self.data), self._total)


def read_source(source: str, progress: Progress | None = None) -> bytes:
    """Raises BadInput, naming the cause, when the source cannot be read in full."""
    scheme, is_address, _ = source.partition("://")
    if not is_address:
        return _read_file(Path(source), progress)
    if scheme.lower() not in ("http", "https"):
        raise BadInput("A web address must start with http:// or https://.")
    return asyncio.run(_read_address(source, progress))


def _read_file(path: Path, progress: Progress | None) -> bytes:
    try:
        with path.open("rb") as file:
            download = _Download(path.stat().st_size or None, progress)
            while chunk := file.read(_CHUNK):
                download.add(chunk)
    except FileNotFoundError:
        raise BadInput(f"There is no file at {path}. A web address starts with https://.") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    return bytes(download.data)


async def _read_address(address: str, progress: Progress | None) -> bytes:
    import aiohttp

    try:
        async with (
            asyncio.timeout(MAX_SECONDS),  # for the whole exchange, so a server that drips cannot hold us
            aiohttp.ClientSession(raise_for_status=True, trust_env=True) as session,
            session.get(address) as response,
        ):
            compressed = "Content-Encoding" in response.headers
            download = _Download(None if compressed else response.content_length, progress)
            async for chunk in response.content.iter_chunked(_CHUNK):
                download.add(chunk)
    except TimeoutError:
        raise BadInput(f"The download took longer than the limit of {MAX_SECONDS:g} seconds.") from None
    except aiohttp.TooManyRedirects:
        raise BadInput("The address redirects without end.") from None
    except aiohttp.ClientResponseError as error:
        raise BadInput(f"The server answered {error.status} {error.message}.") from None
    except aiohttp.ClientPayloadError:
        raise BadInput("The download broke off before its end.") from None
    except aiohttp.InvalidURL:
        raise BadInput("That is not a valid web address.") from None
    except (aiohttp.ClientError, UnicodeError) as error:
        raise BadInput(f"The download failed: {error}") from None
    return bytes(download.data)
