"""Harm by amount."""

from dataclasses import replace

from discord.ext import commands

from bot.cogs.vaesen import events, proxy, store, wording
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.proxy import Deed, Tapped
from bot.cogs.vaesen.roll.model import LiveRoll
from bot.cogs.vaesen.store import HURTS, ROLLS
from bot.cogs.vaesen.views import HurtView, hurt_seen
from bot.play import appearances
from bot.play.core.asker import Asker
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import characters, other_games
from bot.play.sheets.characters import SheetControl, Who
from bot.play.sheets.sheet import Standing
from bot.play.waiting import fights, waits
from bot.text.markup import lines, mention
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from bot.ui.message import GONE, Accent, Block, Button, Buttons, Choice, Menu, Message, Style
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import hurts
from rules.vaesen.conditions import Harm
from rules.vaesen.happenings import Harmed, HarmWaits
from rules.vaesen.scene import Hurt, Scene
from rules.vaesen.traits import Condition, Kind
from rules.vaesen.waiting import Step
from rules.waits import Awaited
from storage.characters import Character

_HARMS: tuple[Harm, ...] = (*Condition, *Kind)
handlers = Handlers()


class LiveHurt(Live, tag="vaesen.hurt"):
    hurt: int
    names_record = True


class _OnHurt(Control):
    hurt: int
    roll: int | None  # The attack or the fear test whose message it is on.

    @property
    def shown_on(self) -> Live | None:
        return LiveRoll(self.roll) if self.roll else LiveHurt(self.hurt)


class PlaceHarm(_OnHurt, tag="v-harm-place"):
    boxes: int  # A bit for each condition, and for each kind of Broken.
    sure: bool = False

    @classmethod
    def of(cls, hurt: int, roll: int | None, chosen: tuple[Harm, ...]) -> "PlaceHarm":
        return cls(hurt, roll, sum(1 << _HARMS.index(harm) for harm in chosen))

    @property
    def chosen(self) -> tuple[Harm, ...]:
        return tuple(harm for place, harm in enumerate(_HARMS) if self.boxes >> place & 1)

    @property
    def shown_on(self) -> Live | None:
        return None if self.sure else super().shown_on


class Spare(_OnHurt, tag="v-harm-spare"):
    pass


class ShowHurt(Control, tag="v-harm-show"):
    hurt: int

    remedies = ("harm-unplaced", "harm-changed")


class ChooseHarm(SheetControl, tag="v-harm"):
    """A GM's menu of amounts."""

    @staticmethod
    def amounts() -> dict[str, tuple[Kind, int]]:
        """By the menu's values."""
        return {f"{kind} {amount}": (kind, amount) for kind in Kind for amount in range(1, 7)}


class DealHarm(Control, tag="v-harm-deal"):
    """Physical harm, offered in place of another game's damage."""

    character: int
    amount: int


@handlers.cog
class Hurts(commands.GroupCog, group_name="gm"):
    @command()
    async def harm(
        self, request: Request, character: OwnCharacter, amount: int, kind: Kind = Kind.PHYSICAL
    ) -> None:
        await request.show(render_hurt, await request.change(deal, character, kind, amount))


@handlers.control
async def choose_harm(request: Request, control: ChooseHarm) -> None:
    if (chosen := control.amounts().get("".join(request.values))) is None:
        raise Refusal("stale-control")
    await request.show(render_hurt, await request.change(deal, control.character, *chosen))


@handlers.control
async def deal_harm(request: Request, control: DealHarm) -> None:
    dealt = await request.change(deal, control.character, Kind.PHYSICAL, control.amount)
    await request.close_question()
    await request.show(render_hurt, dealt)


@handlers.control
async def place_harm(request: Request, control: PlaceHarm) -> None:
    if stand_in := (await request.change(place, control)).stand_in:
        await proxy.stood_in(request, stand_in)
    else:
        await _redraw(request, control)


@handlers.control
async def on_spare(request: Request, control: Spare) -> None:
    await request.change(spare, control)
    await _redraw(request, control)


@handlers.control
async def show_hurt(request: Request, control: ShowHurt) -> None:
    await request.show(render_hurt, await request.look(again, control.hurt))


@handlers.live
def draw_hurt(viewer: Viewer, live: LiveHurt) -> Message:
    seen = find(viewer.table, live.hurt)
    if seen and (view := seen.private or seen.public):
        return render_hurt(viewer.words, view)
    return notice(viewer.words, "vaesen-erased")


async def _redraw(request: Request, control: PlaceHarm | Spare) -> None:
    await request.redraw_as(LiveRoll(control.roll) if control.roll else LiveHurt(control.hurt))


