"""Messages as a player sees them."""

import copy
import re
from collections.abc import Iterator
from typing import Any

import simcord
from simcord.backend.models import Message

from bot.demo import simulation

_BUTTON, _MENU, _TEXT, _GALLERY, _RADIO = 2, 3, 10, 12, 21


def _walk(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for component in components:
        yield component
        yield from _walk(component.get("components", []))


class SeenMessage:
    """It follows later edits of its message, unless it is a `snapshot`."""

    def __init__(self, env: simcord.Env, message: Message | None = None) -> None:
        self.env = env
        self._message = message

    @property
    def message(self) -> Message:
        if self._message is None:
            raise LookupError("the bot answered with no message")
        return self._message

    def snapshot(self) -> "SeenMessage":
        return SeenMessage(self.env, copy.deepcopy(self.message))

    @property
    def private(self) -> bool:
        return self.message.is_ephemeral

    @property
    def deleted(self) -> bool:
        return self.message not in simulation.messages(self.env, self.message.channel_id)

    @property
    def pinged(self) -> list[int]:
        return self.message.ping_user_ids

    @property
    def markdown(self) -> str:
        return "\n".join(part["content"] for part in self._parts(_TEXT))

    @property
    def text(self) -> str:
        """What the markdown reads as."""
        markup = r"\\(.)|<(/[\w -]+):\d+>|\*+|~~|`|^(?:-#|#+|>) "
        return re.sub(markup, r"\1\2", self.markdown, flags=re.MULTILINE)

    @property
    def buttons(self) -> dict[str, dict[str, Any]]:
        """Those that can be pressed, by label."""
        return {b["label"]: b for b in self._parts(_BUTTON) if not b.get("disabled")}

    @property
    def menus(self) -> dict[str, dict[str, Any]]:
        return {menu["placeholder"]: menu for menu in self._parts(_MENU)}

    def choices(self, placeholder: str) -> dict[str, str]:
        """A menu's values, by label."""
        return {option["label"]: option["value"] for option in self.menus[placeholder]["options"]}

    @property
    def pictures(self) -> list[str]:
        """The alt text of each."""
        return [item["description"] for part in self._parts(_GALLERY) for item in part["items"]]

    @property
    def files(self) -> dict[str, bytes]:
        return simulation.attached(self.env, self.message)

    def _parts(self, kind: int) -> list[dict[str, Any]]:
        return [part for part in _walk(self.message.components) if part["type"] == kind]

    def __repr__(self) -> str:
        controls = [
            *(f"[{label}]" for label in self.buttons),
            *(f"<{name}>" for name in self.menus),
        ]
        return "\n".join(filter(None, [self.text, " ".join(controls)]))


class Answer(SeenMessage):
    """The bot's answer to one step: the message that it sent or redrew, or a form."""

    def __init__(self, env: simcord.Env, result: simcord.InteractionResult) -> None:
        super().__init__(env)
        self.result = result
        self._find()

    @property
    def message(self) -> Message:
        # Looked up late, because steps that race have no answer yet when they return.
        self._find()
        return super().message

    def _find(self) -> None:
        """A message that is deleted later stays here, as on the screen of a slow client."""
        if response := self.result.response:
            self._message = simulation.stored(response)
        elif self._message is None and self.result.followups:
            self._message = simulation.stored(self.result.followups[0])

    @property
    def preselected(self) -> dict[str, str | list[str]]:
        """What the required picks of its form have chosen from the start."""
        found: dict[str, str | list[str]] = {}
        for label in (self.result.modal or {}).get("components", []):
            pick = label["component"]
            chosen = [each["value"] for each in pick.get("options", []) if each.get("default")]
            if chosen and pick.get("required", True):
                found[pick["custom_id"]] = chosen[0] if pick["type"] == _RADIO else chosen
        return found

    @property
    def dismissed(self) -> bool:
        """Whether the step deleted the message that was tapped."""
        return self.result.deferred and self.result.response is None

    def _parts(self, kind: int) -> list[dict[str, Any]]:
        self._find()
        return [] if self._message is None and self.dismissed else super()._parts(kind)

    @property
    def followups(self) -> list[SeenMessage]:
        return [
            SeenMessage(self.env, simulation.stored(message)) for message in self.result.followups
        ]
