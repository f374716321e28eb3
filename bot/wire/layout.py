"""Our messages and forms as what discord.py sends."""

import asyncio
import io
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from bot.text import faces
from bot.text.faces import Emojis
from bot.text.markup import Markup, escape, join, mention, shorten, size
from bot.ui.message import (
    BUTTONS_A_ROW,
    MAX_TEXT,
    MAX_VALUE,
    Among,
    Block,
    Button,
    Buttons,
    Choice,
    Divider,
    Download,
    Field,
    Form,
    Link,
    Menu,
    Message,
    Pick,
    Picture,
    Style,
)
from rules import names

log = logging.getLogger(__name__)

Item = ui.Item[ui.LayoutView]

_MOST_IN_A_GROUP = 10
# More than a lock screen shows. With the mentions it stays within a plain message.
_LONGEST_NOTIFICATION, _MOST_SUMMONED = 300, 50
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.SUCCESS: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


@dataclass(frozen=True)
class Layout:
    view: ui.LayoutView
    files: list[discord.File]
    mentions: discord.AllowedMentions
    # A notification of Components V2 is blank, so a summons is sent as text and then edited.
    text: str | None = None
    download_bytes: int = 0
    has_emojis: bool = False

    def to_send(self) -> dict[str, Any]:
        if self.text is not None:
            return {"content": self.text, "allowed_mentions": self.mentions}
        files = {"files": self._rewound()} if self.files else {}
        return {"view": self.view, "allowed_mentions": self.mentions, **files}

    def to_edit(self) -> dict[str, Any]:
        return {
            "content": None,  # It may still be the text that it was sent as.
            "view": self.view,
            "allowed_mentions": self.mentions,
            "attachments": self._rewound(),
        }

    def _rewound(self) -> list[discord.File]:
        # An attempt that failed has read the files to their ends.
        for file in self.files:
            file.reset()
        return self.files


async def lay_out(message: Message, *, pictures: bool, emojis: Emojis | None = None) -> Layout:
    parts: list[Item] = []
    files: list[discord.File] = []
    for block in _within_size(_written(message, emojis)):
        if isinstance(block, Picture):
            if pictures and (png := await _draw(block)):
                files.append(discord.File(io.BytesIO(png), f"picture-{len(files)}.png"))
                parts.append(gallery(files[-1].filename, block.alt()))
        elif isinstance(block, Download):
            files.append(discord.File(io.BytesIO(block.content), block.filename))
            parts.append(ui.File(f"attachment://{block.filename}"))
        else:
            parts.extend(items_of(block))
    if not parts:
        log.error("A message is empty, which Discord refuses")
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*parts, accent_colour=int(message.accent)))
    view.stop()  # Clicks are routed by their ids, so discord.py has no view to keep.
    downloads = sum(len(block.content) for block in message.blocks if isinstance(block, Download))
    return Layout(
        view, files, _mentions(message), download_bytes=downloads, has_emojis=bool(emojis)
    )


def _written(message: Message, emojis: Emojis | None) -> list[Block]:
    """The blocks that are not empty, with emojis for dice if all of them exist and fit."""
    blocks = [block for block in message.blocks if block]
    if emojis and faces.keys_in(blocks) <= emojis.keys():
        drawn = [faces.as_emojis(b, emojis) if isinstance(b, Markup) else b for b in blocks]
        if sum(size(block) for block in drawn if isinstance(block, Markup)) <= MAX_TEXT:
            return drawn
    return [faces.as_digits(b) if isinstance(b, Markup) else b for b in blocks]


def notification_layout(message: Message) -> Layout | None:
    """The text to send first for a message that summons someone, to be edited into the message."""
    if not message.notification:
        return None
    summoned = [mention(user_id) for user_id in dict.fromkeys(message.pings) if user_id]
    said = escape(shorten(message.notification, _LONGEST_NOTIFICATION))
    text = join(" ", [said, *summoned[:_MOST_SUMMONED]])
    return Layout(ui.LayoutView(timeout=None), [], _mentions(message), str(text))


def _mentions(message: Message) -> discord.AllowedMentions:
    pings = [discord.Object(user_id) for user_id in dict.fromkeys(message.pings) if user_id]
    return discord.AllowedMentions(
        everyone=False, roles=False, users=pings or False, replied_user=False
    )


def gallery(filename: str, alt: str) -> Item:
    picture = discord.MediaGalleryItem(f"attachment://{filename}", description=shorten(alt, 256))
    return ui.MediaGallery(picture)


