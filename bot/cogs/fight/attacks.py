"""Attacking from the board, and the tactics by which NPCs answer and strike."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from bot.cogs.fight import model, store
from bot.cogs.fight.store import Scene
from bot.play.core.confirmations import confirm
from bot.play.core.forms import Answers
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.text.typed import picked
from bot.ui.live import Live
from bot.ui.message import MAX_CHOICES
from rules import fights
from rules.errors import Refusal
from rules.fights import Defence, Extras, Tactics
from rules.secrecy import Audience
from storage.characters import Character

# So many targets' controls stay within a message's 40 components.
_TARGETS_A_VOLLEY = 4


def at_target(table: Table, tap: model.Target) -> list[Live] | model.AttackAsked:
    """It asks for the weapon where there is no usual one."""
    scene, acting = _acting(table, tap.fight, tap.turn)
    target = None if tap.target is None else scene.combatant(tap.target)
    if target and scene.has_fallen(target):
        raise Refusal("fight-target-down", name=target.name)
    if not (targets := [target] if target else scene.foes_of(acting[0])[: len(acting)]):
        raise Refusal("fight-attack-changed")
    if (known := usual(table, scene, acting[0], target)) is None:
        return _ask(table, scene, acting, targets)
    return _strike(table, scene, [*zip(acting, cycle(targets))], known[0], None)


def as_answered(table: Table, control: model.Attacking, answers: Answers) -> list[Live]:
    """The attackers take the chosen targets in turn."""
    scene, acting = _acting(table, control.fight, control.turn)
    asked = _ask(table, scene, acting)
    who = [each for each in acting if str(each.id) in answers.get("who", [str(each.id)])]
    targets = [scene.cast[id] for id in asked.targets if str(id) in answers.get("at", ())]
    weapon = picked(answers.get("with", ()), asked.weapons)
    if not (who and weapon) or not targets or len(targets) != len(answers["at"]):
        raise Refusal("fight-attack-changed")
    if len(targets) > len(who):
        raise Refusal("fight-too-many-targets", count=len(who))
    game, _, name = weapon[0].partition(":")
    return _strike(table, scene, [*zip(who, cycle(targets))], game, name)


def attackers(table: Table, fight_id: int) -> model.AttackAsked | tuple[int, list[model.Attacker]]:
    """Whoever has the turn, if the asker acts for them. Otherwise their own, with the turn."""
    scene = store.load(table, fight_id)
    own = scene.controlled(table)
    standing = [each for each in own if not scene.has_fallen(each)]
    if not standing:
        raise Refusal("fight-fallen", name=own[0].name)
    acting = [each for each in scene.attackers if each in standing]
    if len(acting) > 1:
        return _ask(table, scene, acting)
    standing = acting or [each for each in scene.actors if each in standing][:1] or standing
    found = [
        model.Attacker(each.name, key, game.attack(each))
        for each in standing
        for key, game in scene.games_of(each).items()
    ]
    if not found:
        raise Refusal("fight-no-values", name=standing[0].name)
    return scene.fight.turn, found


def usual(
    table: Table, scene: Scene, attacker: Character, target: Character | None = None
) -> tuple[str, str] | None:
    """The game and the weapon that a tap attacks with, unless they have to be asked for."""
    games = scene.games_of(attacker)
    foes = [target] if target else scene.foes_of(attacker)
    shared = [key for key in games if any(key in scene.games_of(foe) for foe in foes)] or games
    arms = {key: games[key].arms(table, attacker) for key in shared}
    key = max(arms, key=lambda key: arms[key].last_used, default=None)
    if key is None or (weapon := arms[key].usual) is None:
        return None
    return (key, weapon) if len(arms) == 1 or arms[key].last_used else None


def plan_tactics(table: Table, fight_id: int) -> model.TacticsAsked:
    table.require_gm()
    scene = store.load(table, fight_id)
    npcs = [each for each in scene.cast.values() if each.npc]
    games = [game for each in npcs for game in scene.games_of(each).values()]
    wanted = {table.house.tactics.extras, Extras.DAMAGE, Extras.ASK}
    extras = [it for it in Extras if it in wanted or any(it in game.extras for game in games)]
    names = {each.id: each.name for each in npcs[:MAX_CHOICES]}
    return model.TacticsAsked(fight_id, names, table.house.tactics, extras)


def instruct(table: Table, fight_id: int, answers: Answers) -> None:
    """With nobody picked it is for every NPC, in later fights too."""
    table.require_gm()
    scene, who = store.load(table, fight_id), answers.get("who", ())
    try:
        [defence], [extras] = answers["defence"], answers["extras"]
        tactics = Tactics(Defence(defence), Extras(extras))
    except (KeyError, ValueError):
        raise Refusal("stale-control") from None
    npcs = [id for id, each in scene.cast.items() if each.npc and (not who or str(id) in who)]
    if who and len(npcs) != len(who):
        raise Refusal("fight-left")
    store.save(table, scene, fights.instruct(scene.fight, npcs, tactics if who else None))
    if not who:
        table.set_house(replace(table.house, tactics=tactics))
    for npc in characters.several(table, npcs).values() if who else [None]:
        table.log(model.Instructed(tactics.defence, tactics.extras), npc, Audience.GM)


def _acting(table: Table, fight_id: int, turn: int) -> tuple[Scene, list[Character]]:
    scene = store.load(table, fight_id)
    if turn != scene.fight.turn:
        raise Refusal("fight-turn-over")
    if not (acting := scene.attackers):
        raise Refusal("fight-has-attacked" if scene.fight.attacked else "fight-turn-over")
    if not all(characters.controls(table, each) for each in acting):
        raise Refusal("fight-not-yours", name=acting[0].name)
    return scene, acting


def _ask(
    table: Table, scene: Scene, acting: Sequence[Character], chosen: Sequence[Character] = ()
) -> model.AttackAsked:
    first, games = acting[0], scene.games_of(acting[0])
    arms = {
        key: game.arms(table, first).names[: MAX_CHOICES // len(games)]
        for key, game in games.items()
    }
    weapons = {f"{key}:{name}": name for key, names in arms.items() for name in names}
    if not weapons:
        raise Refusal("fight-no-values", name=first.name)
    others = [each for each in scene.cast.values() if each.id not in scene.fight.actors]
    foes = scene.foes_of(first)
    if not (targets := [*foes, *(each for each in others if each not in foes)][:MAX_CHOICES]):
        raise Refusal("attack-nobody", name=first.name)
    known = usual(table, scene, first)
    return model.AttackAsked(
        model.Attacking(scene.id, scene.fight.turn),
        {each.id: each.name for each in acting[:MAX_CHOICES]},
        {each.id: each.name for each in targets},
        weapons,
        ":".join(known) if known else None,
        [each.id for each in chosen],
    )


def _strike(
    table: Table,
    scene: Scene,
    pairs: Sequence[tuple[Character, Character]],
    game: str,
    weapon: str | None,
) -> list[Live]:
    first, target = pairs[0]
    if not first.npc and first.owner_id != table.user_id:
        confirm(table, "fight-for-player", name=first.name, target=target.name)
    # The scene's copies have the names that the table knows, and must not be saved.
    true = [(characters.by_id(table, a.id), characters.by_id(table, b.id)) for a, b in pairs]
    targets, strike = [*dict.fromkeys(b.id for _, b in pairs)], scene.games_of(first)[game].strike
    groups = (
        targets[at : at + _TARGETS_A_VOLLEY] for at in range(0, len(targets), _TARGETS_A_VOLLEY)
    )
    return [strike(table, [(a, b) for a, b in true if b.id in group], weapon) for group in groups]
