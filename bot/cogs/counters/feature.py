"""/counter, and the buttons on counters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from discord.ext import commands

from bot.cogs.counters import portable
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import characters, counters, keeping
from bot.play.sheets.characters import LiveSheet
from bot.play.sheets.counters import COUNTERS
from bot.play.sheets.keeping import SECRET, Kept, TableCounters, secrecy
from bot.play.sheets.sections import Numbers, Section, Tab
from bot.play.sheets.sheet import Standing
from bot.text.markup import Markup, bold, heading, join, lines, shorten, small
from bot.text.typed import MAX_NAME, clean_name, whole_number
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from bot.ui.message import Block, Button, Buttons, Field, Form, Message, Style
from bot.ui.pages import page_of, pager
from bot.wire import tapped
from bot.wire.commands import Suggested, command
from bot.wire.feature import Feature, Handlers
from bot.wire.options import OwnCharacter
from bot.wire.preparing import preparing
from bot.wire.request import Request
from rules.counters import Counter
from rules.errors import Refusal
from rules.personal import Remark
from rules.secrecy import Audience, Seen
from storage.characters import Character

ON_A_PAGE = 6
handlers = Handlers()
Name = Annotated[str, Suggested(COUNTERS.suggest)]
Shown = Seen[Kept[Counter]]
_MOST_BOXES = 30
_BOXES_A_GROUP = 5
_IN_A_BYLINE, _MOST_IN_A_BYLINE = 16, 4


class LiveCounter(Live, tag="counter"):
    character: int | None
    key: int

    vanishes = True

    def in_place_of(self, shown: Live) -> Live:
        """A counter's buttons are also on the sheet and in the table's list, which stay."""
        return shown if isinstance(shown, LiveSheet | LiveCounters) else self


class LiveCounters(Live, tag="table-counters"):
    page: int = 0

    def in_place_of(self, shown: Live) -> Live:
        return shown if isinstance(shown, LiveCounters) else self


class Count(Control, tag="counter-step"):
    character: int | None
    key: int
    up: bool


class EditCounter(Control, tag="counter-edit"):
    """Opens the form. A new counter has no key."""

    character: int | None
    key: int | None

    @property
    def shown_on(self) -> Live:
        return LiveSheet(self.character, 0, "counters") if self.character else LiveCounters()


class SaveCounter(Control, tag="counter-save"):
    character: int | None
    key: int | None


class ShareCounter(Control, tag="counter-share"):
    character: int | None
    key: int


class TurnCounters(Control, tag="counter-list"):
    page: int


class CounterDeleted(Event, tag="counter.delete"):
    title: Remark
    value: int

    belongs_to_table = True
    prepares = True


@dataclass(frozen=True)
class ListView:
    # Each with whether the reader may change it.
    counters: list[tuple[Kept[Counter], bool]]
    page: int
    pages: int


@handlers.cog
class Counters(commands.GroupCog, group_name="counter"):
    @command("set")
    async def set_value(
        self,
        request: Request,
        name: Name,
        value: int,
        maximum: int | None = None,
        character: OwnCharacter | None = None,
        table: bool | None = None,
        secret: bool | None = None,
    ) -> None:
        options = name, value, maximum, character, table, secret
        async with preparing(request, set_value, *options) as (seen, new):
            await _answer(request, seen, new=new)

    @command()
    async def add(
        self,
        request: Request,
        name: Name,
        amount: int,
        character: OwnCharacter | None = None,
        table: bool | None = None,
    ) -> None:
        async with preparing(request, add, name, amount, character, table) as seen:
            await _answer(request, seen)

    @command()
    async def delete(
        self,
        request: Request,
        name: Name,
        character: OwnCharacter | None = None,
        table: bool | None = None,
    ) -> None:
        async with preparing(request, delete, name, character, table) as seen:
            await request.show(render_deleted, seen)


@handlers.live
def draw_counter(viewer: Viewer, live: LiveCounter) -> Message:
    kept = COUNTERS.by_key(viewer.table, live.character, live.key)
    return render_counter(viewer.words, kept, viewer.private)


@handlers.live
def draw_counters(viewer: Viewer, live: LiveCounters) -> Message:
    return render_listing(viewer.words, listing(viewer.table, live.page))


@handlers.control
async def count(request: Request, control: Count) -> None:
    shown, live = request.interaction.message, LiveCounter(control.character, control.key)
    live_here = live.in_place_of((shown and tapped.subject(shown)) or live)
    if request.on_private_message:
        async with preparing(request, step, control):
            await request.redraw_as(live_here)
        return
    # Everyone sees the tapped message change, so the table needs no line.
    kept = (await request.change(step, control)).fullest
    if kept.audience is Audience.TABLE:
        await request.redraw_as(live_here)
    else:
        await request.whisper(render_changed, kept)


@handlers.control
async def on_share(request: Request, control: ShareCounter) -> None:
    await request.announce(render_counter, await request.look(share, control))


@handlers.control
async def edit(request: Request, control: EditCounter) -> None:
    kept = await request.look(draft, control.character, control.key)
    await request.ask(render_form, kept, control.key)


@handlers.control
async def save(request: Request, control: SaveCounter) -> None:
    shown = request.fields_shown or {}
    async with preparing(request, submit, control, request.fields, shown) as (seen, new):
        await _answer(request, seen, new=new)


@handlers.control
async def show_tables(request: Request, control: TableCounters) -> None:
    await request.whisper(render_listing, await request.look(listing, 0))


@handlers.control
async def turn(request: Request, control: TurnCounters) -> None:
    await request.privately(render_listing, await request.look(listing, control.page))


async def _answer(request: Request, seen: Shown, *, new: bool = False) -> None:
    render = render_counter if new else render_changed
    if seen.public:
        await request.announce(render, seen.public)
    else:
        await request.whisper(render, seen.fullest, private=True)


def set_value(
    table: Table,
    name: str,
    value: int,
    maximum: int | None,
    typed: str | None,
    on_table: bool | None,
    secret: bool | None,
) -> tuple[Shown, bool]:
    """A maximum or secrecy that is not given stays as it is. Also tells whether it is new."""
    character, found = COUNTERS.meant(table, name, typed, on_table, secret)
    kept = found or Kept(Counter(clean_name(name)), character)
    counter = kept.item if maximum is None else kept.item.up_to(maximum)
    counter = counter if secret is None else replace(counter, secret=secret)
    return _seen(table, counters.save(table, kept, counter.at(value), new=not found)), not found


def add(table: Table, name: str, amount: int, typed: str | None, on_table: bool | None) -> Shown:
    return _add(table, COUNTERS.named(table, name, typed, on_table, change=True), amount)


def step(table: Table, tap: Count) -> Shown:
    return _add(table, COUNTERS.by_key(table, tap.character, tap.key), 1 if tap.up else -1)


def share(table: Table, tap: ShareCounter) -> Kept[Counter]:
    kept = COUNTERS.by_key(table, tap.character, tap.key)
    COUNTERS.require_right(table, kept)
    if kept.audience is not Audience.TABLE:
        raise Refusal("kept-gone", kind=COUNTERS.part.key)
    return kept


def draft(table: Table, character_id: int | None, key: int | None) -> Kept[Counter]:
    if key is None:
        character = None if character_id is None else characters.acting(table, character_id)
        return Kept(Counter(""), character)
    kept = COUNTERS.by_key(table, character_id, key)
    COUNTERS.require_right(table, kept)
    return kept


def submit(
    table: Table, control: SaveCounter, given: Mapping[str, str], shown: Mapping[str, str]
) -> tuple[Shown, bool]:
    """Only what differs from `shown` is applied. A counter that has gone meanwhile is made anew."""
    kept = draft(table, control.character, None)
    if existing := COUNTERS.keyed(table, kept.character, control.key):
        COUNTERS.require_right(table, existing)
        kept, given = existing, keeping.altered(given, shown)
    counter = replace(kept.item, title=clean_name(given.get("name", kept.item.title)))
    if counter.title != kept.item.title:
        COUNTERS.require_free(table, kept, counter.title, new=not existing)
    if "readers" in given:
        counter = replace(counter, secret=given["readers"] == SECRET)
    if "maximum" in given:
        counter = counter.up_to(whole_number(given["maximum"]) or 0)
    counter = counter.at(whole_number(given.get("value", str(counter.value))) or 0)
    return _seen(table, counters.save(table, kept, counter, new=not existing)), not existing


def delete(table: Table, name: str, typed: str | None, on_table: bool | None) -> Shown:
    kept = COUNTERS.named(table, name, typed, on_table, change=True)
    COUNTERS.remove(table, kept, CounterDeleted(kept.item.title, kept.item.value))
    return _seen(table, kept)


def listing(table: Table, page: int) -> ListView:
    shown, page, pages = page_of(COUNTERS.readable(table, None), page, ON_A_PAGE)
    return ListView([(kept, kept.yields_to(table)) for kept in shown], page, pages)


def _add(table: Table, kept: Kept[Counter], amount: int) -> Shown:
    COUNTERS.require_right(table, kept)
    if amount:
        kept = counters.save(table, kept, kept.item.at(kept.item.value + amount), new=False)
    return _seen(table, kept)


def _seen(table: Table, kept: Kept[Counter]) -> Shown:
    """During a game session, one of the table's own is for all to follow."""
    is_open = kept.character is None and kept.audience is Audience.TABLE
    return Seen(kept) if is_open and table.running_session() else Seen(None, kept)


