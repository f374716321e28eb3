"""The least of Discord's JSON that discord.py accepts."""

import itertools
import re
from dataclasses import dataclass, field

from discord import Permissions
from discord.utils import time_snowflake, utcnow

APPLICATION = 900_000_000_000_000_001
EVERYTHING = str(Permissions.all().value)
PLAYER = str(Permissions(view_channel=True, send_messages=True).value)
OBFUSCATED = 1 << 17
JOINED = "2026-01-01T00:00:00+00:00"
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
_counter = itertools.count()


def snowflake():
    return time_snowflake(utcnow()) + next(_counter) % 2**22


@dataclass(frozen=True)
class Member:
    """A user in a server that has one channel."""

    id: int
    server: int
    manager: bool = False
    # Another channel or a thread that they are in, and what the bot may do there.
    at: dict | None = field(default=None, compare=False)
    bot_may: str = EVERYTHING

    @property
    def channel(self):
        return int(self.at["id"]) if self.at else self.server + 1

    @property
    def dm(self):
        return dm_channel_id(self.id)


def server_id(number, shard=0, shards=1):
    """An id that Discord's formula puts on a given shard."""
    return ((10**6 + number) * shards + shard) << 22


def dm_channel_id(user_id):
    return user_id + 2**40


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def application():
    blank = {"description": "", "icon": None, "verify_key": "", "bot_require_code_grant": False}
    return {
        "id": str(APPLICATION),
        "name": "Facedown",
        "bot_public": True,
        "owner": user(1),
        # As the developer portal makes a new application, but with User Install unticked.
        "integration_types_config": {
            "0": {
                "oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}
            }
        },
        **blank,
    }


def channel(server):
    place = {"id": str(server + 1), "guild_id": str(server), "position": 0}
    return place | {"type": 0, "name": "table"}


def new_channel(server, name, category=None, overwrites=()):
    made = {"id": str(snowflake()), "guild_id": str(server), "name": name}
    place = {"parent_id": category and category["id"], "permission_overwrites": list(overwrites)}
    return channel(server) | made | place


def category(server):
    return new_channel(server, "Upsala") | {"type": 4}


def obfuscated(channel):
    """As the gateway tells of a channel that the bot cannot view, whoever else can."""
    view = str(Permissions(view_channel=True).value)
    nobody = {"id": channel["guild_id"], "type": 0, "allow": "0", "deny": view}
    return channel | {
        "name": "___hidden___",
        "flags": OBFUSCATED,
        "permission_overwrites": [nobody],
    }


def voice_channel(server):
    return channel(server) | {"id": str(server + 2), "type": 2, "bitrate": 8000, "user_limit": 0}


def thread(server, *, private=False, locked=False):
    state = {"archived": False, "locked": locked, "auto_archive_duration": 60}
    return {
        "id": str(snowflake()),
        "guild_id": str(server),
        "parent_id": channel(server)["id"],
        "type": 12 if private else 11,
        "name": "aside",
        "owner_id": "1",
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": state | {"archive_timestamp": JOINED},
    }


def dm_channel(user_id):
    return {"id": str(dm_channel_id(user_id)), "type": 1, "recipients": [user(user_id)]}


def managers(server):
    """The id of the role that gives Manage Server."""
    return server + 3


def guild(server):
    everyone = {"id": str(server), "name": "@everyone", "permissions": PLAYER}
    return {
        "id": str(server),
        "name": "The Society",
        "unavailable": False,
        "owner_id": "1",
        "roles": [everyone, {"id": str(managers(server)), "name": "GM", "permissions": EVERYTHING}],
    }


def message(channel_id, body, flags=0):
    return {
        "id": str(snowflake()),
        "channel_id": str(channel_id),
        "author": user(APPLICATION) | {"bot": True},
        "type": 0,
        "content": body.get("content") or "",
        "components": stored_components(body.get("components", [])),
        "flags": (body.get("flags") or 0) | flags,
    }


def stored_components(components):
    """Discord hands an upload back as an address."""
    for component in components:
        stored_components(component.get("components", []))
        for media in [item["media"] for item in component.get("items", [])]:
            media["url"] = media["url"].replace("attachment://", "http://127.0.0.1/")
    return components


def command(name, options, focused=None):
    top, *below = name.split()
    values = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": value, "focused": key == focused}
        for key, value in options.items()
    ]
    for subcommand in below:
        values = [{"name": subcommand, "type": 1, "options": values}]
    return {"id": "1", "name": top, "type": 1, "options": values}


def interaction(member, kind, data, source=None):
    interaction_id = snowflake()
    payload = {
        "id": str(interaction_id),
        "application_id": str(APPLICATION),
        "type": kind,
        "token": f"token-{interaction_id}",
        "version": 1,
        "data": data,
        "locale": "en-US",
        "attachment_size_limit": 10 * 2**20,
        "app_permissions": member.bot_may,
        **({"message": source} if source else {}),
    }
    if source and source["channel_id"] == str(member.dm):
        return payload | {"user": user(member.id), "channel": dm_channel(member.id), "context": 1}
    return payload | {
        "guild_id": str(member.server),
        "channel": member.at or channel(member.server),
        "context": 0,
        "member": {
            "user": user(member.id),
            "roles": [],
            "joined_at": JOINED,
            "flags": 0,
            "permissions": EVERYTHING if member.manager else PLAYER,
        },
    }


def parts(components):
    for component in components:
        yield component
        yield from parts(component.get("components", []))


def text(message):
    shown = [part["content"] for part in parts(message["components"]) if part["type"] == 10]
    return "\n".join([message["content"], *shown]).strip()


def plain(message):
    """What the markdown reads as."""
    return re.sub(r"\\(.)|\*+|~~|`|^(?:-#|#+|>) ", r"\1", text(message), flags=re.MULTILINE)


def controls(message):
    """The labels and placeholders of what can be used."""
    usable = [p for p in parts(message["components"]) if "custom_id" in p and not p.get("disabled")]
    return [part.get("label") or part["placeholder"] for part in usable]


def control(message, name):
    """The button with a label, or the menu with a placeholder."""
    for part in parts(message["components"]):
        if name in (part.get("label"), part.get("placeholder")):
            return part
    raise LookupError(f"no control {name!r} on: {text(message)}")
