"""Starting and ending a fight, coming and going, and passing the turn."""

from collections.abc import Sequence

from bot.cogs.fight import board, entrants, model, store, turns
from bot.cogs.fight.store import Scene
from bot.play.core.confirmations import confirm
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.sheets.characters import NewCharacter
from bot.play.sheets.reports import Report
from bot.play.waiting import endings
from bot.play.waiting import fights as boards
from bot.play.waiting.fights import BOARDS, Board
from bot.play.waiting.waits import Ending
from bot.ui.controls import Offer
from rules import fights
from rules.errors import Refusal
from rules.fights import Entrant, Fight
from storage.characters import Character
from storage.waits import Scope


def plan_start(table: Table) -> tuple[list[str], list[str]] | None:
    """The NPCs and the player characters to pick from, unless a fight is under way."""
    table.require_gm()
    if boards.here(table):
        return None
    return entrants.offered(table, ()), [each.name for each in board.bystanders(table)]


def start(table: Table, typed: str, picked: Sequence[str] = ()) -> None:
    table.require_gm()
    if boards.here(table):
        raise Offer("fight-under-way", model.Show())
    record = BOARDS.add_for_table(table, Board(Fight(), table.user_id, table.place.home_id))
    table.log(model.Started())
    scene = _enter(table, store.scene_of(table, record), entrants.named(table, typed, picked, ()))
    store.expect_turn(table, scene)
    table.follow_up(model.LiveFight(record.id))


def end(table: Table, fight_id: int | None) -> tuple[model.Ended, list[Report]]:
    table.require_gm()
    scene, here = store.load(table, fight_id), Scope(channel_id=table.place.channel_id)
    # With something open, `endings.end` asks instead.
    if not endings.at_stake(table, Ending.FIGHT, here):
        confirm(table, "fight-end", fight=scene.id, round=scene.fight.round)
    settled, ended = endings.end(table, Ending.FIGHT, here), model.Ended(scene.fight.round)
    table.log(ended)
    scene = store.load(table, scene.id)
    BOARDS.remove(table, scene.record)
    for who, character in scene.cast.items():
        if rounds := scene.fight.combatants[who].terrified:
            boards.terrify(table, character, rounds)
    return ended, settled


def channel_gone(table: Table, channel_id: int) -> None:
    for record in BOARDS.every(table):
        if channel_id in {record.channel_id, record.state.home_id}:
            BOARDS.remove(table, record)


def joiner(table: Table, fight_id: int) -> int | model.NamesView:
    """The asker's active character, or else a choice among their others."""
    scene = store.load(table, fight_id)
    own = {each.id: each.name for each in characters.owned(table, table.user_id)}
    if not own:
        raise Offer("fight-no-character", NewCharacter(), gm=table.is_gm)
    waiting = {who: name for who, name in own.items() if who not in scene.cast}
    if not waiting:
        raise Refusal("fight-already-in", name=next(iter(own.values())))
    if len(own) == 1:
        return next(iter(own))
    if (active := characters.active_if_any(table)) and active.id in waiting:
        return active.id
    return model.NamesView(model.Joining(fight_id), waiting)


def join(table: Table, fight_id: int, character_id: int) -> model.Change:
    scene = store.load(table, fight_id)
    _enter(table, scene, [[characters.acting(table, character_id)]])
    # Others are still joining, so the board stays where it is.
    return model.Change(fight_id, moved_on=False)


def addable(table: Table, fight_id: int) -> list[str]:
    table.require_gm()
    return entrants.offered(table, store.load(table, fight_id).cast)


def add(table: Table, fight_id: int, typed: str, picked: Sequence[str]) -> model.Change:
    table.require_gm()
    scene = store.load(table, fight_id)
    if not (groups := entrants.named(table, typed, picked, scene.cast)):
        raise Refusal("fight-nobody-named")
    return _changed(table, scene, _enter(table, scene, groups))


def who_may_flee(table: Table, fight_id: int) -> model.NamesView:
    own = store.load(table, fight_id).controlled(table)
    return model.NamesView(model.Fleeing(fight_id), {each.id: each.name for each in own})


