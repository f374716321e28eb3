"""Harm as a message of its own, or as part of an attack or a fear test."""

from bot.cogs.vaesen import events, wording
from bot.cogs.vaesen.hurt.model import ChooseHarm, LiveHurt, PlaceHarm, Spare
from bot.cogs.vaesen.views import HurtView
from bot.play.sheet import Standing
from bot.text.markup import lines, mention
from bot.text.words import Words
from bot.ui.message import Accent, Block, Button, Buttons, Choice, Menu, Message, Style


def hurt(words: Words, view: HurtView) -> Message:
    waits = bool(view.choices)
    return Message(
        blocks(words, view),
        Accent.NEUTRAL if view.taken_back else Accent.BAD,
        pings=[view.player_id] if waits else (),
        live=LiveHurt(view.id) if waits or view.taken_back else None,
        notification=words.plain("vaesen-hurt.notification", name=view.name) if waits else None,
    )


def blocks(words: Words, view: HurtView | None, roll_id: int | None = None) -> list[Block]:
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
    spare = Button(words.plain("vaesen-hurt.spare"), Spare(view.id, roll_id))
    return [lines(*told, asked), Buttons([*buttons, spare])]


def menu(words: Words, standing: Standing) -> list[Block]:
    amounts = [
        Choice(words.plain("vaesen-harm", amount=amount, kind=kind), value)
        for value, (kind, amount) in ChooseHarm.amounts().items()
    ]
    return [Menu(words.plain("vaesen-hurt.menu"), ChooseHarm(standing.character.id), amounts)]
