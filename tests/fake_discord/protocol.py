"""Discord's own numbers, and the shapes of components and embeds."""

import itertools
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
TOKEN = "fake.not-a-real.token"
EPOCH_MS = 1420070400000
FILE_LIMIT = 10 * 1024 * 1024
ACK_SECONDS = 3
TOKEN_SECONDS = 15 * 60
BAN_AFTER, BAN_SECONDS = 10_000, 600  # answers of 401, 403 or 429
CONNECTIONS_A_DAY = 1000  # after which the token is reset

# The options that make it as slow and as strict as we take Discord to be. ASSUMED: the delay and a channel's limit.
REAL = {"latency": (0.1, 0.4), "global_limit": 50, "channel_rate": (5, 5.0), "drops_quick_taps": True}

# Message flags
EPHEMERAL, LOADING, V2 = 1 << 6, 1 << 7, 1 << 15

# Permissions
ADMINISTRATOR, MANAGE_GUILD, MANAGE_MESSAGES = 1 << 3, 1 << 5, 1 << 13
VIEW, SEND, EMBED, ATTACH = 1 << 10, 1 << 11, 1 << 14, 1 << 15
MENTION_EVERYONE, USE_COMMANDS, SEND_IN_THREADS = 1 << 17, 1 << 31, 1 << 38
MANAGE_THREADS = 1 << 34
USUAL = VIEW | SEND | SEND_IN_THREADS | ATTACH | USE_COMMANDS  # no more than the invite asks for, and a member's own

# Intents
GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES = 1 << 0, 1 << 9, 1 << 12
MEMBERS, PRESENCES, MESSAGE_CONTENT = 1 << 1, 1 << 8, 1 << 15
PRIVILEGED_INTENTS = MEMBERS | PRESENCES | MESSAGE_CONTENT
# The application flag that shows a privileged intent is switched on in the portal.
LIMITED_FLAGS = {PRESENCES: 1 << 13, MEMBERS: 1 << 15, MESSAGE_CONTENT: 1 << 19}

# Channel types
TEXT_CHANNEL, VOICE_CHANNEL, PUBLIC_THREAD, PRIVATE_THREAD, STAGE_CHANNEL, FORUM_CHANNEL = 0, 2, 11, 12, 13, 15

# Component types
ROW, BUTTON, STRING_SELECT, TEXT_INPUT, USER_SELECT, ROLE_SELECT, LABEL, FILE_UPLOAD = 1, 2, 3, 4, 5, 6, 18, 19
SECTION, TEXT, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER = 9, 10, 11, 12, 13, 14, 17

# Command types
ENTRY_POINT = 4

# Interaction types
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5


def walk(components: list[Json] | None) -> Iterator[Json]:
    for c in components or []:
        yield c
        yield from walk(c.get("components"))
        yield from walk([c[k] for k in ("component", "accessory") if c.get(k)])


def number_components(components: list[Json]) -> None:
    """Give an id to each component that has none, as Discord does."""
    taken = {c.get("id") for c in walk(components)}
    free = (n for n in itertools.count(1) if n not in taken)
    for c in walk(components):
        c["id"] = c.get("id") or next(free)


def embed_text(e: Json) -> list[str]:
    parts = [
        e.get("title"),
        e.get("description"),
        (e.get("footer") or {}).get("text"),
        (e.get("author") or {}).get("name"),
    ]
    return [p for p in parts + [f.get(k) for f in e.get("fields") or [] for k in ("name", "value")] if p]


def text_of(message: Json) -> str:
    """Content, embed text and text displays, joined."""
    parts = [message["content"], *(t for e in message["embeds"] for t in embed_text(e))]
    parts += [c["content"] for c in walk(message["components"]) if c["type"] == TEXT]
    return "\n".join(p for p in parts if p)


def shard_of(guild_id: str | None, count: int) -> int:
    return (int(guild_id or 0) >> 22) % count
