"""What the application's own settings give a server or a user who adds it."""

import discord

from bot.wire.base import PERMISSIONS

_WHERE = "on its Installation page, under Guild Install"


def flaw(application: discord.AppInfo) -> str | None:
    """Why a server that adds the application could not play in full, and what to change."""
    if application.bot_require_code_grant:
        return "no invite can add the bot: switch off Requires OAuth2 Code Grant on the Bot page"
    config = application.guild_integration_config
    given = (config and config.oauth2_install_params) or application.install_params
    if given is None or application.custom_install_url:
        return None
    if "bot" not in given.scopes:
        wanted = f"the scope bot and {_named(PERMISSIONS)}"
        return f"Add App leaves out the bot user: {_WHERE}, add {wanted}"
    if not given.permissions.administrator and (missing := PERMISSIONS & ~given.permissions):
        return f"Add App leaves out permissions: {_WHERE}, add {_named(missing)}"
    return None


def for_users(application: discord.AppInfo) -> str:
    """The link that installs it for a user, or how to get one."""
    if application.user_integration_config is None:
        return (
            "off. To let people use /pool, /dice and /odds anywhere, tick User Install on the"
            " Installation page, and restart"
        )
    link = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
    return f"on, with the link {link}&integration_type=1"


def _named(permissions: discord.Permissions) -> str:
    names = (name.replace("read_messages", "view_channels") for name, held in permissions if held)
    return ", ".join(name.replace("_", " ").title().replace(" In ", " in ") for name in names)
