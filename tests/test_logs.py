import logging

import pytest

from bot.logs import start_logging
from bot.settings import Settings


@pytest.fixture
def logged(capsys, monkeypatch):
    """Start logging at DEBUG, log one error, and return what came out."""
    root = logging.getLogger()
    level = root.level

    def logged(message, *, url="sqlite:///countdown.db", logger="bot", error=None):
        with monkeypatch.context() as patch:
            patch.setattr(root, "handlers", [])
            start_logging(Settings(token="the.bots-token", database_url=url, log_level="DEBUG"))
            logging.getLogger(logger).error("%s", message, exc_info=error)
        return capsys.readouterr().err

    yield logged
    root.setLevel(level)


def test_the_token_is_struck_out_of_messages_and_tracebacks(logged):
    output = logged("sent the.bots-token", error=ValueError("Bot the.bots-token"))
    assert "sent [hidden]\nValueError: Bot [hidden]" in output


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hunter%402@host/db",
        "postgresql://me:hunter@2@host/db?application_name=a@b",
        "postgresql://host/db?user=me&password=hunter%402",
    ],
)
def test_the_password_is_struck_out_in_each_spelling(logged, url):
    assert "[hidden] or [hidden] at host" in logged("hunter@2 or hunter%402 at host", url=url)


@pytest.mark.parametrize(
    "line",
    ["POST /interactions/12/{}/callback", "PATCH /webhooks/12/{}/messages/@original", "{{'token': '{}', 'type': 2}}"],
)
def test_interaction_tokens_are_struck_out(logged, line):
    assert line.format("[hidden]") in logged(line.format("aW50ZX-Jh_Y3"))


def test_a_lost_connection_takes_one_line(logged):
    output = logged("Attempting a reconnect", logger="discord.shard", error=OSError("100% unreachable"))
    assert output.endswith("Attempting a reconnect (OSError('100% unreachable'))\n")
    assert output.count("\n") == 1
