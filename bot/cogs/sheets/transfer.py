"""Exporting a sheet, and importing one."""

import asyncio
import json
import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

import discord
from discord.ext import commands

from bot.cogs.sheets import files, trial
from bot.cogs.sheets.files import Parts, SharedUpload, Upload
from bot.play import roster
from bot.play.core.events import Event
from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.characters import OpenSheet
from bot.play.sheets.sections import LeftOut, Omission, Section, document, require_allowed
from bot.play.sheets.sheet import Standing
from bot.text.markup import Markup, bold, join, lines, shorten
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Button, Buttons, Divider, Download, Message, Style, first_that_fits
from bot.ui.notices import notice
from bot.wire import uploads
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.preparing import preparing
from bot.wire.request import Answering, Request
from rules.errors import Refusal
from rules.names import fold
from rules.secrecy import Audience, audience_of
from storage.characters import Character

handlers = Handlers()
SECONDS_KEPT = 15 * 60
# Room for a list of names, where the message has it and where it has not.
_LONG_LIST, _SHORT_LIST = 600, 130


class ImportAnswer(StrEnum):
    REPLACE = "replace"
    KEEP_BOTH = "keep-both"
    CANCEL = "cancel"


class AnswerImport(Control, tag="sheet-import"):
    pending: int
    answer: ImportAnswer


class KeepSecrets(Control, tag="sheet-secrets"):
    character: int


class SecretsKept(Event, tag="sheet.secrets"):
    prepares = True


class Imported(Event, tag="sheet.import"):
    replaced: bool

    from_file = True
    prepares = True


@dataclass(frozen=True)
class Earlier:
    """What became of a sheet that a file was put on: parts by their keys, and entries by name."""

    kept: Sequence[str]
    emptied: Sequence[str]
    gone: Sequence[str]


@dataclass(frozen=True)
class ImportView:
    standing: Standing
    replaced: bool
    left_out: LeftOut
    earlier: Earlier


@dataclass(frozen=True)
class ClashView:
    pending_id: int
    name: str
    free_name: str
    may_replace: bool
    whole: bool


class Withheld:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, tuple[Parts, asyncio.TimerHandle]] = {}

    def hold(self, key: Hashable, parts: Parts) -> None:
        """Keep a file's secrets for a while, in place of any from an earlier file."""
        self.take(key)
        if parts:
            timer = asyncio.get_running_loop().call_later(SECONDS_KEPT, self.take, key)
            self._waiting[key] = parts, timer

    def take(self, key: Hashable) -> Parts:
        if key not in self._waiting:
            return {}
        parts, timer = self._waiting.pop(key)
        timer.cancel()
        return parts


# By table and user, and then by the question that is open or the character that was made.
_of_questions, _of_characters = Withheld(), Withheld()


@handlers.cog
class SheetFiles(commands.GroupCog, group_name="sheet"):
    @command()
    async def export(self, request: Request, character: OwnCharacter | None = None) -> None:
        document = await request.look(export, character)
        await request.whisper(render_exported, document)

    @command("import")
    async def upload(
        self,
        request: Request,
        file: discord.Attachment,
        name: str | None = None,
        npc: bool | None = None,
    ) -> None:
        sections = request.client.sections
        file_hooks, language = [section.file_hooks for section in sections], request.words.language
        upload, secrets = await uploads.read(
            request, file, trial.read, file_hooks, language, name, npc
        )
        if isinstance(upload, SharedUpload):
            event = await request.change(restore_shared, upload)
            await request.whisper(render_shared, event, upload.left_out)
            return
        view = await request.change(begin, upload)
        if isinstance(view, ClashView):
            _of_questions.hold(_key(request, view.pending_id), secrets)
            await request.whisper(render_name_clash, view)
        else:
            await report_import(request, request.whisper, view, secrets)


async def report_import(
    request: Request, answer: Answering, view: ImportView, secrets: files.Parts
) -> None:
    """The particulars go to the importer, and the table hears of a new character."""
    character = view.standing.character
    _of_characters.hold(_key(request, character.id), secrets)
    await answer(render_imported, request.client.sections, view)
    if audience_of(character) is Audience.TABLE and not view.replaced:
        await request.announce(notice, "log-sheet-import", character=character.name, replaced=False)


@handlers.control
async def answer_import(request: Request, control: AnswerImport) -> None:
    async with preparing(request, answer, control.pending, control.answer) as view:
        secrets = _of_questions.take(_key(request, control.pending))
        if view:
            await report_import(request, request.privately, view, secrets)
        else:
            await request.dismiss()


@handlers.control
async def on_keep_secrets(request: Request, control: KeepSecrets) -> None:
    await request.look(characters.acting, control.character)
    key = _key(request, control.character)
    secrets = _of_characters.take(key)
    try:
        name = await request.change(keep_secrets, control.character, secrets)
    except Exception:
        _of_characters.hold(key, secrets)
        raise
    await request.whisper(notice, "log-sheet-secrets", character=name)


def _key(request: Request, about: int) -> tuple[int, int, int]:
    return request.table_id, request.asker.user_id, about


def export(table: Table, typed: str | None) -> dict[str, Any]:
    return document(table, characters.acting(table, typed))


@dataclass(frozen=True)
class Pending:
    """A file that waits for an answer, since a character has its name."""

    upload: Upload
    namesake_id: int


PENDING = Records("sheet.import", Pending)


