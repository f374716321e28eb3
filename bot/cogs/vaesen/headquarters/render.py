"""The headquarters as a message, its forms, and its place on the panel."""

from bot.cogs.vaesen import item_form, wording
from bot.cogs.vaesen.headquarters import model
from bot.cogs.vaesen.headquarters.model import HeadquartersView
from bot.play.core.events import Event
from bot.text.markup import Markup, bold, heading, join, lines, quote, small
from bot.text.typed import MAX_NAME
from bot.text.words import Words
from bot.ui.message import Accent, Block, Button, Buttons, Choice, Field, Form, Menu, Message, Style
from bot.ui.pages import clamp, pager, paginate_blocks
from rules.vaesen.headquarters import Headquarters, Upgrade
from rules.vaesen.sheet import MAX_DESCRIPTION

# Of a message's components, beside its heading and its controls.
_ROOM = 24


def headquarters(words: Words, view: HeadquartersView, page: int = 0) -> Message:
    it = view.headquarters
    pages = paginate_blocks((_entry(words, view, each) for each in it.upgrades), _ROOM)
    page = clamp(page, len(pages))
    shown = Message(pages[page] if pages else [words("headquarters.empty")])
    removable = [
        Choice(each.name, str(each.asset.key))
        for each in it.upgrades
        if shown.offers(model.EditUpgrade(each.asset.key))
    ]
    buttons = [
        Button(words.plain("headquarters.add"), model.EditUpgrade(), Style.PRIMARY),
        Button(words.plain("headquarters.edit", gm=view.gm), model.EditHeadquarters()),
        Button(words.plain("headquarters.export"), model.ExportHeadquarters()),
    ]
    return Message(
        [
            lines(
                heading(join(" ", ["🏰", it.title or words("headquarters")])),
                bold(words("headquarters.points", points=it.points)),
                quote(it.description) if it.description and not page else None,
            ),
            *shown.blocks,
            pager(words, page, len(pages), model.TurnHeadquarters),
            Menu(words.plain("headquarters.remove"), model.RemoveUpgrade(page), removable),
            Buttons(buttons),
        ],
        Accent.MOSS,
        live=model.LiveHeadquarters(page),
    )


def _entry(words: Words, view: HeadquartersView, upgrade: Upgrade) -> list[Block]:
    asset = upgrade.asset
    cost = words("headquarters.cost", cost=upgrade.cost) if upgrade.cost else None
    text = lines(
        join(" · ", [wording.item(words, asset, typed=False), cost]),
        quote(asset.description) if asset.description else None,
    )
    edit = Button(words.plain("vaesen-gear.edit", name=asset.name), model.EditUpgrade(asset.key))
    return [text, Buttons([edit])] if upgrade.yields_to(view.user_id, view.gm) else [text]


def on_panel(words: Words, it: Headquarters) -> tuple[Markup | None, Button]:
    facts = [
        it.title or words("headquarters"),
        words("headquarters.points", points=it.points),
        words("headquarters.count", count=len(it.upgrades)) if it.upgrades else None,
    ]
    line = small(join(" ", ["🏰", join(" · ", facts)])) if it != Headquarters() else None
    return line, Button(words.plain("headquarters"), model.OpenHeadquarters())


def told(words: Words, event: Event) -> Message:
    return Message([event.tell(words, None)])


def form(words: Words, view: HeadquartersView) -> Form:
    def field(key: str, value: str, limit: int, hint: str | None = None) -> Field:
        label = words.plain(f"headquarters-form.{key}")
        return Field(key, label, value, hint, limit, required=False, long=key == "description")

    it = view.headquarters
    fields = [
        field("name", it.title, MAX_NAME),
        field("description", it.description, MAX_DESCRIPTION),
    ]
    points = field("points", "", 6, words.plain("headquarters-form.points-hint"))
    return Form(
        words.plain("headquarters"), model.SaveHeadquarters(), [*[points] * view.gm, *fields]
    )


def upgrade_form(words: Words, upgrade: Upgrade | None) -> Form:
    name, *others = item_form.fields(words, upgrade.asset if upgrade else None, talent=True)
    shown = str(upgrade.cost) if upgrade else ""
    cost = Field("cost", words.plain("upgrade-form.cost"), shown, limit=6, required=False)
    save = model.SaveUpgrade(upgrade.asset.key if upgrade else None)
    return Form(words.plain("upgrade-form"), save, [name, cost, *others])
