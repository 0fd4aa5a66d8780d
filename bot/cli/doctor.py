"""`countdown doctor`: whether the bot could run here, and what to do if not."""

import logging
import re
import sys
from collections.abc import AsyncIterator
from dataclasses import replace

import click

from bot.checks import Check
from bot.cli.output import show_json
from bot.exits import FAULT
from bot.settings import Settings, load_settings
from solvers import BadInput
from solvers.phrases import sentence

_CHANNEL = re.compile(r"(?:<?#|https://\S*discord(?:app)?\.com/channels/(?:\d+|@me)/)?([1-9]\d{0,18})>?/?", re.ASCII)


def _read_channel(text: str | None) -> int | None:
    if text is None:
        return None
    if found := _CHANNEL.fullmatch(text.strip()):
        return int(found[1])
    raise BadInput("--channel takes a channel's id or link; right-click the channel and choose Copy Link")


@click.command()
@click.option("--channel", metavar="ID", help="Also post, edit and delete test messages there. Its link will do.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def doctor(channel: str | None, as_json: bool) -> None:
    """Check the settings, the database and Discord. It is safe beside a running bot, and prints no secret."""
    import asyncio
    import signal

    async def examine() -> list[Check]:
        checks = []
        async for check in _checks(channel_id):
            checks.append(check)
            if not as_json:
                print(_line(check), flush=True)
        return checks

    channel_id = _read_channel(channel)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell turns it off for a job in the background
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # so that it tidies up first
    checks = asyncio.run(examine())
    failed = sum(not check.ok for check in checks)
    if as_json:
        show_json({"checks": [_as_json(check) for check in checks]})
    else:
        some = "1 check" if failed == 1 else f"{failed} checks"
        print(f"\n{some} of {len(checks)} failed." if failed else "\nEvery check holds.")
        if not any(check.name == "channel" for check in checks):
            why = "mend the above first" if channel else "add --channel ID to try one"
            print(f"No channel was tried: {why}.")
    sys.exit(FAULT if failed else 0)


async def _checks(channel: int | None) -> AsyncIterator[Check]:
    from bot.logs import hiding_secrets

    logging.disable()  # the report says all that is wrong
    try:
        settings = load_settings()
    except BadInput as error:
        yield Check.failed("settings", error, "mend that in .env or the environment")
        return
    hide = hiding_secrets(settings)
    async for check in _with_these_settings(settings, channel):
        yield replace(check, found=hide(check.found), cure=hide(check.cure))


async def _with_these_settings(settings: Settings, channel: int | None) -> AsyncIterator[Check]:
    from bot.discord_app.doctor.checkup import check_discord
    from bot.services.runtime.checkup import check_the_machine

    yield Check("settings", "all can be read")
    async for check in check_the_machine(settings):
        yield check
    if not settings.token:
        yield Check("token", "DISCORD_TOKEN is not set", "put it in .env, or paste it when countdown run asks")
        return
    async for check in check_discord(settings, channel):
        yield check


def _line(check: Check) -> str:
    line = f"{check.name}: {check.found}"
    return f"ok    {line}" if check.ok else f"FAIL  {line}. {sentence(check.cure)}"


def _as_json(check: Check) -> dict[str, object]:
    return {"name": check.name, "ok": check.ok, "found": check.found} | ({"cure": check.cure} if check.cure else {})