def items_of(block: Markup | Buttons | Menu | Divider) -> Iterator[Item]:
    match block:
        case Markup():
            yield ui.TextDisplay(str(block))
        case Divider():
            yield ui.Separator()
        case Buttons(buttons):
            for start in range(0, len(buttons), BUTTONS_A_ROW):
                yield ui.ActionRow(*map(_button, buttons[start : start + BUTTONS_A_ROW]))
        case Menu() if block.choices:
            yield ui.ActionRow(_menu(block))


def _button(button: Button | Link) -> Item:
    label = shorten(button.label, 80)
    if isinstance(button, Link):
        return ui.Button(label=label, url=button.url)
    return ui.Button(
        label=label,
        style=_STYLES[button.style],
        custom_id=button.control.custom_id,
        disabled=button.disabled,
    )


def _menu(menu: Menu) -> Item:
    return ui.Select(
        custom_id=menu.control.custom_id,
        placeholder=shorten(menu.placeholder, 150),
        options=[_option(choice) for choice in menu.choices],
        min_values=min(menu.least, len(menu.choices)),
        max_values=min(menu.most, len(menu.choices)),
    )


def _option(choice: Choice) -> discord.SelectOption:
    return discord.SelectOption(
        label=shorten(choice.label, 100),
        value=choice.value if size(choice.value) <= MAX_VALUE else names.id_of(choice.value),
        description=choice.description and shorten(choice.description, 100),
        default=choice.chosen,
    )


def modal(form: Form, custom_id: str | None = None) -> ui.Modal:
    custom_id = custom_id or form.control.custom_id
    dialog = ui.Modal(title=shorten(form.title, 45), custom_id=custom_id, timeout=None)
    for field in form.fields:
        if isinstance(field, Pick):
            hint = field.hint and shorten(field.hint, 100)
            label = ui.Label(
                text=shorten(field.label, 45), description=hint, component=_pick(field)
            )
        else:
            hint = field.help and shorten(field.help, 100)
            label = ui.Label(
                text=shorten(field.label, 45), description=hint, component=_text_box(field)
            )
        dialog.add_item(label)
    dialog.stop()
    return dialog


def _text_box(field: Field) -> ui.Item[ui.Modal]:
    return ui.TextInput(
        custom_id=field.key,
        default=field.value or None,
        placeholder=field.hint and shorten(field.hint, 100),
        max_length=field.limit,
        required=field.required,
        style=discord.TextStyle.long if field.long else discord.TextStyle.short,
    )


def _people(field: Pick) -> ui.Item[ui.Modal]:
    kind = ui.UserSelect if field.among is Among.USERS else ui.RoleSelect
    return kind(
        custom_id=field.key,
        required=field.least > 0,
        min_values=field.least,
        max_values=field.most,
        default_values=[discord.Object(int(choice.value)) for choice in field.choices],
    )


def _pick(field: Pick) -> ui.Item[ui.Modal]:
    if field.among:
        return _people(field)
    count, required = len(field.choices), field.least > 0
    limits: dict[str, Any] = {"min_values": field.least, "max_values": min(field.most, count)}
    item: ui.Select[ui.Modal] | ui.RadioGroup[ui.Modal] | ui.CheckboxGroup[ui.Modal]
    if count > _MOST_IN_A_GROUP:
        item = ui.Select(custom_id=field.key, required=required, **limits)
    elif field.most == 1 and count > 1:
        item = ui.RadioGroup(custom_id=field.key, required=required)
    else:
        item = ui.CheckboxGroup(custom_id=field.key, required=required, **limits)
    for choice in map(_option, field.choices):
        item.add_option(
            label=choice.label,
            value=choice.value,
            description=choice.description,
            default=choice.default,
        )
    return item


async def _draw(picture: Picture) -> bytes | None:
    try:
        return await asyncio.to_thread(picture.draw)
    except Exception:
        log.exception("A picture could not be drawn, so its message goes without it")
        return None


def _within_size(blocks: Sequence[Block]) -> Iterator[Block]:
    """Overflow is a renderer's bug, but must not cost the answer."""
    room = MAX_TEXT
    for block in blocks:
        if not isinstance(block, Markup):
            yield block
            continue
        if size(block) > room:
            log.error("A message was %d characters too long, and was cut", size(block) - room)
        if room > 0:
            yield Markup(shorten(block, room))
        room -= size(block)
