"""One command, click or form on its way through: actions first, then the answer."""

import contextlib
import logging
import re
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from functools import cache, partial
from typing import Any, Concatenate, Protocol, TypeVar

import discord

from bot.play.core import confirmations, forms, topics
from bot.play.core.asker import NOWHERE, Asker, Place
from bot.play.core.confirmations import Asked
from bot.play.core.forms import Answers, Opened
from bot.play.core.table import Table
from bot.play.live import Address, Drawn, Recipient, is_fading, is_followed, subject_of
from bot.text.typed import visible
from bot.text.words import Language, Words, words_in
from bot.ui.controls import Control, TableControl, TryAgain
from bot.ui.live import Live, Panel
from bot.ui.message import GONE, Form, Message
from bot.ui.notices import notice
from bot.wire import adapter, channel_access, tapped
from bot.wire.base import BaseClient
from bot.wire.caller import NO_SERVER, Action, Caller, P, Renderer, T
from bot.wire.failures import UNREACHABLE, is_upload_refused, may_be_a_picture
from bot.wire.layout import Layout, lay_out, notification_layout
from bot.wire.responder import Placed, Responder
from rules.errors import Refusal
from rules.secrecy import Seen
from storage import messages, tables
from storage.errors import StorageError

log = logging.getLogger(__name__)

# Between a form's control and the id of its opening. Phones cache a form by its whole id.
OPENING = "~"

E = TypeVar("E", bound=StrEnum)


class Unheard(Exception):
    """The asker can no longer be answered, so nothing is changed for them."""


class _Overdue(Exception):
    pass


class Answering(Protocol):
    def __call__(
        self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs
    ) -> Awaitable[None]: ...


def server_of(interaction: discord.Interaction[BaseClient]) -> int:
    """A server where the bot is only a guest has no table, and nothing is stored for it."""
    return NO_SERVER if channel_access.is_guest(interaction) else interaction.guild_id or NO_SERVER


def asker_of(interaction: discord.Interaction[BaseClient]) -> Asker:
    user, language = interaction.user, Language.of(interaction.locale.value)
    if (server_id := server_of(interaction)) == NO_SERVER or not isinstance(user, discord.Member):
        return Asker(user.id, language, NOWHERE, in_dm=True)
    channel, channel_id = interaction.channel, interaction.channel_id or 0
    place = Place(channel_id, channel_id)
    if isinstance(channel, discord.Thread):
        place, channel = Place(channel_id, channel.parent_id, channel.is_private()), channel.parent
    category_id = None if channel is None else getattr(channel, "category_id", None) or 0
    role_ids = frozenset([*adapter.role_ids(user), server_id])
    permissions = interaction.permissions
    manages = permissions.manage_guild or permissions.administrator
    return Asker(user.id, language, place, role_ids, manages, category_id=category_id)


