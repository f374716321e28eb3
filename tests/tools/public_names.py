"""Every name that the manual promises: commands, options, settings and the log's events.

`make docs` adds new ones to the snapshot and never removes any: a line that stops being true is a
broken promise.
"""

import asyncio
import dataclasses
from pathlib import Path

from bot.host.settings import Settings
from bot.play.core.events import Event
from tests.support import tree

SNAPSHOT = Path(__file__).parents[1] / "manual" / "public_names.txt"


def of_command(command):
    name = command.name()
    required = [option["name"] for option in command.options if option["required"]]
    yield f"command {name}, {command.name('sv-SE')}, {command.name('de')}; requires {required}"
    for option in command.options:
        names = ", ".join([option["name"], *map(option["name_localizations"].get, ["sv-SE", "de"])])
        yield f"option {name}: {names}; type {option['type']}"
        for choice in option.get("choices", []):
            yield f"choice {name}: {option['name']}={choice['value']}"


def of_events():
    """The log is exported with these."""
    for tag, kind in Event.family().items():
        if kind.__module__.startswith("bot."):
            yield from (f"event {tag}: {field.name}" for field in dataclasses.fields(kind))
            yield f"event {tag}"


async def current():
    return {
        *(line for command in await tree.commands() for line in of_command(command)),
        *of_events(),
        *(f"setting {name.upper()}" for name in Settings.model_fields),
    }


def promised():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(sorted(promised() | asyncio.run(current()))) + "\n", "utf-8")
