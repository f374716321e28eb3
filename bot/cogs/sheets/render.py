"""Sheets, lists and the party as messages."""

import json
import re
from collections.abc import Sequence
from typing import Any

from bot.cogs.sheets.controls import (
    AnswerImport,
    ImportAnswer,
    NameCharacter,
    OpenSheet,
    ShareSheet,
    TurnList,
    TurnParty,
    TurnSheet,
)
from bot.cogs.sheets.views import ClashView, ImportView, ListView, PartyView, SheetView
from bot.play.sections import Section
from bot.play.sheet import Character
from bot.play.typed import MAX_NAME
from bot.text.markup import Markup, bold, heading, join, lines, mention, shorten, small
from bot.text.words import Words
from bot.ui.message import (
    Block,
    Button,
    Buttons,
    Divider,
    Download,
    Field,
    Form,
    Message,
    Style,
    first_that_fits,
)
from bot.ui.pages import clamp, pager, paginate
from rules.names import fold

_LONGEST_LIST = 200
_ANSWER_STYLES = {
    ImportAnswer.REPLACE: Style.DANGER,
    ImportAnswer.KEEP_BOTH: Style.PRIMARY,
    ImportAnswer.CANCEL: Style.PLAIN,
}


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
    turning = pager(words, page, count, lambda to: TurnSheet(character.id, to))
    # One row for both, since the games' controls leave few of Discord's 40 components.
    buttons = list(turning.buttons) if turning else []
    if view.controlled and not character.npc:
        buttons.append(Button(words.plain("sheet-share"), ShareSheet(character.id)))
    return Message([*blocks, Buttons(buttons)])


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


def name_clash(words: Words, view: ClashView) -> Message:
    buttons = [
        Button(words.plain(f"import-{answer}"), AnswerImport(view.pending_id, answer), style)
        for answer, style in _ANSWER_STYLES.items()
        if view.may_replace or answer is not ImportAnswer.REPLACE
    ]
    question = words("import-clash", name=view.name, other=view.free_name, replace=view.may_replace)
    return Message([question, Buttons(buttons)])


def imported(words: Words, sections: Sequence[Section], view: ImportView) -> Message:
    """What came in is shown as the sheet shows it, for as many games as there is room for."""
    character = view.standing.character
    title = words("log-sheet-import", character=character.name, replaced=view.replaced)
    summaries = [s.summary(words, view.standing) for s in sections if character.sheet.get(s.key)]
    left_out = lines(
        bold(words("import-left-out")) if view.left_out else words("import-left-out.nothing"),
        *(
            words(f"import-omitted.{why}", names=shorten(", ".join(names), _LONGEST_LIST))
            for why, names in view.left_out.items()
        ),
    )
    button = Buttons([Button(words.plain("sheet-open"), OpenSheet(character.id))])
    return first_that_fits(
        Message([title, *summaries[:count], Divider(), left_out, button])
        for count in range(len(summaries), -1, -1)
    )
