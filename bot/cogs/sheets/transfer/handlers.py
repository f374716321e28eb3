"""/sheet export and /sheet import."""

import discord
from discord.ext import commands

from bot.cogs.sheets import files
from bot.cogs.sheets.transfer import actions, render, trial
from bot.cogs.sheets.transfer.model import AnswerImport, ClashView, ImportView, KeepSecrets
from bot.cogs.sheets.transfer.withheld import Withheld
from bot.play import characters
from bot.ui.notices import notice
from bot.wire import uploads
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Answering, Request
from rules.secrecy import Audience, audience_of

handlers = Handlers()
# By table and user, and then by the question that is open or the character that was made.
_of_questions, _of_characters = Withheld(), Withheld()


@handlers.cog
class SheetFiles(commands.GroupCog, group_name="sheet"):
    @command()
    async def export(self, request: Request, character: OwnCharacter | None = None) -> None:
        document = await request.look(actions.export, character)
        await request.whisper(render.exported, document)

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
        view = await request.change(actions.begin, upload)
        if isinstance(view, ClashView):
            _of_questions.hold(_key(request, view.pending_id), secrets)
            await request.whisper(render.name_clash, view)
        else:
            await report_import(request, request.whisper, view, secrets)


async def report_import(
    request: Request, answer: Answering, view: ImportView, secrets: files.Parts
) -> None:
    """The particulars go to the importer, and like any change to a sheet it is announced."""
    character = view.standing.character
    _of_characters.hold(_key(request, character.id), secrets)
    await answer(render.imported, request.client.sections, view)
    if audience_of(character) is Audience.TABLE:
        await request.announce(
            notice, "log-sheet-import", character=character.name, replaced=view.replaced
        )


@handlers.control(AnswerImport)
async def answer_import(request: Request, control: AnswerImport) -> None:
    view = await request.change(actions.answer, control.pending, control.answer)
    secrets = _of_questions.take(_key(request, control.pending))
    if view:
        await report_import(request, request.privately, view, secrets)
    else:
        await request.privately(notice, "import-cancelled")


@handlers.control(KeepSecrets)
async def keep_secrets(request: Request, control: KeepSecrets) -> None:
    await request.look(characters.acting, control.character)
    key = _key(request, control.character)
    secrets = _of_characters.take(key)
    try:
        name = await request.change(actions.keep_secrets, control.character, secrets)
    except Exception:
        _of_characters.hold(key, secrets)
        raise
    await request.whisper(notice, "log-sheet-secrets", character=name)


def _key(request: Request, about: int) -> tuple[int, int, int]:
    return request.table_id, request.asker.user_id, about
