"""Passing the turn: by a tap, when its attacks are settled, or when its time runs out."""

from dataclasses import replace

from bot.cogs.fight import model, store
from bot.cogs.fight.store import TURN, Scene
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.waiting import endings, timers, waits
from bot.play.waiting.fights import BOARDS
from bot.play.waiting.waits import Ending, Kind
from rules import fights
from rules.errors import Refusal
from storage import waits as stored
from storage.waits import Scope


def end_turn(table: Table, fight_id: int, turn: int) -> model.Change:
    """A GM can end any turn, and anyone in the fight one that nobody is left to take."""
    scene = store.load(table, fight_id)
    if turn != scene.fight.turn:
        raise Refusal("fight-turn-over")
    if not scene.cast:
        raise Refusal("fight-empty")
    standing = [each for each in scene.actors if not scene.has_fallen(each)]
    if standing and not any(characters.controls(table, each) for each in standing):
        raise Refusal("fight-not-your-turn", name=standing[0].name, npc=standing[0].npc)
    scene.controlled(table)
    absent = [
        each.id for each in scene.attackers if not each.npc and each.owner_id != table.user_id
    ]
    theirs = Scope(channel_id=table.place.channel_id, character_ids=scene.fight.actors)
    settled = [
        model.Told(each.name, each.event) for each in endings.end(table, Ending.TURN, theirs)
    ]
    pass_turn(table, store.load(table, fight_id), absent[0] if absent else None)
    return model.Change(fight_id, moved_on=True, told=settled)


def resume(table: Table, fight_id: int) -> None:
    scene = store.load(table, fight_id)
    scene.controlled(table)
    if not scene.record.state.paused:
        raise Refusal("fight-not-paused")
    store.save(table, scene, scene.fight)
    table.follow_up(model.LiveFight(fight_id))


def pass_turn(
    table: Table, scene: Scene, skipped: int | None = None, *, timed_out: bool = False
) -> None:
    fight = fights.end_turn(scene.fight, scene.out)
    idle = scene.record.state.idle + 1 if timed_out else 0
    paused = idle >= store.IDLE_ROUNDS * scene.turns_in_a_round
    changes = {"skipped": skipped, "timed_out": timed_out, "idle": idle, "paused": paused}
    after = store.save(table, scene, fight, first_attack=None, **changes)
    store.expect_turn(table, after, anew=True)
    if fight.round > scene.fight.round:
        table.log(model.NewRound(fight.round), lasting=True)
        alarmed = [
            who
            for who, character in after.cast.items()
            for game in after.games_of(character).values()
            if game.new_round(table, characters.by_id(table, who))
        ]
        if alarmed:
            table.follow_up(model.News(scene.id, tuple(alarmed)))
    table.follow_up(model.LiveFight(scene.id))


def alarms(table: Table, scene: Scene, character_ids: list[int]) -> list[model.Told]:
    """Those that the asker may know of."""
    cast = (scene.cast[who] for who in character_ids if who in scene.cast)
    return [
        model.Told(character.name, event)
        for character in cast
        if table.is_gm or not character.npc
        for game in scene.games_of(character).values()
        for event in game.alarms(character)
    ]


def npc_alarms(table: Table, fight_id: int) -> list[model.Told]:
    table.require_gm()
    scene = store.load(table, fight_id)
    if told := alarms(table, scene, [who for who, each in scene.cast.items() if each.npc]):
        return told
    raise Refusal("stale-control")


def _move_on(table: Table) -> None:
    """Once the attacks below a board are settled, it comes back to the foot of the channel."""
    for record in BOARDS.every(table):
        rows = stored.on(table.db, table.id, record.id, conflict=False)
        there = replace(table, place=waits.place_of(rows[0])) if rows else table
        scene = store.scene_of(there, record)
        if record.state.first_attack and not _has_open_attack(there, record.id):
            if scene.fight.attacked and not scene.attackers:
                pass_turn(there, scene)
                continue
            scene = store.save(there, scene, scene.fight, first_attack=None)
            there.follow_up(model.LiveFight(record.id))
        store.expect_turn(there, scene)


def _has_open_attack(table: Table, fight_id: int) -> bool:
    """Or its harm, which names the attacker. One left open in an earlier turn does not count."""
    board = BOARDS.get(table, fight_id).state
    if board.first_attack is None:
        return False
    return any(
        (row.record_id or 0) >= board.first_attack
        and row.opponent_id
        and Kind.declared[row.step].default
        and not waits.load(table, row).paused
        for row in waits.rows_within(table, Scope(character_ids=board.fight.combatants))
    )


def _run_out(table: Table, fight_id: int) -> None:
    """An open attack has time of its own, and the turn waits for it."""
    timers.take_defaults(table, table.now)
    scene = store.load(table, fight_id)
    if _has_open_attack(table, fight_id):
        store.expect_turn(table, scene, anew=True)
    elif late := [each.id for each in scene.attackers]:
        rows = stored.on(table.db, table.id, fight_id, conflict=False)
        timers.note_missed(table, [row for row in rows if row.character_id == late[0]])
        pass_turn(table, scene, late[0], timed_out=True)
    else:
        pass_turn(table, scene, timed_out=not scene.fight.attacked)


Kind(TURN, is_paused=_has_open_attack, holds_session=True, on_deadline=_run_out, move_on=_move_on)