class Request(Caller):
    """Each way of answering takes a renderer, so that it is the one to choose the language."""

    def __init__(self, interaction: discord.Interaction[BaseClient]) -> None:
        self.interaction = interaction
        self.client = interaction.client
        server_id = server_of(interaction)
        super().__init__(self.client.tables, server_id, asker_of(interaction), interaction.id)
        self.words = words_in(self.asker.language)
        self.responder = Responder(interaction, self.words)
        # Set by a handler that must not leave even the asker's language behind.
        self.incognito = False
        # Whether the tapped message is still to be compared with what it should show.
        self.checks_message = False
        # For a form that is submitted: its opening, if that is still known.
        self.form_id: int | None = None
        self.opened: Opened | None = None
        # What was asked for: a command with its options, or a control's id.
        self.command: str | None = None
        self.options: Mapping[str, Any] = {}
        self.control: str | None = None
        self.confirmed: Mapping[str, str] = {}
        # For an answer to a question: its id, and the request that it runs again.
        self._question_id = 0
        self._asked: Asked | None = None
        self._heeded: set[str] = set()
        self._named_table: int | None = None

    async def use_control(self, custom_id: str) -> None:
        self.control = custom_id
        custom_id, _, opening = custom_id.partition(OPENING)
        control = Control.parse(custom_id)
        if isinstance(control, TableControl):
            self.at_table(control.table_id)
        await self._recall_form(opening)
        await self.client.controls.handle(self, control)

    def resume(self, question_id: int, asked: Asked, choice: str) -> None:
        """Take the place of the request that was asked a question."""
        self._question_id, self._asked = question_id, asked
        self.command, self.options = asked.command, asked.options
        self.confirmed = {**asked.confirmed, asked.key: choice}

    def at_table(self, table_id: int) -> None:
        """Name the table that a control is about. A DM leads there, and a channel must be at it."""
        if self.interaction.guild_id is None:
            self.server_id = self.table_id = table_id
        self._named_table = table_id

    async def change(self, action: Action[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """A request that has grown late changes nothing until Discord has taken its deferral."""

        def act(table: Table) -> T:
            if self._asked is None or self.changed:
                return action(table, *args, **kwargs)
            confirmations.use_up(table, self._question_id)
            result = action(table, *args, **kwargs)
            # The action did not ask the question again, so it did something that was not shown.
            if self._asked.key not in self._heeded:
                raise Refusal("question-outdated")
            return result

        def if_in_time(table: Table) -> T:
            # The request may have become late while it waited for the database.
            if self._is_overdue:
                raise _Overdue
            return act(table)

        if not self._is_overdue:
            with contextlib.suppress(_Overdue):
                return await super().change(if_in_time)
        await self.require_audience()
        return await super().change(act)

    async def require_audience(self) -> None:
        """Raise `Unheard` if the asker can no longer be answered. `change` does so by itself."""
        if self._is_overdue and not await self.responder.secure():
            raise Unheard

    @property
    def _is_overdue(self) -> bool:
        return not self.changed and self.responder.is_overdue

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu. Like a control's id, it proves nothing."""
        if self._asked:
            return list(self._asked.values)
        data: Any = self.interaction.data
        return [visible(value) for value in data.get("values", [])]

    def chosen(self, among: Iterable[E]) -> E:
        """The one choice in a menu of enum members."""
        for member in among:
            if self.values == [member.value]:
                return member
        raise Refusal("stale-control")

    def chosen_id(self) -> int:
        match self.values:
            case [value] if re.fullmatch(r"[0-9]{1,18}", value):
                return int(value)
        raise Refusal("stale-control")

    @property
    def answers(self) -> Answers:
        """Each field of a form by its key: its text, or what was picked in it."""
        if self._asked:
            return self._asked.answers
        data: Any = self.interaction.data or {}
        return {
            key: list(map(visible, given)) for key, given in _inputs(data.get("components", []))
        }

    @property
    def fields(self) -> dict[str, str]:
        """The same, for text and for a pick of one."""
        return {key: "".join(given[:1]) for key, given in self.answers.items()}

    @property
    def fields_shown(self) -> dict[str, str] | None:
        """What `fields` held when the form was opened, to tell what its user has altered."""
        return {k: "".join(v[:1]) for k, v in self.opened.shown.items()} if self.opened else None

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return self.asker.in_dm or (message is not None and message.flags.ephemeral)

    @property
    def on_public_message(self) -> bool:
        """For an answer to a question, whether the control that led to the question was."""
        if self._asked:
            return self._asked.public
        return self.interaction.message is not None and not self.on_private_message

    async def announce(self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Answer for everyone to see, in the table's language."""
        await self._send(render(await self._table_words(), *args, **kwargs), private=False)

    async def whisper(self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Answer the asker alone, in their language."""
        await self._send(render(self.words, *args, **kwargs), private=True)

    async def announce_as(self, live: Live, *, pinging: bool = True) -> None:
        """Answer with a new public message, as the outbox would draw it. It spares the asker."""
        if message := await self.draw(self.client.redrawer, live, self.asker.place.channel_id):
            pings = [each for each in message.pings if pinging and each != self.asker.user_id]
            notification = message.notification if pings else None
            await self._send(
                replace(message, pings=pings, notification=notification), private=False
            )

    async def send_follow_ups(self) -> None:
        """An edit pings nobody, so whoever must act next gets a new message."""
        while self.follow_ups:
            if (each := self.follow_ups.pop(0)).user_id != self.asker.user_id:
                await self.announce_as(each.live)

    async def show(self, render: Callable[[Words, T], Message], seen: Seen[T]) -> None:
        """Answer with the table's side of something, and then with the asker's."""
        if seen.public is not None:
            await self.announce(render, seen.public)
        if seen.private is not None:
            await self.whisper(render, seen.private)

    async def redraw(self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Replace the message that the control is on. It must be the first answer."""
        if self.interaction.message is None:  # A form that a command opened is on no message.
            await self.whisper(render, *args, **kwargs)
            return
        if self._asked and self._asked.public:  # The outbox edits the public message.
            await self.close_question()
            return
        words = self.words if self.on_private_message else await self._table_words()
        await self._edit(self._drawn(render(words, *args, **kwargs)))

    async def update(self, render: Callable[[Words, T], Message], seen: Seen[T]) -> None:
        """Redraw the tapped message with the side that its readers may see."""
        if self.on_private_message or seen.public is None:
            await self.privately(render, seen.fullest)
        else:
            await self.redraw(render, seen.public)

    async def redraw_as(self, live: Live, *, exactly: bool = False) -> None:
        """Redraw the tapped message as the outbox would draw one that shows this."""

        def draw(table: Table) -> Message | None:
            viewer = redrawer.viewer(table, reader, self.asker.place.channel_id)
            shown = self.interaction.message
            row = messages.get(table.db, table.id, shown.id) if shown and not exactly else None
            subject = live.in_place_of(subject_of(row)) if row else live
            message = redrawer.live_renderers[type(subject)](viewer, subject)
            table.read |= viewer.table.read
            return message

        redrawer = self.client.redrawer
        reader = self._reader(private=self.on_private_message or not self.interaction.message)
        read = self._topics
        if (message := await self.look(draw)) is None:
            raise Refusal("stale-control")
        await self.redraw(lambda words: message)
        self._topics = read  # A later answer shows something else.

    @property
    def privately(self) -> Answering:
        """The way to answer a control with a secret: in place, unless others see its message."""
        return self.redraw if self.on_private_message and not self._asked else self.whisper

    async def ask(
        self, form: Callable[Concatenate[Words, P], Form], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await self.open_form(Opened.of(form(self.words, *args, **kwargs), self._topics))

    async def open_form(self, opened: Opened) -> None:
        form_id = self.interaction.id
        await self.responder.open(opened.form(), f"{opened.control}{OPENING}{form_id}")
        if self.server_id != NO_SERVER:
            try:
                await self._tables.note_language(self.server_id, self.asker)
                await self.note(forms.keep, form_id, self.asker.user_id, opened)
            except StorageError as error:
                log.warning("Form %d cannot be tried again: %s", form_id, error)

    async def _recall_form(self, opening: str) -> None:
        if re.fullmatch(r"[0-9]{1,19}", opening) and int(opening) < 2**63 and self.server_id:
            self.form_id = int(opening)
            self.opened = await self.look(forms.find, self.form_id)

    async def dismiss(self) -> None:
        """Delete the tapped private message, as the whole answer or as its first part."""
        if self.on_private_message and self.interaction.message:
            await self.close_question()
        else:
            await self.whisper(notice, "done")

    async def close_question(self) -> None:
        """The same, before an answer that follows in any case. A public message stays."""
        if self.on_private_message and self.interaction.message and not self.responder.has_edited:
            await self._edit(self._drawn(GONE))

    def _admit(self, table: Table) -> Table:
        """Refuse a control of another table, as when its channel has changed tables since."""
        table.confirmed, table.heeded = self.confirmed, self._heeded
        table.readable = cache(partial(channel_access.readable_channels, self.interaction))
        owner, shown = self._named_table, self.interaction.message
        if owner is None and shown and table.divided and not self.asker.in_dm:
            goes_along = self._message_goes_with_channel
            owner = None if goes_along else tables.table_showing(table.db, shown.id)
        if owner is None or owner == table.id or self.changed:
            return table
        is_near = tables.guilds(table.db, [owner]).get(owner) == table.server_id
        raise Refusal("other-table" if is_near else "stale-control")

    @property
    def _message_goes_with_channel(self) -> bool:
        shown = self.interaction.message
        subject = tapped.subject(shown) if shown and not self.on_private_message else None
        return subject is not None and subject.goes_with_channel

    @property
    def _is_second_try(self) -> bool:
        """Whether a form that was reopened from a refusal has now been taken."""
        shown = self.interaction.message
        ids = tapped.custom_ids(shown) if shown and self.changed else ()
        return any(each.startswith(f"{TryAgain.tag}:") for each in ids)

    async def _send(self, message: Message, *, private: bool) -> None:
        if message is GONE:  # There is nothing left to show, but Discord wants an answer.
            message, private = notice(self.words, "done"), True
        if (self._asked or self._is_second_try) and not self.responder.has_edited:
            if private:
                await self._edit(self._drawn(message))
                return
            await self.close_question()
        if not private:
            self.follow_ups = [it for it in self.follow_ups if it.user_id not in message.pings]
        await self._catch_up()
        drawn = self._drawn(message)
        if not private and (text := notification_layout(message)):
            placed, drawn = await self._summon(text, message)
        else:
            placed = await self._transmit(
                message, lambda layout: self.responder.send(layout, private=private)
            )
        if placed and message.live:
            address = self._address(placed, private=private, ephemeral=private)
            # A private message names its reader, so it must be stored before any erasure of them.
            # A panel is too long-lived to leave to a kill.
            if private or isinstance(message.live, Panel) or self._house is None:
                await self._remember(address, drawn, new=True)
            else:
                self.client.delivery.follow(self.table_id, address, drawn)

    async def _summon(self, text: Layout, message: Message) -> tuple[Placed | None, Drawn]:
        """Send a message's notification, and edit the message into it."""
        placed = await self.responder.send(text, private=False)
        where = placed or Placed(0, original=True)
        try:
            await self._transmit(message, lambda layout: self.responder.amend(where, layout))
        except (discord.HTTPException, *UNREACHABLE) as error:
            if not (placed and message.live):
                raise
            log.warning("Message %d is left for the outbox to finish: %s", placed.message_id, error)
            return placed, Drawn(replace(message, blocks=[]), 0, frozenset())
        return placed, self._drawn(message)

    async def _transmit(self, message: Message, call: Callable[[Layout], Awaitable[T]]) -> T:
        layout = await self._lay_out(message)
        try:
            return await call(layout)
        except discord.HTTPException as error:
            if layout.download_bytes and is_upload_refused(error):
                raise Refusal("upload-refused") from None
            is_drawn = layout.has_emojis or (message.has_pictures and layout.files)
            if not (is_drawn and may_be_a_picture(error)):
                raise
        return await call(await lay_out(message, pictures=False))

    async def _edit(self, drawn: Drawn) -> None:
        shown, self.checks_message = self.interaction.message, False
        assert shown is not None
        assert drawn.message is not None
        if drawn.message is GONE:
            await self.responder.delete()
            if self.server_id != NO_SERVER and not self.incognito:
                await self._remember(Address(shown.id, 0, Recipient()), drawn, new=False)
            return
        placed = await self._transmit(drawn.message, self.responder.edit)
        if drawn.message.live or self.changed:
            private, ephemeral = self.on_private_message, shown.flags.ephemeral
            address = self._address(placed, private=private, ephemeral=ephemeral)
            await self._remember(address, drawn, new=False)

    async def _catch_up(self) -> None:
        """Redraw the tapped message first, if it is out of date and beyond the outbox's reach."""
        shown, checks, self.checks_message = self.interaction.message, self.checks_message, False
        if shown is None or not checks or self.incognito or self.server_id == NO_SERVER:
            return

        def draw(table: Table, renews: bool) -> Drawn | None:
            row = messages.get(table.db, table.id, shown.id)
            if (
                row
                and row.stale
                and not renews
                and is_followed(table, row.id, channel_access.sees_channel(self.interaction))
            ):
                return None
            # A message that is not stored may be another table's, and must not be redrawn as this
            # one's.
            is_safe = guess is not None and (guess.goes_with_channel or guess.names_record)
            may_guess = self.on_private_message or not table.divided or is_safe
            live = subject_of(row) if row else guess if may_guess else None
            now = self.client.redrawer.draw(table, live, reader, shown.channel.id) if live else None
            if now and not row and topics.MISSING in now.topics:
                return None  # The record has been pruned, so the message stays as it is.
            # Another tap may have redrawn it since this one was sent.
            is_shown = row and now and now.message and now.message.digest == row.digest
            return None if is_shown and not renews else now

        guess, reader = tapped.subject(shown), self._reader(private=self.on_private_message)
        # A second tap may come from a message that the first has deleted.
        with contextlib.suppress(StorageError, Refusal, discord.NotFound):
            # An edit gives a private panel this tap's token, so one that is in use stays true.
            is_panel = shown.flags.ephemeral and isinstance(guess, Panel)
            renews = is_panel and await self.look(is_fading, shown.id)
            drawn = await self.look(draw, renews)
            if drawn and drawn.message and (renews or not tapped.shows(shown, drawn.message)):
                await self._edit(drawn)

    def _reader(self, *, private: bool, original: bool = False) -> Recipient:
        return Recipient(self.asker if private else None, original)

    def _address(self, placed: Placed, *, private: bool, ephemeral: bool) -> Address:
        """The address to store. It has a token only if the channel is no way to the message."""
        token = self.interaction.token if placed.by_token else None
        reader = self._reader(private=private, original=placed.original and token is not None)
        address = Address(placed.message_id, self.interaction.channel_id or 0, reader, token)
        if token is None or ephemeral or not channel_access.sees_channel(self.interaction):
            return address
        self.client.tokens.keep(address)
        return replace(address, reader=self._reader(private=private), token=None)

    async def _table_words(self) -> Words:
        return words_in((await self.house()).language)

    async def _lay_out(self, message: Message) -> Layout:
        pictures = (
            message.has_pictures
            and (not self.interaction.guild_id or self.interaction.app_permissions.attach_files)
            and (await self.house()).pictures
        )
        emojis = await self._emojis(message, self.client.faces.known)
        return await lay_out(message, pictures=pictures, emojis=emojis)


def _inputs(components: list[dict[str, Any]]) -> Iterator[tuple[str, list[str]]]:
    for component in components:
        if "values" in component:
            yield component["custom_id"], component["values"]
        elif "value" in component:
            yield component["custom_id"], [component["value"]] if component["value"] else []
        elif "component" in component:
            yield from _inputs([component["component"]])
        else:
            yield from _inputs(component.get("components", []))
