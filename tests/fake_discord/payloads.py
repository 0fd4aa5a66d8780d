"""The JSON that Discord sends for each kind of thing."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import TYPE_CHECKING

from tests.fake_discord.protocol import (
    ATTACH,
    COMMAND,
    EMBED,
    FILE_LIMIT,
    LIMITED_FLAGS,
    MENTION_EVERYONE,
    STAGE_CHANNEL,
    USUAL,
    VIEW,
    VOICE_CHANNEL,
    Json,
)
from tests.fake_discord.records import Interaction, Message, Place

if TYPE_CHECKING:
    from tests.fake_discord.world import World


def timestamp(world: World) -> str:
    return datetime.fromtimestamp(world.now(), UTC).isoformat()


def user(user_id: str, name: str, bot: bool) -> Json:
    return {
        "id": user_id,
        "username": name,
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "public_flags": 0,
        "flags": 0,
        "primary_guild": None,
        **({"bot": True} if bot else {}),
    }


def member(world: World, who: Json) -> Json:
    return {
        "user": who,
        "roles": world.roles_held[who["id"]],
        "joined_at": "2024-01-01T00:00:00+00:00",
        "nick": None,
        "flags": 0,
        "deaf": False,
        "mute": False,
        "permissions": str(world.permissions[who["id"]]),
    }


def role(role_id: str, name: str, permissions: int = 0) -> Json:
    return {
        "id": role_id,
        "name": name,
        "permissions": str(permissions),
        "position": 0,
        "color": 0,
        "flags": 0,
        "colors": {"primary_color": 0},
        "hoist": False,
        "managed": False,
        "mentionable": False,
    }


def named_role(world: World, role_id: str) -> Json:
    return role(role_id, world.roles[role_id]) | {"mentionable": role_id in world.mentionable}


def application(world: World) -> Json:
    flags = sum(flag for intent, flag in LIMITED_FLAGS.items() if world.intents & intent)
    return {
        "id": world.me["id"],
        "name": "bot",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": world.user,
        "verify_key": "0" * 64,
        "flags": flags,
        "interactions_endpoint_url": None,
        "integration_types_config": {
            "0": {"oauth2_install_params": {"scopes": ["applications.commands", "bot"], "permissions": "0"}},
            "1": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}},
        },
        **world.portal,
    }


def channel(world: World, p: Place) -> Json:
    if not p.guild_id:
        return {"id": p.id, "type": 1, "recipients": [world.user], "flags": 0}
    out = {"id": p.id, "guild_id": p.guild_id, "name": "general", "flags": 0, "permissions": str(USUAL)}
    if p.parent:
        meta = {
            "archived": False,
            "locked": p.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": timestamp(world),
        }
        return {
            **out,
            "type": p.kind,
            "parent_id": p.parent.id,
            "owner_id": world.user["id"],
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": meta,
        }
    mine = {
        "id": world.me["id"],
        "type": 1,
        "allow": str(p.bot_permissions),
        "deny": str(USUAL & ~p.bot_permissions),
    }
    everyones = {"id": p.guild_id, "type": 0, "allow": "0", "deny": str(VIEW)}
    return {
        **out,
        **({"bitrate": 64000, "user_limit": 0} if p.kind in (VOICE_CHANNEL, STAGE_CHANNEL) else {}),
        "type": p.kind,
        "position": 0,
        "nsfw": False,
        "parent_id": None,
        "permission_overwrites": [everyones, mine] if p.staff_only else [mine],
    }


def guild(world: World, guild_id: str) -> Json:
    here = [p for p in world.places.values() if p.guild_id == guild_id and not p.deleted]
    roles = [role(guild_id, "@everyone", USUAL), *(named_role(world, each) for each in world.roles)]
    return {  # like the real one without the members intent, it lists the bot alone
        "id": guild_id,
        "name": "Test server",
        "owner_id": world.user["id"],
        "unavailable": False,
        "large": False,
        "system_channel_id": world.system_channels.get(guild_id),
        "member_count": len(world.users),
        "members": [member(world, world.me)],
        "roles": roles,
        "channels": [channel(world, p) for p in here if not p.parent],
        "threads": [channel(world, p) for p in here if p.parent and not world.is_shut_out_of(p)],
        "emojis": [],
        "stickers": [],
        "features": [],
        "preferred_locale": "en-US",
        "joined_at": timestamp(world),
    }


def interaction(world: World, i: Interaction, data: Json) -> Json:
    at = i.place
    payload = {
        "id": i.id,
        "application_id": world.me["id"],
        "type": i.type,
        "data": data,
        "token": i.token,
        "version": 1,
        "channel_id": at.id,
        **({"channel": channel(world, at)} if world.sends_channels else {}),
        "locale": world.locales.get(i.user["id"], "en-GB"),
        "entitlements": [],
        "app_permissions": str(at.bot_permissions if at.guild_id else EMBED | ATTACH | MENTION_EVERYONE),
        "context": at.context,
        "attachment_size_limit": FILE_LIMIT,
        "authorizing_integration_owners": _owners(i),
    }
    if at.guild_id:
        server = {"id": at.guild_id, "locale": "en-US", "features": []}
        payload.update(guild_id=at.guild_id, guild=server, guild_locale="en-US", member=member(world, i.user))
    else:
        payload["user"] = i.user
    if i.source:
        payload["message"] = i.source.as_the_bot_sees_it
    return payload


def blank_message(world: World, at: Place, flags: int, i: Interaction | None = None) -> Message:
    data = {
        "id": world.new_id(),
        "type": 0,
        "channel_id": at.id,
        "author": world.me,
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "timestamp": timestamp(world),
        "edited_timestamp": None,
        "flags": flags,
    }
    if i:
        data.update(
            type=20 if i.type == COMMAND else 19,
            webhook_id=world.me["id"],
            application_id=world.me["id"],
            interaction_metadata=_metadata(i),
        )
    return Message(data, at, i.user["id"] if i else None)


def _owners(i: Interaction) -> Json:
    return {"0": i.place.guild_id or "0"} if i.place.has_app else {"1": i.user["id"]}


def _metadata(i: Interaction) -> Json:
    meta = {"id": i.id, "type": i.type, "user": i.user, "authorizing_integration_owners": _owners(i)}
    if i.opened_by:
        meta["triggering_interaction_metadata"] = _metadata(i.opened_by)
    elif i.source:
        meta["interacted_message_id"] = i.source.data["id"]
    return meta
