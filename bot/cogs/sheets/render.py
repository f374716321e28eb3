"""Sheets, lists and the party as messages."""

import json
import re
from collections.abc import Sequence
from typing import Any

from bot.cogs.sheets.controls import (
    NameCharacter,
    OpenSheet,
    ShareSheet,
    TurnList,
    TurnParty,
    TurnSheet,
)
from bot.cogs.sheets.views import ListView, PartyView, SheetView
from bot.play.sections import Section
from bot.play.sheet import Character
from bot.play.typed import MAX_NAME
from bot.text.markup import Markup, bold, heading, join, lines, mention, small
from bot.text.words import Words
from bot.ui.message import Block, Button, Buttons, Divider, Download, Field, Form, Message
from bot.ui.pages import clamp, pager, paginate
from rules.names import fold


def name_form(words: Words) -> Form:
    field = Field("name", words.plain("sheet-form.name"), limit=MAX_NAME)
    return Form(words.plain("sheet-form"), NameCharacter(), [field])


def created(words: Words, character: Character) -> Message:
    text = words("sheet-created", name=character.name, npc=character.npc)
    button = Button(words.plain("sheet-open"), OpenSheet(character.id))
    return Message([lines(text, small(words("sheet-created.next"))), Buttons([button])])


def sheet(words: Words, sections: Sequence[Section], view: SheetView, page: int = 0) -> Message:
    """The first page has every game in brief, and the pages after it have the long lists."""
    character = view.standing.character
    details = paginate(row for section in sections for row in section.details(words, view.standing))
    count = 1 + len(details)
    page = clamp(page, count)
    blocks: list[Block | None] = [lines(heading(character.name), small(_player(words, character)))]
    blocks += [details[page - 1]] if page else _summaries(words, sections, view)
    blocks.append(pager(words, page, count, lambda to: TurnSheet(character.id, to)))
    if view.controlled and not character.npc and count == 1:
        blocks.append(Buttons([Button(words.plain("sheet-share"), ShareSheet(character.id))]))
    return Message(blocks)


def _summaries(words: Words, sections: Sequence[Section], view: SheetView) -> list[Block]:
    blocks: list[Block] = []
    for section in sections:
        if summary := section.summary(words, view.standing):
            blocks += [Divider(), summary] if blocks else [summary]
            blocks += section.controls(words, view.standing) if view.controlled else []
    return blocks


def _player(words: Words, character: Character) -> Markup:
    return words("sheet-player", npc=character.npc, player=mention(character.owner_id))


def exported(words: Words, document: dict[str, Any]) -> Message:
    stem = re.sub(r"[^a-z0-9]", "", fold(document["name"])) or "character"
    content = json.dumps(document, ensure_ascii=False, indent=2).encode()
    return Message(
        [words("sheet-exported", name=document["name"]), Download(f"{stem}.json", content)]
    )


def listing(words: Words, view: ListView) -> Message:
    rows = [
        words("sheet-listed", name=c.name, npc=c.npc, player=mention(c.owner_id), active=c.active)
        for c in view.characters
    ]
    return Message(
        [
            lines(heading(words("sheet-list")), *rows, small(words("sheet-list.next"))),
            pager(words, view.page, view.pages, TurnList),
        ]
    )


def party(words: Words, sections: Sequence[Section], view: PartyView) -> Message:
    rows = []
    for member in view.members:
        character = member.character
        player = None if character.npc else mention(character.owner_id)
        glances = join(" · ", (section.glance(words, member) for section in sections))
        rows.append(lines(join(" · ", [bold(character.name), player]), glances))
    return Message(
        [
            heading(words("party", npcs=view.npcs)),
            *rows,
            pager(words, view.page, view.pages, lambda to: TurnParty(to, view.npcs)),
        ]
    )
