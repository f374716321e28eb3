"""An attack as one message that tells each step, and the picker that starts one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.vaesen import wording
from bot.cogs.vaesen.attack import model
from bot.cogs.vaesen.hurt import render_blocks
from bot.cogs.vaesen.roll import items
from bot.cogs.vaesen.roll import render as rolls
from bot.cogs.vaesen.views import AttackView, RollView, VolleyView
from bot.text.markup import Markup, bold, escape, heading, join, lines, mention, shorten, small
from bot.text.words import Words
from bot.ui.message import (
    MAX_CHOICES,
    Accent,
    Block,
    Button,
    Buttons,
    Choice,
    Divider,
    Menu,
    Message,
    Style,
    first_that_fits,
    with_button,
)
from rules.vaesen.attacks import skill_with
from rules.vaesen.combat import BlowEffect, Reaction
from rules.vaesen.sheet import Item

# How long a name may be and whether dice show, from the fullest volley to the barest.
_DETAILS = (60, True), (60, False), (12, False)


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
                items.menu(words, model.ChooseAids(view.id), view.offered, view.chosen),
                words("vaesen-aim.whom"),
                Buttons(likely),
                Menu(words.plain("vaesen-aim.others"), model.ChooseTarget(view.id, None), others),
            ],
            live=model.LiveAim(view.id),
        )
        for brief in (False, True)
    )


def attack(words: Words, view: AttackView) -> Message:
    return first_that_fits(_attack(words, view, brief) for brief in (False, True))


def volley(words: Words, view: VolleyView) -> Message:
    return first_that_fits(_volley(words, view, *detail) for detail in _DETAILS)


def _attack(words: Words, view: AttackView, brief: bool) -> Message:
    roll, answer = view.roll, view.answer
    weapon = _weapon_of(words, view)
    title = words("vaesen-attack", name=roll.name, target=view.target or "…", weapon=weapon)
    steps = lines(
        _side(words, roll, words.plain("roll-purpose-attack"), brief),
        _side(words, answer, words.name(view.reaction), brief)
        if answer and view.reaction
        else None,
        heading(_verdict(words, view)),
        _blow(words, view),
    )
    text = lines(title, rolls.note(words, roll, brief), steps)
    return _message(words, [view], [text, *_next_step(words, view)])


def _volley(words: Words, view: VolleyView, longest: int, dice: bool) -> Message:
    """A line for each attack. Each target answers theirs one at a time, oldest first."""
    rows, first_open = list[Markup | None](), dict[str | None, AttackView]()
    weapons = {_weapon_of(words, each) for each in view.attacks}
    for each in view.attacks:
        names = [shorten(name or "…", longest) for name in (each.roll.name, each.target)]
        pair = Markup(f"{escape(names[0])} → {bold(names[1])}")
        own = shorten(_weapon_of(words, each), longest) if len(weapons) > 1 else None
        rows.append(join(": ", [join(" · ", [pair, own]), _course(words, each)]))
        if dice and not each.roll.dice_hidden:
            rows.append(rolls.pool_and_dice(words, each.roll, brief=True))
        if dice and each.answer:
            thrown = rolls.pool_and_dice(words, replace(each.answer, pool=None), brief=True)
            rows += [thrown, rolls.aftermath(words, each.answer, brief=True)]
        if dice:
            rows.append(_blow(words, each))
        if each.awaited_user_id is not None:
            first_open.setdefault(each.target, each)
        if dice and each.hurt and not each.hurt.choices:
            rows += [it for it in render_blocks(words, each.hurt) if isinstance(it, Markup)]
    asked = first_open.values()
    steps = [block for each in asked for block in _next_step(words, each, named=len(asked) > 1)]
    shared = weapons if len(weapons) == 1 else ()
    title = join(" · ", [words("vaesen-attack.volley", count=len(view.attacks)), *shared])
    return _message(words, view.attacks, [lines(title, *rows), *steps])


def _message(
    words: Words, attacks: Sequence[AttackView], blocks: Sequence[Block | None]
) -> Message:
    first, waiting = attacks[0], [each for each in attacks if each.awaited_user_id]
    over = all(
        each.roll.settled and not (each.options.take or each.options.effects or each.paused)
        for each in attacks
    )
    # Once nobody is waited for, a GM finds the NPC's side in the log.
    if first.partial and any(each.awaited_user_id is not None for each in attacks):
        blocks = with_button(blocks, rolls.view_button(words, first.roll.id))
    told = (
        words.plain("vaesen-attack.notification", name=each.roll.name, target=each.target)
        for each in waiting
    )
    return Message(
        blocks,
        Accent.CONFLICT,
        pings=[each.awaited_user_id or 0 for each in waiting],
        live=None if over else first.live,
        notification=" ".join(told) or None,
    )


def _next_step(words: Words, view: AttackView, *, named: bool = False) -> list[Block]:
    """`named` is for a message that asks several targets at once."""
    blocks = render_blocks(words, view.hurt, view.roll.id, spare=not view.partial)
    blocks += _choices(words, view)
    # The pushes fold into a menu where there are other buttons to tell them from.
    # A message that asks several targets has no room for the attackers' items.
    for side in filter(None, [replace(view.roll, addable={}) if named else view.roll, view.answer]):
        blocks += rolls.choices(words, side, side.name if view.hits else None)
    return [Divider(), *blocks] if named else blocks


def _course(words: Words, view: AttackView) -> Markup:
    """An attack's successes, its answer's, and what it came to."""
    answer, made = view.answer, view.roll.attempt.successes
    return join(
        " · ",
        [
            words("vaesen-successes", successes=made) if made else None,
            f"{words.name(view.reaction)} {answer.attempt.successes}"
            if answer and view.reaction
            else None,
            bold(_verdict(words, view)),
        ],
    )


def _weapon_of(words: Words, view: AttackView) -> str:
    trait = view.roll.trait
    by_skill = trait and trait is not skill_with(None) and words.name(trait)
    return _weapon(words, view.weapon or by_skill or None)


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
        dice = wording.thrown(blow.armour) if blow.armour else None
        armour = join(" · ", [words("vaesen-attack.armour", stopped=blow.stopped), dice])
    return lines(damage, join(", ", map(words.name, view.effects)), armour)


def _choices(words: Words, view: AttackView) -> list[Block]:
    can, roll_id = view.options, view.roll.id
    player = mention(view.awaited_user_id) if view.awaited_user_id else None
    if can.take:
        ways = [way for way in Reaction if can.react]
        buttons = [
            Button(words.name(way), model.React(roll_id, way), Style.PRIMARY) for way in ways
        ]
        take = Button(words.plain("deed-take"), model.TakeIt(roll_id, can.stamp), Style.DANGER)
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
        small(join(": ", [player, words("vaesen-attack.spend", name=view.roll.name)])),
        Menu(words.plain("vaesen-attack.effects"), model.ChooseEffects(roll_id), effects, 0, most),
        Buttons(
            [Button(words.plain("deed-strike"), model.Strike(roll_id, can.stamp), Style.DANGER)]
        ),
    ]