def numbers(words: Words, character: Character) -> Numbers:
    return {
        each.title: None if each.secret else join("/", [str(each.value), str(each.maximum or "")])
        for each in COUNTERS.of(character)
    }


def render_counter(words: Words, kept: Kept[Counter], private: bool = False) -> Message:
    text = lines(_told(words, kept.item), small(kept.holder_name or words("kept-table")))
    buttons = _steps(kept)
    if private and kept.audience is Audience.TABLE:
        buttons.append(Button(words.plain("sheet-share"), ShareCounter(kept.holder_id, kept.key)))
    return Message([text, Buttons(buttons)], live=LiveCounter(kept.holder_id, kept.key))


def render_changed(words: Words, kept: Kept[Counter], private: bool = False) -> Message:
    """The message is not redrawn until someone taps its buttons."""
    return replace(render_counter(words, kept, private), live=None)


def render_deleted(words: Words, kept: Kept[Counter]) -> Message:
    title, value = kept.item.title, kept.item.value
    return Message(
        [words("log-counter-delete", character=kept.holder_name, title=title, value=value)]
    )


def render_form(words: Words, kept: Kept[Counter], key: int | None) -> Form:
    item = kept.item
    fields = [
        Field("name", words.plain("counter-form.name"), item.title, limit=MAX_NAME),
        Field("value", words.plain("counter-form.value"), str(item.value), limit=12),
        Field(
            "maximum",
            words.plain("counter-form.maximum"),
            str(item.maximum or ""),
            limit=12,
            required=False,
        ),
    ]
    save = SaveCounter(kept.holder_id, key)
    return Form(words.plain("counter-form"), save, [*fields, secrecy(words, item.secret)])


