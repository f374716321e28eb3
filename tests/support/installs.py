"""User installs, which simcord does not know."""

import contextlib

import discord
import pytest
from simcord import interactions

from tests.support.loopback import payloads

PRIVATE_CHANNEL = 2
# As a server that has never added the application has it.
FOREIGN_SERVER = 4242
IN_A_DM = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)


@contextlib.contextmanager
def user_install(*, on):
    """The application's setting in the developer portal."""
    config = {"integration_types_config": {"0": {}, **({"1": {}} if on else {})}}
    asked = discord.http.HTTPClient.application_info

    async def application_info(http):
        return await asked(http) | config

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(discord.http.HTTPClient, "application_info", application_info)
        yield


@contextlib.contextmanager
def installed_by(person, place):
    """Every interaction comes as Discord sends it from that kind of place."""
    original, owners = interactions.base_payload, {"1": str(person.id)}

    def rewritten(*args, **options):
        record, payload = original(*args, **options)
        payload["authorizing_integration_owners"] = owners
        if place == "server with the bot":
            payload["authorizing_integration_owners"] = owners | {"0": payload["guild_id"]}
        elif place == "server without it":
            payload["guild_id"] = payload["channel"]["guild_id"] = str(FOREIGN_SERVER)
            payload["guild"] = {"id": str(FOREIGN_SERVER), "locale": "en-US", "features": []}
        else:
            member, channel_id = payload.pop("member"), payload["channel_id"]
            del payload["guild_id"], payload["guild_locale"]
            payload["app_permissions"] = str(IN_A_DM.value)
            channel = payloads.dm_channel(person.id) | {"id": channel_id}
            if place == "group DM":
                channel |= {"type": 3, "owner_id": str(person.id)}
            if place == "DM with the bot":
                payload["authorizing_integration_owners"] = owners | {"0": "0"}
            context = 1 if place == "DM with the bot" else PRIVATE_CHANNEL
            payload |= {"user": member["user"], "channel": channel, "context": context}
        return record, payload

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(interactions, "base_payload", rewritten)
        yield