def deal(table: Table, who: Who, kind: Kind, amount: int) -> Seen[HurtView]:
    table.require_gm()
    victim = characters.acting(table, who)
    if kind is Kind.PHYSICAL:
        other_games.require_for_harm(table, VAESEN.key, victim, amount)
    else:
        other_games.require(table, VAESEN.key, victim)
    scene = store.load(table, acting=[victim])
    if victim.npc:
        met = appearances.known(replace(table, asker=Asker(), readable=tuple), here=True)
        scene = replace(scene, unmet=frozenset({victim.id} - {each.id for each in met}))
    after = hurts.deal(scene, victim.id, kind, amount, store.context(table))
    saved = store.save(table, scene, after)
    return hurt_seen(saved, max(saved.hurts))


def harm_by(table: Table, victim: Character, amount: int) -> DealHarm | None:
    return DealHarm(victim.id, amount) if table.is_gm else None


def place(table: Table, tap: PlaceHarm) -> Tapped[None]:
    scene = _load_own(table, tap.hurt, tap.roll)
    victim, waits = scene.people[scene.hurts[tap.hurt].victim], scene.hurts[tap.hurt].waits
    stand_in = proxy.ask_first(table, victim, tap, Deed.PAY, tap.chosen) if waits else None
    store.save(table, scene, hurts.place(scene, tap.hurt, tap.chosen, store.context(table)))
    return Tapped(None, stand_in)


def spare(table: Table, tap: Spare) -> None:
    table.require_gm()
    scene = _load_own(table, tap.hurt, tap.roll)
    hurt = store.save(table, scene, hurts.spare(scene, tap.hurt)).hurts[tap.hurt]
    _match_terror(table, table.loaded[hurt.victim], hurt)


def again(table: Table, hurt_id: int) -> Seen[HurtView]:
    return hurt_seen(_load_own(table, hurt_id), hurt_id)


def find(table: Table, hurt_id: int) -> Seen[HurtView] | None:
    record = HURTS.find(table, hurt_id)
    return hurt_seen(store.load(table, hurts=[record]), hurt_id) if record else None


def follow_undo(table: Table, victim: Character, event: Event, undone: bool) -> None:
    """After /undo or /redo has changed the sheet, mark the harm as taken back or as dealt."""
    if isinstance(event, Harmed | HarmWaits) and (record := HURTS.find(table, event.hurt or 0)):
        hurt = HURTS.save(table, record, replace(record.state, taken_back=undone)).state
        _match_terror(table, victim, hurt)
        waits.expect(table, record.id, [Awaited(Step.HARM, victim.id)] if hurt.waits else [])


def _match_terror(table: Table, victim: Character, hurt: Hurt) -> None:
    if hurt.terror and hurt.taken_back:
        fights.calm(table, victim)
    elif hurt.terror:
        fights.terrify(table, victim, hurt.terror)


def _load_own(table: Table, hurt_id: int, roll_id: int | None = None) -> Scene:
    record = HURTS.get(table, hurt_id)
    characters.acting(table, record.state.victim)
    # An altered id must not have someone else's roll drawn.
    if roll_id is not None and ROLLS.get(table, roll_id).state.hurt != hurt_id:
        raise Refusal("stale-control")
    return store.load(table, hurts=[record])


def render_hurt(words: Words, view: HurtView) -> Message:
    waits = bool(view.choices)
    if not any(blocks := render_blocks(words, view)):
        return GONE  # Its victim was deleted before choosing.
    return Message(
        blocks,
        Accent.NEUTRAL if view.taken_back else Accent.BAD,
        pings=[view.player_id] if waits else (),
        live=LiveHurt(view.id) if waits or view.taken_back else None,
        notification=words.plain("vaesen-hurt.notification", name=view.name) if waits else None,
    )


def render_blocks(
    words: Words, view: HurtView | None, roll_id: int | None = None, *, spare: bool = True
) -> list[Block]:
    if view is None:
        return []
    if view.taken_back:
        return [words("vaesen-hurt.taken-back", name=view.name)]
    told = [events.of(sequel.event).tell(words, sequel.name) for sequel in view.sequels]
    if not view.choices:
        return [lines(*told)]
    asked = words(
        "vaesen-hurt",
        name=view.name,
        amount=view.owed,
        kind=view.kind,
        player=mention(view.player_id),
    )
    buttons = []
    for chosen in view.choices:
        boxes = " + ".join(wording.harm(words, harm) for harm in chosen)
        label = words.plain("vaesen-button.take", harm=boxes or "–")
        buttons.append(Button(label, PlaceHarm.of(view.id, roll_id, chosen), Style.DANGER))
    if spare:
        buttons.append(Button(words.plain("vaesen-hurt.spare"), Spare(view.id, roll_id)))
    return [lines(*told, asked), Buttons(buttons)]


def render_menu(words: Words, standing: Standing) -> list[Block]:
    amounts = [
        Choice(words.plain("vaesen-harm", amount=amount, kind=kind), value)
        for value, (kind, amount) in ChooseHarm.amounts().items()
    ]
    return [Menu(words.plain("vaesen-hurt.menu"), ChooseHarm(standing.character.id), amounts)]