def render_listing(words: Words, view: ListView) -> Message:
    rows = [block for kept, mine in view.counters for block in _entry(words, kept, mine)]
    return Message(
        [
            heading(words("counter-tables")),
            *(rows or [words("counter-none")]),
            pager(words, view.page, view.pages, TurnCounters),
            Buttons([Button(words.plain("counter-add"), EditCounter(None, None))]),
        ],
        live=LiveCounters(view.page),
    )


def render_byline(words: Words, standing: Standing) -> Markup | None:
    known = numbers(words, standing.character).items()
    told = [f"{shorten(title, _IN_A_BYLINE)} {amount}" for title, amount in known if amount]
    return small(join(" · ", told[:_MOST_IN_A_BYLINE])) if told else None


def render_entries(words: Words, standing: Standing, controlled: bool) -> list[list[Block]]:
    shown = (each for each in COUNTERS.of(standing.character) if controlled or not each.secret)
    return [_entry(words, Kept(each, standing.character), controlled) for each in shown]


def render_controls(words: Words, standing: Standing) -> Sequence[Block]:
    add = Button(
        words.plain("counter-add"), EditCounter(standing.character.id, None), Style.PRIMARY
    )
    return [Buttons([add, Button(words.plain("counter-tables"), TableCounters())])]


def _entry(words: Words, kept: Kept[Counter], controlled: bool) -> list[Block]:
    edit = Button(words.plain("kept-edit"), EditCounter(kept.holder_id, kept.key))
    return [_told(words, kept.item), *([Buttons([*_steps(kept), edit])] if controlled else [])]


def _steps(kept: Kept[Counter]) -> list[Button]:
    item, this = kept.item, (kept.holder_id, kept.key)
    return [
        Button("\N{MINUS SIGN}", Count(*this, up=False), disabled=item.value == 0),
        Button("+", Count(*this, up=True), disabled=item.value == item.highest),
    ]


def _told(words: Words, item: Counter) -> Markup:
    amount = join("/", [bold(str(item.value)), str(item.maximum or "")])
    secret = words("kept-secret") if item.secret else None
    return lines(join(" · ", [join(": ", [item.title, amount]), secret]), _boxes(item))


def _boxes(item: Counter) -> str | None:
    if item.maximum is None or item.maximum > _MOST_BOXES:
        return None
    boxes = "■" * item.value + "□" * (item.maximum - item.value)
    return " ".join(boxes[at : at + _BOXES_A_GROUP] for at in range(0, len(boxes), _BOXES_A_GROUP))


COUNTERS_FEATURE = Feature.of(
    handlers,
    section=Section(
        counters.COUNTERS.part.key,
        export=portable.export,
        restore=portable.restore,
        merge=portable.merge,
        tabs=[Tab("counters", render_entries, render_controls)],
        numbers=numbers,
        byline=render_byline,
        has_secrets=counters.COUNTERS.has_secrets,
        added=counters.COUNTERS.added,
    ),
)
