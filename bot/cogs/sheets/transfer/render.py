"""Exports and imports as messages."""

import json
import re
from collections.abc import Sequence
from typing import Any

from bot.cogs.sheets.transfer.model import (
    AnswerImport,
    ClashView,
    Earlier,
    ImportAnswer,
    ImportView,
    KeepSecrets,
)
from bot.play.characters import OpenSheet
from bot.play.omissions import LeftOut, Omission
from bot.play.sections import Section
from bot.text.markup import Markup, bold, join, lines, shorten
from bot.text.words import Words
from bot.ui.message import Button, Buttons, Divider, Download, Message, Style, first_that_fits
from rules.names import fold

# Room for a list of names, where the message has it and where it has not.
_LONG_LIST, _SHORT_LIST = 600, 130
_ANSWER_STYLES = {
    ImportAnswer.REPLACE: Style.DANGER,
    ImportAnswer.KEEP_BOTH: Style.PRIMARY,
    ImportAnswer.CANCEL: Style.PLAIN,
}


def exported(words: Words, document: dict[str, Any]) -> Message:
    stem = re.sub(r"[^a-z0-9]", "", fold(document["name"])) or "character"
    content = json.dumps(document, ensure_ascii=False, indent=2).encode()
    return Message(
        [words("sheet-exported", name=document["name"]), Download(f"{stem}.json", content)]
    )


def name_clash(words: Words, view: ClashView) -> Message:
    buttons = [
        Button(words.plain(f"import-{answer}"), AnswerImport(view.pending_id, answer), style)
        for answer, style in _ANSWER_STYLES.items()
        if view.may_replace or answer is not ImportAnswer.REPLACE
    ]
    replace = view.may_replace and ("whole" if view.whole else "part")
    question = words("import-clash", name=view.name, other=view.free_name, replace=replace)
    return Message([question, Buttons(buttons)])


def imported(words: Words, sections: Sequence[Section], view: ImportView) -> Message:
    """What came in is shown as the sheet shows it, for as many games as there is room for."""
    character = view.standing.character
    title = words("log-sheet-import", character=character.name, replaced=view.replaced)
    came = (s for s in sections if character.sheet.get(s.key) and s.key not in view.earlier.kept)
    summaries = [section.summary(words, view.standing) for section in came]
    buttons = [Button(words.plain("sheet-open"), OpenSheet(character.id))]
    if Omission.SECRETS in view.left_out:
        buttons.append(Button(words.plain("import-keep-secrets"), KeepSecrets(character.id)))
    counts = _tab_counts(words, sections, view)
    sizes = [(len(summaries), _LONG_LIST)]
    sizes += [(count, _SHORT_LIST) for count in range(len(summaries), -1, -1)]
    return first_that_fits(
        Message(
            [
                lines(title, _earlier(words, view.earlier, room)),
                *summaries[:count],
                counts,
                Divider(),
                _left_out(words, view.left_out, room),
                Buttons(buttons),
            ]
        )
        for count, room in sizes
    )


def _left_out(words: Words, left_out: LeftOut, room: int) -> Markup:
    return lines(
        bold(words("import-left-out")) if left_out else words("import-left-out.nothing"),
        *(
            words(f"import-omitted.{why}", names=shorten(", ".join(names), room))
            for why, names in left_out.items()
        ),
    )


def _earlier(words: Words, earlier: Earlier, room: int) -> Markup:
    def parts(keys: Sequence[str]) -> list[str]:
        return [words.plain(f"import-part.{key}") for key in keys]

    gone = shorten(", ".join([*parts(earlier.emptied), *earlier.gone]), room)
    return lines(
        words("import-kept", parts=parts(earlier.kept)) if earlier.kept else None,
        words("import-gone", names=gone) if gone else None,
    )


def _tab_counts(words: Words, sections: Sequence[Section], view: ImportView) -> Markup:
    tabs = (tab for section in sections for tab in section.tabs)
    counts = {tab.key: len(tab.entries(words, view.standing, True)) for tab in tabs}
    return join(
        " · ", (f"{words.plain(f'sheet-tab-{key}')}: {n}" for key, n in counts.items() if n)
    )
