"""An attack as one message that tells each step, and the picker that starts one."""

from collections import Counter

from bot.cogs.vaesen import wording
from bot.cogs.vaesen.attack import model
from bot.cogs.vaesen.hurt import render_blocks
from bot.cogs.vaesen.roll import render as rolls
from bot.cogs.vaesen.roll.model import LiveRoll
from bot.cogs.vaesen.roll.render import item_menu
from bot.cogs.vaesen.views import AttackView, RollView
from bot.text.markup import Markup, bold, heading, join, lines, mention, small
from bot.text.words import Words
from bot.ui.message import (
    MAX_CHOICES,
    Accent,
    Block,
    Button,
    Buttons,
    Choice,
    Menu,
    Message,
    Style,
    first_that_fits,
)
from rules.vaesen.attacks import skill_with
from rules.vaesen.combat import BlowEffect, Reaction
from rules.vaesen.sheet import Item


def aim(words: Words, view: model.AimView) -> Message:
    def choice(weapon: Item | None) -> Choice:
        damage = view.weapons[weapon]
        about = words.plain("vaesen-aim.about", skill=skill_with(weapon), damage=damage)
        value = model.WEAPON + (weapon.name if weapon else "")
        return Choice(
            _weapon(words, weapon.name if weapon else None), value, about, weapon == view.weapon
        )

    weapons = [*map(choice, view.weapons)] if any(view.weapons) else []
    likely = [
        Button(
            name,
            model.ChooseTarget(view.id, id),
            Style.PRIMARY if id == view.last_target else Style.PLAIN,
        )
        for id, name in view.likely.items()
    ]
    others = [Choice(name, str(id)) for id, name in view.others.items()][:MAX_CHOICES]
    absent = view.absent_player_id and words(
        "vaesen-aim.for", player=mention(view.absent_player_id)
    )
    title = words(
        "vaesen-aim",
        name=view.name,
        weapon=_weapon(words, view.weapon.name if view.weapon else None),
    )
    return first_that_fits(
        Message(
            [
                lines(title, small(rolls.terms(words, view.pool, brief)), absent or None),
                Menu(words.plain("vaesen-aim.weapon"), model.ChooseWeapon(view.id), weapons),
                item_menu(words, model.ChooseAids(view.id), view.offered, view.chosen),
                words("vaesen-aim.whom"),
                Buttons(likely),
                Menu(words.plain("vaesen-aim.others"), model.ChooseTarget(view.id, None), others),
            ]
        )
        for brief in (False, True)
    )


def attack(words: Words, view: AttackView) -> Message:
    return first_that_fits(_attack(words, view, brief) for brief in (False, True))


def _attack(words: Words, view: AttackView, brief: bool) -> Message:
    roll, answer, can = view.roll, view.answer, view.options
    by_skill = roll.trait and roll.trait is not skill_with(None) and words.name(roll.trait)
    weapon = _weapon(words, view.weapon or by_skill or None)
    title = words("vaesen-attack", name=roll.name, target=view.target or "…", weapon=weapon)
    blocks: list[Block | None] = [lines(title, rolls.note(words, roll, brief))]
    blocks.append(_side(words, roll, words.plain("roll-purpose-attack"), brief))
    if answer and view.reaction:
        blocks.append(_side(words, answer, words.name(view.reaction), brief))
    blocks += [
        lines(heading(_verdict(words, view)), _blow(words, view)),
        *render_blocks(words, view.hurt, roll.id),
        *_choices(words, view),
    ]
    # The pushes fold into a menu where there are other buttons to tell them from.
    for side in filter(None, [roll, answer]):
        blocks += rolls.choices(words, side, side.name if view.hits else None)
    blocks.append(Buttons([rolls.view_button(words, roll.id)] if view.partial else []))
    summoned = view.awaits_target
    over = roll.settled and not (can.take or can.effects or view.paused)
    told = words.plain("vaesen-attack.notification", name=roll.name, target=view.target)
    return Message(
        blocks,
        Accent.CONFLICT,
        pings=[view.target_user_id] if summoned and view.target_user_id else (),
        live=None if over else LiveRoll(roll.id),
        notification=told if summoned else None,
    )


def _weapon(words: Words, name: str | None) -> str:
    return name or words.plain("vaesen-attack.unarmed")


def _side(words: Words, side: RollView, deed: str, brief: bool) -> Markup:
    successes = words("vaesen-successes", successes=side.attempt.successes)
    title = join(" · ", [bold(deed), successes, rolls.rolled_by(words, side)])
    return lines(
        title, rolls.pool_and_dice(words, side, brief), rolls.aftermath(words, side, brief)
    )


def _verdict(words: Words, view: AttackView) -> Markup:
    if view.blow.landed:
        harm = view.blow.harm
        told = None if harm is None else words("vaesen-attack.harm", harm=harm)
        return join(" · ", [words("vaesen-attack.hit"), told])
    if not view.hits:
        return words("vaesen-attack.miss", reaction=view.reaction and view.reaction.value)
    if view.options.effects:
        return words("vaesen-attack.extras", count=view.extras)
    return words("vaesen-attack.coming" if view.options.take else "vaesen-attack.void")


def _blow(words: Words, view: AttackView) -> Markup | None:
    blow = view.blow
    if not blow.landed and not view.options.effects:
        return None
    damage = None
    if blow.damage is not None and blow.weapon_damage is not None:
        more = blow.damage - blow.weapon_damage
        damage = words(
            "vaesen-attack.damage", weapon=blow.weapon_damage, more=more, sum=blow.damage
        )
    armour = None
    if blow.armour or blow.stopped:
        dice = wording.thrown(words, blow.armour) if blow.armour else None
        armour = join(" · ", [words("vaesen-attack.armour", stopped=blow.stopped), dice])
    return lines(damage, join(", ", map(words.name, view.effects)), armour)


def _choices(words: Words, view: AttackView) -> list[Block]:
    can, roll_id = view.options, view.roll.id
    if can.take:
        ways = [way for way in Reaction if can.react]
        buttons = [
            Button(words.name(way), model.React(roll_id, way), Style.PRIMARY) for way in ways
        ]
        take = Button(words.plain("deed-take"), model.TakeIt(roll_id, can.stamp), Style.DANGER)
        player = mention(view.target_user_id) if view.target_user_id else None
        asked = words("vaesen-attack.answer", target=view.target, react=can.react)
        return [join(": ", [player, asked]), Buttons([*buttons, take])]
    if not can.effects:
        return []
    effects, counts = [], Counter[BlowEffect]()
    for effect in can.effects:
        counts[effect] += 1
        nth, name = counts[effect], words.name(effect)
        chosen = view.effects.count(effect) >= nth
        effects.append(
            Choice(name if nth == 1 else f"{name} ({nth})", f"{effect} {nth}", None, chosen)
        )
    most = min(view.extras, len(effects))
    return [
        small(words("vaesen-attack.spend", name=view.roll.name)),
        Menu(words.plain("vaesen-attack.effects"), model.ChooseEffects(roll_id), effects, 0, most),
        Buttons(
            [Button(words.plain("deed-strike"), model.Strike(roll_id, can.stamp), Style.DANGER)]
        ),
    ]
