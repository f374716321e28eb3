"""The private menus and the forms behind the board's buttons."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum

from bot.cogs.fight import model, render
from bot.text.markup import Markup, join, lines, small
from bot.text.words import Words
from bot.ui.message import (
    MAX_CHOICES,
    Button,
    Buttons,
    Choice,
    Field,
    Form,
    Menu,
    Message,
    Pick,
    first_that_fits,
)
from rules.fights import Defence, Tactics


def more(words: Words, view: model.MoreView) -> Message:
    fight, gm = view.live.fight, view.tactics is not None
    offered = {
        "join": view.joins and model.Join(fight),
        "swap": view.swaps and model.Swap(fight),
        "flee": view.flees and model.Flee(fight),
        "add": gm and model.Add(fight),
        "tactics": gm and model.Instruct(fight),
        "end": gm and model.End(fight),
    }
    buttons = [Button(words.plain(f"fight-{key}"), it) for key, it in offered.items() if it]
    usual = small(_tactics(words, view.tactics)) if view.tactics else None
    return first_that_fits(
        Message([lines(*_npcs(words, view, *detail), usual), Buttons(buttons)], live=view.live)
        for detail in render.DETAILS
    )


def names(words: Words, view: model.NamesView) -> Message:
    choices = [Choice(name, str(who)) for who, name in view.names.items()]
    parts = [choices[at : at + MAX_CHOICES] for at in range(0, len(choices), MAX_CHOICES)]
    labels = words.plain("fight-pick"), words.plain("fight-pick.more")
    menus = [Menu(labels[n > 0], replace(view.menu, part=n), part) for n, part in enumerate(parts)]
    if view.first:
        return Message([words("fight-swapping.with", name=view.first), *menus])
    return Message([words(view.menu.tag), *menus])


def attackers(words: Words, live: model.LiveAttackers, found: Sequence[model.Attacker]) -> Message:
    several_games = len({each.game for each in found}) > 1
    buttons = [
        Button(f"{each.name} · {each.game.title()}" if several_games else each.name, each.control)
        for each in found[:MAX_CHOICES]
    ]
    return Message([words("fight-who-attacks"), Buttons(buttons)], live=live)


def attack_form(words: Words, asked: model.AttackAsked) -> Form:
    copies, label = len(asked.attackers), words.plain
    weapons = {value: name or label("fight-unarmed") for value, name in asked.weapons.items()}
    who = _choices(asked.attackers, asked.attackers)
    hint = label("fight-attacking.hint") if copies > 1 else None
    at = _choices(asked.targets, asked.chosen)
    fields = [
        Pick("who", label("fight-who-attacks"), who, most=copies),
        Pick("at", label("fight-attacking.at"), at, hint, most=copies),
        Pick("with", label("fight-attacking.with"), _choices(weapons, [asked.weapon])),
    ]
    return Form(label("fight-attack"), asked.control, fields if copies > 1 else fields[1:])


def tactics_form(words: Words, asked: model.TacticsAsked) -> Form:
    def one_of(key: str, among: Iterable[StrEnum], chosen: StrEnum) -> Pick:
        choices = _choices({each.value: words.name(each) for each in among}, [chosen.value])
        return Pick(key, label(f"fight-tactics.{key}"), choices, label(f"fight-tactics.{key}-hint"))

    label, npcs = words.plain, _choices(asked.npcs, ())
    hint = label("fight-tactics.who-hint")
    fields = [
        one_of("defence", Defence, asked.tactics.defence),
        one_of("extras", asked.extras, asked.tactics.extras),
        Pick("who", label("fight-tactics.who"), npcs, hint, least=0, most=len(npcs)),
    ]
    return Form(label("fight-tactics"), model.Instructing(asked.fight), fields[: 3 if npcs else 2])


def add_form(words: Words, fight_id: int, offered: Sequence[str]) -> Form:
    fields = [*_names(words, "picked", offered), _typed(words, required=not offered)]
    return Form(words.plain("fight-adding"), model.Adding(fight_id), fields)


def start_form(words: Words, npcs: Sequence[str], party: Sequence[str]) -> Form:
    fields = [*_names(words, "picked", npcs), *_names(words, "party", party, party)]
    return Form(
        words.plain("fight-starting"), model.Starting(), [*fields, _typed(words, required=False)]
    )


def _names(
    words: Words, key: str, names: Sequence[str], chosen: Collection[str] = ()
) -> list[Field | Pick]:
    choices = _choices({name: name for name in names[:MAX_CHOICES]}, chosen)
    pick = Pick(key, words.plain(f"fight-adding.{key}"), choices, least=0, most=len(choices))
    return [pick] if choices else []


def _typed(words: Words, *, required: bool) -> Field:
    label, hint = words.plain("fight-adding.names"), words.plain("fight-adding.hint")
    return Field("names", label, hint=hint, required=required)


def _choices(
    labels: Mapping[int, str] | Mapping[str, str], chosen: Collection[object]
) -> list[Choice]:
    return [Choice(label, str(value), chosen=value in chosen) for value, label in labels.items()]


def _npcs(words: Words, view: model.MoreView, longest: int, statuses: bool) -> Iterator[Markup]:
    for npc, own in view.npcs:
        tactics = map(words.name, (own.defence, own.extras)) if own and statuses else ()
        yield join(" · ", [render.holder(words, npc, longest, statuses), *tactics])


def _tactics(words: Words, tactics: Tactics) -> Markup:
    return words("fight-tactics.usual", defence=tactics.defence, extras=tactics.extras)
