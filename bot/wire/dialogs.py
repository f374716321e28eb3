"""What every form and question shares: trying again, answering and cancelling."""

import logging
from dataclasses import replace
from functools import partial

from bot.play.core import confirmations, forms
from bot.play.core.confirmations import Asked, NeedsConfirmation
from bot.ui import notices
from bot.ui.controls import Confirm, Control, Dismiss, TryAgain
from bot.ui.message import Download, Message
from bot.wire import adapter
from bot.wire.request import Request
from bot.wire.routes import Routes
from rules.errors import Refusal
from storage.errors import StorageError

log = logging.getLogger(__name__)

routes = Routes[Request]()


@routes.on
async def try_again(request: Request, control: TryAgain) -> None:
    opened = await request.look(forms.find, control.form)
    if opened is None:
        raise Refusal("stale-control")
    await request.open_form(opened)


@routes.on
async def dismiss(request: Request, control: Dismiss) -> None:
    await request.dismiss()


@routes.on
async def confirm(request: Request, control: Confirm) -> None:
    asked = await request.look(confirmations.find, control.question)
    elsewhere = asked.channel_id != request.asker.place.channel_id
    if elsewhere or not 0 <= control.choice < len(asked.choices):
        raise Refusal("stale-control")
    request.resume(control.question, asked, asked.choices[control.choice])
    if asked.command:
        await request.client.run_command(request, asked.command, asked.options)
    else:
        await request.use_control(asked.control or "")


async def refusal(request: Request, refused: Refusal) -> Message:
    """A refused form comes back on a button, or if that cannot be stored, its text as a file."""
    commands = request.client.mentions.get(request.words.language, {})
    try:
        again = await _keep_form(request)
        if isinstance(refused, NeedsConfirmation):
            answers = await _keep_question(request, refused)
            preview = refused.preview.tell(request.words) if refused.preview else None
            return notices.question(
                request.words, refused, answers, again or refused.again, preview, commands
            )
    except StorageError as error:
        log.warning("Interaction %d: %s", request.interaction.id, error)
        again = None
        refused = Refusal("storage") if isinstance(refused, NeedsConfirmation) else refused
    told = partial(notices.refusal, request.words, refused, commands=commands)
    typed = "\n\n".join(filter(None, request.fields.values())).encode()
    if again or request.changed or not typed:
        return told(again)
    message = told()
    return replace(message, blocks=[*message.blocks, Download("form.txt", typed)])


async def _keep_form(request: Request) -> Control | None:
    if request.changed or not (request.answers and request.form_id and request.opened):
        return None
    await request.note(forms.refuse, request.form_id, request.opened, request.answers)
    return TryAgain(request.table_id, request.form_id)


async def _keep_question(request: Request, question: NeedsConfirmation) -> dict[str, Control]:
    """Returns the control of each choice."""
    asked = Asked(
        question.key,
        question.choices,
        request.confirmed,
        request.command,
        {key: adapter.storable(value) for key, value in request.options.items()},
        request.control,
        request.values,
        request.answers,
        request.asker.place.channel_id,
        request.on_public_message,
        request.opened.about if request.opened else (),
    )
    question_id = request.interaction.id
    await request.note(confirmations.keep, question_id, request.asker.user_id, asked)
    return {
        choice: Confirm(request.table_id, question_id, place)
        for place, choice in enumerate(question.choices)
    }
