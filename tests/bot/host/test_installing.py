from unittest.mock import Mock

import discord
import pytest

from bot.host.installing import flaw, for_users
from bot.wire.base import PERMISSIONS
from tests.support.loopback import payloads


def application(scopes, permissions=PERMISSIONS, **more):
    given = {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions.value)}}
    config = {"integration_types_config": {"0": given if scopes else {}}}
    return discord.AppInfo(Mock(), payloads.application() | config | more)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (application(["applications.commands"]), "add the scope bot and View Channels, Send"),
        (
            application(["bot"], discord.Permissions(3072)),
            "add Attach Files, Send Messages in Threads",
        ),
        (application(["bot"], bot_require_code_grant=True), "Code Grant"),
    ],
)
def test_settings_that_would_cripple_a_server_are_named(given, cause):
    assert cause in flaw(given)


@pytest.mark.parametrize("scopes", [["applications.commands", "bot"], None])
def test_the_readmes_settings_or_no_install_link_are_in_order(scopes):
    assert flaw(application(scopes)) is None


def test_the_link_for_users_is_given_once_user_install_is_on():
    assert "tick User Install" in for_users(application(["bot"]))
    allowed = application(None, integration_types_config={"0": {}, "1": {}})
    assert for_users(allowed).endswith("&scope=applications.commands&integration_type=1")
