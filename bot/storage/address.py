"""Reading a database's address, in the forms that people paste it."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlencode

from bot.errors import CannotStart

# Hosting services put these in their addresses. They are meant for other drivers, and the server refuses them.
_FOREIGN_OPTIONS = {
    "channel_binding", "connect_timeout", "connection_limit", "gssencmode", "keepalives", "keepalives_idle",
    "pgbouncer", "pool_timeout", "schema", "sslaccept", "supa", "uselibpqcompat",
}  # fmt: skip
_OTHER_SPELLINGS = {
    ("ssl", "true"): ("sslmode", "require"),
    ("ssl", "require"): ("sslmode", "require"),
    ("ssl", "false"): ("sslmode", "disable"),
    ("sslmode", "no-verify"): ("sslmode", "require"),
}
_SQLITE = re.compile(r"sqlite(?:\+\w+)?:///(?!:memory:$)(.+)", re.IGNORECASE)
_POSTGRESQL = re.compile(
    r"""(?:psql\s+)? (?P<quote>['"]?) (?:jdbc:)? postgres(?:ql)? (?:\+\w+)? ://
        (?P<place>.*?) (?:\?(?P<query>[\w.-]+=.*)?)? (?P=quote)""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Server:
    """A PostgreSQL database. Only its `name` is fit to show."""

    name: str
    dsn: str = field(repr=False)
    passwords: frozenset[str] = field(repr=False)  # in every spelling
    system_certificates: bool


def read_address(text: str) -> Path | Server:
    """A SQLite file, or a PostgreSQL server."""
    if found := _SQLITE.fullmatch(text.strip()):
        return Path(found[1]).expanduser().absolute()
    if found := _POSTGRESQL.fullmatch(text.strip()):
        return _server(found["place"], found["query"] or "")
    raise CannotStart("a database address looks like sqlite:///countdown.db or postgresql://user:password@host/name")


def _server(place: str, query: str) -> Server:
    """People type their password into a template as it is, so it may hold @, /, # or ? unescaped."""
    login, _, name = place.rpartition("@")
    user, _, password = login.partition(":")
    options = dict(_OTHER_SPELLINGS.get(pair, pair) for pair in parse_qsl(query) if pair[0] not in _FOREIGN_OPTIONS)
    system_certificates = options.get("sslrootcert") == "system"
    if system_certificates:
        del options["sslrootcert"]
    escaped = f"{_escaped(user)}:{_escaped(password)}@" if login else ""
    passwords = {password, unquote(password), options.get("password", ""), options.get("sslpassword", "")} - {""}
    return Server(
        name,
        f"postgresql://{escaped}{name}?{urlencode(options)}",
        frozenset(passwords | set(map(_escaped, passwords))),
        system_certificates,
    )


def _escaped(text: str) -> str:
    return quote(unquote(text), safe="")