def begin(table: Table, upload: Upload) -> ImportView | ClashView:
    """`upload` has been through `trial.read`, so a bad file is refused before any question."""
    if upload.npc and not table.is_gm:
        raise Refusal("import-npc")
    namesake = roster.namesake(table, upload.name)
    if namesake is None:
        return _create(table, upload)
    if earlier := PENDING.latest_by(table, table.user_id):
        PENDING.remove(table, earlier)
    pending = PENDING.add(table, Pending(upload, namesake.id))
    may_replace = characters.controls(table, namesake) and namesake.npc == upload.npc
    free_name, whole = (
        roster.free_name(table, upload.name),
        is_whole(table.sections, upload),
    )
    return ClashView(pending.id, namesake.name, free_name, may_replace, whole)


def answer(table: Table, pending_id: int, choice: ImportAnswer) -> ImportView | None:
    pending = PENDING.find(table, pending_id)
    if pending is None or pending.user_id != table.user_id:
        raise Refusal("import-answered")
    PENDING.remove(table, pending)
    upload, namesake_id = pending.state.upload, pending.state.namesake_id
    if choice is ImportAnswer.CANCEL:
        return None
    if choice is ImportAnswer.KEEP_BOTH:
        return _create(table, replace(upload, name=roster.free_name(table, upload.name)))
    character = characters.require_control(table, characters.by_id(table, namesake_id))
    if character.npc != upload.npc:
        raise Refusal("import-other-kind", name=character.name)
    characters.require_out_of_conflict(table, character)
    return _fill(table, character, upload, replaced=True)


def keep_secrets(table: Table, character_id: int, parts: Parts) -> str:
    """Adds what an import withheld. Returns the character's name."""
    before = characters.acting(table, character_id)
    if not parts:
        raise Refusal("import-secrets-gone")
    secrets = Upload(before.name, before.npc, parts, {}, converted=True)
    after = filled(table, before, secrets)
    audience = Audience.GM if after.npc else Audience.ACTOR
    return characters.save(table, before, after, SecretsKept(), audience=audience).name


def restore_shared(table: Table, upload: SharedUpload) -> Event:
    shared = next(each.shared for each in table.sections if each.key == upload.key)
    assert shared is not None
    return shared.restore(table, upload.content)


def _create(table: Table, upload: Upload) -> ImportView:
    character = roster.create(table, upload.name, upload.npc)
    return _fill(table, character, upload, replaced=False)


def _fill(table: Table, before: Character, upload: Upload, *, replaced: bool) -> ImportView:
    after = filled(table, before, upload)
    require_allowed(table, before, after)
    characters.save(table, before, after, Imported(replaced))
    earlier = what_became(table.sections, before, after, upload)
    return ImportView(Standing(after, table.running_sessions()), replaced, upload.left_out, earlier)


def filled(table: Table, character: Character, upload: Upload) -> Character:
    """A part that the file does not have stays as it is."""
    for section in (section for section in table.sections if section.key in upload.parts):
        fill = (upload.converted and section.merge) or section.restore
        character = fill(table, character, upload.parts[section.key])
    return character


def is_whole(sections: Sequence[Section], upload: Upload) -> bool:
    return not upload.converted and all(section.key in upload.parts for section in sections)


def what_became(
    sections: Sequence[Section], before: Character, after: Character, upload: Upload
) -> Earlier:
    kept, emptied, gone = [], [], list[str]()
    sheets = [Standing(each, frozenset()) for each in (before, after, replace(after, sheet={}))]
    for section in sections:
        old, new, blank = map(section.export, sheets)
        if old == blank:
            continue
        given = upload.parts.get(section.key)
        if given is None or (upload.converted and section.merge and len(new) > len(given)):
            kept.append(section.key)
        elif new == blank:
            emptied.append(section.key)
        else:
            gone += sorted(_names(old) - _names(new))
    return Earlier(kept, emptied, gone)


def _names(part: dict[str, Any]) -> set[str]:
    """An exported part names things by its keys, as macros do, or in its lists, as gear does."""
    listed = (each for value in part.values() if isinstance(value, list) for each in value)
    return {*part, *(each["name"] for each in listed if isinstance(each, dict))}


_ANSWER_STYLES = {
    ImportAnswer.REPLACE: Style.DANGER,
    ImportAnswer.KEEP_BOTH: Style.PRIMARY,
    ImportAnswer.CANCEL: Style.PLAIN,
}


def render_exported(words: Words, document: dict[str, Any]) -> Message:
    stem = re.sub(r"[^a-z0-9]", "", fold(document["name"])) or "character"
    content = json.dumps(document, ensure_ascii=False, indent=2).encode()
    return Message(
        [words("sheet-exported", name=document["name"]), Download(f"{stem}.json", content)]
    )


def render_name_clash(words: Words, view: ClashView) -> Message:
    buttons = [
        Button(words.plain(f"import-{answer}"), AnswerImport(view.pending_id, answer), style)
        for answer, style in _ANSWER_STYLES.items()
        if view.may_replace or answer is not ImportAnswer.REPLACE
    ]
    replace = view.may_replace and ("whole" if view.whole else "part")
    question = words("import-clash", name=view.name, other=view.free_name, replace=replace)
    return Message([question, Buttons(buttons)])


def render_imported(words: Words, sections: Sequence[Section], view: ImportView) -> Message:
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


def render_shared(words: Words, event: Event, left_out: LeftOut) -> Message:
    return Message([event.tell(words, None), Divider(), _left_out(words, left_out, _LONG_LIST)])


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
