"""The GM's tools for NPCs, in any game."""

from bot.play.tools import Asking, Command, Fields, Given, Tool, Tools, command
from bot.text.typed import MAX_NAME


def _npcs(asking: Asking) -> list[str]:
    return [each.name for each in asking.cast if each.npc]


def _cast_form(asking: Asking) -> Fields:
    return [
        asking.field("name", required=True, limit=MAX_NAME),
        asking.field("count", limit=2),
        asking.pick("like", _npcs(asking), required=False),
    ]


def _cast(given: Given) -> Command:
    name, count, like = given.text("name"), given.number("count"), given.text("like")
    return command("sheet create", name=name, npc=True, count=count, like=like or None)


TOOLS = Tools(
    gm=[
        Tool("cast", _cast, _cast_form),
        Tool("npcs", lambda given: command("party", npcs=True), ready=_npcs),
    ]
)
