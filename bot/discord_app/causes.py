"""How a request to Discord fails, and that in words which say how to mend it."""

import contextlib
from collections.abc import Iterator

import aiohttp
import discord

from bot.errors import CannotStart, Fault

REQUEST_FAILURES = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)
REFUSED_TOKEN = "Discord refused the token; reset it on the developer portal's Bot page and update DISCORD_TOKEN"
NO_INTENT = (
    "COUNTDOWN_CHAT_ANSWERS needs the Message Content intent; turn it on at the developer portal's Bot page, "
    "or turn the setting off"
)
NOT_IN_THE_DEV_GUILD = "the bot is not in the COUNTDOWN_DEV_GUILD server; invite it, and then start it again"
TOO_FEW_SHARDS = "Discord wants more shards; raise COUNTDOWN_SHARD_COUNT, or unset it"
_UNTRUSTED = (
    "Python could not verify Discord's certificate; on macOS with python.org's build, run Install Certificates.command "
    "in its folder under Applications; elsewhere, install the system's ca-certificates and check the machine's date"
)
_CLOSE_CODES = {
    4004: REFUSED_TOKEN,
    4010: "Discord refused these shards; check COUNTDOWN_SHARD_COUNT and COUNTDOWN_SHARD_IDS",
    4011: TOO_FEW_SHARDS,
}


@contextlib.contextmanager
def naming_the_cause() -> Iterator[None]:
    """Raises CannotStart for what trying again will not mend, and Fault for what it may."""
    try:
        yield
    except discord.LoginFailure:
        raise CannotStart(REFUSED_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise CannotStart(NO_INTENT) from None
    except discord.ConnectionClosed as error:
        raise CannotStart(_CLOSE_CODES.get(error.code, f"Discord closed the connection ({error.code})")) from None
    except discord.HTTPException as error:
        raise Fault(f"Discord answered {error.status}: {reason(error)}") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise Fault(f"{_UNTRUSTED} ({error.certificate_error})") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise Fault(f"cannot reach Discord; check the network ({type(error).__name__})") from None


def reason(error: discord.HTTPException) -> str:
    """Discord's own words, on one line, and its code."""
    return f"{' '.join(error.text.split())[:300]} ({error.code})"
