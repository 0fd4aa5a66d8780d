"""Whether the application is set up in Discord's developer portal as the bot needs."""

from collections.abc import Iterator

import discord

from bot.checks import Check
from bot.discord_app.causes import NO_INTENT


def check_the_portal(application: discord.AppInfo, *, chat_answers: bool) -> Iterator[Check]:
    yield check_the_installs(application)
    yield _inviting(application)
    yield _endpoint(application)
    yield _intent(application, chat_answers)
    yield _privacy_policy(application)


def check_the_installs(application: discord.AppInfo) -> Check:
    kinds = {"Guild Install": application.guild_integration_config, "User Install": application.user_integration_config}
    if unticked := " and ".join(name for name, config in kinds.items() if config is None):
        cure = f"tick {unticked} on the portal's Installation page"
        return Check("installs", f"the application lacks {unticked}", cure)
    return Check("installs", "servers and people can both add it")


def _inviting(application: discord.AppInfo) -> Check:
    if application.bot_require_code_grant:
        cure = "turn off Requires OAuth2 Code Grant on the portal's Bot page"
        return Check("inviting", "the bot would not join a server that invites it", cure)
    link = application.guild_integration_config and application.guild_integration_config.oauth2_install_params
    if link and "bot" not in link.scopes:
        cure = "on the portal's Installation page, add the bot scope to Guild Install under Default Install Settings"
        return Check("inviting", "the portal's link adds the commands without the bot", cure)
    return Check("inviting", "the bot joins a server that adds it")


def _endpoint(application: discord.AppInfo) -> Check:
    if application.interactions_endpoint_url:
        cure = "clear the Interactions Endpoint URL on the portal's General Information page"
        return Check("endpoint", "commands go to a web address, and never reach the bot", cure)
    return Check("endpoint", "commands come to the bot")


def _intent(application: discord.AppInfo, chat_answers: bool) -> Check:
    if not chat_answers:
        return Check("intent", "none is needed")
    if application.flags.gateway_message_content or application.flags.gateway_message_content_limited:
        return Check("intent", "Message Content is on, for chat answers")
    return Check.failed("intent", NO_INTENT)


def _privacy_policy(application: discord.AppInfo) -> Check:
    """The bot works without one."""
    if application.privacy_policy_url:
        return Check("privacy", "/help links your policy")
    return Check("privacy", "/help has the bot's own in brief. Discord asks you to link one in the portal")
