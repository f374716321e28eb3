"""Blocks as the JSON of Discord's Components V2, which is far quicker than discord.py's objects."""

from collections.abc import Iterator
from typing import Any

from discord import ButtonStyle, ComponentType

from bot.text.markup import Markup, shorten
from bot.ui.message import (
    BUTTONS_A_ROW,
    Accent,
    Button,
    Buttons,
    Choice,
    Divider,
    Link,
    Menu,
    Style,
)

Component = dict[str, Any]

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.PRIMARY: ButtonStyle.primary,
    Style.SUCCESS: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}


def container(parts: list[Component], accent: Accent) -> Component:
    return _of(ComponentType.container, components=parts, accent_color=int(accent))


def picture(filename: str, alt: str) -> Component:
    item = {"media": {"url": f"attachment://{filename}"}, "description": shorten(alt, 256)}
    return _of(ComponentType.media_gallery, items=[item])


def download(filename: str) -> Component:
    return _of(ComponentType.file, file={"url": f"attachment://{filename}"})


def of_block(block: Markup | Buttons | Menu | Divider) -> Iterator[Component]:
    match block:
        case Markup():
            yield _of(ComponentType.text_display, content=str(block))
        case Divider():
            yield _of(ComponentType.separator)
        case Buttons(buttons):
            for start in range(0, len(buttons), BUTTONS_A_ROW):
                row = [_button(button) for button in buttons[start : start + BUTTONS_A_ROW]]
                yield _of(ComponentType.action_row, components=row)
        case Menu() if block.choices:
            yield _of(ComponentType.action_row, components=[_menu(block)])


def _button(button: Button | Link) -> Component:
    label = shorten(button.label, 80)
    if isinstance(button, Link):
        return _of(ComponentType.button, label=label, style=ButtonStyle.link.value, url=button.url)
    return _of(
        ComponentType.button,
        label=label,
        style=_STYLES[button.style].value,
        custom_id=button.control.custom_id,
        disabled=button.disabled,
    )


def _menu(menu: Menu) -> Component:
    return _of(
        ComponentType.string_select,
        custom_id=menu.control.custom_id,
        placeholder=shorten(menu.placeholder, 150),
        options=[_option(choice) for choice in menu.choices],
        min_values=min(menu.least, len(menu.choices)),
        max_values=min(menu.most, len(menu.choices)),
    )


def _option(choice: Choice) -> Component:
    described = {"description": shorten(choice.description, 100)} if choice.description else {}
    label = shorten(choice.label, 100)
    return {"label": label, "value": choice.value, "default": choice.chosen, **described}


def _of(kind: ComponentType, **fields: Any) -> Component:
    return {"type": kind.value, **fields}