def flee(table: Table, fight_id: int, character_id: int) -> model.Change:
    scene = store.load(table, fight_id)
    character = characters.require_control(table, scene.combatant(character_id))
    table.log(model.Fled(), character)
    after = store.save(table, scene, fights.leave(scene.fight, {character.id}))
    if rounds := scene.fight.combatants[character.id].terrified:
        boards.terrify(table, character, rounds)
    told = _told(table, character, model.Fled())
    is_over = after.out.issuperset(after.fight.actors) or not after.record.state.first_attack
    if character.id in scene.fight.actors and not after.attackers and is_over:
        turns.pass_turn(table, after)
        return model.Change(fight_id, moved_on=True, told=[told])
    return _changed(table, scene, after, told)


def who_may_swap(table: Table, fight_id: int, first_id: int | None) -> model.NamesView:
    """The first of the two, unless that is settled, and then the second."""
    scene = store.load(table, fight_id)
    own = scene.controlled(table)
    if first_id is None and len(own) > 1:
        return model.NamesView(model.Swapping(fight_id), {each.id: each.name for each in own})
    first = characters.require_control(table, scene.combatant(first_id or own[0].id))
    sharing = scene.fight.cards_of(first.id)[0].holders
    others = {
        each.id: each.name
        for each in scene.cast.values()
        if each.id not in sharing and (table.is_gm or not each.npc)
    }
    if not others:
        raise Refusal("fight-nobody-to-swap-with", name=first.name)
    return model.NamesView(model.Swapping(fight_id, first=first.id), others, first.name)


def swap(table: Table, fight_id: int, first_id: int, second_id: int) -> model.Change:
    """A player takes an NPC's card only as the effect of an attack."""
    scene = store.load(table, fight_id)
    first = characters.require_control(table, scene.combatant(first_id))
    second = scene.combatant(second_id)
    if second.npc:
        table.require_gm()
    fight = fights.trade(scene.fight, first.id, second.id, scene.out)
    table.log(model.Swapped(second.name), first, also=[second])
    told = _told(table, first, model.Swapped(second.name))
    return _changed(table, scene, store.save(table, scene, fight), told)


def _enter(table: Table, scene: Scene, groups: Sequence[Sequence[Character]]) -> Scene:
    newcomers = [each for group in groups for each in group]
    if present := next((each for each in newcomers if each.id in scene.cast), None):
        raise Refusal("fight-already-in", name=present.name)
    if busy := [each.name for each in newcomers if boards.board_of(table, each.id)]:
        confirm(table, "fight-elsewhere", name=busy[0], others=len(busy) - 1)
    terrors = {each.id: _bring_over(table, each) for each in newcomers}
    entries = [Entrant(tuple(each.id for each in g), _cards(scene, g[0])) for g in groups]
    out = scene.out | {each.id for each in newcomers if scene.has_fallen(each)}
    fight = fights.join(store.make_room(scene, len(newcomers)), entries, out, table.random)
    for each in newcomers:
        fight = fights.terrify(fight, each.id, terrors[each.id])
        aliases.appear(table, each)
        table.log(model.Joined(tuple(card.face for card in fight.cards_of(each.id))), each)
    return store.save(table, scene, fight)


def _cards(scene: Scene, character: Character) -> int:
    return max((game.cards(character) for game in scene.games_of(character).values()), default=1)


def _bring_over(table: Table, character: Character) -> int:
    """Take them out of any other fight, and return the rounds of terror that they bring."""
    if other := boards.board_of(table, character.id):
        boards.save(table, other, fights.leave(other.state.fight, {character.id}))
        return other.state.fight.combatants[character.id].terrified
    return boards.take_terror(table, character)


def _told(table: Table, character: Character, event: Event) -> model.Told:
    for_player = not character.npc and character.owner_id != table.user_id
    return model.Told(character.name, event, table.user_id if for_player else None)


def _changed(table: Table, before: Scene, after: Scene, *told: model.Told) -> model.Change:
    if moved_on := after.fight.turn != before.fight.turn:
        table.follow_up(model.LiveFight(after.id))
    return model.Change(after.id, moved_on, told)
